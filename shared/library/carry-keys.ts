import type { Bundle } from '../bundle/bundle';
import { arrivingWith } from '../floor/arrivals';
import type { FloorData, FloorPlan } from '../floor/floor-data';
import { proofDataOf, provePlan } from '../floor/prove-floor';
import { keysHeld, type PlayState } from '../floor/rules/play-state';
import type { PuzzleDefinition } from '../puzzles/definition';

/**
 * The next floor as this player meets it, and proved for this player. A floor's own `carriedIn` has only the keys that
 * every player is sure to bring; this adds the other carried keys that the player holds on leaving `from`.
 */
export function carryKeys(bundle: Bundle, from: FloorData, state: PlayState, next: FloorData): FloorData {
  return arrivalFrom({ carriedKeys: bundle.manifest.carriedKeys, puzzles: bundle.puzzles() }, from, state, next);
}

/** The same, for a caller that has no bundle. */
export function arrivalFrom<Floor extends FloorPlan>(
  { carriedKeys, puzzles }: { carriedKeys?: string[]; puzzles: PuzzleDefinition[] },
  from: FloorPlan,
  state: PlayState,
  next: Floor,
): Floor & Pick<FloorData, 'proof'> {
  const kept = [...keysHeld(from, state)].filter(([tag]) => carriedKeys?.includes(tag));
  const floor = arrivingWith({ ...next, carriedIn: { ...next.carriedIn, ...Object.fromEntries(kept) } }, {});
  return { ...floor, proof: proofDataOf(provePlan(floor, puzzles)) };
}
