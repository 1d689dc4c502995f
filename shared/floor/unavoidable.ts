// Whether the player can get down without passing some doors. The proof itself is asked, so it holds under every rule.
import type { PuzzleDefinition } from '../puzzles/definition';
import { arrivingWith } from './arrivals';
import type { DoorData, FloorPlan } from './floor-data';
import { judgePlan } from './prove-floor';

/** A tag that no floor has. */
const TOLL = '\0toll';

/** Whether it is certain that every player who descends has opened at least `count` of these doors. */
export function mustOpen(
  plan: FloorPlan,
  isCounted: (door: DoorData) => boolean,
  count: number,
  puzzles: readonly PuzzleDefinition[] = [],
): boolean {
  const doors = plan.doors.map((door) =>
    isCounted(door) ? { ...door, locked: true, keyTag: TOLL, consumesKey: count > 1 } : door,
  );
  const trial = arrivingWith({ ...plan, doors }, { ...plan.mayCarryIn, [TOLL]: count - 1 });
  return judgePlan(trial, puzzles) === 'softlocked';
}
