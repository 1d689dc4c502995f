import type { ConduitDifficulty } from '../options';
import { assume, propagate, startingRotations } from './propagate';
import type { Puzzle } from './puzzle';
import { isSettled, masksIn, type Rotations } from './rotations';

export const DIFFICULTIES: readonly ConduitDifficulty[] = ['easy', 'medium', 'hard'];

/** The tier below; easy has none. */
export const weakerTier = (tier: ConduitDifficulty): ConduitDifficulty | undefined =>
  tier === 'easy' ? undefined : tier === 'medium' ? 'easy' : 'medium';

/** What a tier's reasoning leaves of each piece. The puzzle's own masks must be a solution. */
export function reason(puzzle: Puzzle, tier: ConduitDifficulty): Rotations[] {
  const rotations = startingRotations(puzzle);
  propagate(puzzle, rotations, tier === 'easy' ? 'settled' : 'shared');
  if (tier === 'hard') while (rejectByTrial(puzzle, rotations));
  return rotations;
}

/** One pass of trials over the board; false when it rejected nothing. */
function rejectByTrial(puzzle: Puzzle, rotations: Rotations[]): boolean {
  let rejected = false;
  for (let cell = 0; cell < rotations.length; cell++) {
    if (isSettled(rotations[cell]!)) continue;
    for (const mask of masksIn(rotations[cell]!)) {
      // The true rotation survives any trial, so trying it would only cost time.
      if (mask === puzzle.masks[cell] || ((rotations[cell]! >> mask) & 1) === 0) continue;
      if (!assume(puzzle, rotations, cell, mask).contradiction) continue;
      rotations[cell]! &= ~(1 << mask);
      propagate(puzzle, rotations, 'shared', cell);
      rejected = true;
    }
  }
  return rejected;
}

/** The cells that a tier's reasoning cannot settle. Each step is sound, so none left proves one solution. */
export function openCells(puzzle: Puzzle, tier: ConduitDifficulty): number[] {
  const rotations = reason(puzzle, tier);
  const open = [];
  for (let cell = 0; cell < rotations.length; cell++) if (!isSettled(rotations[cell]!)) open.push(cell);
  return open;
}

/** The weakest reasoning that finishes the board, if any does. */
export const gradeOf = (puzzle: Puzzle): ConduitDifficulty | undefined =>
  DIFFICULTIES.find((tier) => openCells(puzzle, tier).length === 0);
