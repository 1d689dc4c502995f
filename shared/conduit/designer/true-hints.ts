// The hints that a designer can place. Each is read off the pipes, so none is ever false.
import { holdsLine } from '../checks/shape-faults';
import type { CellPosition, DirectionalHint, EdgePosition } from '../descriptor';
import { cellOf, cellsOfLine, gridOf } from '../grid';
import { countArms, sideOfHint } from '../hints';
import { DIRECTIONS, EDGES, armCount, armsOf, hasArm, pipeTypeOf, type Side } from '../masks';
import { withReason, type BoardDesign } from '../design';
import { isCell, isSameLine } from './spots';

export function countHint({ width, height, masks }: BoardDesign, target: EdgePosition): DirectionalHint {
  const value = countArms(masks, cellsOfLine(gridOf(width, height), target), EDGES.indexOf(target.edge));
  return withReason({ type: 'edgeCount', target, value });
}

/** One for each arm, and on an elbow both kinds. */
export function armHints(design: BoardDesign, target: CellPosition): DirectionalHint[] {
  const mask = design.masks[cellOf(design, target)]!;
  const isElbow = armCount(mask) === 2 && pipeTypeOf(mask) === 'elbow';
  const types = isElbow ? (['flowMatch', 'forcedTurn'] as const) : (['flowMatch'] as const);
  return types.flatMap((type) => armsOf(mask).map((side) => withReason({ type, target, value: DIRECTIONS[side]! })));
}

export function pairHint(design: BoardDesign, target: CellPosition, other: CellPosition, side: Side): DirectionalHint {
  const has = (cell: CellPosition) => hasArm(design.masks[cellOf(design, cell)]!, side);
  const pair = { r: other.r, c: other.c, same: has(target) === has(other) };
  return withReason({ type: 'flowMatch', target, value: DIRECTIONS[side]!, pair });
}

export const pairOf = (hint: DirectionalHint) => (hint.type === 'flowMatch' ? hint.pair : undefined);

export const saysTheSame = (a: DirectionalHint, b: DirectionalHint): boolean =>
  withReason(a).reason === withReason(b).reason;

/** A count stands where an entry would, so a line has room for only one of the two. */
export function hasRoomForCount(design: BoardDesign, line: EdgePosition): boolean {
  return holdsLine(design, line) && !design.entries.some((entry) => isSameLine(entry, line));
}

function truthOf(design: BoardDesign, hint: DirectionalHint): DirectionalHint | undefined {
  if (hint.type === 'edgeCount')
    return hasRoomForCount(design, hint.target) ? countHint(design, hint.target) : undefined;
  const pair = pairOf(hint);
  if (!isCell(design, hint.target) || (pair && !isCell(design, pair))) return undefined;
  if (pair) return pairHint(design, hint.target, pair, sideOfHint(hint));
  return armHints(design, hint.target).find((other) => saysTheSame(other, hint));
}

/** After the pipes have changed: counts and pairs follow them, and a hint on an arm that is gone goes too. */
export function withTrueHints(design: BoardDesign): BoardDesign {
  const hints = design.hints.flatMap((hint) => {
    const truth = truthOf(design, hint);
    return truth && saysTheSame(truth, hint) ? hint : (truth ?? []);
  });
  return { ...design, hints };
}
