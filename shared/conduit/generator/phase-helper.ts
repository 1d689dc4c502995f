import { hashPair } from '../../random/hash-string';
import { createSeededRandom, type SeededRandom } from '../../random/seeded-random';
import type { ConduitPhase, ConduitPhaseRecord } from '../descriptor';

const ATTEMPT_STRIDE = 0x1000;

interface Phase {
  name: ConduitPhase;
  seed: number;
  random: SeededRandom;
}

export const boardSeed = (puzzleId: string): number => hashPair('conduit', puzzleId);

/** Gives a phase a stream of its own, so that it can run without the others. */
export function initPhase(name: ConduitPhase, baseSeed: number, attempt = 0): Phase {
  const seed = hashPair(String(baseSeed + attempt * ATTEMPT_STRIDE), name);
  return { name, seed, random: createSeededRandom(seed) };
}

/** The same stream again, from a line of a trace. */
export function resumePhase({ phase, seed }: ConduitPhaseRecord): Phase {
  return { name: phase, seed, random: createSeededRandom(seed) };
}

export function recordPhase(name: ConduitPhase, seed: number, summary: string): ConduitPhaseRecord {
  return { phase: name, seed, summary };
}
