import { InputError } from '../input-error';
import type { ConduitDifficulty, ConduitOptions } from './options';
import { DIFFICULTIES } from './solver/solve';

export const MIN_BOARD_SIZE = 4;
export const MAX_BOARD_SIZE = 15;
export const BOARD_SIZES = Array.from(
  { length: MAX_BOARD_SIZE - MIN_BOARD_SIZE + 1 },
  (_, step) => MIN_BOARD_SIZE + step,
);
export const DEFAULT_BOARD_SIZE = 7;
const MAX_BRANCH_BUDGET = 10_000;
/** With three junctions or fewer, settled neighbours always finish a board. */
export const EASY_BRANCH_BUDGET = 3;

/** The least with which one attempt in four or better succeeds, so that a hundred never all fail. */
export const TIER_MINIMUMS: Record<ConduitDifficulty, { size: number; branchBudget: number }> = {
  easy: { size: MIN_BOARD_SIZE, branchBudget: 0 },
  medium: { size: 5, branchBudget: 8 },
  hard: { size: 5, branchBudget: 12 },
};

/** Options with their defaults filled in. */
export interface BoardSettings {
  size: number;
  difficulty: ConduitDifficulty;
  branchBudget: number;
  /** Left to the seed when absent. */
  entries?: 2 | 3;
}

export const defaultBranchBudget = (size: number, difficulty: ConduitDifficulty): number =>
  difficulty === 'easy' ? EASY_BRANCH_BUDGET : Math.floor(size * size * 0.375) + 3;

const isWholeWithin = (value: number, min: number, max: number): boolean =>
  Number.isInteger(value) && value >= min && value <= max;

/** Why no board can be made with these options, and what would work; undefined when one can. */
export function refuseOptions(options: ConduitOptions): string | undefined {
  const { size = DEFAULT_BOARD_SIZE, difficulty = 'easy', branchBudget, entries } = options;
  if (!isWholeWithin(size, MIN_BOARD_SIZE, MAX_BOARD_SIZE)) {
    return `A board cannot be of size ${size}. Use a size from ${MIN_BOARD_SIZE} to ${MAX_BOARD_SIZE}.`;
  }
  if (!DIFFICULTIES.includes(difficulty)) return `There is no difficulty "${difficulty}". Use easy, medium or hard.`;
  if (entries !== undefined && !isWholeWithin(entries, 2, 3)) {
    return `A board cannot have ${entries} entries. Use 2 or 3.`;
  }
  const least = TIER_MINIMUMS[difficulty];
  if (size < least.size) {
    return `A ${size}×${size} board is too small to be ${difficulty}. Use a size of ${least.size} or more, or difficulty easy.`;
  }
  if (branchBudget === undefined) return undefined;
  if (!isWholeWithin(branchBudget, 0, MAX_BRANCH_BUDGET)) {
    return `The branch budget cannot be ${branchBudget}. Use a whole number from 0 to ${MAX_BRANCH_BUDGET}.`;
  }
  if (branchBudget < least.branchBudget) {
    const cause =
      branchBudget <= EASY_BRANCH_BUDGET
        ? 'a board with three tees or fewer is always easy'
        : 'such boards are too rare to find for every id';
    return (
      `A branch budget of ${branchBudget} cannot make a ${difficulty} board: ${cause}. ` +
      `Use a budget of ${least.branchBudget} or more, or leave it out to get ${defaultBranchBudget(size, difficulty)}.`
    );
  }
  if (entries === 3 && branchBudget === 0) {
    return 'A third entry needs a tee. Use a branch budget of 1 or more, or 2 entries.';
  }
  return undefined;
}

export function resolveOptions(options: ConduitOptions): BoardSettings {
  const refusal = refuseOptions(options);
  if (refusal) throw new InputError(refusal);
  const { size = DEFAULT_BOARD_SIZE, difficulty = 'easy', entries } = options;
  return { size, difficulty, branchBudget: options.branchBudget ?? defaultBranchBudget(size, difficulty), entries };
}
