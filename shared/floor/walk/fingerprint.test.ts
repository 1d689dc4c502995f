import { expect, it } from 'vitest';
import { DOOR_FIELDS } from '../mechanics/doors';
import { fingerprintOf } from './fingerprint';

const floorWith = (door): never =>
  ({
    level: 2,
    seed: 7,
    tiles: ['.....'],
    doors: [{ id: 0, x: 2, y: 0, ...door }],
    entities: [
      { id: 0, kind: 'key', type: 'red', x: 1, y: 0 },
      { id: 1, kind: 'lever', type: 'winch', x: 3, y: 0 },
    ],
    start: { x: 0, y: 0 },
    stairsDown: { x: 4, y: 0 },
    diagonal: true,
  }) as never;

const VALUES = {
  name: ['red', 'blue'],
  flag: [true, false],
  count: [10, 12],
  heading: ['e', 'w'],
  condition: [{ has: 'red' }, { has: 'red', count: 2 }],
};

it('tells floors apart by each field that a door mechanic defines', () => {
  const doors = Object.entries(DOOR_FIELDS).flatMap(([name, { type }]) => VALUES[type].map((one) => ({ [name]: one })));
  expect(new Set([{}, ...doors].map((door) => fingerprintOf(floorWith(door)))).size).toBe(doors.length + 1);
});

it('is what release 1.1 stored for the same floor', () => {
  const door = { keyTag: 'red', consumesKey: true, searchDc: 9, puzzleId: 'p', leverId: 'winch' };
  expect(fingerprintOf(floorWith({ ...door, oneWay: 'e', shortcut: 'w', height: 2 }))).toBe(530_837_743_458_692);
});
