import Ajv from 'ajv/dist/2020';
import { describe, expect, test } from 'vitest';
import { generateBoard } from '../conduit/generate';
import { encodeText } from '../documents/encoding';
import { generateFloor, toFloorData } from '../dungeon/generate';
import { boardIdFor } from '../puzzles/definition';
import { BundleReader } from './bundle-reader';
import { MemoryBundle, planOf, puzzleFile, SAMPLE, smallTemplate } from './testing/bundles';
import { verifyArchive } from './verify';

const DOORS = 'door_rules: { spawn_ratio: 1 }';
const pins = (...seeds) =>
  JSON.stringify({ formatVersion: 1, pins: seeds.map((seed) => ({ template: 'levels.yaml', level: 2, seed })) });

test("every JSON file of the sample's bundle fits a schema that the bundle carries", () => {
  const bundle = MemoryBundle.of(SAMPLE, { seeds: 'pinned', daily: { from: '2026-02-07', days: 1 } });
  const schemas = [
    [/^manifest/, 'bundle-manifest'],
    [/puzzles.json$/, 'puzzles'],
    [/portcullis.json$/, 'portcullis'],
    [/\.tmj$/, 'tiled-map'],
    [/^dungeons/, 'floor'],
    [/^conduit/, 'conduit-board'],
  ].map(([paths, name]) => ({
    paths,
    fits: new Ajv({ strict: false }).compile(bundle.json(`schemas/${name}.schema.json`)),
  }));
  const checked = bundle.paths.filter((path) => /\.(json|tmj)$/.test(path) && !path.startsWith('schemas/'));
  expect(checked.length).toBeGreaterThan(10);
  for (const path of checked)
    expect(schemas.find(({ paths }) => paths.test(path)).fits(bundle.json(path)), path).toBe(true);
  expect(verifyArchive(bundle).problems).toEqual([]);
  expect(bundle.json('manifest.json').levelNames).toMatchObject({ 1: 'Gatehouse', 2: 'Bell Crypt' });
});

test.each([
  'map: { rows: ["@a.A>"] }',
  'room_shapes: { pool: 1, cave: 1 }',
  'map: { rows: ["@a.A>"], diagonal: true }',
])('a sound bundle of format 2 is made of %s', (level) => {
  const bundle = MemoryBundle.of({ 'levels.yaml': smallTemplate('', level) });
  expect(verifyArchive(bundle)).toMatchObject({ manifest: { formatVersion: 2 }, problems: [] });
});

test('a floor is listed with the files that it has, and no others', () => {
  const bundle = MemoryBundle.of({ 'levels.yaml': smallTemplate('') }, { formats: ['tmx'] });
  const stem = 'dungeons/level-1/seed-1';
  expect(bundle.json('manifest.json').floors).toEqual([
    { level: 1, seed: '1', verdict: 'completable', path: `${stem}.json`, tmx: `${stem}.tmx` },
  ]);
  expect(verifyArchive(bundle).problems).toEqual([]);
});

test('sources keep their bytes, and puzzles become strict JSON', () => {
  const project = {
    'levels.yaml': encodeText(`# é\n${smallTemplate(DOORS)}`.replaceAll('\n', '\r\n'), 'utf-8-bom'),
    'puzzles.json': '// A note\n{"Puzzles": [{"ID": "a", "name": "A", "description": "B", "type": "logic",},]}',
  };
  const bundle = MemoryBundle.of(project);
  for (const [path, content] of Object.entries(project)) {
    expect(Buffer.from(bundle.read(`sources/${path}`))).toEqual(Buffer.from(content));
  }
  expect(bundle.json('puzzles.json').puzzles).toMatchObject([{ id: 'a', type: 'Logic' }]);
});

test('a puzzle keeps a key that only the game knows, and still fits its schema', () => {
  const bundle = MemoryBundle.of({
    'levels.yaml': smallTemplate(DOORS),
    'puzzles.json': puzzleFile({ id: 'a', xp: 5 }),
  });
  const [schema, file] = [bundle.json('schemas/puzzles.schema.json'), bundle.json('puzzles.json')];
  expect([file.puzzles[0].xp, new Ajv({ strict: false }).validate(schema, file)]).toEqual([5, true]);
  expect(verifyArchive(bundle).problems).toEqual([]);
});

test("the bytes depend neither on the template's folder nor on the order of the levels", () => {
  const template = smallTemplate(DOORS, DOORS);
  const here = MemoryBundle.of({ 'levels.yaml': template });
  const there = MemoryBundle.of(
    { 'act/levels.yaml': template },
    { templatePath: 'act/levels.yaml', levels: [2, 1, 2] },
  );
  expect(there.json('manifest.json')).toEqual(here.json('manifest.json'));
});

test('each pinned seed gives its own floor, whatever its text', () => {
  const seeds = ['Boss', 'boss', '../con', '__proto__'];
  const project = { 'levels.yaml': smallTemplate(DOORS, DOORS), 'portcullis.json': pins(...seeds, 'boss') };
  const bundle = new BundleReader(MemoryBundle.of(project, { seeds: 'pinned' }));
  const [{ spec }] = planOf(project, { levels: [2] }).levels;
  expect(bundle.manifest.floors.map(({ level, seed }) => [level, seed])).toEqual(seeds.map((seed) => [2, seed]));
  for (const seed of seeds) expect(bundle.floor(2, seed)).toEqual(toFloorData(generateFloor(spec, seed)));
});

test('every format takes any seed, and each LDtk level has a name of its own', () => {
  const seeds = [
    'a\u0001',
    'a\u0002',
    '\ud800',
    '\uffff',
    'a\r\n\t',
    ' 7 ',
    '007',
    'true',
    '<&"\\n',
    'a-b',
    'a_b',
    'A_b',
  ];
  const project = { 'levels.yaml': smallTemplate('', ''), 'portcullis.json': pins(...seeds) };
  const bundle = MemoryBundle.of(project, { seeds: 'pinned', formats: ['tmj', 'tmx', 'ldtk'] });
  expect(verifyArchive(bundle).problems).toEqual([]);
  const projects = bundle.json('manifest.json').floors.map(({ ldtk }) => bundle.json(ldtk));
  const names = projects.map(({ levels }) => levels[0].identifier.toLowerCase());
  expect(new Set(names.filter((name) => /^\w+$/.test(name))).size).toBe(seeds.length);
  for (const entity of projects[0].defs.entities) expect(entity).toHaveProperty('uiTileRect');
});

describe('what concerns an export', () => {
  const [WRONG, ODD] = ['door_rules: { spawn_ratio: 50 }', 'door_rules: { spawn_ratio: 1, sparkle: 1 }'];

  test.each([{ levels: [2] }, { seeds: 'pinned' }])('is not the levels that are left out, by %j', (request) => {
    const project = { 'levels.yaml': smallTemplate(WRONG, DOORS, ODD), 'portcullis.json': pins('a') };
    expect(planOf(project, request)).toMatchObject({ floorCount: 1, warnings: [] });
  });

  test('is a block that a chosen level shares with one left out', () => {
    const sharing = (rules) => ({ 'levels.yaml': smallTemplate(rules.replace('{', '&d {'), 'door_rules: *d') });
    expect(() => planOf(sharing(WRONG), { levels: [2] })).toThrow(/^levels.yaml:2:/);
    expect(planOf(sharing(ODD), { levels: [2] }).warnings).toEqual([expect.stringContaining('sparkle')]);
  });

  test('is told, or refused if strict: warnings and floors at risk', () => {
    const risky = smallTemplate(ODD, 'map: { rows: [".A.@a.A.>"] }');
    const project = { 'levels.yaml': `keys: { a: { consumed: true } }\n${risky}` };
    const bundle = MemoryBundle.of(project);
    expect(bundle.warnings[0]).toMatch(/^levels.yaml:3:\d+ warning .*sparkle/);
    expect(bundle.warnings.at(-1)).toBe('Level 2 is at risk on seed 1.');
    expect(() => MemoryBundle.of(project, { strict: true })).toThrow(bundle.warnings.join('\n'));
  });
});

test('there is a board for every use, and two uses share a file only if they share the board', () => {
  const rolled = { id: 'rolled', conduitData: { size: 4 } };
  const project = {
    'levels.yaml': smallTemplate('puzzles: [rolled]', 'puzzles: [rolled]'),
    'puzzles.json': puzzleFile(
      rolled,
      { id: 'small', conduitData: { puzzleId: '2026-02-07', size: 4 } },
      { id: 'twin', conduitData: { puzzleId: '2026-02-07', size: 7 } },
    ),
  };
  const archive = MemoryBundle.of(project, { seeds: { from: 1, to: 2 }, daily: { from: '2026-02-07', days: 2 } });
  const bundle = new BundleReader(archive);
  expect(archive.json('conduit/2026-02-07.json')).toEqual(generateBoard('2026-02-07'));
  expect(bundle.dailyBoard('2026-02-08')).toEqual(generateBoard('2026-02-08'));
  expect(bundle.puzzleBoard('twin', 2)).toEqual(generateBoard('2026-02-07'));
  expect(bundle.puzzleBoard('small')).toEqual(generateBoard('2026-02-07', { size: 4 }));
  expect(bundle.puzzleBoard('rolled', 2)).toEqual(generateBoard(boardIdFor(rolled, '2'), { size: 4 }));
  expect(() => bundle.puzzleBoard('rolled')).toThrow('no board for the puzzle "rolled" without a seed');
  expect(archive.paths.filter((path) => path.startsWith('conduit/'))).toHaveLength(5);
  expect(verifyArchive(archive).problems).toEqual([]);
});

describe('refusals', () => {
  const sound = { 'levels.yaml': smallTemplate(DOORS, DOORS) };

  test.each([
    [{ 'levels.yaml': smallTemplate(DOORS, 'door_rules: { spawn_ratio: 50 }') }, { levels: [2] }, /^levels.yaml:3:/],
    [{ ...sound, 'puzzles.json': puzzleFile({ id: 'a', maxAttempts: 0 }) }, {}, /^puzzles.json:1:/],
    [{ ...sound, 'puzzles.json': '{"puzzles": [' }, {}, /^puzzles.json:1:/],
    [{ ...sound, 'entities.yaml': 'monsters: [' }, {}, /^entities.yaml:1:/],
    [{ ...sound, 'portcullis.json': '{"formatVersion": 2}' }, { seeds: 'pinned' }, /format version 2/],
    [sound, { seeds: 'pinned' }, /No level of levels.yaml has a pinned seed/],
    [{ ...sound, 'portcullis.json': pins('a') }, { seeds: 'pinned', levels: [1, 2] }, /^Level 1 has no pinned seed/],
    [sound, { seeds: { from: 1, to: 1e15 } }, /over the limit of 100,000/],
    [sound, { seeds: { from: 2, to: 1 } }, /comes before/],
    [sound, { daily: { from: '2026-02-30', days: 1 } }, /real date/],
    [sound, { daily: { from: '9999-12-31', days: 2 } }, /past the year 9999/],
    [{ 'levels.yaml': 'level_overrides: {}' }, {}, /no level to export/],
  ])('case %# names its cause', (project, request, message) => {
    expect(() => planOf(project, request)).toThrow(message);
  });

  test('softlocked floors are listed by level', () => {
    const sealed = 'door_rules: { spawn_ratio: 1, locked: { chance: 1, key_placement: none } }';
    const project = { 'levels.yaml': smallTemplate(DOORS, sealed) };
    expect(() => MemoryBundle.of(project, { seeds: { from: 1, to: 25 } })).toThrow(
      /^Level 2 is softlocked on seeds 1, 2, .* 20 and 5 more \(25 of 25\)\.$/,
    );
  });
});
