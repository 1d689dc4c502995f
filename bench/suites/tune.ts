import { withThreadPool } from '../../electron/sweep/thread-pool';
import { formatCount } from '../../shared/analysis/format';
import type { SweepPool } from '../../shared/analysis/sweep-pool';
import { SweepReport } from '../../shared/analysis/sweep-report';
import { knobsFor } from '../../shared/analysis/tune/knobs';
import { tune } from '../../shared/analysis/tune/tune';
import type { FloorSpec } from '../../shared/templates/spec';
import { resolveLevel } from '../../shared/templates/resolve-level';
import { cpuMs, median, type Measurement } from '../measurement';
import { secondsFor, SWEEP_WORKER, withProject } from '../support/built-app';

const SWEEP_SEEDS = 100_000;
const ALLOWED = 1.5;
/** How many corrections a tuning needs is a matter of luck, so many levels are tuned: 0.3 to 1, by 0.05. */
const SPAWN_RATIOS = Array.from({ length: 15 }, (_, step) => (30 + 5 * step) / 100);
const NO_LEVELS = { path: 'levels.yaml', text: 'level_overrides: {}', encoding: 'utf-8' } as const;

const ALLOWED_ON_CAVES = 5;
const CAVES = {
  'levels.yaml': `level_overrides:
  1:
    parameters: { map_width: 400, map_height: 300, max_rooms: 900, min_room_size: 6, max_room_size: 14 }
    room_shapes: { cave: 3, rect: 1 }
    door_rules: { spawn_ratio: 0.7, locked: { chance: 0.1 }, secret: { chance: 0.1 } }
`,
};

const specWith = (spawn_ratio: number): FloorSpec => ({
  level: 1,
  puzzles: [],
  settings: resolveLevel({
    parameters: { map_width: 80, map_height: 43, max_rooms: 42 },
    door_rules: { spawn_ratio, locked: { chance: 0.3 }, secret: { chance: 0.2 } },
  }),
});

/** Each piece of work starts a worker of its own, as a command does. */
async function cpuMsOf(work: (pool: SweepPool) => Promise<void>): Promise<number> {
  const began = cpuMs();
  await withThreadPool(1, work, { script: SWEEP_WORKER });
  return cpuMs() - began;
}

function sweep(pool: SweepPool, spec: FloorSpec): Promise<void> {
  const [report, seeds] = [new SweepReport(), { first: 1, count: SWEEP_SEEDS }];
  return pool.sweep({ specs: [spec], seeds, tallies: true, onChunk: (chunk) => report.add(chunk) });
}

async function tuneRate(pool: SweepPool, spec: FloorSpec): Promise<void> {
  const knobs = knobsFor(NO_LEVELS, spec, [{ path: ['door_rules', 'secret', 'chance'] }]);
  const { met } = await tune(pool, { spec, knobs, targets: [{ metric: 'needsSearch', value: 0.2 }] });
  if (!met) throw new Error('The tuner did not meet needsSearch=20%.');
}

async function tuneRates(): Promise<Measurement> {
  const rounds = [];
  for (const spec of SPAWN_RATIOS.map(specWith)) {
    const sweepMs = await cpuMsOf((pool) => sweep(pool, spec));
    rounds.push({ sweepMs, ratio: (await cpuMsOf((pool) => tuneRate(pool, spec))) / sweepMs });
  }
  const ratios = rounds.map(({ ratio }) => ratio);
  const mean = ratios.reduce((sum, ratio) => sum + ratio) / ratios.length;
  const spread = `${Math.min(...ratios).toFixed(1)} to ${Math.max(...ratios).toFixed(1)}`;
  const seconds = median(rounds.map(({ sweepMs }) => sweepMs)) / 1000;
  return {
    work: 'Tuning `needsSearch=20%`',
    against: `A sweep of ${formatCount(SWEEP_SEEDS)} seeds: ${seconds.toFixed(1)} s of CPU`,
    result: `median ${median(ratios).toFixed(2)} times as long, mean ${mean.toFixed(2)}; ${spread} over ${rounds.length} levels`,
    target: `at most ${ALLOWED} times, for the slowest`,
    met: Math.max(...ratios) <= ALLOWED,
  };
}

/** Nearly all of such a floor's time is its layout, so the search is quick only while the cache holds them all. */
async function tuneCaves(folder: string): Promise<Measurement> {
  const level = ['levels.yaml', '--level=1'];
  const sweepSeconds = await secondsFor(folder, ['sweep', ...level, '--seeds=1..1000']);
  const seconds = await secondsFor(folder, [
    'tune',
    ...level,
    '--target=lockedDoors=40',
    '--vary=door_rules.locked.chance',
  ]);
  return {
    work: 'Tuning `lockedDoors=40` on 400×300 tiles of caves',
    against: `A sweep of 1,000 of its seeds: ${sweepSeconds.toFixed(1)} s`,
    result: `${seconds.toFixed(1)} s, ${(seconds / sweepSeconds).toFixed(1)} times as long`,
    target: `at most ${ALLOWED_ON_CAVES} times`,
    met: seconds <= ALLOWED_ON_CAVES * sweepSeconds,
  };
}

export const run = async (): Promise<Measurement[]> => [await tuneRates(), await withProject(CAVES, tuneCaves)];
