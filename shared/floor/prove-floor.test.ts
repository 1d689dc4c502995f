import { expect, it } from 'vitest';
import { LOCKED, twoRooms } from '../dungeon/testing/drawn-floor';
import { proveFloor } from './prove-floor';
import { readFloor } from './read-floor';

it('spells out the way through a door that is secret, locked and sealed', () => {
  const door = { ...LOCKED, secret: true, searchDc: 9, puzzleId: 'sphinx' };
  expect(twoRooms(door, ['puzzle', 'sphinx', 1, 3], ['key', 'red_key', 1, 2], ['key', 'blue_key', 2, 1]).proof).toEqual(
    {
      verdict: 'at-risk',
      needsSearch: true,
      unreachableRooms: [],
      stranding: [{ action: 'fail', x: 1, y: 3, subject: 'sphinx' }],
      steps: [
        { action: 'take-key', x: 1, y: 2, subject: 'red_key' },
        { action: 'solve', x: 1, y: 3, subject: 'sphinx' },
        { action: 'search', x: 8, y: 2 },
        { action: 'unlock', x: 8, y: 2, subject: 'red_key' },
        { action: 'descend', x: 10, y: 2 },
      ],
    },
  );
});

it.each([
  ['a key behind its own lock', twoRooms(LOCKED, ['key', 'red_key', 9, 1])],
  ['an item that is no key', twoRooms(LOCKED, ['item', 'red_key', 1, 1])],
  [
    'a prerequisite behind the seal',
    twoRooms({ puzzleId: 'gate' }, ['puzzle', 'gate', 1, 1], ['puzzle', 'safe', 9, 1]),
  ],
  ['a prerequisite that is not on the floor', twoRooms({ puzzleId: 'gate' }, ['puzzle', 'gate', 1, 1])],
])('finds the softlock in %s', (_, { proof }) => {
  expect(proof).toEqual({
    verdict: 'softlocked',
    needsSearch: false,
    unreachableRooms: [1],
    steps: [],
    blockedBy: [0],
  });
});

it('lets a player fall through a pit in a one-way door', () => {
  const at = (x) => ({ x, y: 0 });
  const plan = readFloor({
    tiles: ['...#.'],
    start: at(1),
    stairsDown: at(0),
    doors: [{ ...at(2), oneWay: 'e' }],
    links: [{ from: at(2), to: at(4), forced: true }],
  });
  expect(proveFloor(plan, []).proof).toMatchObject({ verdict: 'at-risk', stranding: [{ ...at(2), to: at(4) }] });
});
