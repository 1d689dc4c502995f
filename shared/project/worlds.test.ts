// A world from its template to its words and its bundle.
import { expect, test } from 'vitest';
import { MemoryBundle } from '../bundle/testing/bundles';
import { verifyArchive } from '../bundle/verify';
import { applyEdits } from '../documents/edit/edits';
import { applyCertainFixes } from '../documents/edit/fixes';
import { sourceFile } from '../documents/testing/source-file';
import { placeAt, tileName } from '../floor/areas';
import { drawFloor } from '../floor/text/ascii';
import { Walk } from '../floor/walk/walk';
import { loadProject } from '../library/load-project';
import { readBundle } from '../library/read-bundle';
import { tiledMapOf } from '../library/tiled-map-of';
import { ldtkLevel, ldtkProject } from '../maps/testing/maps';
import { planMapLevel } from '../paint/map-level';
import { analyseProject } from './analyse-project';
import { ProjectMaps } from './project-maps';

const template = (map: string) => `level_overrides:\n  1:\n    map:\n${map.replaceAll(/^/gm, '      ')}\n`;
const TOWER = template(`areas:
  cellar: { rows: [".#a1"] }
  Great hall: { rows: ["O.@1.A.>"] }
legend: { O: { link: { area: below }, forced: true }, 1: { link: ladder } }`);
const tower = loadProject({ 'levels.yaml': TOWER }).generateFloor(1, 1);

test('a world is drawn area by area, and its proof is told in their own tiles', () => {
  const text = drawFloor(tower);
  expect(text).toMatch(/\ncellar:\n.{4}\n\nGreat hall:\n.{8}\n/);
  expect(text).toContain('follow the link at 3,0 in Great hall to 3,0 in cellar');
  expect(text).toContain('take the "a" key at 2,0 in cellar');
  expect(text).toContain('A way to lose: Step on the pit or warp at 0,0 in Great hall to 0,0 in cellar');
});

const floorOf = (text: string, files = {}) => loadProject({ 'levels.yaml': text, ...files }).generateFloor(1, 1);

/** Eight storeys, each with a pit to the next. */
function shaft(bottom: string, fourth = '.O') {
  const rows = [bottom, 'O.', '.O', 'O.', fourth, 'O.', '.O', 'O@'];
  const areas = rows.map((row, k) => `  s${k}: { rows: ["${row}"] }`).join('\n');
  return drawFloor(floorOf(template(`areas:\n${areas}\nlegend: { O: { link: { area: below }, forced: true } }`)));
}

test('a large world is drawn only where it goes wrong', () => {
  expect(shaft('.>')).toMatch(/^.*: completable\n8 areas and 7 links.*\nWalkthrough:/);
  expect(shaft('.A>').match(/^s\d:$/gm)).toEqual(['s0:']);
  expect(shaft('.#>')).toContain('No way leads from the start to the stairs at 2,0 in s0.');
  expect(shaft('.>', '..')).toContain('No way from the start leads into the area of the stairs at 1,0 in s0.');
});

test('a world names the areas that are never entered, and the link that would lead to the stairs', () => {
  const rows = { town: '@1.#.', inn: '1.#.2', port: '2.3', isle: '3.>', a: '.', b: '.', c: '.' };
  const areas = Object.entries(rows).map(([name, row]) => `  ${name}: { rows: ["${row}"] }`);
  const legend = 'legend: { 1: { link: one }, 2: { link: two }, 3: { link: three } }';
  const text = drawFloor(floorOf(template(`areas:\n${areas.join('\n')}\n${legend}`)));
  expect(text.split('\n').slice(-5)).toEqual([
    '5 areas wholly out of reach: port, isle, a, b and c',
    '2 areas partly out of reach: town and inn',
    'Blocked by:',
    '  No way from the start leads into the area of the stairs at 2,0 in isle.',
    '  The link at 4,0 in inn leads towards the stairs, but is cut off from where the player can go in inn.',
  ]);
});

test('a wider area changes no door and no trap of another', () => {
  const rolled = (cellar: string) => {
    const rules =
      '    door_rules: { spawn_ratio: 0.5 }\n    trap_rules: { density: 0.3, trap_table: [{ id: dart, weight: 1 }] }\n';
    const hall = `["1@${'?...'.repeat(12)}>", "..${'#...'.repeat(12)}."]`;
    const floor = floorOf(
      template(
        `areas:\n  cellar: { rows: ["${cellar}"] }\n  hall: { rows: ${hall} }\nlegend: { 1: { link: ladder } }`,
      ) + rules,
    );
    const inHall = (things) => things.map((one) => tileName(floor, one)).filter((name) => name.endsWith('hall'));
    return { corner: floor.start, doors: inHall(floor.doors), traps: inHall(floor.entities) };
  };
  const [before, after] = [rolled('1'), rolled('1", "..')];
  expect(after.corner).not.toEqual(before.corner);
  expect(Math.min(before.doors.length, before.traps.length)).toBeGreaterThan(2);
  expect([after.doors, after.traps]).toEqual([before.doors, before.traps]);
});

test.each([TOWER, 'level_overrides: { 1: {} }'])('Edit as a map keeps the areas of a world', (text) => {
  const back = floorOf(applyEdits(text, planMapLevel(sourceFile('levels.yaml', text), tower, 1)));
  expect(back.areas).toEqual(tower.areas);
  expect(drawFloor(back)).toBe(drawFloor(tower));
});

test('Edit as a map makes one area of levels that touch', () => {
  const level = (name: string, more: object) => ({ ...ldtkLevel(name, ['...'], []), worldY: 0, ...more });
  const west = level('West', { worldX: 0 });
  const levels = [west, level('East', { worldX: west.pxWid }), level('above', { worldX: 0, worldDepth: 1 })];
  const text = template('file: a.ldtk\nignore: ["*"]\nstart: [West, 0, 0]\nstairs: [East, 2, 0]');
  const floor = floorOf(text, { 'a.ldtk': JSON.stringify(ldtkProject(levels)) });
  const back = floorOf(applyEdits(text, planMapLevel(sourceFile('levels.yaml', text), floor, 1)));
  expect(back.areas.map(({ name }) => name)).toEqual(['West', 'area above']);
  expect(placeAt(back, back.stairsDown)).toEqual({ area: 'West', x: 5, y: 0 });
  expect(back.proof.verdict).toBe('completable');
});

test('the walk names areas, and takes them in its commands', () => {
  const walk = new Walk(tower, []);
  walk.run('travel 3 0 great hall');
  expect(walk.run('follow 3 0 cellar').message).toContain('You follow the link to 3, 0 in cellar.');
});

test.each([
  ['areas:\n  a: { rows: ["@>"] }\n  b: { rows: [".%"] }', '6:23 The legend has no "%"'],
  ['areas:\n  a: { rows: ["@>"] }\n  b: { file: gone.tmx }', '6:20 gone.tmx: There is no such file'],
  ['areas:\n  a: { rows: ["@>"] }\n  b: { rows: [] }', '6:14 Nothing is drawn'],
  ['areas:\n  a: {}', '5:9 An area needs file or rows.'],
  ['areas: {}', '4:7 List at least one area'],
  ['areas:\n  2: { rows: ["@>"] }', '5:9 An area\'s name is a word, such as "floor_2".'],
  ['rows: ["@>"]\nareas:\n  a: { rows: ["."] }', '5:7 A map has rows or areas, and not both.'],
  ['rows: ["@>"]\nlegend: { O: { link: {} } }', '5:22 Say where the link leads'],
  [
    'areas:\n  a: { rows: ["@>"] }\nstart: [a, 1]',
    '6:7 The start cannot be placed. A tile is [x, y], or [area, x, y].',
  ],
])('%j is refused at its place', (map, start) => {
  const { diagnostics } = loadProject({ 'levels.yaml': template(map) });
  const found = diagnostics.map(({ line, column, message }) => `${line}:${column} ${message}`.slice(0, start.length));
  expect(found).toEqual([start]);
});

test('after one file of a world changes, or its legend, no other is parsed again', () => {
  const cache = new Map();
  const newlyRead = (b: string, legend = {}) => {
    const before = new Set(cache.values());
    const maps = new ProjectMaps([sourceFile('a.txt', '@O'), sourceFile('b.txt', b)], cache);
    const settings = { file: 'a.txt', legend: { O: { link: { area: 'b' } }, ...legend } };
    expect(maps.read('levels.yaml', settings).problems).toEqual([]);
    maps.forgetUnused();
    return [...cache].filter(([, entry]) => !before.has(entry)).map(([key]) => JSON.parse(key)[1]);
  };
  expect(newlyRead('>.')).toEqual(['a.txt', 'b.txt', 'levels.yaml']);
  expect(newlyRead('>.')).toEqual([]);
  expect(newlyRead('>..')).toEqual(['b.txt', 'levels.yaml']);
  expect(newlyRead('>..', { '.': 'floor' })).toEqual(['levels.yaml']);
});

test('a bundle has a map for each area, which a game can ask for and verify checks', () => {
  const made = MemoryBundle.of({ 'levels.yaml': TOWER }, { formats: ['tmj', 'tmx', 'ldtk', 'png'] });
  expect(verifyArchive(made)).toMatchObject({ problems: [], manifest: { formatVersion: 3 } });
  const bundle = readBundle((path) => made.read(path));
  expect(tiledMapOf(bundle, tower, 'Great hall').map).toMatchObject({ width: 8, height: 1 });
  expect(() => tiledMapOf(bundle, tower)).toThrow('Name one: "cellar" or "Great hall".');

  made.forge('dungeons/level-1/seed-1/tmj.world', ({ maps }) => maps.reverse());
  expect(verifyArchive(made).problems).toEqual([
    'dungeons/level-1/seed-1/Great_hall.tmj is not the map of the area "cellar".',
    'dungeons/level-1/seed-1/cellar.tmj is not the map of the area "Great hall".',
  ]);
});

test('a tile that counts from the corner of all LDtk levels gets a fix that names its own', () => {
  const levels = [ldtkLevel('A', ['..']), ldtkLevel('B', ['..'], [], { worldX: 32 })];
  const file = sourceFile('levels.yaml', template('file: a.ldtk\nstart: [A, 0, 0]\nstairs: [3, 0]'));
  const { diagnostics } = analyseProject([file, sourceFile('a.ldtk', JSON.stringify(ldtkProject(levels)))]);
  expect(applyCertainFixes(file, diagnostics).file.text).toContain('stairs: [B, 1, 0]\n');
});
