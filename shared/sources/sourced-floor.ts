import type { Shortfall } from '../dungeon/floor';
import type { FloorInsight } from '../dungeon/insight';
import type { Layout } from '../dungeon/layout/layout';
import type { Outcomes } from '../dungeon/tallies';
import type { FloorData, Verdict } from '../floor/floor-data';
import type { Metrics } from '../floor/metrics/names';
import type { FloorSpec } from '../templates/spec';
import type { AskProgram } from './program/protocol';

/** A proved floor, whoever made it. Each method does its work when called, so a sweep pays only for what it reads. */
export interface SourcedFloor {
  readonly verdict: Verdict;
  /** Why it does not hold the level's progression, or meet its `require`. */
  readonly unmet?: Shortfall;
  /** It is unmet, and reading `unmet` takes work. Otherwise that costs nothing. */
  readonly isCauseUnknown?: boolean;
  /** The cause of `unmet` does not lie in the seed, so no further attempt is made. */
  readonly isPastMending?: boolean;
  data(): FloorData;
  metrics(): Metrics;
  insight(): FloorInsight;
  shortfalls(): Shortfall[];
  /** What a `TallySheet` counts. */
  outcomes(): Outcomes;
}

/** The floors of one spec. Throws an `InputError` when the settings leave no room for a floor. */
export type Source = (seed: string) => SourcedFloor;

/** What a caller can lend to a source. Each source takes what it has a use for. */
export interface Supplies {
  /** Stands in for `generateLayout`, for the seeds whose layouts it keeps. Specs with the same `layoutKey` can share them. */
  layoutFor?: (spec: FloorSpec, seed: string) => Layout | undefined;
  /** Runs a game's own generator. Whoever lends it has seen to it that the user trusts the program. */
  askProgram?: AskProgram;
}
