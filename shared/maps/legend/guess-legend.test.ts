import { expect, test } from 'vitest';
import { drawingOf, objectLayer, properties, tiledMap, tileLayer, wallsOf } from '../testing/maps';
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

test('what hangs overhead stops no one', () => {
  const tileset = second({ properties: properties({ collides: true }) });
  expect(guessOf([ground, only(17, 'Above Player')], tileset)).toEqual({ collides: 'wall', 'Above Player': 'ignore' });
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
