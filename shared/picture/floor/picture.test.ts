import { describe, expect, test } from 'vitest';
import { Atlas } from './atlas';
import { createBitmap, drawBitmap, pixelsOf } from '../raster/bitmap';
import { hasGlyph } from '../raster/glyphs';
import { doorLook, keyColour, looksFrom, tokenLook } from './looks';
import { doorSprite, marksOf } from './marks';
import { markSize, marksNear, paintMarks } from './place-marks';
import { paintTerrain } from './paint-terrain';
import { TERRAIN_PALETTES } from './palette';
import { decodePng } from '../raster/png';
import { floorPng, renderFloor, renderThumbnail } from './render-floor';
import { spriteBitmap } from './sprites';
import { TERRAIN_TILES, terrainOf, usedArea } from './terrain';
import { smallFloor } from '../testing/small-floor';

const plain = looksFrom();
const floor = smallFloor();
const pixelAt = ({ width, data }, x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
const samePixels = (a, b) => Buffer.from(a.data).equals(Buffer.from(b.data));

describe('terrain', () => {
  const nameAt = (terrain, x, y) => TERRAIN_TILES[terrain.tiles[y * terrain.width + x]].name;

  test('walls face the ground beside them, and ground shows its kind of room', () => {
    const terrain = terrainOf(floor);
    const walls = [nameAt(terrain, 0, 0), nameAt(terrain, 1, 1), nameAt(terrain, 3, 1), nameAt(terrain, 6, 2)];
    expect(walls).toEqual(['rock', 'wall-se', 'wall-s', 'wall-s-w']);
    expect([3, 7, 11].map((x) => nameAt(terrain, x, 3).split('-')[0])).toEqual(['room', 'corridor', 'special']);
  });

  test('hidden ground leaves no trace in the walls around it', () => {
    const terrain = terrainOf(floor, (x) => x >= 6);
    expect([2, 3, 4].map((y) => nameAt(terrain, 6, y))).toEqual(['wall-w', 'wall-w', 'wall-w']);
    expect(nameAt(terrain, 8, 2)).toBe('rock');
  });

  test('the used area is the ground and its walls', () => {
    expect(usedArea(floor)).toEqual({ x: 1, y: 1, width: 14, height: 5 });
  });

  test.each([0.6, 3.7, 16])('a picture painted in pieces at scale %d has no seams', (scale) => {
    const paint = (view) => {
      const bitmap = paintTerrain(terrainOf(floor), view, 'dark');
      const marks = marksOf(floor, plain);
      paintMarks(bitmap, view.width < 140 ? marksNear(marks, view, 1) : marks, view);
      return bitmap;
    };
    const whole = paint({ x: -7, y: -7, width: 140, height: 70, scale });
    const pieced = createBitmap(140, 70);
    for (let y = 0; y < 70; y += 7) {
      for (let x = 0; x < 140; x += 7)
        drawBitmap(pieced, paint({ x: x - 7, y: y - 7, width: 7, height: 7, scale }), x, y);
    }
    expect(samePixels(pieced, whole)).toBe(true);
  });
});

describe('looks', () => {
  test('come from the catalogue', () => {
    const looks = looksFrom([
      { id: 'orc', section: 'monsters', glyph: 'O', colour: [90, 200, 90] },
      { id: 'iron_key', section: 'spells', colour: [200, 200, 255] },
    ]);
    expect(tokenLook(looks, 'monster', 'orc')).toEqual({ glyph: 'O', colour: [90, 200, 90] });
    expect(keyColour(looks, 'iron_key')).toEqual([200, 200, 255]);
  });

  test('give the three built-in doors three materials', () => {
    const materials = ['wooden_door', 'iron_door', 'stone_door'].map((style) => doorLook(plain, style).material);
    expect(materials).toEqual(['wood', 'metal', 'stone']);
  });

  test.each(['', '__proto__', 'constructor', '龍', '💀_door'])('exist for the unknown id "%s"', (id) => {
    const { glyph, colour } = tokenLook(plain, 'item', id);
    expect(hasGlyph(glyph)).toBe(true);
    expect([...colour, ...doorLook(plain, id).colour].every((channel) => channel >= 0 && channel <= 255)).toBe(true);
  });

  test('cover printable ASCII', () => {
    const printable = Array.from({ length: 94 }, (_, at) => String.fromCharCode(33 + at));
    expect(printable.filter((character) => !hasGlyph(character))).toEqual([]);
  });
});

test('on a default floor in a small pane, any two kinds of door differ plainly in many pixels', () => {
  const size = markSize('door', 430 / 120);
  const doors = ['wooden_door', 'iron_door', 'stone_door'].flatMap((style) =>
    Array.from({ length: 8 }, (_, bits) => {
      const door = {
        ...floor.doors[0],
        style,
        locked: (bits & 1) > 0,
        secret: (bits & 2) > 0,
        puzzleId: bits & 4 ? 'p' : undefined,
      };
      const bitmap = createBitmap(size, size, TERRAIN_PALETTES.dark.ground.room);
      drawBitmap(bitmap, spriteBitmap(doorSprite(floor, door, plain), size), 0, 0);
      return bitmap.data;
    }),
  );
  const differences = doors.flatMap((a, index) =>
    doors
      .slice(0, index)
      .map((b) => new Set([...a.keys()].filter((at) => Math.abs(a[at] - b[at]) > 60).map((at) => at >> 2)).size),
  );
  expect(Math.min(...differences)).toBeGreaterThan(25);
});

describe('the atlas', () => {
  const atlas = new Atlas(plain, { entities: [{ kind: 'monster', type: 'orc' }] });
  const lockedWith = (keyTag) => atlas.spriteTile(doorSprite(floor, { ...floor.doors[0], keyTag }, plain));
  const [red, blue] = [lockedWith('red_key'), lockedWith('blue_key')];
  const drawn = atlas.draw();

  test('has a tile for each colour of lock, and gains none once it is drawn', () => {
    expect([red === blue, lockedWith('red_key')]).toEqual([false, red]);
    const { length } = atlas.tiles;
    expect(atlas.tiles[lockedWith('green_key')].class).toBe('door');
    expect(atlas.tiles).toHaveLength(length);
  });

  test('holds the very tiles that a floor is drawn with', () => {
    const { tiles, width } = terrainOf(floor);
    const { tileSize, columns } = atlas;
    const picture = renderFloor(floor, plain, { tileSize });
    const cut = (bitmap, x, y) => {
      const tile = createBitmap(tileSize, tileSize);
      drawBitmap(tile, bitmap, -x * tileSize, -y * tileSize);
      return tile;
    };
    for (const [x, y] of [
      [1, 1],
      [8, 3],
      [11, 2],
    ]) {
      const tile = tiles[y * width + x];
      expect(samePixels(cut(picture, x, y), cut(drawn, tile % columns, Math.floor(tile / columns)))).toBe(true);
    }
  });
});

describe('pictures of a floor', () => {
  test('the largest floor stays within 4,096 pixels a side', () => {
    const vast = smallFloor({ width: 1000, height: 7, tiles: floor.tiles.map((row) => row.padEnd(1000, '#')) });
    expect(renderFloor(vast, plain)).toMatchObject({ width: 4000, height: 28 });
  });

  test('a picture has at most 256 colours, each close to the one that the canvas shows', () => {
    const picture = decodePng(floorPng(floor, plain, { tileSize: 32 }));
    const view = { x: 0, y: 0, width: picture.width, height: picture.height, scale: 32 };
    const exact = paintTerrain(terrainOf(floor), view, 'dark');
    paintMarks(exact, marksOf(floor, plain), view);
    const colourCount = (bitmap) => new Set(pixelsOf(bitmap)).size;
    expect(colourCount(exact)).toBeGreaterThan(256);
    expect(colourCount(picture)).toBeLessThanOrEqual(256);
    expect(picture.data.every((channel, at) => Math.abs(channel - exact.data[at]) <= 10)).toBe(true);
  });

  test('a thumbnail has the size asked for, and the used area in its middle', () => {
    const roomy = smallFloor({ width: 90, tiles: floor.tiles.map((row) => row.padEnd(90, '#')), doors: [] });
    const thumbnail = renderThumbnail(roomy, plain, { width: 90, height: 60, theme: 'light' });
    expect(thumbnail).toMatchObject({ width: 90, height: 60 });
    expect(pixelAt(thumbnail, 45, 30)).toEqual(TERRAIN_PALETTES.light.ground.corridor);
    expect(pixelAt(thumbnail, 0, 0)).toEqual(TERRAIN_PALETTES.light.rock);
  });
});
