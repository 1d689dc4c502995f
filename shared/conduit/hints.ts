import type { CellPosition, DirectionalHint } from './descriptor';
import { cellOf, cellsOfLine, type Grid } from './grid';
import { DIRECTIONS, EDGES, SIDE_NAMES, hasArm, type DirectionMask, type Side } from './masks';

/** Every kind of hint says the same thing: how many of some cells have an arm on one side. */
export interface ArmRule {
  cells: number[];
  side: Side;
  /** Bit n is set when n such arms satisfy the hint. */
  counts: number;
}

export const sideOfHint = (hint: DirectionalHint): Side =>
  hint.type === 'edgeCount' ? EDGES.indexOf(hint.target.edge) : DIRECTIONS.indexOf(hint.value);

export function ruleOf(grid: Grid, hint: DirectionalHint): ArmRule {
  const side = sideOfHint(hint);
  if (hint.type === 'edgeCount') return { cells: cellsOfLine(grid, hint.target), side, counts: 1 << hint.value };
  const target = cellOf(grid, hint.target);
  if (hint.type === 'forcedTurn' || !hint.pair) return { cells: [target], side, counts: 0b010 };
  return { cells: [target, cellOf(grid, hint.pair)], side, counts: hint.pair.same ? 0b101 : 0b010 };
}

export function countArms(masks: readonly DirectionMask[], cells: readonly number[], side: Side): number {
  let arms = 0;
  for (const cell of cells) if (hasArm(masks[cell]!, side)) arms++;
  return arms;
}

export const ruleHolds = ({ cells, side, counts }: ArmRule, masks: readonly DirectionMask[]): boolean =>
  ((counts >> countArms(masks, cells, side)) & 1) === 1;

export const nameCell = ({ r, c }: CellPosition): string => `row ${r}, column ${c}`;

/** A hint as a sentence for the player. */
export function describeHint(hint: DirectionalHint): string {
  const side = sideOfHint(hint);
  const way = SIDE_NAMES[side];
  if (hint.type === 'edgeCount') {
    const pieces = hint.value === 1 ? 'piece has' : 'pieces have';
    return `In ${side % 2 === 0 ? 'column' : 'row'} ${hint.target.index}, exactly ${hint.value} ${pieces} an arm to the ${way}.`;
  }
  const place = nameCell(hint.target);
  if (hint.type === 'forcedTurn') return `The elbow at ${place} turns to the ${way}.`;
  if (!hint.pair) return `The piece at ${place} has an arm to the ${way}.`;
  const which = hint.pair.same ? 'both or neither have' : 'exactly one has';
  return `Of the pieces at ${place} and ${nameCell(hint.pair)}, ${which} an arm to the ${way}.`;
}
