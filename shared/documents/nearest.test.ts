import { expect, test } from 'vitest';
import { nearest } from './nearest';

test.each([
  ['woden_door', 'wooden_door'],
  ['Iron Door', 'iron_door'],
  ['roc', 'orc'],
  ['ｏｒｃ', 'orc'],
  ['bronze', 'bronze_key'],
  ['iron_key', undefined],
  ['x', undefined],
  ['', undefined],
])('%j suggests %s', (name, expected) => {
  expect(nearest(name, ['iron_door', 'wooden_door', 'bronze_key', 'orc', 'id'])).toBe(expected);
});
