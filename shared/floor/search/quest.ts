import type { Edge, Position } from './position-graph';
import type { Item } from './resources';
import type { State } from './state';

/** Where a play is to get to, and what it must leave alone. */
export interface Quest {
  targets: readonly Position[];
  /** Whether it is enough to be at that target with these counts. More of anything must never make it false. */
  isMet?: (target: Position, counts: readonly number[]) => boolean;
  /** False of what the player leaves alone. */
  uses?: (item: Item, state?: State) => boolean;
  avoids?: (edge: Edge) => boolean;
}
