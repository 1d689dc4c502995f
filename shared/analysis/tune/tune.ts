import type { FloorSpec } from '../../templates/spec';
import { InputError } from '../../input-error';
import { floorCost, type SeedRun } from '../chunks';
import { meanMargin } from '../intervals';
import { isRate, type MetricName } from '../../query/metric-table';
import type { SweepPool } from '../sweep-pool';
import { Sample } from './sample';
import { snap } from './axis';
import {
  couldBeLuck,
  gapsOf,
  isCentred,
  isOffCentre,
  isSurelyMet,
  isWithin,
  luckOf,
  pooledGapsOf,
  seedsOf,
  type Confirmation,
} from './confirmation';
import type { Evaluate } from './descend';
import { describeAvoided, failuresOf, isRuinous, type Failure } from './failures';
import { isWorkable } from './knobs';
import { createSampler, type SampleRequest } from './sampler';
import { CORRECTION, search, type SearchStyle } from './search';
import { smoothed, type MeansAt } from './smooth';
import { isMet, missOf, TOLERANCE, type Target } from './targets';

export interface TuneRequest extends SampleRequest {
  targets: Target[];
}

export interface TargetOutcome extends Target {
  /** The mean with the settings as they were, on the search's seeds. */
  before: number;
  /** The mean with the proposed values, on the confirming seeds. */
  mean: number;
  /** Half the width of the mean's 95% interval. */
  margin: number;
  met: boolean;
}

export interface TuneResult {
  /** Every target is met, and no more floors than before are unmet or undecided. */
  met: boolean;
  /** By knob: the proposal or, when the targets are not met, the nearest that was found. */
  values: number[];
  targets: TargetOutcome[];
  failures: Failure[];
  /** The failing rates for whose sake the search passed over some values. */
  avoided: MetricName[];
  /** Seeds that had no part in choosing the values. */
  confirmedOn: SeedRun;
}

const FEWEST_SEEDS = 1000;
/** A rate is only a count of floors, so it takes more of them to tell near values apart. */
const SEEDS_FOR_RATES = 3000;
/** In the units of `floorCost`. Bounds the seeds of one confirmation. */
const PRECISE_COST = 100_000;
/** A full confirmation's standard error is this share of the tolerance, where that is affordable. */
const PRECISION = 0.25;
/** A confirmation is looked at up to this many times on its way. */
const LOOKS = 20;
/** The least share of a full confirmation that the final values get to themselves. */
const OWN_SHARE = 0.3;
const MAX_CORRECTIONS = 8;
const FIRST_FRESH_SEED = 1_000_001;

function seedsForPrecision(targets: Target[], seen: Sample, spec: FloorSpec): number {
  const needs = targets.map(({ metric, value }) => {
    const deviation = isRate(metric) ? Math.sqrt(value * (1 - value)) : seen.of(metric).deviation;
    return value === 0 ? 10 * FEWEST_SEEDS : (deviation / (PRECISION * TOLERANCE * value)) ** 2;
  });
  const affordable = PRECISE_COST / Math.max(1, floorCost(spec));
  return FEWEST_SEEDS * Math.max(2, Math.ceil(Math.min(affordable, Math.max(...needs)) / FEWEST_SEEDS));
}

/**
 * Searches on a small, fixed set of seeds, where points are cheap to compare. That set has a luck of its own, often
 * larger than the tolerance, so the best point is tried on fresh seeds, a block at a time. If it drifts off its
 * targets, the search is repeated with the luck seen so far taken out, and the new point starts on fresh seeds again.
 * So the means that are reported always come from seeds that had no part in choosing the values.
 *
 * The verdict comes early when each mean's whole interval lies within the tolerance. Where only chances vary, the seeds
 * of earlier points also count towards a full confirmation, if together they put the point within half the tolerance.
 */
export async function tune(pool: SweepPool, request: TuneRequest): Promise<TuneResult> {
  const { knobs, targets } = request;
  const searchCount = targets.some(({ metric }) => isRate(metric)) ? SEEDS_FOR_RATES : FEWEST_SEEDS;
  const { specAt, onSearchSeeds, addSeeds } = createSampler(pool, request, { first: 1, count: searchCount });
  const roughly = async (values: number[]) => (await onSearchSeeds([values]))[0]!;
  const meansOf = (seen: Sample) => targets.map(({ metric }) => seen.of(metric).mean);

  const asWritten = await roughly(knobs.map(({ start }) => start));
  const avoided = new Set<MetricName>();

  const measured: MeansAt = async (points) => {
    const allowed = points.filter((values) => isWorkable(specAt(values).settings));
    const seen = await onSearchSeeds(allowed);
    return points.map((values) => {
      const sample = seen[allowed.indexOf(values)];
      if (!sample) return undefined;
      const ruinous = failuresOf(targets, asWritten, sample).filter(isRuinous);
      for (const { metric } of ruinous) avoided.add(metric);
      return ruinous.length > 0 ? undefined : meansOf(sample);
    });
  };

  async function searchFrom(start: number[], meansAt: MeansAt, luck: number[], style?: SearchStyle) {
    const evaluate: Evaluate = async (points) =>
      (await meansAt(points)).map(
        (means, at) =>
          means && { values: points[at]!, misses: means.map((mean, k) => missOf(targets[k]!, mean - luck[k]!)) },
      );
    const found = await search(knobs, start, evaluate, style);
    if (!found)
      throw new InputError(
        `No values in these ranges ${avoided.size > 0 ? `will do. ${describeAvoided([...avoided])}` : 'give a level that can be generated.'}`,
      );
    return found.values;
  }

  const before = meansOf(asWritten);
  const snapped = knobs.map((knob) => snap(knob, knob.start));
  const found = await searchFrom(
    snapped,
    measured,
    targets.map(() => 0),
  );
  const rough = await roughly(found);
  const withinReach = gapsOf(targets, rough).every(couldBeLuck);
  const mostSeeds = withinReach ? seedsForPrecision(targets, rough, specAt(found)) : searchCount;
  const block = withinReach ? FEWEST_SEEDS * Math.ceil(mostSeeds / LOOKS / FEWEST_SEEDS) : mostSeeds;
  const tried: Confirmation[] = [];
  // A target of 0 asks for no floor at all, which no line between two points can tell.
  const canSmooth = withinReach && targets.every(({ value }) => value > 0);
  const smooth = canSmooth ? await smoothed(knobs, found, measured) : undefined;
  const meansAt = smooth ?? measured;

  async function confirm(values: number[], first: number): Promise<Confirmation> {
    const [seeds, seen] = [{ first, count: 0 }, new Sample()];
    const confirmation = { values, rough: (await meansAt([values]))[0]!, seeds, seen };
    tried.push(confirmation);
    const counted = smooth ? tried : [confirmation];
    while (seeds.count < mostSeeds) {
      const count = Math.min(block, mostSeeds - seeds.count);
      await addSeeds(values, { first: first + seeds.count, count }, seen);
      seeds.count += count;
      const [own, pooled] = [gapsOf(targets, seen), pooledGapsOf(targets, counted)];
      const isFull = seedsOf(counted) >= mostSeeds && seeds.count >= OWN_SHARE * mostSeeds;
      if (own.every(isSurelyMet) || (isFull && own.every(isWithin) && pooled.every(isCentred))) break;
      const hasFailed = seeds.count === mostSeeds && !own.every(isWithin);
      if (!withinReach || tried.length > MAX_CORRECTIONS || !(hasFailed || pooled.some(isOffCentre))) continue;
      const corrected = await searchFrom(values, meansAt, luckOf(targets, tried), CORRECTION);
      if (corrected.join() !== values.join()) return confirm(corrected, first + seeds.count);
    }
    return confirmation;
  }

  const { values, seeds, seen } = await confirm(found, FIRST_FRESH_SEED);
  const outcomes = targets.map((target, k) => {
    const histogram = seen.of(target.metric);
    const { mean } = histogram;
    const met = histogram.total > 0 && isMet(target, mean);
    return { ...target, before: before[k]!, mean, margin: meanMargin(histogram), met };
  });
  const failures = failuresOf(targets, asWritten, seen);
  const met = outcomes.every((outcome) => outcome.met) && !failures.some(isRuinous);
  return { met, values, targets: outcomes, failures, avoided: [...avoided], confirmedOn: seeds };
}
