/** Each call draws a number from 0 up to, but not including, 1. */
export type SeededRandom = () => number;

/** Mulberry32. The seed is taken modulo 2³². */
export function createSeededRandom(seed: number): SeededRandom {
  // A typed slot keeps the engine from boxing a state that outgrows its small integers.
  const state = new Int32Array(1);
  state[0] = seed;
  return () => {
    let mixed = (state[0] = (state[0]! + 0x6d2b79f5) | 0);
    mixed = Math.imul(mixed ^ (mixed >>> 15), mixed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** A whole number from 0 to `count` − 1. */
export const randomBelow = (random: SeededRandom, count: number): number => Math.floor(random() * count);

/** Undefined only when there is nothing to pick. */
export const pickOne = <T>(random: SeededRandom, items: readonly T[]): T | undefined =>
  items[randomBelow(random, items.length)];
