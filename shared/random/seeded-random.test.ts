import { expect, test } from 'vitest';
import { hashString } from './hash-string';
import { createSeededRandom } from './seeded-random';

test.each([
  ['', 0],
  ['a', 97],
  ['conduit:2026-02-07', 1877156829],
  ['conduit:2026-12-31', 1876233221],
  ['1877156829:skeleton', 1507302829],
  ['1877160925:skeleton', 662693327],
  ['é', 233],
  ['水道管', 27796706],
  ['🚰', 1773075],
  ['polygenelubricants', 2147483648],
])('%j hashes to %i', (text, hash) => {
  expect(hashString(text)).toBe(hash);
});

test.each([
  [0, [1144304738, 1416247, 958946056, 627933444, 2007157716]],
  [1, [2693262067, 11749833, 2265367787, 4213581821, 4159151403]],
  [2 ** 32 + 1, [2693262067, 11749833, 2265367787, 4213581821, 4159151403]],
  [1877156829, [1338723553, 2248131242, 4008771093, 3324973570, 354911580]],
  [2147483648, [3524353788, 1924613307, 3365584844, 2199219949, 3602660773]],
])('seed %i gives the Mulberry32 sequence', (seed, outputs) => {
  const random = createSeededRandom(seed);
  expect(outputs.map(() => random() * 2 ** 32)).toEqual(outputs);
});
