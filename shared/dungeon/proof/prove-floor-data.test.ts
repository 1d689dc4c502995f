import { expect, it } from 'vitest';
import { InputError } from '../../input-error';
import { LOCKED, twoRooms } from '../testing/drawn-floor';
import { proveFloorData } from './prove-floor-data';

it('spells out the way through a door that is secret, locked and sealed', () => {
  const door = { ...LOCKED, secret: true, searchDc: 9, puzzleId: 'sphinx' };
  expect(twoRooms(door, ['puzzle', 'sphinx', 1, 3], ['key', 'red_key', 1, 2], ['key', 'blue_key', 2, 1]).proof).toEqual(
    {
      verdict: 'at-risk',
      needsSearch: true,
      unreachableRooms: [],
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
  expect(proof).toEqual({ verdict: 'softlocked', needsSearch: false, unreachableRooms: [1], steps: [] });
});

it.each([
  [(floor) => (floor.tiles[2] = '#.....#.....#'), /6, 2 is wall/],
  [(floor) => (floor.tiles[1] = '#...##.##...#'), /6, 1 belongs to no room/],
  [(floor) => floor.tiles.pop(), /do not match its size/],
  [(floor) => (floor.connections[0].to = 7), /does not join two rooms/],
  [(floor) => floor.connections[0].path.reverse(), /touches something else/],
  [(floor) => (floor.doors[0].x = 9), /door 0 is on no connection/],
  [(floor) => (floor.doors[0].locked = true), /no key tag/],
  [(floor) => (floor.stairsDown = { x: 99, y: 99 }), /is in no room/],
  [(floor) => (floor.rooms[1].width = 1e9), /is wall/],
])('refuses a floor that contradicts itself: %#', (damage, reason) => {
  const floor = twoRooms({});
  damage(floor);
  expect(() => proveFloorData(floor, [])).toThrow(InputError);
  expect(() => proveFloorData(floor, [])).toThrow(reason);
});
