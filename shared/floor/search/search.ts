import type { Budget } from './budget';
import type { PositionGraph } from './position-graph';

/** Each spares work and changes no answer. The tests turn them off one by one. */
export const ALL_PRUNINGS = {
  /** Where no key can run short, nothing shuts and every way leads back, one pass stands for every order. */
  closure: true,
  /** What no condition negates never harms a player who is out to win, and is taken as soon as it is at hand. */
  greedy: true,
  /** A lock is opened at once if its key comes straight back, from a place that no other way leads to. */
  refunds: true,
  /** A lock is left shut if it leads nowhere, and to no more keys than it costs. */
  deadEnds: true,
  /** A state is given up if it could not win even with no key ever spent. */
  relaxation: true,
  /** A loss is looked for by what the player ends up in, and not by the order in which it happens. */
  sinks: true,
  /** No player runs dry who has more keys than there are locks without a key of their own. */
  keyBound: true,
};

export type Prunings = typeof ALL_PRUNINGS;

/** What every part of a search shares. */
export interface Search {
  readonly graph: PositionGraph;
  readonly budget: Budget;
  readonly prunings: Prunings;
}
