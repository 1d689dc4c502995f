// Making a seed's floor again, until it holds the level's progression and meets its `require`.
import { groupBy } from '../documents/group-by';
import { counted, listed } from '../documents/wording';
import type { Shortfall } from '../dungeon/floor';
import { isWorse } from '../floor/arrivals';
import { conditionsOf } from '../floor/conditions-of';
import type { Verdict } from '../floor/floor-data';
import type { Metrics } from '../floor/metrics/names';
import { metricsMatcherOf } from '../query/match';
import type { MetricName } from '../query/metric-table';
import { parseQuery } from '../query/parse';
import { metricsIn } from '../query/satisfy';
import { deriveSeed } from '../random/streams';
import { statesProgression } from '../templates/progression-settings';
import { SPAWN_LISTS } from '../templates/settings';
import type { FloorSpec } from '../templates/spec';
import type { Source, SourcedFloor } from './sourced-floor';

/** A later attempt is the floor of another seed. That is a whole number of 31 bits, so a game's own program takes it. */
export const attemptSeed = (seed: string, attempt: number): string =>
  attempt === 0 ? seed : String(deriveSeed(attempt, seed) % 2 ** 31);

export const makesAttempts = ({ settings }: FloorSpec): boolean =>
  settings.require !== undefined || statesProgression(settings.progression);

class Rejected implements SourcedFloor {
  private made: SourcedFloor | undefined;

  constructor(
    private readonly make: () => SourcedFloor,
    private readonly cause?: Shortfall,
  ) {}

  get isCauseUnknown(): boolean {
    return this.cause === undefined;
  }

  private get floor(): SourcedFloor {
    return (this.made ??= this.make());
  }

  get unmet(): Shortfall {
    return this.cause ?? this.floor.unmet!;
  }

  get verdict(): Verdict {
    return this.floor.verdict;
  }

  data = () => this.floor.data();
  metrics = () => this.floor.metrics();
  insight = () => this.floor.insight();
  shortfalls = () => this.floor.shortfalls();
  outcomes = () => this.floor.outcomes();
}

/** A floor that is known not to serve, and is made only if no other does. Without a `cause`, it gives its own then. */
export const rejected = (make: () => SourcedFloor, cause?: Shortfall): SourcedFloor => new Rejected(make, cause);

/** Gates that make a floor worse are left off it, as are those that do not fit. */
export function unlessUnsafe(gated: SourcedFloor, ungated: () => SourcedFloor): SourcedFloor {
  if (!gated.unmet) return gated;
  return rejected(() => {
    const plain = ungated();
    return isWorse(gated.verdict, plain.verdict) ? plain : gated;
  }, gated.unmet);
}

interface Demands {
  most: number;
  matches?: (metrics: Metrics) => boolean;
  /** Those that `require` asks about. */
  watched: MetricName[];
}

function demandsOf({ settings, map }: FloorSpec): Demands {
  const { require, max_attempts, trap_rules, guaranteed_spawns } = settings;
  const query = require === undefined ? undefined : parseQuery(require);
  // A condition may ask for any spawn, and a lock for an item.
  const asks = settings.goal !== undefined || (map !== undefined && conditionsOf(map.plan).length > 0);
  const hasSpawns = SPAWN_LISTS.some((list) => (asks || list === 'items') && guaranteed_spawns[list].length > 0);
  const isAlwaysAlike = map?.doorways.length === 0 && trap_rules.density === 0 && !hasSpawns;
  return {
    most: isAlwaysAlike ? 1 : max_attempts,
    matches: query && metricsMatcherOf(query),
    watched: query ? metricsIn(query) : [],
  };
}

interface Attempt {
  number: number;
  floor: SourcedFloor;
  metrics?: Metrics;
}

/** The attempts at one seed. */
class Trial {
  private count = 0;
  private hasGivenUp = false;
  private served: Attempt | undefined;
  /** What is shown if none serves: the floor that the level has without `require`, or else the first. */
  private fallback: Attempt | undefined;
  /** Those that did not hold the progression. Why is asked only if no attempt serves. */
  private readonly failed: Pick<SourcedFloor, 'unmet'>[] = [];
  private readonly missed: Metrics[] = [];

  constructor(
    readonly seed: string,
    private readonly demands: Demands,
  ) {}

  get isOver(): boolean {
    return this.served !== undefined || this.hasGivenUp || this.count >= this.demands.most;
  }

  get nextSeed(): string {
    return attemptSeed(this.seed, this.count);
  }

  /** Takes the floor of `nextSeed`. */
  judge(floor: SourcedFloor): void {
    const { matches } = this.demands;
    const hasFailed = floor.isCauseUnknown === true || floor.unmet !== undefined;
    const attempt = { number: this.count++, floor, metrics: matches && !hasFailed ? floor.metrics() : undefined };
    if (!this.fallback || (!hasFailed && this.missed.length === 0)) this.fallback = attempt;
    this.hasGivenUp = floor.isPastMending === true;
    if (hasFailed) this.failed.push(floor.isCauseUnknown ? floor : { unmet: floor.unmet });
    else if (attempt.metrics && !matches!(attempt.metrics)) this.missed.push(attempt.metrics);
    else this.served = attempt;
  }

  outcome(): SourcedFloor {
    const { seed, count } = this;
    const { number, floor, metrics } = this.served ?? this.fallback!;
    const unmet = this.served ? undefined : this.missed.length > 0 ? this.whyMissed() : this.commonestCause();
    const withCost = (own: Metrics): Metrics => Object.assign(own, { unmet: unmet ? 1 : 0, attempts: count });
    const withCause = (own: Shortfall[]) => (unmet ? [unmet, ...own] : own);
    return {
      unmet,
      verdict: floor.verdict,
      data: () => (number === 0 ? floor.data() : { ...floor.data(), seed, attempt: number }),
      metrics: () => withCost(metrics ?? floor.metrics()),
      insight() {
        const own = floor.insight();
        return { ...own, metrics: withCost(own.metrics), shortfalls: withCause(own.shortfalls) };
      },
      shortfalls: () => withCause(floor.shortfalls()),
      outcomes: () => floor.outcomes(),
    };
  }

  private whyMissed(): Shortfall {
    const { count, missed } = this;
    const ranges = this.demands.watched.map((metric) => {
      const values = missed.map((metrics) => metrics[metric]);
      const [least, most] = [Math.min(...values), Math.max(...values)];
      return `${metric} was ${least === most ? least : `${least} to ${most}`}`;
    });
    const held = missed.length < count ? `, of which ${missed.length} held the progression` : '';
    const seen = ranges.length > 0 ? `In ${counted(count, 'attempt')}${held}, ${listed(ranges)}. ` : '';
    const why = `${seen}Loosen require, or change the settings that move what it asks about${count > 1 ? ', or raise max_attempts' : ''}.`;
    return { path: ['require'], what: 'floors that meet require', asked: 1, got: 0, why };
  }

  /** As the attempt that came nearest gives it. */
  private commonestCause(): Shortfall {
    const causes = this.failed.map(({ unmet }) => unmet!);
    const bySetting = [...groupBy(causes, ({ path }) => path.join('.')).values()];
    const commonest = bySetting.reduce((most, group) => (group.length > most.length ? group : most));
    const nearest = commonest.reduce((best, cause) => (cause.got > best.got ? cause : best));
    const tried = this.count > 1 ? `None of ${this.count} attempts served. ` : '';
    return { ...nearest, why: tried + nearest.why };
  }
}

export function withAttempts(spec: FloorSpec, source: Source): Source {
  if (!makesAttempts(spec)) return source;
  const demands = demandsOf(spec);
  return (seed) => {
    const trial = new Trial(seed, demands);
    while (!trial.isOver) trial.judge(source(trial.nextSeed));
    return trial.outcome();
  };
}

/** For a source that must fetch its floors first. Fetches each attempt that these seeds need, a round at a time. */
export async function rehearseAttempts(
  spec: FloorSpec,
  seeds: readonly string[],
  source: Source,
  fetch: (seeds: readonly string[]) => Promise<void>,
): Promise<void> {
  if (!makesAttempts(spec)) return fetch(seeds);
  const demands = demandsOf(spec);
  let open = seeds.map((seed) => new Trial(seed, demands));
  while (open.length > 0) {
    await fetch(open.map(({ nextSeed }) => nextSeed));
    for (const trial of open) trial.judge(source(trial.nextSeed));
    open = open.filter(({ isOver }) => !isOver);
  }
}
