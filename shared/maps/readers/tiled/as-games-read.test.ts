import { expect, test } from 'vitest';
import { applyLegend } from '../../legend/apply-legend';
import { marksAt } from '../../legend/marks-at';
import { drawingOf, ENDS, HALL, objectLayer, planOf, properties, readingOf } from '../../testing/maps';
import { tiledMap, tileLayer, tmx, TMX_WALLS, wallsOf } from '../../testing/maps';

const [H, V, D] = [2 ** 31, 2 ** 30, 2 ** 29];
const SIZE = { tilewidth: 16, tileheight: 16 };
const using = (legend = {}, more = {}) => ({ ...ENDS, legend: { Walls: 'wall', ...legend }, ignore: ['*'], ...more });
const propAt = (x, y, gid) => tileLayer({ name: 'Props', data: wallsOf().map((_, k) => (k === y * 7 + x ? gid : 0)) });
/** Tile 10 is the first of `tileset`. */
const hall = (layers, tileset = {}) => ({
  'a.tmj': tiledMap([tileLayer(), ...layers], {
    tilesets: [
      { firstgid: 1, ...SIZE },
      { firstgid: 10, name: 'Props', ...SIZE, ...tileset },
    ],
  }),
});
const shaped = (shape) => ({ tiles: [{ id: 0, objectgroup: { objects: [shape] } }] });
const stepsOf = ({ blockedSteps }) => blockedSteps.map(({ x, y, heading }) => `${x},${y} ${heading}`);
const doorsOf = ({ doors }) => doors.map(({ x, y, width = 1, height = 1 }) => [x, y, width, height].join());
const newWalls = ({ tiles }) =>
  tiles.flatMap((row, y) => Array.from(row).flatMap((glyph, x) => (glyph === HALL[y][x] ? [] : `${x},${y}`)));

test('a thin wall fills no tile, and stops both ways where there is floor on both sides', () => {
  const plan = planOf(
    hall([objectLayer([{ type: 'Rail', x: 46, y: 0, width: 4, height: 80 }])]),
    using({ Rail: 'wall' }),
  );
  expect([plan.tiles, stepsOf(plan)]).toEqual([HALL, ['3,2 w', '2,2 e']]);
});

test('with diagonal steps it also stops those beside a wall, or the player would cut its corner', () => {
  const files = hall([objectLayer([{ type: 'Rail', x: 46, y: 16, width: 4, height: 48 }])]);
  expect(stepsOf(planOf(files, using({ Rail: 'wall' }, { diagonal: true })))).toContain('2,1 e');
});

test.each([
  ['takes a row along its length', { x: 26, y: 16, width: 4, height: 48 }, { start: [5, 1] }, '1,1,1,3'],
  [
    'leaves the tile on which something stands',
    { x: 26, y: 16, width: 4, height: 48 },
    { start: undefined },
    '2,1,1,3',
  ],
  ['goes into the gap in the wall', { x: 42, y: 32, width: 4, height: 16 }, {}, '3,2,1,1'],
])('a thin door %s', (_, box, more, door) => {
  const objects = [
    { type: 'Gate', ...box },
    { type: 'start', x: 20, y: 20 },
  ];
  const drawn = 'start' in more && more.start ? objects.slice(0, 1) : objects;
  expect(doorsOf(planOf(hall([objectLayer(drawn)]), using({ Gate: 'door' }, more)))).toEqual([door]);
});

test('a thin door cuts through the fence under it, and no diagonal step slips past', () => {
  const objects = [
    { type: 'Rail', x: 32, y: 16, height: 48 },
    { type: 'Gate', x: 32, y: 32, height: 16 },
  ];
  const stepsWith = (diagonal) =>
    stepsOf(planOf(hall([objectLayer(objects)]), using({ Rail: 'wall', Gate: 'door' }, { diagonal })));
  expect(stepsWith(false)).toEqual(['2,1 w', '1,1 e', '2,3 w', '1,3 e']);
  expect(stepsWith(true)).toEqual(expect.arrayContaining(['2,2 n', '2,1 s', '2,2 s', '2,3 n']));
});

test.each([
  [0, 'w'],
  [H, 'e'],
  [V, 'w'],
  [D, 'n'],
  [D + V, 's'],
])('a collision shape on the left side, with the flags %d, is on the side %s', (flags, side) => {
  const files = {
    'a.tmj': tiledMap([propAt(3, 2, 10 + flags)], {
      tilesets: [{ firstgid: 10, ...SIZE, ...shaped({ width: 3, height: 16 }) }],
    }),
  };
  expect(stepsOf(planOf(files, { ...ENDS, ignore: ['*'] }))[0]).toBe(`3,2 ${side}`);
});

test('a collision shape is wall, on an object too, unless the legend names the tile or its layer', () => {
  const whole = shaped({ x: 2, y: 2, width: 12, height: 12 });
  const wallsWith = (layer, legend) => newWalls(planOf(hall([layer], whole), using(legend)));
  expect(
    [{}, { Props: 'floor' }, { 'Props:0': 'ignore' }].map((legend) => wallsWith(propAt(3, 2, 10), legend)),
  ).toEqual([['3,2'], [], []]);
  expect(wallsWith(objectLayer([{ gid: 10, x: 32, y: 48, width: 32, height: 16 }]))).toEqual(['2,2', '3,2']);
});

test.each([
  ['a large tile', { tilewidth: 32, tileheight: 32 }, 0, ['4,1', '5,1', '4,2', '5,2']],
  ['a tall image', { tiles: [{ id: 0, imagewidth: 16, imageheight: 32 }] }, 0, ['4,1', '4,2']],
  ['a tall image on its side', { tiles: [{ id: 0, imagewidth: 16, imageheight: 32 }] }, D, ['4,2', '5,2']],
  ['a large tile drawn at the size of the grid', { tilewidth: 32, tileheight: 32, tilerendersize: 'grid' }, 0, ['4,2']],
  ['a tile with an offset', { tileoffset: { x: -16, y: 0 } }, 0, ['3,2']],
])('%s is on the cells where Tiled draws it', (_, tileset, flags, walls) => {
  expect(newWalls(planOf(hall([propAt(4, 2, 10 + flags)], tileset), using({ Props: 'wall' })))).toEqual(walls);
});

test("a scaled tile object's offset is scaled with it", () => {
  const files = hall([objectLayer([{ type: 'Gate', gid: 10, x: 32, y: 48, width: 32, height: 16 }])], {
    tileoffset: { x: 8 },
  });
  expect(doorsOf(planOf(files, using({ Gate: 'door' })))).toEqual(['3,2,2,1']);
});

test.each([8, 24, -40])('all is put on the grid of walls that are shifted by %d pixels', (shift) => {
  const offset = { offsetx: shift, offsety: shift };
  const backdrop = tileLayer({ name: 'Sky', data: wallsOf().fill(1) });
  const gate = objectLayer([{ type: 'Gate', x: 48 + shift, y: 32 + shift, width: 16, height: 16 }]);
  const plan = planOf({ 'a.tmj': tiledMap([backdrop, tileLayer(offset), gate]) }, using({ Gate: 'door' }));
  expect([plan.tiles, doorsOf(plan)]).toEqual([HALL, ['3,2,1,1']]);
});

test.each([
  [[1, 1, 1, 1], ['3,2']],
  [[1, 1, 2, 2], ['3,2']],
  [[1, 2, 2, 2], []],
])('a terrain names the tiles of which it has half, and one that blocks wins: %j', (corners, walls) => {
  const wangtiles = [{ tileid: 0, wangid: corners.flatMap((colour) => [0, colour]) }];
  const names = [{ name: 'Water' }, { name: 'Grass' }];
  const older = { terrains: names, tiles: [{ id: 0, terrain: corners.map((colour) => colour - 1) }] };
  for (const tileset of [{ wangsets: [{ type: 'corner', colors: names, wangtiles }] }, older]) {
    expect(newWalls(planOf(hall([propAt(3, 2, 10)], tileset), using({ Water: 'wall', Grass: 'floor' })))).toEqual(
      walls,
    );
  }
});

const LOCK = {
  name: 'Lock',
  type: 'class',
  members: [
    { name: 'key', type: 'object', value: 0 },
    { name: 'tag', type: 'string', value: 'blue' },
  ],
};
const project = (tag) => ({
  propertyTypes: [
    LOCK,
    {
      name: 'Gate',
      type: 'class',
      members: [{ name: 'lock', type: 'class', propertyType: 'Lock', value: tag && { tag } }],
    },
  ],
});
const tagOf = (files, field) => planOf(files, using({ Gate: { door: { key_tag: field } } })).doors[0].keyTag;
const gateWith = (own) => hall([objectLayer([{ type: 'Gate', x: 56, y: 40, properties: own }])])['a.tmj'];

test('class defaults come from the nearest project file, and yield to what the object says', () => {
  const files = { 'a/b/map.tmj': gateWith([]), 'far.tiled-project': project('green') };
  expect(tagOf(files, '$lock.tag')).toBe('green');
  expect(tagOf({ ...files, 'a/near.tiled-project': project() }, '$lock.tag')).toBe('blue');
  expect(tagOf({ ...files, 'a/b/map.tmj': gateWith(properties({ lock: { tag: 'red' } })) }, '$lock.tag')).toBe('red');
  expect(() => drawingOf({ ...files, 'far.tiled-project': '{' })).toThrow('far.tiled-project');
});

test('an unset reference inside a class is empty', () => {
  const saved = gateWith([{ name: 'lock', type: 'class', propertytype: 'Lock', value: { key: 0 } }]);
  const member = '<property name="key" type="object" value="0"/>';
  const gate = `<object type="Gate" x="56" y="40"><properties><property name="lock" type="class"><properties>${member}</properties></property></properties></object>`;
  expect(tagOf({ 'a.tmj': saved, 'a.tiled-project': project() }, '$lock.key')).toBeUndefined();
  expect(tagOf({ 'a.tmx': tmx(`${TMX_WALLS}<objectgroup>${gate}</objectgroup>`) }, '$lock.key')).toBeUndefined();
});

test('a door with wall behind it is reported', () => {
  const { problems } = readingOf(hall([objectLayer([{ type: 'Gate', x: 24, y: 8 }])]), using({ Gate: 'door' }));
  expect(problems).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('1,0 stands in a wall and leads nowhere') },
  ]);
});

test('all that is at a tile is listed from the top down, with its names', () => {
  const gate = objectLayer([
    { type: 'Gate', x: 64, y: 16, width: 4, height: 16, properties: properties({ shut: true }) },
  ]);
  const { drawing } = applyLegend(drawingOf(hall([propAt(4, 2, 10), gate], { tileheight: 32 })), using());
  expect(marksAt(drawing, { x: 4, y: 1 }).map(({ names }) => names.map(({ name }) => name))).toEqual([
    ['shut=true', 'Gate', 'shut', 'Things'],
    ['Props:0', 'Props'],
  ]);
});
