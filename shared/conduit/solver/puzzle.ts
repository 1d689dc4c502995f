import type { ConduitDescriptor } from '../descriptor';
import { cellOf, gridOf, type Grid } from '../grid';
import { ruleOf, type ArmRule } from '../hints';
import type { DirectionMask } from '../masks';

/** A board as the solver sees it. */
export interface Puzzle {
  grid: Grid;
  /** The solver reads only what a player can see: each piece's shape, the entries, and the locked pieces. */
  masks: readonly DirectionMask[];
  locked: readonly number[];
  rules: readonly ArmRule[];
}

export type BoardFacts = Pick<
  ConduitDescriptor,
  'width' | 'height' | 'solutionCells' | 'prefilledCells' | 'directionalHints'
>;

export function puzzleOf(board: BoardFacts): Puzzle {
  const grid = gridOf(board.width, board.height);
  return {
    grid,
    masks: board.solutionCells.map(({ connections }) => connections),
    locked: board.prefilledCells.map((cell) => cellOf(grid, cell)),
    rules: board.directionalHints.map((hint) => ruleOf(grid, hint)),
  };
}
