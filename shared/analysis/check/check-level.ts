// One level against its expectations, and against what it was.
import type { Verdict } from '../../floor/floor-data';
import { InputError } from '../../input-error';
import type { Pin } from '../../project/pins';
import { METRIC_COUNT, METRIC_NAMES, rowOf, type MetricName } from '../../query/metric-table';
import type { AskProgram } from '../../sources/program/protocol';
import { isSameOnEverySeed } from '../../sources/same-on-every-seed';
import { readySource } from '../../sources/source';
import { withDefaults, type Expectation } from '../../templates/expectations';
import type { FloorSpec } from '../../templates/spec';
import type { SeedRun } from '../chunks';
import type { Summary } from '../histogram';
import type { SweepPool } from '../sweep-pool';
import { MetricChanges, MetricHistograms, type Change } from '../totals';
import { partsChanged } from './floor-changes';
import { Judge, type Outcome, type PinnedFloor } from './judge';

export interface LevelToCheck {
  spec: FloorSpec;
  expect?: Expectation[];
  pins: Pick<Pin, 'seed' | 'note'>[];
  /** The level as it was. */
  before?: FloorSpec;
}

export interface CheckTools {
  pool: SweepPool;
  seeds: SeedRun;
  askProgram?: AskProgram;
  signal?: AbortSignal;
  /** Told how many more of the seeds are done. */
  onProgress?: (seeds: number) => void;
}

export interface PinChange extends Pick<Pin, 'seed' | 'note'> {
  /** What differs, in a word each. */
  parts: string[];
  verdictBefore: Verdict;
  verdict: Verdict;
}

export interface Comparison {
  isChanged: boolean;
  metrics: Record<MetricName, Summary>;
  changes: Record<MetricName, Change>;
  /** The seeds on which any metric differs. */
  seedsChanged: number;
  pins: PinChange[];
}

export interface LevelFigures {
  /** One floor was proved, and stands for every seed. */
  isSameOnEverySeed: boolean;
  metrics: Record<MetricName, Summary>;
  outcomes: Outcome[];
  comparison?: Comparison;
  /** Why there is no comparison, although one was asked for. */
  whyNotCompared?: string;
}

/** A program's code is no part of its spec. */
const givesSameFloors = (a: FloorSpec, b: FloorSpec): boolean => !a.program && JSON.stringify(a) === JSON.stringify(b);

async function sweepSeeds(specs: FloorSpec[], judges: Judge[], { pool, seeds, signal, onProgress }: CheckTools) {
  const [now, then, changes] = [new MetricHistograms(), new MetricHistograms(), new MetricChanges()];
  const isOneFloor = specs.every(isSameOnEverySeed);
  const weight = isOneFloor ? seeds.count : 1;
  let seedsChanged = 0;
  await pool.sweep({
    specs,
    seeds: isOneFloor ? { first: seeds.first, count: 1 } : seeds,
    signal,
    onChunk({ seeds: { first, count }, rows: [rows, rowsBefore] }) {
      now.add(rows!);
      for (const judge of judges) judge.add(first, rows!);
      onProgress?.(count * weight);
      if (!rowsBefore) return;
      then.add(rowsBefore);
      changes.add(rowsBefore, rows!);
      for (let row = 0; row < count; row++) {
        if (rowOf(rows!, row).some((value, k) => value !== rowsBefore[row * METRIC_COUNT + k])) seedsChanged++;
      }
    },
  });
  const changeOf = (metric: MetricName) => ({
    ...changes.of(metric),
    seedsChanged: changes.of(metric).seedsChanged * weight,
  });
  return {
    metrics: now.summarise(),
    metricsBefore: (specs.length > 1 ? then : now).summarise(),
    changes: Object.fromEntries(METRIC_NAMES.map((metric) => [metric, changeOf(metric)])) as Record<MetricName, Change>,
    seedsChanged: seedsChanged * weight,
  };
}

async function visitPins(specs: FloorSpec[], pins: LevelToCheck['pins'], { askProgram, signal }: CheckTools) {
  const measured: PinnedFloor[] = [];
  const changed: PinChange[] = [];
  if (pins.length === 0) return { measured, changed };
  const seeds = pins.map(({ seed }) => seed);
  const [source, sourceBefore] = await Promise.all(specs.map((spec) => readySource(spec, seeds, { askProgram })));
  for (const { seed, note } of pins) {
    signal?.throwIfAborted();
    const [floor, before] = [source!(seed), sourceBefore?.(seed)];
    measured.push({ seed, metrics: floor.metrics() });
    const parts = before ? partsChanged(before.data(), floor.data()) : [];
    if (parts.length > 0) changed.push({ seed, note, parts, verdictBefore: before!.verdict, verdict: floor.verdict });
  }
  return { measured, changed };
}

async function measure({ spec, expect, pins, before }: LevelToCheck, tools: CheckTools): Promise<LevelFigures> {
  const specs = before && !givesSameFloors(spec, before) ? [spec, before] : [spec];
  const judges = withDefaults(expect).map((expectation) => new Judge(expectation));
  const { metrics, metricsBefore, changes, seedsChanged } = await sweepSeeds(specs, judges, tools);
  const pinned = await visitPins(specs, pins, tools);
  const outcomes = judges.map((judge) => judge.outcome(pinned.measured));
  const isRewritten = !spec.program && specs.length > 1;
  const isChanged = isRewritten || seedsChanged > 0 || pinned.changed.length > 0;
  return {
    isSameOnEverySeed: isSameOnEverySeed(spec),
    metrics,
    outcomes,
    comparison: before && { isChanged, metrics: metricsBefore, changes, seedsChanged, pins: pinned.changed },
  };
}

/** Throws an `InputError` if the level gives no floor. That it gave none before is no fault of its own. */
export async function checkLevel(level: LevelToCheck, tools: CheckTools): Promise<LevelFigures> {
  try {
    return await measure(level, tools);
  } catch (error) {
    if (!level.before || !(error instanceof InputError)) throw error;
    const alone = await measure({ ...level, before: undefined }, { ...tools, onProgress: undefined });
    return { ...alone, whyNotCompared: error.message };
  }
}
