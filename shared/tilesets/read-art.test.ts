import { describe, expect, test } from 'vitest';
import { decodeFile } from '../documents/encoding';
import { tangledFloor } from '../floor/testing/random-floors';
import { lackingIn } from '../picture/art/lacking';
import { NEIGHBOURS } from '../picture/art/joins';
import { looksFrom } from '../picture/floor/looks';
import { dressed, terrainOf } from '../picture/floor/terrain';
import { createBitmap, drawBitmap } from '../picture/raster/bitmap';
import { encodePng } from '../picture/raster/png';
import { readArt } from './read-art';
import { plainTileset, sheetOf } from './testing/tilesets';

const [RED, GREEN, PINK] = [
  [200, 0, 0],
  [0, 200, 0],
  [255, 0, 255],
];
const plain = (colour, width = 8, height = width) => createBitmap(width, height, colour);
const json = (tileset) => JSON.stringify({ tilewidth: 8, tileheight: 8, ...tileset });
const read = (files) =>
  readArt(Object.keys(files)[0], (path) => (path in files ? decodeFile(path, Buffer.from(files[path])) : undefined));
const coloursOf = ({ bitmap: { data } }) => [
  ...new Set(Array.from({ length: data.length / 4 }, (_, at) => data.subarray(at * 4, at * 4 + 4).join())),
];
const picturesOn = (floor, art) => dressed(terrainOf(floor), floor, looksFrom([], art)).pictures;

test('tiles are cut past margins and spacing, and lose the transparent colour', () => {
  const { art, problems } = read({
    'a/art.tsx': `\uFEFF<tileset tilewidth="8" tileheight="8" margin="2" spacing="1">\r
      <image source="../art.png" trans="ff00ff"/><tile id="1" class="Floor"/><tile id="2" type="ghost"/></tileset>`,
    'art.png': sheetOf(
      [RED, GREEN, PINK].map((colour) => plain(colour)),
      { margin: 2, spacing: 1, columns: 2 },
    ),
  });
  expect([problems, [...art.classes].map(([name, [{ picture }]]) => [name, ...coloursOf(picture)])]).toEqual([
    [],
    [
      ['floor', '0,200,0,255'],
      ['ghost', '0,0,0,0'],
    ],
  ]);
});

test('in a collection, the ground sets the size, and a tall image keeps its shape', () => {
  const tiles = [
    { id: 0, type: 'statue', image: 'tall.png' },
    { id: 7, type: 'floor', image: 'two.png', x: 8, width: 8, height: 8 },
  ];
  const { art } = read({
    'art.tsj': json({ tilewidth: 16, tileheight: 32, tiles }),
    'tall.png': encodePng(plain(RED, 16, 32)),
    'two.png': sheetOf([plain(RED), plain(GREEN)]),
  });
  expect([art.tileSize, ...['floor', 'statue'].map((name) => coloursOf(art.classes.get(name)[0].picture))]).toEqual([
    8,
    ['0,200,0,255'],
    ['0,0,0,0', '200,0,0,255'],
  ]);
});

test('variants follow their probability and the seed', () => {
  const tiles = [3, 1, 0].map((probability, id) => ({ id, type: 'floor', probability }));
  const { art } = read({
    'art.tsj': json({ image: 'art.png', tiles }),
    'art.png': sheetOf([RED, GREEN, PINK].map((colour) => plain(colour))),
  });
  const hall = { width: 50, height: 40, tiles: Array(40).fill('.'.repeat(50)), rooms: [] };
  const picked = (seed) => picturesOn({ ...hall, seed }, art).map(({ id }) => id);
  const first = picked('1');
  const shares = art.classes.get('floor').map(({ picture }) => first.filter((id) => id === picture.id).length / 2000);
  expect(shares).toEqual([expect.closeTo(0.75, 1), expect.closeTo(0.25, 1), 0]);
  expect(picked('1')).toEqual(first);
  expect(picked('2')).not.toEqual(first);
});

describe('a terrain set', () => {
  /** Every tile of its kind, which shows red where it is wall. */
  function artOf(type, size, paint) {
    const mask = { corner: 0b1010_1010, edge: 0b0101_0101, mixed: 255 }[type];
    const all = Array.from({ length: 256 }, (_, walls) => walls).filter((walls) => (walls & ~mask) === 0);
    const pictures = [...all, 0].map((walls, id) => {
      const tile = plain(GREEN, size);
      NEIGHBOURS.forEach(([dx, dy], place) => (walls >> place) & 1 && paint(tile, dx, dy));
      if (type !== 'corner' && id > 0) paint(tile, 0, 0);
      return tile;
    });
    const colourAt = (walls, place) => ((mask >> place) & 1 ? 2 - ((walls >> place) & 1) : 0);
    const wangtiles = [...all, 0].map(
      (walls, id) =>
        `<wangtile tileid="${id}" wangid="${NEIGHBOURS.map((_, place) => colourAt(walls, place)).join()}"/>`,
    );
    const pillar = type === 'corner' ? '' : `<tile id="${all.length}" type="wall"/>`;
    return read({
      'art.tsx': `<tileset tilewidth="${size}" tileheight="${size}"><image source="art.png"/>${pillar}<wangsets>
        <wangset type="${type}"><wangcolor name="Wall"/><wangcolor name="floor"/>${wangtiles.join('')}</wangset>
        </wangsets></tileset>`,
      'art.png': sheetOf(pictures),
    }).art;
  }
  const floor = {
    width: 8,
    height: 6,
    rooms: [],
    tiles: ['########', '#...#.##', '#.#.#.##', '#.....##', '##.#.###', '########'],
  };
  const isWall = (x, y) => floor.tiles[y]?.[x] !== '.';

  test('of corners changes ground exactly where the floor does', () => {
    const art = artOf('corner', 8, (tile, dx, dy) => drawBitmap(tile, plain(RED, 4), 2 + 2 * dx, 2 + 2 * dy));
    expect(picturesOn(floor, art).map((picture) => coloursOf(picture).join())).toEqual(
      Array.from(floor.tiles.join(''), (tile) => `${(tile === '#' ? RED : GREEN).join()},255`),
    );
  });

  test.each(['edge', 'mixed'])('of the %s kind joins each wall to those beside it', (type) => {
    const art = artOf(type, 3, (tile, dx, dy) => drawBitmap(tile, plain(RED, 1), 1 + dx, 1 + dy));
    picturesOn(floor, art).forEach(({ bitmap }, at) => {
      const [x, y] = [at % 8, at >> 3];
      for (const [dx, dy] of [...NEIGHBOURS, [0, 0]]) {
        const isJoined = isWall(x, y) && isWall(x + dx, y) && isWall(x, y + dy) && isWall(x + dx, y + dy);
        const isRed = bitmap.data[((1 + dy) * 3 + 1 + dx) * 4] > 0;
        expect(isRed, `${x},${y} towards ${dx},${dy}`).toBe(isJoined && (type === 'mixed' || dx * dy === 0));
      }
    });
  });
});

test('what the art lacks is listed, and a tile for a kind serves all of that kind', () => {
  const { art } = read(plainTileset({ floor: GREEN, start: RED, key: RED }));
  const entities = [
    { kind: 'key', type: 'red' },
    { kind: 'monster', type: 'rat' },
  ];
  const floor = { ...tangledFloor(1), doors: [{ style: 'gate' }, { style: 'gate' }], entities };
  expect(lackingIn(art, floor)).toEqual(['wall', 'stairs', 'gate', 'rat']);
});

const SOUND = plainTileset({ floor: GREEN, wall: RED });

test.each([
  [{ 'art.tsx': SOUND['art.tsx'] }, 'art.png', /no such file, but art.tsx needs it/],
  [{ ...SOUND, 'art.png': SOUND['art.png'].subarray(0, 60) }, 'art.png', /cut short/],
  [{ ...SOUND, 'art.png': sheetOf([plain(RED)]) }, 'art.tsx', /Tile 1 lies outside art.png, which is 8 × 8/],
  [{ 'art.tsj': json({ image: 'art.jpg' }) }, 'art.jpg', /only PNG/],
  [{ 'art.tsx': '<map/>' }, 'art.tsx', /not a Tiled tileset/],
  [{ 'art.png': SOUND['art.png'] }, 'art.png', /A tileset is a .tsx or .tsj/],
])('fault %# names its file and its cause', (files, file, message) => {
  expect(read(files)).toEqual({ problems: [{ file, severity: 'error', message: expect.stringMatching(message) }] });
});

test('stairs that belong to the terrain set are not scattered as floor', () => {
  const wangtiles = [2, 1, 1].map((colour, tileid) => ({ tileid, wangid: Array(8).fill(colour) }));
  const wangsets = [{ type: 'mixed', colors: [{ name: 'floor' }, { name: 'wall' }], wangtiles }];
  const { art } = read({
    'art.tsj': json({ image: 'art.png', tiles: [{ id: 2, type: 'stairs' }], wangsets }),
    'art.png': sheetOf([RED, GREEN, PINK].map((colour) => plain(colour))),
  });
  expect(art.terrainSet.joins.flatMap(({ picture }) => coloursOf(picture))).toEqual(['200,0,0,255', '0,200,0,255']);
  expect([...art.classes.keys()]).toEqual(['stairs']);
});

test('a terrain set that may be turned has each side, with its picture turned too', () => {
  const side = plain(GREEN);
  drawBitmap(side, plain(RED, 8, 4), 0, 0);
  const { art } = read({
    'art.tsx': `<tileset tilewidth="8" tileheight="8"><transformations hflip="1" vflip="0" rotate="1" preferuntransformed="1"/>
      <image source="art.png"/><wangsets><wangset type="corner"><wangcolor name="wall"/><wangtile tileid="0" wangid="0,1,0,0,0,0,0,1"/>
      </wangset></wangsets></tileset>`,
    'art.png': sheetOf([side]),
  });
  const cornerPixels = { 1: 7, 3: 63, 5: 56, 7: 0 };
  const redCorners = ({ bitmap: { data } }) =>
    Object.entries(cornerPixels).reduce((bits, [place, at]) => bits | (Number(data[4 * at] > 0) << Number(place)), 0);
  const { joins } = art.terrainSet;
  expect(joins.map(({ walls }) => walls)).toEqual([130, 10, 40, 160]);
  expect(joins.map(({ picture }) => redCorners(picture))).toEqual([130, 10, 40, 160]);
});
