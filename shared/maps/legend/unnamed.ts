// The error for what a map has and its legend lacks, with the lines that would mend it.
import { listed, shown } from '../../documents/wording';
import type { Drawing, Mark } from '../drawing/drawing';
import type { LegendAdditions } from '../drawing/problems';
import type { Findings, Spot } from './findings';
import { guessLegend } from './guess-legend';
import { ORNAMENT, says } from './guess-words';
import { DEFAULT_KEY, type Legend } from './legend';
import { LegendIndex } from './legend-index';
import { mainLabel } from './names';

const MOST_SHOWN = 30;
const LOOKS = `anim\\S*|frame|depth|z|mask|${ORNAMENT}`;

/** A role for each mark of which one can be guessed. The rest are ignored, each by its name. */
function additionsFor(drawing: Drawing, legend: Legend, marks: Mark[]): LegendAdditions {
  const guessed = guessLegend(drawing);
  const index = new LegendIndex(drawing, { legend: guessed });
  const wanted = new Set(Object.keys(legend).length === 0 ? [DEFAULT_KEY] : []);
  const ignore = new Set<string>();
  for (const mark of marks) {
    const matches = index.matchesOf(mark);
    for (const { key } of matches) wanted.add(key);
    if (matches.length === 0) ignore.add(mainLabel(mark)!.name);
  }
  return {
    legend: Object.fromEntries(Object.entries(guessed).filter(([name]) => wanted.has(name))),
    ignore: [...ignore],
  };
}

/** A tile's property may well say that it blocks, in words that no guess knows. */
function unreadProperties(marks: Mark[], { legend }: LegendAdditions): string {
  const guessed = new Set(Object.keys(legend).map((name) => name.split('=')[0]));
  const tiles = marks.filter((mark) => !('shape' in mark));
  const all = tiles.flatMap(({ fields }) => [...fields].flatMap(([name, value]) => (value === false ? [] : name)));
  const unread = [...new Set(all)].filter((name) => !guessed.has(name) && !says(name, LOOKS));
  return unread.length > 0
    ? ` Check whether tiles with ${listed(unread.map(shown), 'or', MOST_SHOWN)} block the way.`
    : '';
}

/** Gives their names. */
export function reportUnnamed(
  drawing: Drawing,
  legend: Legend,
  unnamed: Map<Mark, Spot>,
  findings: Findings,
): string[] {
  const marks = [...unnamed.keys()];
  const names = [...new Set(marks.map((mark) => mainLabel(mark)!.name))];
  if (names.length === 0) return names;
  const them = names.length > 1 ? 'each' : 'it';
  const additions = additionsFor(drawing, legend, marks);
  findings.problems.unshift({
    file: drawing.file,
    severity: 'error',
    message: `The legend does not name ${listed(names.map(shown), 'or', MOST_SHOWN)}. Give ${them} a role, or list it under ignore.${unreadProperties(marks, additions)}`,
    tile: unnamed.get(marks[0]!)!.tile,
    additions,
  });
  return names;
}
