import { expect, test } from 'vitest';
import { readArtwork } from '../../maps/art/read-artwork';
import { artPlacesOf } from '../../maps/drawing/art-places';
import { applyLegend } from '../../maps/legend/apply-legend';
import { sourceAmong } from '../../maps/readers/map-files';
import { drawMap, type MapSettings } from '../../maps/world/draw-map';
import { createBitmap, pixelsOf } from '../raster/bitmap';
import { artPainter } from './art-painter';
import { stripes } from './testing/stripes';

const LETTERS: Record<number, string> = { 0: '.', 0xff0000ff: 'r', 0xff00ff00: 'g', 0xffff0000: 'b', 0xffffffff: 'w' };
/** Four pixels in a row. As tiles of 2 × 2, it has two rows. */
const IMAGES = new Map([
  ['row.png', stripes(1, [0xff0000, 0x00ff00, 0x0000ff, 0xffffff])],
  ['square.png', { ...stripes(1, [0xff0000, 0x00ff00, 0x0000ff, 0xffffff]), width: 2, height: 2 }],
]);

/** With tiles of 2 × 2 pixels. A colour that has no letter is given in hexadecimal, with its opacity first. */
function painted(texts: Record<string, string>, settings: MapSettings = { file: Object.keys(texts)[0] }): string {
  const files = sourceAmong(Object.entries(texts).map(([path, text]) => ({ path, text, encoding: 'utf-8' })));
  const { drawing } = applyLegend(drawMap('levels.yaml', settings, files), settings);
  const bitmap = createBitmap(drawing.width * 2, drawing.height * 2);
  artPainter(readArtwork(artPlacesOf(drawing), files).areas, IMAGES)(bitmap, { ...bitmap, x: 0, y: 0, scale: 2 });
  const letters = [...pixelsOf(bitmap)].map((pixel) => LETTERS[pixel] ?? `(${pixel.toString(16)})`);
  return letters.map((letter, at) => (at > 0 && at % bitmap.width === 0 ? ` ${letter}` : letter)).join('');
}

const SHEET = '<image source="square.png"/>';
const tiled = (layers: string, tileset = SHEET) =>
  `<map width="2" height="1" tilewidth="2" tileheight="2">
    <tileset firstgid="1" tilewidth="2" tileheight="2">${tileset}</tileset>${layers}</map>`;
const layer = (gids: number[], more = '') => `<layer ${more}><data encoding="csv">${gids.join()}</data></layer>`;
const [ACROSS, DOWN, DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];

test.each([
  ['flips', tiled(layer([1 + ACROSS, 1 + DOWN])), 'grbw wbrg'],
  ['turns', tiled(layer([1 + DIAGONAL, 1 + DIAGONAL + ACROSS])), 'rbbr gwwg'],
  ['a hidden group', tiled(`${layer([1, 0])}<group visible="0">${layer([0, 1])}</group>`), 'rg.. bw..'],
  ['an offset', tiled(layer([1, 1]) + layer([1, 0], 'offsetx="1"')), 'rrgg bbww'],
  ['a transparent colour', tiled(layer([1, 0]), '<image source="square.png" trans="00ff00"/>'), 'r... bw..'],
  ['a missing image', tiled(layer([1, 1]), '<image source="gone.png"/>'), '.... ....'],
  [
    'opacity',
    tiled('<imagelayer offsetx="3" opacity="0.5"><image source="row.png"/></imagelayer>'),
    '...(800000ff) ....',
  ],
  [
    'a repeated image',
    tiled('<imagelayer offsetx="1" repeatx="1"><image source="row.png"/></imagelayer>'),
    'wrgb ....',
  ],
  [
    'a large tile',
    tiled(layer([1, 0]), '<tile id="0"><image source="row.png" width="4" height="1"/></tile>'),
    '.... rgbw',
  ],
  ['a tile object', tiled('<objectgroup><object gid="1" y="2" width="4" height="2"/></objectgroup>'), 'rrgg bbww'],
  ['a turned object', tiled('<objectgroup><object gid="1" x="1" rotation="90"/></objectgroup>'), '.br. .wg.'],
])('a Tiled map is painted with %s', (_title, map, rows) => {
  expect(painted({ 'a.tmx': map })).toBe(rows);
});

test('each area of a world is painted in its own place', () => {
  const texts = { 'a.tmx': tiled(layer([1, 0])), 'b.tmx': tiled(layer([0, 1 + ACROSS])) };
  const rows = painted(texts, { areas: { a: { file: 'a.tmx' }, b: { file: 'b.tmx' } } });
  expect(rows).toBe('rg......gr bw......wb');
});

function ldtk(more: object, relPath = 'square.png'): string {
  const walls = { __identifier: 'Walls', __type: 'IntGrid', __cWid: 2, __cHei: 1, __gridSize: 2, intGridCsv: [0, 1] };
  const defs = {
    layers: [{ uid: 1, intGridValues: [{ value: 1, color: '#0000FF' }] }],
    tilesets: [{ uid: 2, relPath }],
    entities: [{ identifier: 'Rug', hollow: true, tileRenderMode: 'Repeat' }],
  };
  const layerInstances = [{ ...walls, layerDefUid: 1, __tilesetDefUid: 2, ...more }];
  return JSON.stringify({ defs, levels: [{ identifier: 'A', pxWid: 4, pxHei: 2, layerInstances }] });
}
const AUTO = { autoLayerTiles: [{ px: [2, 0], src: [0, 0], f: 1 }] };
const RUG = { __identifier: 'Rug', px: [0, 0], width: 3, height: 1, __tile: { tilesetUid: 2, x: 0, y: 0, w: 2, h: 2 } };

test.each([
  ['an IntGrid', ldtk({}), '..bb ..bb'],
  ['the tiles of rules', ldtk(AUTO), '..gr ..wb'],
  ['colours in place of a missing image', ldtk(AUTO, 'gone.png'), '..bb ..bb'],
  ['walls that are shifted', ldtk({ ...AUTO, __pxTotalOffsetX: 1 }), '..gr ..wb'],
  ['an entity', ldtk({ intGridCsv: [0, 0], entityInstances: [RUG] }), 'rgr. ....'],
])('an LDtk level is painted with %s', (_title, project, rows) => {
  expect(painted({ 'a.ldtk': project })).toBe(rows);
});
