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

test.each([
  ['043-5', undefined],
  ['cave_12', undefined],
  ['cvae_2', undefined],
  ['cvae_1', 'cave_1'],
  ['cave_01', 'cave_1'],
  ['43-3', '043-3'],
  ['0433', '043-3'],
])('another number is no slip: %j suggests %s', (name, expected) => {
  expect(nearest(name, ['043-3', 'cave_1'])).toBe(expected);
});
