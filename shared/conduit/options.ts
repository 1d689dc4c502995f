export type ConduitDifficulty = 'easy' | 'medium' | 'hard';

/** Leaving all of them out gives the daily board: 7 × 7, easy, at most three tees. */
export interface ConduitOptions {
  size?: number;
  difficulty?: ConduitDifficulty;
  branchBudget?: number;
  entries?: 2 | 3;
}
