import { expect, test } from 'vitest';
import { readFloor } from './read-floor';

const LEAST = { tiles: ['#######', '#.....#', '#.....#'], start: { x: 1, y: 1 }, stairsDown: { x: 5, y: 1 } };
const doorOf = (door) => readFloor({ ...LEAST, doors: [{ x: 3, y: 1, ...door }] }).doors[0];

test('defaults are filled in, what is unused stays absent, and a proof is dropped', () => {
  expect(
    readFloor({ ...LEAST, links: [], diagonal: null, proof: { verdict: 'softlocked' }, author: 'a game' }),
  ).toStrictEqual({
    ...LEAST,
    generatorVersion: 0,
    level: 0,
    seed: '0',
    width: 7,
    height: 3,
    rooms: [],
    connections: [],
    doors: [],
    entities: [],
    phaseTrace: [],
  });
});

test('a tag or a DC implies its rule, unless that is switched off', () => {
  const plain = {
    id: 0,
    x: 3,
    y: 1,
    connection: -1,
    origin: 'map',
    style: 'wooden_door',
    locked: false,
    secret: false,
  };
  expect(doorOf({ keyTag: 'red', searchDc: 0 })).toStrictEqual({
    ...plain,
    locked: true,
    keyTag: 'red',
    secret: true,
    searchDc: 0,
  });
  expect(doorOf({ locked: false, keyTag: 'red', consumesKey: true, secret: false, searchDc: 5 })).toStrictEqual(plain);
  expect(doorOf({ secret: true }).searchDc).toBe(12);
});

test('given ids are kept, and the others avoid them', () => {
  const doors = [
    { x: 2, y: 1 },
    { id: 0, x: 3, y: 1 },
    { x: 4, y: 1 },
  ];
  expect(readFloor({ ...LEAST, doors }).doors.map(({ id }) => id)).toEqual([1, 0, 2]);
});

const door = (more) => ({ x: 3, y: 1, ...more });
const dial = (x) => ({ kind: 'puzzle', type: 'dial', grants: 'red', x, y: 2 });

test.each([
  [{ tiles: ['###', '##'] }, 'Row 1 of tiles is 2 long, but the floor is 3 wide.'],
  [{ tiles: ['##', '###', '###'] }, 'Row 0 of tiles is 2 long, but the floor is 3 wide.'],
  [{ tiles: ['#@#'] }, 'tiles has "@" at 1,0.'],
  [{ tiles: [] }, 'tiles is empty.'],
  [{ tiles: ['.'.repeat(1001)] }, 'over the limit of 1000'],
  [{ height: 4 }, 'tiles has 3 rows, but the floor is 4 high.'],
  [{ terrain: ['~'] }, 'terrain has 1 rows'],
  [{ start: undefined }, 'start is missing.'],
  [{ start: [1, 1] }, 'start must be an object with x and y, not a list.'],
  [{ start: { x: 0, y: 0 } }, 'The start at 0,0 is in a wall.'],
  [{ start: { x: '1', y: 1 } }, 'start.x must be a whole number of 0 or more, not "1".'],
  [{ stairsDown: { x: 7, y: 1 } }, 'at 7,1 is off the map'],
  [{ doors: [door({ x: 1 })] }, 'The start at 1,1 is in the door at 1,1.'],
  [{ doors: [door({ height: 3 })] }, 'has its tile 3,3 off the map'],
  [{ doors: [door({ height: 2 }), door({ y: 2 })] }, 'The door at 3,2 is in the door at 3,1.'],
  [{ doors: [door({ oneWay: 'up' })] }, 'doors[0].oneWay must be n, e, s or w, not "up".'],
  [{ doors: [door({ locked: true })] }, 'has no keyTag'],
  [{ doors: [door({ key_tag: 'red' })] }, 'doors[0] must be written with "keyTag", not "key_tag".'],
  [{ doors: [door({ id: 2 }), door({ id: 2, y: 2 })] }, 'both have the id 2'],
  [
    { doors: [door({ keyTag: 'red' }), door({ y: 2, keyTag: 'red', consumesKey: true })] },
    'The door at 3,2 uses up "red", and the door at 3,1 does not.',
  ],
  [{ entities: [dial(1), dial(2)] }, 'stands at 1,2 and at 2,2'],
  [{ entities: [{ ...dial(1), kind: 'trap' }] }, 'entities[0] has grants, but a thing of the kind trap is never used.'],
  [
    { entities: [{ ...dial(1), sets: 'on' }] },
    'has sets, but a thing of the kind puzzle may have only grants and needs.',
  ],
  [{ entities: [{ kind: 'switch', type: 'eye', sets: 'shut', x: 1, y: 2 }] }, '"eye" has no state "shut"'],
  [{ switches: { eye: ['a', 'b'] }, goal: { not: { switch: 'eye', is: 'on' } } }, 'Its states are "a" and "b".'],
  [{ switches: { eye: ['a', 'a'] } }, 'lists a state twice'],
  [{ switches: { eye: [] } }, 'has no states'],
  [{ goal: 'gem' }, 'goal must be a condition'],
  [{ goal: { has: 'gem', cuont: 2 } }, 'goal must be written with only has and count, not "cuont".'],
  [{ goal: { any: [] } }, 'goal.any must be at least one condition long'],
  [{ doors: [door({ needs: { all: [{ has: 'a' }, { switch: 'b' }] } })] }, 'doors[0].needs.all[1].is is missing.'],
  [{ terrainRules: { water: { while: { has: 'boat' } } } }, 'terrainTypes does not name'],
  [{ blockedSteps: [{ x: 7, y: 1, heading: 'n' }] }, 'The blocked step at 7,1 is off the map'],
  [{ otherStairs: [{ x: 0, y: 1 }] }, '(otherStairs) at 0,1 is in a wall.'],
  [{ links: [{ from: { x: 1, y: 2 }, to: { x: 0, y: 2 } }] }, 'The end of a link at 0,2 is in a wall.'],
])('%j is refused', (change, words) => expect(() => readFloor({ ...LEAST, ...change })).toThrow(words));

test('every rule is kept', () => {
  const blue = { switch: 'eye', is: 'blue' };
  const rules = {
    terrain: ['#######', '#...~.#', '#.....#'],
    terrainTypes: { '~': 'water' },
    terrainRules: { water: { while: { has: 'boat' } } },
    blockedSteps: [{ x: 2, y: 1, heading: 'w' }],
    doors: [door({ needs: { any: [{ has: 'gem', count: 2 }, { not: blue }] }, while: blue })],
    entities: [
      { kind: 'switch', type: 'eye', sets: 'blue', needs: { has: 'bow' }, x: 1, y: 2 },
      { kind: 'monster', type: 'rat', grants: 'boat', x: 2, y: 2 },
    ],
    links: [{ from: { x: 3, y: 2 }, to: { x: 1, y: 1 }, while: blue, forced: true }],
    switches: { eye: ['red', 'blue'] },
    otherStairs: [{ x: 5, y: 2 }],
    goal: { has: 'rat' },
  };
  expect(readFloor({ ...LEAST, ...rules })).toMatchObject(rules);
});

test('a condition is nested only so deep', () => {
  const nested = (depth) => Array.from({ length: depth }).reduce((not) => ({ not }), { has: 'gem' });
  expect(readFloor({ ...LEAST, goal: nested(32) }).goal).toEqual(nested(32));
  expect(() => readFloor({ ...LEAST, goal: nested(50_000) })).toThrow('nested at most 32 deep');
});
