import { expect, test } from 'vitest';
import { ENDS, HALL, objectLayer, planOf, properties, readingOf, tiledMap, tileLayer, wallsOf } from '../testing/maps';
import { matchesPattern } from './names';
import { Patterns } from './patterns';

const IN_THE_GAP = { x: 48, y: 32, width: 16, height: 16 };
const LOCK = { door: { key_tag: '$key' } };
const gap = (type, values = { key: 'red' }) => objectLayer([{ type, ...IN_THE_GAP, properties: properties(values) }]);
const props = (name = 'Props') => tileLayer({ name, data: wallsOf().map((_, k) => (k === 17 ? 2 : 0)) });
const hall = (layers, tile = {}) => ({
  'a.tmj': tiledMap([tileLayer(), ...layers], {
    tilesets: [{ firstgid: 1, name: 'Stone', tiles: [{ id: 1, ...tile }] }],
  }),
});
const using = (legend = {}, more = {}) => ({ ...ENDS, legend: { Walls: 'wall', ...legend }, ...more });
const messagesOf = (files, options) => readingOf(files, options).problems.map(({ message }) => message);
const gapOf = (files, options) => planOf(files, options).tiles[2][3];

test('what has no role is one error, with a guess at each name', () => {
  const { map, problems } = readingOf(hall([props('Rugs'), gap('BossDoor'), gap('Torch')]), using());
  expect(map).toBeUndefined();
  expect(problems).toMatchObject([
    {
      severity: 'error',
      message: expect.stringContaining('does not name Rugs, BossDoor or Torch.'),
      tile: { x: 3, y: 2 },
      additions: { legend: { BossDoor: LOCK }, ignore: ['Rugs', 'Torch'] },
    },
  ]);
});

test.each([[['Torch']], [['tor*']], [['Things']], [['key=*']]])('ignore: %j accounts for an object', (ignore) => {
  expect(messagesOf(hall([gap('Torch')]), using({}, { ignore }))).toEqual([]);
});

test('ignore drops nothing that the legend names, and one of our own classes only by its name', () => {
  expect(planOf(hall([gap('Gate')]), using({ Gate: LOCK }, { ignore: ['*'] })).doors).toHaveLength(1);
  const own = hall([gap('door', { keyTag: 'red' })]);
  expect([['*'], ['door']].map((ignore) => planOf(own, using({}, { ignore })).doors.length)).toEqual([1, 0]);
});

test('default excuses tiles, but no object, and no tile on the floor where it says wall', () => {
  expect(messagesOf(hall([props()]), using({ default: 'floor' }))).toEqual([]);
  expect(messagesOf(hall([gap('Torch')]), using({ default: 'floor' }))).toEqual([expect.stringContaining('Torch')]);
  const ground = tileLayer({ name: 'Ground', data: wallsOf().map((isWall) => 1 - isWall) });
  const options = { ...ENDS, legend: { Ground: 'floor', default: 'wall' } };
  expect(planOf(hall([ground]), options).tiles).toEqual(HALL);
  expect(messagesOf(hall([ground, props()]), options)).toEqual([expect.stringContaining('name Props.')]);
});

test('the value ignore on a layer drops what the legend names on it', () => {
  const files = hall([props('Roof')], { properties: properties({ collides: true }) });
  expect([{}, { Roof: 'ignore' }].map((more) => gapOf(files, using({ collides: 'wall', ...more })))).toEqual([
    '#',
    '.',
  ]);
});

test('a name matches in any case and wins over our own, unless two differ only by case', () => {
  expect(planOf(hall([gap('door')]), using({ Door: LOCK })).doors).toMatchObject([{ keyTag: 'red' }]);
  expect(gapOf(hall([gap('gate')]), using({ Gate: 'wall', gate: 'floor' }))).toBe('.');
  expect(messagesOf(hall([gap('GATE')]), using({ Gate: 'wall', gate: 'floor' }))[0]).toContain('does not name GATE');
});

test("a game's own class door is not taken for ours, which would lose its lock", () => {
  expect(messagesOf(hall([gap('door')]), using())).toEqual([expect.stringContaining('does not name door')]);
});

test.each([
  [{ solid: true }, 'solid'],
  [{ solid: 'true' }, 'solid'],
  [{ solid: 1 }, 'solid'],
  [{ depth: 3 }, 'depth=3'],
  [{ enter_from: '' }, 'enter_from='],
])('the property %j is the name %s, beside a class', (values, name) => {
  const files = hall([props()], { type: 'crate', properties: properties(values) });
  expect(gapOf(files, using({ [name]: 'wall' }))).toBe('#');
});

test('valued names come first and apply together, and the layer comes last', () => {
  const files = hall([gap('Gate', { kind: 'LOCK', way: 'east' })]);
  const legend = { Things: 'wall', Gate: 'floor' };
  const valued = { 'kind=LOCK': { door: { key_tag: 'small' } }, 'way=east': { door: { one_way: 'e' } } };
  expect(planOf(files, using({ ...legend, ...valued })).doors).toMatchObject([{ keyTag: 'small', oneWay: 'e' }]);
  expect([legend, { Things: 'wall' }].map((one) => gapOf(files, using(one)))).toEqual(['.', '#']);
});

test('an entry that matches nothing is reported, and so is a field that is nearly there', () => {
  expect(messagesOf(hall([gap('Gate', { keys: 'red' })]), using({ Gate: LOCK, Moat: 'wall', Thing: 'wall' }))).toEqual([
    'Nothing on the map is called "Moat".',
    expect.stringContaining('"Thing"'),
    'No Gate has a field "key". Did you mean $keys?',
  ]);
});

test('no rule is lost to the spelling of a field, or to an empty one', () => {
  expect(planOf(hall([gap('Gate', { Key: 'red' })]), using({ Gate: LOCK })).doors).toMatchObject([{ keyTag: 'red' }]);
  expect(readingOf(hall([gap('Gate', { keys: 'red' })]), using({ Gate: LOCK })).map).toBeUndefined();
  const pit = using({ Pit: { link: { to: '$to' }, forced: true } });
  expect(messagesOf(hall([gap('Pit', { to: '' })]), pit)).toEqual([expect.stringContaining('leads nowhere')]);
  const withGoal = { 'a.tmj': tiledMap([tileLayer()], { properties: properties({ Goal: 'idol' }) }) };
  expect(planOf(withGoal, using()).goal).toEqual({ has: 'idol' });
});

test.each([
  ['npc_*', 'NPC_guard', true],
  ['*_bg', 'a_bg_2', false],
  ['a*b*a', 'aba', true],
  ['a*a', 'a', false],
  ['a.c', 'abc', false],
])('the pattern %s and the name %s match: %s', (pattern, name, matches) => {
  expect(matchesPattern(pattern, name)).toBe(matches);
});

test('of many patterns, those that fit come in the order in which they were written', () => {
  const patterns = new Patterns(['key_r*', 'door*', '*', 'KEY_RED', 'key', 'k*d', 'key_red_*']);
  expect(patterns.fitting('Key_red')).toEqual(['key_r*', '*', 'KEY_RED', 'k*d']);
});
