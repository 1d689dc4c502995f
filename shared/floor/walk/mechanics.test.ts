import { expect, it } from 'vitest';
import { PUZZLES } from '../../dungeon/testing/specs';
import { proveFloor } from '../prove-floor';
import { planOf, SMALL } from '../testing/random-floors';
import { drawFloor } from '../text/ascii';
import { describeStranding } from '../text/stranding';
import { Walk } from './walk';

const proved = (plan) => ({ ...plan, proof: proveFloor(plan, PUZZLES).proof });
/** One row of floor, from the map's west edge to its east edge, with the start at 2. */
const row = (doors, entities, rest = {}) =>
  proved(
    planOf({
      tiles: ['.........'],
      start: { x: 2, y: 0 },
      stairsDown: { x: 8, y: 0 },
      ...rest,
      doors: doors.map((door) => ({ y: 0, ...door })),
      entities: entities.map(([kind, type, x, grants]) => ({ kind, type, x, y: 0, grants })),
    }),
  );
const play = (walk, commands) =>
  commands
    .split('; ')
    .map((command) => walk.run(command).message)
    .at(-1);
const LOST = 'You can no longer reach the stairs. Undo takes that back.';

it('says at once that a key spent on the closet has lost the floor, and undoes it', () => {
  const rooms = [
    { id: 0, x: 0, y: 0, width: 1, height: 1, special: 'closet' },
    { id: 1, x: 7, y: 0, width: 2, height: 1, special: 'hall' },
  ];
  const floor = row(
    [
      { x: 1, ...SMALL },
      { x: 6, ...SMALL },
    ],
    [['key', 'small', 3]],
    { rooms },
  );
  expect(describeStranding(floor, floor.proof.stranding)).toBe(
    'Spend the first small key on the closet door at 1,0, and the hall door at 6,0 stays shut.',
  );
  expect(drawFloor(floor)).toContain('.1@j..1.>');
  const walk = new Walk(floor, []);
  expect(play(walk, 'go e; look')).toContain('You carry: small key × 1.');
  expect(play(walk, 'go w 9')).toBe(`You spend one small key on the wooden door, and have none left.\n${LOST}`);
  expect([walk.lost, walk.position.x, Walk.resume(floor, [], walk.save()).lost]).toEqual([true, 1, true]);
  expect([play(walk, 'undo; go e 9; descend'), walk.lost]).toEqual([expect.stringContaining('down the stairs'), false]);
});

it('proves two spent keys on one tile, and picks up both with one step', () => {
  const key = ['key', 'small', 3];
  const floor = row(
    [5, 7].map((x) => ({ x, ...SMALL })),
    [key, key],
  );
  const take = { action: 'take-key', x: 3, y: 0, subject: 'small' };
  expect(floor.proof.verdict).toBe('completable');
  expect(floor.proof.steps.filter(({ action }) => action === 'take-key')).toMatchObject([take, take]);
  const walk = new Walk(floor, []);
  expect(play(walk, 'go e; look')).toContain('You carry: small key × 2.');
  expect(play(walk, 'go e 9; descend')).toContain('down the stairs');
});

it.each([
  ['that could shut a way', [{ x: 6, while: { not: { has: 'red' } } }], 3, {}],
  ['where a fall ends', [], 5, { links: [{ from: { x: 3, y: 0 }, to: { x: 5, y: 0 }, forced: true }] }],
])('leaves a key %s lying', (_, doors, x, rest) => {
  const walk = new Walk(row(doors, [['key', 'red', x]], rest), []);
  expect([play(walk, 'go e'), walk.keys]).toEqual([expect.stringContaining('You see the red key here.'), []]);
});

it('lets the player leave a key behind a one-way door, which exploring never does', () => {
  const floor = row(
    [
      { x: 4, oneWay: 'e' },
      { x: 6, keyTag: 'red' },
    ],
    [['key', 'red', 3]],
  );
  const walk = new Walk(floor, []);
  expect(play(walk, 'sneak e 9')).toContain(LOST);
  expect(play(walk, 'go w')).toBe('The wooden door only lets you through to the east.');
  expect(play(walk, 'restart; explore')).toContain('You stop. The wooden door leads east, one way only.');
  expect([walk.keys, walk.lost]).toEqual([['red'], false]);
});

it('pulls levers, follows links, opens shortcuts and is given keys', () => {
  const links = [{ from: { x: 0, y: 0 }, to: { x: 4, y: 0 } }];
  const doors = [
    { x: 3, shortcut: 'w' },
    { x: 5, leverId: 'sluice' },
    { x: 7, keyTag: 'red' },
  ];
  const walk = new Walk(
    row(
      doors,
      [
        ['lever', 'sluice', 1],
        ['item', 'gem', 1],
        ['puzzle', 'safe', 6, 'red'],
      ],
      { links },
    ),
    PUZZLES,
  );
  expect(play(walk, 'go e')).toBe('The wooden door does not open from this side.');
  expect(play(walk, 'go w 2; follow; go e')).toBe('The wooden door is barred until the sluice lever is pulled.');
  expect(play(walk, 'solve safe')).toContain('not within reach');
  expect(play(walk, 'go w 3; use')).toBe('You pull the sluice lever.\nA barred door swings open.');
  expect(play(walk, 'go e 5; solve safe; input 418')).toContain('You are given the red key.');
  expect(play(walk, 'go e 2; map')).toBe('O\\././?/@');
});

it('travels through a shortcut from the side that opens it, rather than round', () => {
  const doors = [{ x: 1, y: 0, shortcut: 'e' }];
  const ends = { start: { x: 0, y: 0 }, stairsDown: { x: 2, y: 0 } };
  const walk = new Walk(proved(planOf({ tiles: ['...', '.#.', '...'], doors, ...ends })), []);
  play(walk, 'go s 2; go e 2; go w 2; go n 2');
  expect(walk.run('travel 2 0').path).toHaveLength(2);
});
