// What to tell a designer about links that lead nowhere.
import { quoted } from '../../documents/wording';
import type { Drawing, DrawnObject } from '../drawing/drawing';
import type { MapOptions } from './legend';
import { LegendIndex } from './legend-index';
import { folded, namesOf } from './names';

/** Says how to leave out a lost link alone: by a name that only `lost` objects have, and that outranks its key. */
export function adviser(drawing: Drawing, options: MapOptions, lost: Set<DrawnObject | undefined>) {
  const others = [...drawing.marks, ...drawing.objects.filter((object) => !lost.has(object))];
  const taken = new Set(others.flatMap((mark) => namesOf(mark).map(({ name }) => folded(name))));
  const index = new LegendIndex(drawing, options);
  return (object: DrawnObject | undefined): string | undefined => {
    const [first] = object ? index.matchesOf(object) : [];
    // All values that match apply together, so none outranks another.
    if (!object || !first || first.kind === 'valued') return undefined;
    const names = namesOf(object);
    const earlier = names.slice(
      0,
      names.findIndex(({ name }) => name === first.name),
    );
    const own = earlier.findLast(({ name }) => !taken.has(folded(name)) && !name.includes('*'));
    return own && `To leave it out, add ${quoted(own.name)}: ignore to the legend.`;
  };
}
