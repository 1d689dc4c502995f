import type { ConduitDescriptor } from '../descriptor';
import { OUTSIDE, cellAtEdge, flowFrom, gridOf, neighbourOf } from '../grid';
import { ruleHolds, ruleOf } from '../hints';
import { DIRECTIONS, SIDES, hasArm, opposite, type DirectionMask } from '../masks';

type InspectedBoard = Pick<ConduitDescriptor, 'width' | 'height' | 'entryPoints' | 'directionalHints'>;

/** How pieces that lie a certain way stand against the four rules. */
interface Inspection {
  /** For each cell, the arms that meet neither an arm nor an entry. */
  brokenArms: DirectionMask[];
  entriesMet: boolean[];
  /** For each cell, 1 plus its pipe distance from the source; 0 where no water reaches. */
  flow: number[];
  hintsMet: boolean[];
  won: boolean;
}

export function inspect(board: InspectedBoard, masks: readonly DirectionMask[]): Inspection {
  const grid = gridOf(board.width, board.height);
  const entries = board.entryPoints.map((entry) => ({
    cell: cellAtEdge(grid, entry),
    side: DIRECTIONS.indexOf(entry.dir),
  }));
  const isAnswered = (cell: number, side: number): boolean => {
    const next = neighbourOf(grid, cell, side);
    if (next !== OUTSIDE) return hasArm(masks[next]!, opposite(side));
    return entries.some((entry) => entry.cell === cell && entry.side === side);
  };
  const brokenArms = masks.map((mask, cell) =>
    SIDES.reduce((broken, side) => (hasArm(mask, side) && !isAnswered(cell, side) ? broken | (1 << side) : broken), 0),
  );
  const entriesMet = entries.map(({ cell, side }) => hasArm(masks[cell]!, side));
  const flow = entriesMet[0] ? flowFrom(grid, masks, entries[0]!.cell) : masks.map(() => 0);
  const hintsMet = board.directionalHints.map((hint) => ruleHolds(ruleOf(grid, hint), masks));
  const won =
    brokenArms.every((arms) => arms === 0) && entriesMet.every(Boolean) && !flow.includes(0) && hintsMet.every(Boolean);
  return { brokenArms, entriesMet, flow, hintsMet, won };
}
