import type { FloorData } from '../floor/floor-data';
import type { GivenFloor } from '../floor/floor-data';
import { puzzleMatcher } from '../floor/floor-puzzles';
import type { Metrics } from '../floor/metrics/names';
import { proveFloor as provePlan } from '../floor/prove-floor';
import { readFloor } from '../floor/read-floor';
import { InputError } from '../input-error';
import type { PuzzleDefinition } from '../puzzles/definition';

export interface ProvedFloor extends FloorData {
  metrics: Metrics;
}

/**
 * Completes a floor from anywhere and proves it, as `portcullis prove` does. Throws an `InputError` if the floor
 * contradicts itself, or names a puzzle that is not among `puzzles`. With none given, every puzzle can be solved.
 */
export function proveFloor(floor: GivenFloor, puzzles: readonly PuzzleDefinition[] = []): ProvedFloor {
  if (!Array.isArray(puzzles) || !puzzles.every((puzzle) => typeof puzzle?.id === 'string')) {
    throw new InputError('Give the list that puzzles() of a project or a bundle returns.');
  }
  const plan = puzzleMatcher(puzzles.length > 0 ? puzzles : undefined)(readFloor(floor));
  return { ...plan, ...provePlan(plan, puzzles) };
}
