import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { drawingOf, ENDS, filesOf, HALL, objectLayer, planOf, properties, readingOf } from '../../testing/maps';
import { tiledMap, tileLayer, tmx, TMX_WALLS, wallsOf } from '../../testing/maps';
import { guessLegend } from '../../legend/guess-legend';
import { filesNamedBy } from '../map-files';

const OPTIONS = { ...ENDS, legend: { Walls: 'wall', Gate: { door: { key_tag: '$key' } } } };
const FLIPPED = wallsOf().map((gid, k) => gid && gid + (k % 16) * 2 ** 28);
const BYTES = Buffer.from(new Uint32Array(FLIPPED).buffer);
/** One frame of one raw block. */
const zstd = (bytes) =>
  Buffer.concat([
    Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, bytes.length, (bytes.length << 3) + 1, bytes.length >> 5, 0]),
    bytes,
  ]);
const PACKED = { '': BYTES, gzip: gzipSync(BYTES), zlib: deflateSync(BYTES), zstd: zstd(BYTES) };

const withObjects = (objects, layer = {}, map = {}) => ({
  'a.tmj': tiledMap([tileLayer(), objectLayer(objects, layer)], map),
});
const doorsOf = (files) =>
  planOf(files, OPTIONS).doors.map(({ x, y, width = 1, height = 1 }) => [x, y, width, height].join());

describe('every encoding gives the same tiles, however they are flipped', () => {
  const inXml = (data) => ({ 'a.tmx': tmx(`<layer name="Walls" width="7" height="5">${data}</layer>`) });
  test.each([
    ['a list', { 'a.tmj': tiledMap([tileLayer({ data: FLIPPED })]) }],
    ['CSV', inXml(`<data encoding="csv">\r\n${FLIPPED.join(',\r\n')}</data>`)],
    ['elements', inXml(`<data>${FLIPPED.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`)],
    ...Object.entries(PACKED).flatMap(([compression, bytes]) => [
      [
        `JSON ${compression}`,
        { 'a.tmj': tiledMap([tileLayer({ encoding: 'base64', compression, data: bytes.toString('base64') })]) },
      ],
      [
        `XML ${compression}`,
        inXml(`<data encoding="base64" compression="${compression}">\n ${bytes.toString('base64')}\n</data>`),
      ],
    ]),
  ])('%s', (_, files) => expect(planOf(files, OPTIONS).tiles).toEqual(HALL));
});

test('an infinite map is as large as what is painted, and its objects move with it', () => {
  const padded = ['.........', ...HALL.map((row) => `.${row}.`)];
  const chunks = [0, 3].map((top) => ({
    x: -5,
    y: top - 2,
    width: 9,
    height: 3,
    data: wallsOf(padded.slice(top, top + 3)),
  }));
  const layers = [
    { type: 'tilelayer', name: 'Walls', chunks },
    objectLayer([{ type: 'Gate', x: -16, y: 16, width: 16, height: 16 }]),
  ];
  const files = { 'a.tmj': tiledMap(layers, { infinite: true }) };
  expect(planOf(files, OPTIONS).tiles).toEqual(HALL);
  expect(doorsOf(files)).toEqual(['3,2,1,1']);
});

test('a group lends its name and its offset, and the upper layer counts', () => {
  const bridge = tileLayer({ name: 'Bridge', data: wallsOf().map((_, k) => Number(k === 10)) });
  const inner = [tileLayer({ name: 'North' }), bridge, objectLayer([{ class: 'Gate', x: 8, y: 40 }], { offsetx: 16 })];
  const files = {
    'a.tmj': tiledMap([
      {
        type: 'group',
        name: 'Walls',
        offsetx: 0,
        layers: [{ type: 'group', layers: inner.slice(2), offsetx: 32 }, ...inner.slice(0, 2)],
      },
    ]),
  };
  expect(planOf(files, { ...ENDS, legend: { ...OPTIONS.legend, Bridge: 'floor' } }).tiles[1]).toBe('#.....#');
  expect(doorsOf(files)).toEqual(['3,2,1,1']);
});

test.each([
  ['a rectangle', { x: 48, y: 16, width: 16, height: 48 }, ['3,1,1,3']],
  ['a sliver', { x: 50, y: 33, width: 3, height: 3 }, ['3,2,1,1']],
  ['a turned rectangle', { x: 64, y: 16, width: 48, height: 16, rotation: 90 }, ['3,1,1,3']],
  ['a tile, from its bottom left', { gid: 1 + 2 ** 31, x: 48, y: 48 }, ['3,2,1,1']],
  ['a turned tile', { gid: 1, x: 48, y: 16, width: 32, height: 16, rotation: 90 }, ['3,1,1,2']],
  ['an ellipse', { x: 48, y: 16, width: 16, height: 48, ellipse: true }, ['3,1,1,3']],
  [
    'a polygon',
    {
      x: 48,
      y: 16,
      polygon: [
        { x: 0, y: 0 },
        { x: 16, y: 0 },
        { x: 8, y: 32 },
      ],
    },
    ['3,1,1,2'],
  ],
  [
    'a line',
    {
      x: 56,
      y: 20,
      polyline: [
        { x: 0, y: 0 },
        { x: 0, y: 40 },
      ],
    },
    ['3,1,1,3'],
  ],
])('%s covers its tiles', (_, object, doors) =>
  expect(doorsOf(withObjects([{ type: 'Gate', ...object }]))).toEqual(doors),
);

test.each([
  ['topleft', 48, 32],
  ['center', 56, 40],
  ['bottomright', 64, 48],
  ['top', 56, 32],
])('a tile aligned %s', (objectalignment, x, y) => {
  const tilesets = [{ firstgid: 1, tilewidth: 16, tileheight: 16, objectalignment }];
  expect(doorsOf(withObjects([{ type: 'Gate', gid: 1, x, y }], {}, { tilesets }))).toEqual(['3,2,1,1']);
});

test('an object takes its class and properties from its template, and that from a tileset in a third file', () => {
  const files = {
    'maps/a.tmx': tmx(`${TMX_WALLS}<objectgroup>
      <object id="1" template="parts/gate.tx" x="48" y="48"/>
      <object id="2" template="parts/gate.tx" x="48" y="32"><properties><property name="key">blue</property></properties></object>
    </objectgroup>`),
    'maps/parts/gate.tx':
      '<template><tileset firstgid="5" source="../../art &amp; more.tsj"/><object gid="7" width="16" height="16"/></template>',
    'art & more.tsj': { tiles: [{ id: 2, type: 'Gate', properties: properties({ key: 'red' }) }] },
  };
  expect(planOf(files, OPTIONS).doors).toMatchObject([
    { y: 2, keyTag: 'red' },
    { y: 1, keyTag: 'blue' },
  ]);
  const paths = Object.keys(files);
  expect(paths.map((path) => filesNamedBy(filesOf(files)(path)))).toEqual([[paths[1]], [paths[2]], []]);
  expect(() => drawingOf({ ...files, 'art & more.tsj': undefined })).toThrow(
    'art & more.tsj: There is no such file, but maps/parts/gate.tx needs it.',
  );
});

test('a problem names its object and its tile', () => {
  const gate = { type: 'Gate', x: 56, y: 40 };
  expect(
    readingOf(
      withObjects([
        { id: 4, ...gate },
        { id: 9, ...gate },
      ]),
      OPTIONS,
    ).problems,
  ).toMatchObject([{ file: 'a.tmj', object: 'object 9 (Gate)', tile: { x: 3, y: 2 }, severity: 'error' }]);
});

const bomb = gzipSync(Buffer.alloc(10_000_000)).toString('base64');
const huge = {
  width: 1000,
  height: 1000,
  encoding: 'base64',
  compression: 'gzip',
  data: gzipSync(Buffer.alloc(4_000_000)).toString('base64'),
};

test.each([
  ['This map is isometric', { 'a.tmj': tiledMap([], { orientation: 'isometric' }) }],
  ['This map is hexagonal', { 'a.tmx': tmx('').replace('orthogonal', 'hexagonal') }],
  ['over the limit of 1000 a side', { 'a.tmj': tiledMap([], { width: 1e9 }) }],
  [
    'layer "Walls": Its data holds 2 tiles, where its size needs 35',
    { 'a.tmj': tiledMap([tileLayer({ data: [1, 1] })]) },
  ],
  ['holds over 35 tiles', { 'a.tmj': tiledMap([tileLayer({ encoding: 'base64', compression: 'gzip', data: bomb })]) }],
  ['limit of 32,000,000 tiles', { 'a.tmj': tiledMap(Array(40).fill(tileLayer(huge))) }],
  ['cut short', { 'a.tmj': JSON.stringify(tiledMap([tileLayer()])).slice(0, -40) }],
  ['A merge conflict starts here', { 'a.tmj': '{\n<<<<<<< HEAD\n"width": 7\n=======\n"width": 8\n>>>>>>> other\n}' }],
  ['no comments or trailing commas', { 'a.tmj': '{\n"width": 7,\n}' }],
  ['cut short', { 'a.tmx': tmx(TMX_WALLS).slice(0, -40) }],
  ['nested more than 100 deep', { 'a.tmj': '{"layers":['.repeat(100_000) }],
  ['nested more than 100 deep', { 'a.tmx': tmx('<group>'.repeat(100_000)) }],
  ['undefined entity', { 'a.tmx': '<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map width="&b;"/>' }],
  ['not a Tiled map', { 'a.tmx': '<tileset/>' }],
  ['tilewidth must be a whole number of 1 or more, not "wide"', { 'a.tmj': tiledMap([], { tilewidth: 'wide' }) }],
])('refuses: %s', (words, files) => expect(() => drawingOf(files)).toThrow(words));

test('a tile without a class goes by its ticked boxes, and a map without walls is doubted', () => {
  const tiles = [true, false].map((collides, id) => ({ id, properties: properties({ collides }) }));
  const layer = tileLayer({ name: 'World', data: wallsOf().map((isWall) => (isWall ? 1 : 2)) });
  const files = { 'a.tmj': tiledMap([layer], { tilesets: [{ firstgid: 1, tilewidth: 16, tileheight: 16, tiles }] }) };
  const warningsWith = (legend) =>
    readingOf(files, { ...ENDS, legend, ignore: ['World'] }).problems.filter(({ severity }) => severity === 'warning');
  const legend = guessLegend(drawingOf(files));
  expect(legend).toEqual({ collides: 'wall' });
  expect(planOf(files, { ...ENDS, legend, ignore: ['World'] }).tiles).toEqual(HALL);
  expect(warningsWith(legend)).toEqual([]);
  expect(warningsWith({})).toMatchObject([{ message: expect.stringMatching(/^No tile is wall/) }]);
});
