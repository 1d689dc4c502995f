// What is drawn at one tile, for a designer who points at it.
import type { Point } from '../../floor/floor-data';
import { samePoint } from '../../floor/rules/directions';
import { centreTile } from '../drawing/cover';
import { TileBudget, type Drawing, type DrawnObject, type Label, type Mark, type Shape } from '../drawing/drawing';
import { footprintOf } from '../drawing/footprint';
import { namesOf } from './names';

interface MarkAtTile {
  mark: Mark;
  /** The same, if it is an object. */
  object?: DrawnObject;
  /** All that a legend can call it, in the order in which they are looked up. */
  names: Label[];
}

function touches(shape: Shape, tile: Point): boolean {
  const { runs, crossings } = footprintOf(shape, { ...tile, width: 1, height: 1 }, new TileBudget());
  const centre = centreTile(shape);
  return runs.length + crossings.length > 0 || samePoint(centre, tile);
}

/** How far from its cell a large tile is looked for. */
const REACH = 16;

/** From the top down. Give it the `drawing` that `applyLegend` returns, which is on the floor's grid. */
export function marksAt({ marks, patches, objects }: Drawing, tile: Point): MarkAtTile[] {
  const reach = marks.some(({ outline }) => outline) ? REACH : 0;
  const painted = new Set<Mark>();
  for (const { x: left, y: top, width, height, cells } of patches) {
    for (let y = Math.max(top, tile.y - reach); y < Math.min(top + height, tile.y + reach + 1); y++) {
      for (let x = Math.max(left, tile.x - reach); x < Math.min(left + width, tile.x + reach + 1); x++) {
        const mark = marks[cells[(y - top) * width + x - left]! - 1];
        const fromCell = { x: tile.x - x, y: tile.y - y };
        const isThere = mark?.outline ? touches(mark.outline, fromCell) : fromCell.x === 0 && fromCell.y === 0;
        if (mark && isThere) painted.add(mark);
      }
    }
  }
  return [
    ...[...painted].map((mark) => ({ mark, names: namesOf(mark) })),
    ...objects
      .filter(({ shape }) => touches(shape, tile))
      .map((object) => ({ mark: object, object, names: namesOf(object) })),
  ].toReversed();
}
