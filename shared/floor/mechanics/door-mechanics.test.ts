import { expect, test } from 'vitest';
import { compileEach, DOOR_MECHANICS } from './door-mechanics';
import { DOOR_FIELDS } from './doors';

const VALUES = { name: 'red', flag: true, count: 12, heading: 'n', condition: { has: 'gem' } };

test('a door is compiled by every mechanic, in their order', () => {
  const door = Object.fromEntries(Object.entries(DOOR_FIELDS).map(([name, { type }]) => [name, VALUES[type]]));
  expect(compileEach(door)).toEqual(DOOR_MECHANICS.map((mechanic) => mechanic.compile(door)));
  expect(compileEach(door)).not.toContain(undefined);
});
