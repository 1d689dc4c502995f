import { cpuMs, median } from '../measurement';

const ROUNDS = 7;
/** The engine takes about a second to compile the generator, and that time would count as the floors'. */
const WARM_UP_ROUNDS = 5;
const LONG_WARM_UP_SEEDS = 10_000;
const ROUND_MICROS = 200_000;

export type Work = (seed: number) => unknown;

let nextSeed = 1;

const cpuMicros = (): number => 1000 * cpuMs();

function microsFor(work: Work): number {
  const [began, first] = [cpuMicros(), nextSeed];
  while (cpuMicros() - began < ROUND_MICROS) for (let batch = 0; batch < 20; batch++) work(nextSeed++);
  return (cpuMicros() - began) / (nextSeed - first);
}

/** Gates and searches run so much code that the engine is still compiling it when a race's own warm-up ends. */
export function warmedUp(work: Work): Work {
  for (let count = 0; count < LONG_WARM_UP_SEEDS; count++) work(nextSeed++);
  return work;
}

/** The two take turns, after warming up, so that other load on the machine falls on both. */
export function race(ours: Work, other: Work): { micros: string; otherMicros: string; ratio: number } {
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => [microsFor(ours), microsFor(other)] as const);
  rounds.splice(0, WARM_UP_ROUNDS);
  const shown = (side: 0 | 1): string => `${median(rounds.map((round) => round[side])).toFixed(0)} µs`;
  return { micros: shown(0), otherMicros: shown(1), ratio: median(rounds.map(([own, theirs]) => own / theirs)) };
}
