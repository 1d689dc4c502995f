// What the dialog says of the things at one tile, and the pictures that go with names.
import { isWithin } from '../../../shared/floor/areas';
import type { Point } from '../../../shared/floor/floor-data';
import type { Drawing, Label, Mark } from '../../../shared/maps/drawing/drawing';
import { entryIn, type Legend, type LegendValue } from '../../../shared/maps/legend/legend';
import { marksAt } from '../../../shared/maps/legend/marks-at';
import { namesOf } from '../../../shared/maps/legend/names';

export interface NamedThing {
  /** Absent for a painted tile. */
  object?: string;
  /** In the order in which a legend is asked. */
  names: Label[];
  /** The name that stands for this very tile, entity, IntGrid value or glyph. */
  own?: string;
}

const ownName = ({ labels }: Mark): string | undefined =>
  labels.find(({ kind }) => ['tile', 'entity', 'value', 'glyph'].includes(kind))?.name;

/** From the top down. */
export const thingsAt = (drawing: Drawing, tile: Point): NamedThing[] =>
  marksAt(drawing, tile).map(({ mark, object, names }) => ({
    object: object?.place.object,
    names,
    own: ownName(mark),
  }));

/** The own names of the uppermost tiles in the box that has these two corners. */
export function kindsInBox({ marks, patches }: Drawing, a: Point, b: Point): string[] {
  const uppermost = new Set<Mark>();
  const topDown = patches.toReversed();
  for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) {
      for (const patch of topDown) {
        const mark = isWithin(patch, { x, y }) && marks[patch.cells[(y - patch.y) * patch.width + x - patch.x]! - 1];
        if (!mark || ownName(mark) === undefined) continue;
        uppermost.add(mark);
        break;
      }
    }
  }
  return [...new Set([...uppermost].map((mark) => ownName(mark)!))];
}

/** For each name but a layer's, the own name of what has it most often. That one's picture stands for it. */
export function picturedNames({ marks, patches, objects }: Drawing): Map<string, string> {
  const counts = new Uint32Array(marks.length + 1);
  for (const { cells } of patches) for (let k = 0; k < cells.length; k++) counts[cells[k]!]!++;
  const rarestFirst = marks.map((mark, k) => ({ mark, count: counts[k + 1]! })).sort((a, b) => a.count - b.count);
  const pictured = new Map<string, string>();
  for (const mark of [...objects, ...rarestFirst.map((one) => one.mark)]) {
    const own = ownName(mark);
    if (own) for (const { name, kind } of namesOf(mark)) if (kind !== 'layer') pictured.set(name, own);
  }
  return pictured;
}

/** The change that makes wall of a floor's uppermost tile and all like it, or floor of a wall's. A second takes it back. */
export function flipWall(
  things: NamedThing[],
  isFloor: boolean,
  legend: Legend,
): [string, LegendValue | undefined] | undefined {
  const own = things.find((thing) => !thing.object && thing.own)?.own;
  if (own === undefined) return undefined;
  const [now, wanted] = isFloor ? (['floor', 'wall'] as const) : (['wall', 'floor'] as const);
  const isWallWithout = things.some(({ names }) =>
    names.some(({ name }) => name !== own && entryIn(legend, name) === 'wall'),
  );
  return [own, entryIn(legend, own) === now && isWallWithout === isFloor ? undefined : wanted];
}
