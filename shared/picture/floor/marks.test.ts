import { expect, test } from 'vitest';
import { DOOR_MECHANICS } from '../../floor/mechanics/door-mechanics';
import { smallFloor } from '../testing/small-floor';
import { Atlas } from './atlas';
import { DOOR_ART } from './door-emblems';
import { looksFrom } from './looks';
import { marksOf } from './marks';
import { markPlace } from './place-marks';
import { renderFloor, renderThumbnail } from './render-floor';
import { momentOf } from './signs';

const [door] = smallFloor().doors;
const plain = { ...door, locked: false, keyTag: undefined };
const thing = (kind, more = {}) => ({ entities: [{ id: 0, kind, type: 'wheel', x: 3, y: 4, ...more }] });
const [here, there] = [
  { x: 4, y: 2 },
  { x: 11, y: 2 },
];

const GEM = { has: 'gem' };
const POND = { terrain: smallFloor().tiles, terrainTypes: { '.': 'water' } };

const FLOORS = [
  {},
  { doors: [plain] },
  { doors: [{ ...door, consumesKey: true }] },
  { doors: [{ ...plain, leverId: 'wheel' }] },
  { doors: [{ ...plain, width: 3 }] },
  ...['e', 'w'].flatMap((heading) => [
    { doors: [{ ...plain, oneWay: heading }] },
    { doors: [{ ...plain, shortcut: heading }] },
    { doors: [{ ...door, oneWay: heading }] },
  ]),
  thing('lever'),
  thing('puzzle'),
  thing('puzzle', { grants: 'iron_key' }),
  { links: [{ from: here, to: there }] },
  { links: [{ from: there, to: here }] },
  { links: [{ from: here, to: there, forced: true }] },
  { links: [{ from: here, to: there, while: GEM }] },
  { doors: [{ ...plain, needs: GEM }] },
  ...[GEM, { switch: 'wheel', is: 'on' }, { switch: 'wheel', is: 'off' }].map((rule) => ({
    doors: [{ ...plain, while: rule }],
  })),
  thing('switch'),
  thing('switch', { sets: 'on' }),
  thing('lever', { needs: GEM }),
  thing('lever', { grants: 'gem' }),
  { blockedSteps: [{ x: 3, y: 2, heading: 'e' }] },
  { blockedSteps: [{ x: 4, y: 2, heading: 'w' }] },
  {
    blockedSteps: [
      { x: 3, y: 2, heading: 'e' },
      { x: 4, y: 2, heading: 'w' },
    ],
  },
  { goal: GEM },
  { otherStairs: [here] },
  POND,
  { ...POND, terrainRules: { water: { while: GEM } } },
].map((changes) => smallFloor(changes));

test.each([
  ['picture', (floor) => renderFloor(floor, looksFrom())],
  ['thumbnail', (floor) => renderThumbnail(floor, looksFrom(), { width: 220, height: 120 })],
])('each mechanic makes another %s', (_name, render) => {
  expect(new Set(FLOORS.map((floor) => render(floor).data.join())).size).toBe(FLOORS.length);
});

test('a wide door has a leaf on each tile, and one padlock', () => {
  const leaves = marksOf(smallFloor({ doors: [{ ...door, width: 3 }] }), looksFrom()).filter(
    ({ sprite }) => sprite.kind === 'door',
  );
  expect(leaves.map(({ x, sprite }) => [x, sprite.emblems.length > 0])).toEqual([
    [6, false],
    [8, false],
    [7, true],
  ]);
});

test('things on one tile are drawn apart', () => {
  const entities = ['key', 'key', 'monster'].map((kind, id) => ({ id, kind, type: 'iron_key', x: 11, y: 3 }));
  const places = marksOf(smallFloor({ entities }), looksFrom()).map((mark) => JSON.stringify(markPlace(mark, 32)));
  expect(new Set(places).size).toBe(places.length);
});

test('every door mechanic has its art', () => {
  const drawn = Object.values(DOOR_ART).map(({ field }) => field);
  expect(DOOR_MECHANICS.filter(({ fields }) => !drawn.some((field) => field in fields))).toEqual([]);
});

test('a barrier bears the sign of the state that lowers it, and no two states share one', () => {
  const entities = ['wheel', 'crank'].map((type, id) => ({ id, kind: 'switch', type, x: 3 + id, y: 2 }));
  const floor = smallFloor({ entities, doors: [{ ...plain, while: { not: { switch: 'wheel', is: 'off' } } }] });
  const spritesWith = (state) =>
    marksOf(floor, looksFrom(), momentOf(floor, new Map([['wheel', state]]))).map(({ sprite }) => sprite);
  const [[raised, off, crank], [lowered, on]] = ['off', 'on'].map((state) => spritesWith(state).slice(-3));
  expect([raised, lowered].map(({ emblems }) => emblems[0].asking)).toEqual([
    { signs: [on.sign] },
    { signs: [on.sign], met: true },
  ]);
  expect(new Set([off, on, crank].map(({ sign }) => sign.figure)).size).toBe(3);
});

test('the tiles that every exported tileset begins with keep their ids', () => {
  const classes = new Atlas(looksFrom()).tiles.map((tile) => tile.class);
  expect([classes.indexOf('start'), classes.indexOf('door'), classes.length]).toEqual([111, 121, 145]);
});
