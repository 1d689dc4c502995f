import { availableParallelism } from 'node:os';
import { withThreadPool } from '../../electron/sweep/thread-pool';
import type { SeedRun } from '../../shared/analysis/chunks';
import { formatCount } from '../../shared/analysis/format';
import type { SweepPool } from '../../shared/analysis/sweep-pool';
import { SweepReport } from '../../shared/analysis/sweep-report';
import { resolveLevel } from '../../shared/templates/resolve-level';
import { median, type Measurement } from '../measurement';
import { peakMegabytes, SWEEP_WORKER, withProject } from '../support/built-app';

const WARM_SEEDS = 10_000;
const WARM_ROUNDS = 7;
const LONG_SEEDS = 100_000;
const LONG_ROUNDS = 3;

const levelWith = (chance: number) => ({
  parameters: { map_width: 80, map_height: 43, max_rooms: 42 },
  door_rules: { spawn_ratio: 0.75, locked: { chance }, secret: { chance: 0.2 } },
});

async function timeSweep(pool: SweepPool, chance: number, seeds: SeedRun, keepLayouts = false) {
  const specs = [{ level: 1, settings: resolveLevel(levelWith(chance)), puzzles: [] }];
  const [report, began] = [new SweepReport(), performance.now()];
  let layoutsMade = 0;
  await pool.sweep({
    specs,
    seeds,
    tallies: true,
    keepLayouts,
    onChunk(chunk) {
      report.add(chunk);
      layoutsMade += chunk.layoutsMade;
    },
  });
  return { ms: performance.now() - began, layoutsMade };
}

async function warmSweep(pool: SweepPool): Promise<Measurement> {
  const rounds = [];
  for (let round = 0; round <= WARM_ROUNDS; round++) {
    const seeds = { first: 1 + round * WARM_SEEDS, count: WARM_SEEDS };
    rounds.push({ cold: await timeSweep(pool, 0.3, seeds, true), warm: await timeSweep(pool, 0.4, seeds, true) });
  }
  // The first round also compiles the code.
  const timed = rounds.slice(1);
  const ratio = median(timed.map(({ cold, warm }) => cold.ms / warm.ms));
  const remade = rounds.reduce((sum, { warm }) => sum + warm.layoutsMade, 0);
  return {
    work: `${formatCount(WARM_SEEDS)} seeds after a change of door rules, one worker`,
    against: `The cold sweep: ${median(timed.map(({ cold }) => cold.ms)).toFixed(0)} ms`,
    result: `${median(timed.map(({ warm }) => warm.ms)).toFixed(0)} ms, ${ratio.toFixed(1)} times as fast; ${remade} layouts remade`,
    target: 'at least twice as fast; no layout remade',
    met: ratio >= 2 && remade === 0,
  };
}

async function twoWorkers(one: SweepPool, two: SweepPool): Promise<Measurement> {
  const row = { work: `${formatCount(LONG_SEEDS)} seeds on two workers`, target: 'at least 1.6 times as fast' };
  if (availableParallelism() < 2) return { ...row, against: 'One worker', result: 'not measured: one core' };
  await timeSweep(two, 0.3, { first: 1, count: 2 * WARM_SEEDS });
  const [seeds, rounds] = [{ first: -LONG_SEEDS, count: LONG_SEEDS }, [] as [number, number][]];
  while (rounds.length < LONG_ROUNDS) {
    rounds.push([(await timeSweep(one, 0.3, seeds)).ms, (await timeSweep(two, 0.3, seeds)).ms]);
  }
  const seconds = (side: 0 | 1) => `${(median(rounds.map((round) => round[side])) / 1000).toFixed(2)} s`;
  const ratio = median(rounds.map(([alone, together]) => alone / together));
  return {
    ...row,
    against: `One worker: ${seconds(0)}`,
    result: `${seconds(1)}, ${ratio.toFixed(2)} times as fast`,
    met: ratio >= 1.6,
  };
}

async function firstFigures(pool: SweepPool): Promise<Measurement> {
  const msToFirst = async (level: object): Promise<number> => {
    const specs = [{ level: 1, settings: resolveLevel({ ...levelWith(0.3), ...level }), puzzles: [] }];
    const [began, times] = [performance.now(), [] as number[]];
    await pool.sweep({ specs, seeds: { first: 1, count: 250 }, onChunk: () => void times.push(performance.now()) });
    return times[0]! - began;
  };
  await timeSweep(pool, 0.3, { first: 1, count: WARM_SEEDS });
  const [plain, unmet] = [await msToFirst({}), await msToFirst({ require: 'doors > 900' })];
  return {
    work: 'The first figures of a level on which every seed takes 200 attempts',
    against: `The level without \`require\`: ${plain.toFixed(0)} ms`,
    result: `${unmet.toFixed(0)} ms, ${(unmet / plain).toFixed(1)} times as long`,
    target: 'at most 20 times',
    met: unmet <= 20 * plain,
  };
}

async function millionSeeds(folder: string): Promise<Measurement> {
  const peakOver = (count: number) =>
    peakMegabytes(folder, ['sweep', 'levels.yaml', '--level=1', `--seeds=1..${count}`]);
  const few = await peakOver(WARM_SEEDS);
  const began = performance.now();
  const many = await peakOver(1_000_000);
  return {
    work: 'Peak memory of `sweep` over a million seeds',
    against: `${formatCount(WARM_SEEDS)} seeds: ${few.toFixed(0)} MB`,
    result: `${many.toFixed(0)} MB, in ${((performance.now() - began) / 1000).toFixed(0)} s`,
    target: 'under 300 MB',
    met: many < 300,
  };
}

export async function run(): Promise<Measurement[]> {
  const withPool = <Result>(jobs: number, work: (pool: SweepPool) => Promise<Result>) =>
    withThreadPool(jobs, work, { script: SWEEP_WORKER });
  const files = {
    'levels.yaml': `level_overrides:\n  1: ${JSON.stringify(levelWith(0.3)).replaceAll(':', ': ')}\n`,
  };
  return [
    await withPool(1, warmSweep),
    await withPool(1, firstFigures),
    await withPool(1, async (one) => {
      await timeSweep(one, 0.3, { first: 1, count: WARM_SEEDS });
      return withPool(2, (two) => twoWorkers(one, two));
    }),
    await withProject(files, millionSeeds),
  ];
}
