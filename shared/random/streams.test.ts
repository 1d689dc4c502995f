import { describe, expect, it } from 'vitest';
import { deriveSeed, Stream, weightedIndex } from './streams';

/** Pearson's statistic for counts that should be equal, per degree of freedom: about 1 if they are random. */
function unevenness(cellCount: number, cellOf: (trial: number) => number): number {
  const counts = new Int32Array(cellCount);
  for (let trial = 0; trial < 100 * cellCount; trial++) counts[cellOf(trial)]++;
  return counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0) / (cellCount - 1);
}

describe('deriveSeed', () => {
  it('gives 300,000 texts as many seeds, where 32 bits would repeat ten', () => {
    const seeds = Array.from({ length: 300_000 }, (_, seed) => deriveSeed(1, String(seed)));
    expect(new Set(seeds).size).toBe(seeds.length);
    expect(seeds.every((seed) => Number.isSafeInteger(seed) && seed >= 0)).toBe(true);
  });

  it('heeds every bit of the parent', () => {
    const parents = [0, -1, ...Array.from({ length: 53 }, (_, bit) => 2 ** bit)];
    expect(new Set(parents.map((parent) => deriveSeed(parent, 'rooms'))).size).toBe(parents.length);
  });
});

describe('Stream', () => {
  const stream = new Stream(deriveSeed(1, 'test'));

  it.each([
    ['two aspects of a subject', (n) => 20 * stream.pick(n, 0, 20) + stream.pick(n, 1, 20)],
    ['neighbouring subjects', (n) => 20 * stream.pick(2 * n, 0, 20) + stream.pick(2 * n + 1, 0, 20)],
    ['a sequence', () => 20 * stream.below(20) + stream.between(0, 19)],
    ['the first draws of neighbouring seeds', (n) => new Stream(deriveSeed(1, String(n))).below(400)],
  ])('is even and independent over %s', (_, cellOf) => {
    expect(unevenness(400, cellOf)).toBeGreaterThan(0.75);
    expect(unevenness(400, cellOf)).toBeLessThan(1.25);
  });

  it('keeps a fixed draw whatever else is drawn', () => {
    const before = stream.roll(5, 2);
    stream.below(10);
    expect(stream.roll(5, 2)).toBe(before);
  });
});

it('never chooses an entry without weight', () => {
  const entries = [0, 1, 0, 3, 0].map((weight) => ({ weight }));
  expect([0, 0.2499, 0.25, 1 - 2 ** -30].map((roll) => weightedIndex(entries, roll))).toEqual([1, 1, 3, 3]);
  expect(weightedIndex([{ weight: 0 }], 0.5)).toBe(-1);
});
