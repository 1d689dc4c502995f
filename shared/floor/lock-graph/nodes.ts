import type { Condition, DoorData, EntityData, LinkData, Point } from '../floor-data';

/**
 * `main` is what the walkthrough uses, or all that is in reach where there is no walkthrough. No order of play gets to
 * what is `unreachable`.
 */
export type Part = 'main' | 'optional' | 'unreachable';

export type Thing =
  | { kind: 'start' | 'stairs' | 'ledge' }
  /** A `cover` is a pit that is crossed while it is floor. */
  | { kind: 'link' | 'cover'; link: LinkData }
  | { kind: 'terrain'; name: string }
  | { kind: 'door'; door: DoorData }
  | { kind: 'pickup'; entity: EntityData }
  | { kind: 'carried'; tag: string };

/** Nodes name each other by `id`, their place in the graph's list. `parent` and `after` name only earlier ones. */
export type LockNode = Thing & {
  id: number;
  part: Part;
  /** Where it is on the floor. Like keys in one area are one node, and a link has both its ends. */
  tiles: Point[];
  count: number;
  /** The start, door or other way that first lets the player get to it. Absent where no way leads. */
  parent?: number;
  /** What it asks, besides a door's key, puzzle and lever. */
  condition?: Condition;
  /** All that could serve to open it. */
  openers: number[];
  /** The openers that it waits for, in the order of play that is drawn. */
  after: number[];
  /** For a way into ground that has an earlier way in: that earlier way. */
  joins?: number;
  /** For one of a gate's several locks: its place among them, counted from 1 in the order of play. */
  inGate?: { place: number; of: number };
  /** The special rooms that it is the first way to. */
  rooms: string[];
  /** The steps of the way to lose that are taken here, counted from 1. */
  losingSteps: number[];
  /** On a softlocked floor, what stops the player at the edge of what can be reached. */
  blocks: boolean;
};
