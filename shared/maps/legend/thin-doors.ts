// A door that is thinner than a tile lies between two rows of tiles, and takes one of them.
import type { Point } from '../../floor/floor-data';
import { beside } from '../../floor/rules/directions';
import { isOn } from '../drawing/cover';
import { tilesOfRuns, type Crossing, type Footprint } from '../drawing/footprint';
import type { Ground } from './ground';

/** More than both ends of a door that stand free. */
const COST_OF_A_THING = 3;

const alongTheDoor = ({ heading }: Crossing) =>
  heading === 'n' || heading === 's' ? (['w', 'e'] as const) : (['n', 's'] as const);

/** The steps from the ends of a row, along it, that lead onto floor. */
function freeEnds(row: Crossing[], ground: Ground): Crossing[] {
  const own = new Set(row.map((tile) => ground.tileAt(tile)));
  return row.flatMap((tile) =>
    alongTheDoor(tile).flatMap((heading) => {
      const next = beside(tile, heading);
      return ground.isOpen(next) && !own.has(ground.tileAt(next)) ? { ...tile, heading } : [];
    }),
  );
}

/**
 * The row that the door lies in, unless the other suits it better: it is the gap in the wall, or nothing stands there
 * that would have to move and might end up on the wrong side. The door cuts through any fence that runs under it.
 */
export function seatThinDoor(door: Footprint, ground: Ground, taken: Set<number>, isDiagonal: boolean): Point[] {
  const near = door.crossings;
  const far = near.map((crossing) => ({ ...crossing, ...beside(crossing, crossing.heading) }));
  const costOf = (row: Crossing[]) =>
    freeEnds(row, ground).length + COST_OF_A_THING * row.filter((tile) => taken.has(ground.tileAt(tile))).length;
  const canMove = door.runs.length === 0 && near.every((tile, k) => ground.isOpen(far[k]!) || !ground.isOpen(tile));
  const isPassage = near.some((tile, k) => ground.isOpen(tile) && ground.isOpen(far[k]!));
  const row = canMove && isPassage && costOf(far) < costOf(near) ? far.filter((tile) => isOn(ground, tile)) : near;
  for (const crossing of near) ground.cutFence(crossing);
  // Or else a diagonal step would slip between the door and the fence that it stands in.
  if (isDiagonal) for (const end of freeEnds(row, ground)) ground.fence(end);
  return [...tilesOfRuns(door.runs), ...row];
}
