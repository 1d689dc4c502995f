import { judgePlan } from '../../shared/floor/prove-floor';
import { findRepairs } from '../../shared/floor/repair/repairs';
import { cpuMs, median, type Measurement } from '../measurement';
import { randomDungeon } from '../support/random-dungeons';

const DUNGEONS = 100;

function timeRepair(seed: number) {
  const plan = randomDungeon(seed);
  const began = cpuMs();
  if (judgePlan(plan, []) === 'completable') return [];
  const judged = cpuMs();
  const isRepaired = !findRepairs(plan, []).next().done;
  return { verdictMs: judged - began, ms: cpuMs() - judged, isRepaired };
}

export function run(): Measurement[] {
  const runs = Array.from({ length: DUNGEONS }, (_, seed) => seed).flatMap(timeRepair);
  // A floor that gets no repair counts as waiting for ever.
  const first = median(runs.map(({ ms, isRepaired }) => (isRepaired ? ms : Infinity)));
  const repaired = runs.filter(({ isRepaired }) => isRepaired).length;
  const slowest = Math.max(...runs.map(({ ms }) => ms));
  return [
    {
      work: `The first repair of ${runs.length} lost dungeons of 100 rooms, 16 spent locks and 10 one-way doors (${repaired} get one)`,
      against: `The verdict alone: ${median(runs.map(({ verdictMs }) => verdictMs)).toFixed(1)} ms`,
      result: `a median of ${first.toFixed(0)} ms; the longest search ${slowest.toFixed(0)} ms`,
      target: 'a median of at most 100 ms',
      met: first <= 100,
    },
  ];
}
