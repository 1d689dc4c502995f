import { expect, test } from 'vitest';
import { conditionHolds, proveFloor, startPlay, step } from '../index';

const floor = proveFloor({
  tiles: ['...'],
  start: { x: 0, y: 0 },
  stairsDown: { x: 2, y: 0 },
  switches: { tide: ['low', 'high'] },
  entities: [
    { kind: 'item', type: 'gem', x: 0, y: 0 },
    { kind: 'switch', type: 'tide', x: 0, y: 0 },
    { kind: 'item', type: 'gem', x: 1, y: 0 },
  ],
});
const { state } = step(floor, startPlay(floor), { action: 'use' });

test('a condition is asked as data or as text', () => {
  const asked = [{ has: 'gem' }, 'gem and tide == high', undefined, 'all gem', { switch: 'tide', is: 'low' }];
  expect(asked.map((condition) => conditionHolds(floor, state, condition))).toEqual([true, true, true, false, false]);
});

test('a slip is an error, and not false', () => {
  expect(() => conditionHolds(floor, state, 'tide == ebb')).toThrow('has no state "ebb"');
  expect(() => conditionHolds(floor, state, JSON.parse('{"holds": "gem"}'))).toThrow('must be a condition');
});
