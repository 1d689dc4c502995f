import { isOneSystem } from '../grid';
import type { DirectionMask } from '../masks';
import { assume, propagate, startingRotations } from './propagate';
import type { Puzzle } from './puzzle';
import { isSettled, masksIn, possibleArms, type Rotations } from './rotations';

export const MAX_SEARCH_GUESSES = 50_000;

interface SearchResult {
  solutions: DirectionMask[][];
  /** The guesses ran out, so there may be more solutions than were found. */
  gaveUp: boolean;
}

/** Finds up to `limit` solutions of any board, by backtracking. */
export function findSolutions(puzzle: Puzzle, limit: number, maxGuesses = MAX_SEARCH_GUESSES): SearchResult {
  const result: SearchResult = { solutions: [], gaveUp: false };
  let guesses = 0;

  function search(rotations: Rotations[]): void {
    const cell = rotations.findIndex((left) => !isSettled(left));
    if (cell < 0) {
      const masks = rotations.map(possibleArms);
      if (isOneSystem(puzzle.grid, masks)) result.solutions.push(masks);
      return;
    }
    // The board's own rotation first, so that a second solution is one that differs little from the first.
    const own = rotations[cell]! & (1 << puzzle.masks[cell]!);
    for (const mask of [...masksIn(own), ...masksIn(rotations[cell]! ^ own)]) {
      if (result.solutions.length >= limit) return;
      if (++guesses > maxGuesses) {
        result.gaveUp = true;
        return;
      }
      const trial = assume(puzzle, rotations, cell, mask);
      if (!trial.contradiction) search(trial.rotations);
    }
  }

  const rotations = startingRotations(puzzle);
  if (!propagate(puzzle, rotations, 'shared')) search(rotations);
  return result;
}

/** A solution besides the board's own, which must be one. */
export function findOtherSolution(puzzle: Puzzle, maxGuesses?: number): { other?: DirectionMask[]; gaveUp: boolean } {
  const { solutions, gaveUp } = findSolutions(puzzle, 2, maxGuesses);
  return { other: solutions[1], gaveUp };
}
