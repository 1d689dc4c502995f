import { expect, test } from 'vitest';
import { readingOf } from '../maps/testing/maps';
import { cutBitmap } from '../picture/raster/bitmap';
import { decodePng } from '../picture/raster/png';
import { analyseProject } from '../project/analyse-project';
import { floorSpecFor } from '../project/floor-spec';
import { plainTileset } from '../tilesets/testing/tilesets';
import { MemoryBundle, planOf, smallTemplate, sourcesOf } from './testing/bundles';
import { verifyArchive } from './verify';

const COLOURS = { floor: [0, 200, 0], wall: [200, 0, 0], water: [0, 0, 200], wooden_door: [9, 9, 9] };
const ART = plainTileset(COLOURS);
const LEVELS = smallTemplate('tileset: art.tsx, room_shapes: { pool: 1 }, door_rules: { spawn_ratio: 1 }', '');
const bundle = MemoryBundle.of({ 'levels.yaml': LEVELS, ...ART }, { formats: ['tmj', 'tmx', 'ldtk', 'png'] });
const STEM = 'dungeons/level-1/seed-1';
const floor = bundle.json(`${STEM}.json`);

test("a level's maps and picture show its own art, and other levels keep the built-in one", () => {
  const { tilesets, layers } = bundle.json(`${STEM}.tmj`);
  const [sheet, picture] = ['tileset.png', `${STEM}.png`].map((path) => decodePng(bundle.read(path)));
  const colourAt = (bitmap, x, y) => [...cutBitmap(bitmap, { x: x * 8, y: y * 8, width: 1, height: 1 }).data];
  const colourOf = (gid) =>
    colourAt(sheet, (gid - 1) % tilesets[0].columns, Math.floor((gid - 1) / tilesets[0].columns));
  const names = Array.from(
    floor.terrain.join(''),
    (glyph) => floor.terrainTypes[glyph] ?? (glyph === '#' ? 'wall' : 'floor'),
  );
  expect(names).toContain('water');
  expect(layers[0].data.map(colourOf)).toEqual(names.map((name) => [...COLOURS[name], 255]));
  const door = [...COLOURS.wooden_door, 255];
  expect([colourOf(layers[2].objects[0].gid), colourAt(picture, floor.doors[0].x, floor.doors[0].y)]).toEqual([
    door,
    door,
  ]);
  expect(bundle.json('dungeons/level-2/seed-1.tmj').tilesets).toMatchObject([
    { image: '../../tileset-2.png', tilewidth: 32 },
  ]);
});

test('the bundle holds the art byte for byte, verifies, and reads back', () => {
  expect([bundle.read('sources/art.png'), verifyArchive(bundle).problems]).toEqual([ART['art.png'], []]);
  for (const name of ['tmj', 'tmx', 'ldtk']) {
    const { map, problems } = readingOf({ [`a.${name}`]: new TextDecoder().decode(bundle.read(`${STEM}.${name}`)) });
    expect([problems, map.plan.tiles]).toEqual([[], floor.tiles]);
  }
});

test("a missing image refuses the export on the setting's line, and stops no floor", () => {
  const files = { 'levels.yaml': `# Art\ntileset: art.tsx\n${smallTemplate('')}`, 'art.tsx': ART['art.tsx'] };
  expect(() => planOf(files)).toThrow(/^levels.yaml:2:10 error art.png: There is no such file/);
  const project = analyseProject(sourcesOf(files));
  expect([1, 9].map((level) => floorSpecFor(project, 'levels.yaml', level).level)).toEqual([1, 9]);
});
