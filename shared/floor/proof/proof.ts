import type { Verdict } from '../floor-data';
import type { Leg, Pickup, Place } from '../graph/play-graph';
import type { Search } from '../search/search';
import type { State } from '../search/state';

/** A place that a walk goes to for no pickup, or for a puzzle that is failed there. `open` is a door. */
export interface Stop extends Place {
  readonly kind: 'descend' | 'go' | 'open' | 'fail';
  readonly type?: string;
}

export type Goal = Pickup | Stop;

export interface Loss {
  search: Search;
  end: State;
}

export interface Proof {
  verdict: Verdict;
  needsSearch: boolean;
  /** Those that no order of play reaches. */
  unreachableRegions: number[];
  /** On a softlocked floor, the indexes of the doors at the edge of what can be reached. */
  blockedBy: number[];
  /** To each pickup that the way needs, and last to the stairs. Empty where no way is known. */
  legs: () => Leg<Goal>[];
  /** Where a search found that the floor is at risk: the play that showed it. */
  loss?: Loss;
}
