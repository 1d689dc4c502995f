import { expect, test } from 'vitest';
import {
  drawingOf,
  HALL,
  ldtkEntity,
  ldtkLevel,
  ldtkProject,
  objectLayer,
  properties,
  readingOf,
  tiledMap,
  tileLayer,
  wallsOf,
} from '../testing/maps';
import { guessLegend } from './guess-legend';

const ground = tileLayer({ name: 'Ground', data: wallsOf().map((isWall) => (isWall ? 2 : 1)) });
const only = (tile, name) => tileLayer({ name, data: wallsOf().map((_, k) => (k === tile ? 2 : 0)) });
const things = (...objects) => objectLayer(objects.map((one) => ({ x: 56, y: 40, ...one })));
const guessOf = (layers, tileset = {}) =>
  guessLegend(drawingOf({ 'a.tmj': tiledMap(layers, { tilesets: [{ firstgid: 1, ...tileset }] }) }));
const second = (more) => ({ tiles: [{ id: 1, ...more }] });

test.each([
  [{ blocked: 'true' }, 'blocked'],
  [{ walkable: false }, 'walkable=false'],
  [{ type: 'wall' }, 'type=wall'],
  [{ terrain_type: 'solid' }, 'terrain_type=solid'],
  [{ collision: 'full' }, 'collision=full'],
  [{ enter_from: '' }, 'enter_from='],
])('tiles with %j are wall', (values, name) => {
  expect(guessOf([ground], second({ properties: properties(values) }))).toEqual({ [name]: 'wall' });
});

test('collision data outranks the art that it covers, and no other walls', () => {
  const layers = [tileLayer({ name: 'Collision' }), tileLayer(), only(9, 'Water'), only(17, 'Inner walls')];
  expect(guessOf(layers)).toEqual({ Collision: 'wall', 'Inner walls': 'wall' });
  expect(guessOf([tileLayer()], { tiles: [{ id: 0, objectgroup: { objects: [{ width: 4, height: 4 }] } }] })).toEqual(
    {},
  );
});

test('without it, names tell what is in the way', () => {
  expect(guessOf([ground, only(9, 'Lake'), only(9, 'Bridges'), only(8, 'Trees'), only(8, 'Tree tops')])).toEqual({
    Lake: { terrain: 'water', walkable: false },
    Bridges: 'floor',
    Trees: 'wall',
  });
});

test('a tile that collides is wall on any layer, but walls for monsters alone are not', () => {
  const tileset = second({ properties: properties({ collides: true }) });
  expect(guessOf([ground, only(17, 'Above Player')], tileset)).toEqual({ collides: 'wall' });
  expect(guessOf([tileLayer({ name: 'collision' }), only(9, 'enemy_collision')])).toEqual({ collision: 'wall' });
});

test('the sides that a tile is entered from and left by make a ledge', () => {
  const tileset = second({ properties: properties({ enter_from: 'up,left', exit_from: 'down' }) });
  expect(guessOf([ground], tileset)).toEqual({
    'enter_from=up,left': ['floor', { enter: ['s', 'e'] }],
    'exit_from=down': { leave: ['s'] },
  });
});

test.each([
  [{ swimmable: true }, ['swimmable']],
  [{ surfable: 0 }, ['surfable=0']],
  [{ swimmable: false }, []],
])('of tiles with %j, %j is water', (values, names) => {
  const guess = guessOf([tileLayer({ name: 'Collision' }), ground], second({ properties: properties(values) }));
  expect(Object.keys(guess).filter((name) => guess[name].terrain === 'water')).toEqual(names);
});

test('a property of tiles that no guess reads is pointed out', () => {
  const tilesets = [{ firstgid: 1, ...second({ properties: properties({ hard: true, lit: false }) }) }];
  const [{ message }] = readingOf({ 'a.tmj': tiledMap([ground], { tilesets }) }).problems;
  expect(message).toMatch(/Check whether tiles with hard block the way\.$/);
});

test('a floor that is painted on nothing has wall around it, and one that fills the map says nothing', () => {
  expect([only(8, 'Floor'), ground].map((layer) => guessOf([layer]))).toEqual([
    { Floor: 'floor', default: 'wall' },
    {},
  ]);
});

test('a lock is guessed from a name or a value, even if its key is elsewhere', () => {
  const gate = { type: 'Gate', properties: properties({ doorType: 'LOCK' }) };
  expect(guessOf([things({ type: 'KeyDoor' }, { type: 'DoorKey' }, { type: 'LockedRedDoor' }, gate)])).toEqual({
    KeyDoor: { door: { key_tag: 'door_key' } },
    DoorKey: { key: 'door_key' },
    LockedRedDoor: { door: { key_tag: 'red_key' } },
    'doorType=LOCK': { door: { key_tag: 'door_key' } },
  });
});

test('the start may be known only by its own name', () => {
  const places = ['npc spawn', 'player-start'].map((name) => ({ type: 'Location', name }));
  expect(guessOf([things(...places)])).toEqual({ 'player-start': 'start' });
});

test('a remark in a name, or a place where monsters spawn, is neither end', () => {
  const events = ['Rename Player', 'Go Upstairs', 'Exit to town'].map((name) => ({ type: 'event', name }));
  const nest = { type: 'spawn', properties: properties({ monster_id: 3 }) };
  expect(guessOf([things(...events, nest, { name: 'toPlayerHouse' })])).toEqual({});
  expect(guessOf([things({ type: 'Entrance' }, { type: 'Player' })])).toEqual({ Player: 'start' });
});

test.each([
  ['warp', { dest_map: 'cave', dest_x: 230, dest_y: 4 }, { area: '$dest_map', to: ['$dest_x', '$dest_y'] }],
  ['Exit', { map: 'cave', toX: 232, toY: 112 }, { area: '$map', to: ['$toX', '$toY'], pixels: true }],
  ['Zone', { file: 'cave.tmx', spawn: 'west' }, { area: '$file', to: '$spawn' }],
  ['entrance', { connects_to: 'cave' }, { area: '$connects_to', to: 'back' }],
])('a %s with %j leads to another map', (type, values, link) => {
  expect(guessOf([things({ type, properties: properties(values) })])).toEqual({ [type]: { link, forced: true } });
});

test('a door that refers to another leads there, and keeps its lock', () => {
  const door = (iid, other, tile) => ldtkEntity('Door', iid, tile, { twin: { entityIid: other }, key: 'red' });
  const project = ldtkProject([ldtkLevel('Hall', HALL, [door('a', 'b', [1, 1]), door('b', 'a', [5, 1])])]);
  expect(guessLegend(drawingOf({ 'a.ldtk': project })).Door).toEqual([
    { door: { key_tag: '$key' } },
    { link: { to: '$twin' } },
  ]);
});

test('small keys lie in chests and are spent, and no door that is shut is taken for an open one', () => {
  const door = (doorType) => ({ type: 'Gate', properties: properties({ doorType }) });
  const chest = (contents) => ({ type: 'Chest', properties: properties({ contents, requiresBossKey: true }) });
  const all = things(...['OPEN', 'LOCK', 'BOSS', 'TRAP'].map(door), ...['BOSS_KEY', 'SMALL_KEY'].map(chest));
  expect(guessOf([all])).toEqual({
    Gate: 'door',
    'doorType=LOCK': { door: { key_tag: 'small_key', consumes_key: true } },
    'doorType=BOSS': { door: { key_tag: 'boss_key' } },
    'doorType=TRAP': { door: { needs: 'trap' } },
    'contents=BOSS_KEY': { key: 'boss_key' },
    'contents=SMALL_KEY': { key: 'small_key' },
  });
  expect(guessOf([objectLayer([{ name: 'breakDoor', x: 56, y: 40 }], { name: 'Walls' })])).toEqual({ Walls: 'wall' });
});

test('a thing that collides stays in the way', () => {
  const chest = ['wall', { feature: 'chest' }];
  const shaped = (type) =>
    guessOf([only(17, 'Art')], second({ type, objectgroup: { objects: [{ width: 9, height: 9 }] } }));
  expect([shaped('Chest'), shaped('Key')]).toEqual([{ Chest: chest }, { Key: { key: 'key' } }]);
  const blockers = objectLayer(
    [
      { x: 0, y: 0 },
      { name: 'Chest', x: 56, y: 40 },
    ],
    { name: 'Collisions' },
  );
  expect(guessOf([blockers])).toEqual({ Collisions: 'wall', Chest: chest });
});

test('a shop is not what it sells', () => {
  expect(guessOf([things({ type: 'PotionShop' }, { type: 'ShopKey' })])).toEqual({ ShopKey: { key: 'shop_key' } });
});

test.each([
  ['Ladder', { Ladder: 'floor' }],
  ['OneWayPlatform', { OneWayPlatform: 'floor' }],
  ['sky', { sky: 'floor' }],
  ['NoCollision', { NoCollision: 'floor' }],
  ['BackgroundWall', { BackgroundWall: 'floor' }],
  ['EnemyBlocker', { EnemyBlocker: 'floor' }],
  ['SolidPlatform', { SolidPlatform: 'wall' }],
  ['Outside', { Outside: 'wall' }],
  [null, { 'Collisions:1': 'wall' }],
])('the value %s of an IntGrid called Collisions goes by its own name', (identifier, legend) => {
  const defs = { layers: [{ uid: 1, intGridValues: [{ value: 1, identifier }] }] };
  expect(guessLegend(drawingOf({ 'a.ldtk': ldtkProject([ldtkLevel('A', HALL)], { defs }) }))).toEqual(legend);
});
