import type { FloorData, FloorPlan } from '../floor/floor-data';
import type { GivenFloor } from '../floor/floor-data';
import { puzzleMatcher } from '../floor/floor-puzzles';
import type { Metrics } from '../floor/metrics/names';
import { judgePlan, proveFloor as provePlan } from '../floor/prove-floor';
import { readFloor } from '../floor/read-floor';
import { repairsOf, type Repair } from '../floor/repair/repairs';
import { InputError } from '../input-error';
import type { PuzzleDefinition } from '../puzzles/definition';

export interface ProvedFloor extends FloorData {
  metrics: Metrics;
}

function planOf(floor: GivenFloor, puzzles: readonly PuzzleDefinition[]): FloorPlan {
  if (!Array.isArray(puzzles) || !puzzles.every((puzzle) => typeof puzzle?.id === 'string')) {
    throw new InputError('Give the list that puzzles() of a project or a bundle returns.');
  }
  return puzzleMatcher(puzzles.length > 0 ? puzzles : undefined)(readFloor(floor));
}

/**
 * Completes a floor from anywhere and proves it, as `portcullis prove` does. Throws an `InputError` if the floor
 * contradicts itself, or names a puzzle that is not among `puzzles`. With none given, every puzzle can be solved.
 */
export function proveFloor(floor: GivenFloor, puzzles: readonly PuzzleDefinition[] = []): ProvedFloor {
  const plan = planOf(floor, puzzles);
  return { ...plan, ...provePlan(plan, puzzles) };
}

/**
 * Up to three proved repairs, best first, as `portcullis prove --repair` gives them. None for a floor that is
 * completable. It takes what `proveFloor` takes, and throws as that does.
 */
export function repairFloor(floor: GivenFloor, puzzles: readonly PuzzleDefinition[] = []): Repair[] {
  const plan = planOf(floor, puzzles);
  return judgePlan(plan, puzzles) === 'completable' ? [] : repairsOf(plan, puzzles);
}
