import { expect, it } from 'vitest';
import { readChance, readWeight } from './typed-numbers';

it('reads a chance as the text has it, or as a percentage', () => {
  for (const text of ['0.015', ' .015 ', '0,015', '1.5', '1.5%', '1,5 %']) expect(readChance(text)).toBe(0.015);
  for (const text of ['', '101', '101%', '-0.1', 'half']) expect(readChance(text)).toBeUndefined();
});

it('reads a whole number as the percentage that is shown', () => {
  expect(['30', '100', '1', '0', '1.0'].map(readChance)).toEqual([0.3, 1, 0.01, 0, 1]);
});

it('reads a weight as a whole number', () => {
  expect(['250', '0', '1.5', ''].map((text) => readWeight(text, 1))).toEqual([250, undefined, undefined, undefined]);
});
