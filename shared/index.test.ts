import { strFromU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { MemoryBundle, puzzleFile, SAMPLE, smallTemplate } from './bundle/testing/bundles';
import { rotateMask } from './conduit/masks';
import { masksOf, startPlay } from './conduit/play/state';
import * as library from './index';
import { plainTileset } from './tilesets/testing/tilesets';

const { InputError, loadProject, readBundle, startPuzzles, verifyBundle } = library;

function bundleOf(project, request?) {
  const { files } = MemoryBundle.of(project, request);
  return readBundle((path) => files.get(path));
}

test('the public names', () => {
  expect(Object.keys(library).toSorted()).toEqual([
    'InputError',
    'carryKeys',
    'conditionHolds',
    'generateBoard',
    'keysHeld',
    'loadProject',
    'namesHeld',
    'placeOf',
    'proveFloor',
    'readBundle',
    'repairFloor',
    'startPlay',
    'startPuzzles',
    'step',
    'switchState',
    'tiledMapOf',
    'verifyBundle',
  ]);
});

describe('loadProject', () => {
  const broken = smallTemplate('door_rules: { spawn_ratio: 1 }', 'door_rules: { spawn_ratio: 50 }');

  test('reports an error, which stops only its own level', () => {
    const project = loadProject({ 'levels.yaml': `\uFEFF${broken}` });
    expect(project.diagnostics).toMatchObject([{ file: 'levels.yaml', line: 3, severity: 'error' }]);
    expect(project.generateFloor(1, 42)).toEqual(project.generateFloor(1, '42'));
    expect(() => project.generateFloor(2, 42)).toThrow(/levels.yaml:3/);
    expect(project.puzzles()).toEqual([]);
  });

  test('does not guess among templates', () => {
    const project = loadProject({ 'a.yaml': broken, 'acts\\b.yaml': broken });
    expect(() => project.generateFloor(1, 1)).toThrow('Name the level template to use: a.yaml or acts/b.yaml.');
    expect(project.generateFloor(1, 1, 'acts/b.yaml').level).toBe(1);
    expect(() => loadProject({}).generateFloor(1, 1)).toThrow('no level template');
  });

  test.each([
    ['1', 1],
    [1.5, 1],
    [1, ''],
    [1, undefined],
  ])('refuses level %j with seed %j', (level, seed) => {
    expect(() => loadProject({ 'levels.yaml': broken }).generateFloor(level, seed)).toThrow(InputError);
  });
});

test('a puzzle fails, resets with time, and is solved after a save', () => {
  const puzzles = loadProject(SAMPLE).puzzles();
  const first = startPuzzles(puzzles);
  for (const command of ['solve three-valves', 'answer red', 'answer blue']) first.run(command);
  const resumed = startPuzzles(puzzles, { saved: first.save() });
  expect(resumed.states()['three-valves']).toBe('Failed');
  expect(resumed.passTurns(8)).toEqual(['Three Valves has reset.']);
  expect(resumed.run('answer green')).toMatchObject({ turns: 1, solved: { id: 'three-valves' } });
  expect(() => startPuzzles(puzzles, { saved: '{' })).toThrow(InputError);
});

test('a bundle reads the same from a zip and from a folder', () => {
  const project = { 'levels.yaml': smallTemplate('door_rules: { spawn_ratio: 1 }') };
  const { files } = MemoryBundle.of(project);
  const zip = zipSync(Object.fromEntries(files), { level: 0 });
  for (const bundle of [readBundle(zip), readBundle(zip.slice().buffer), readBundle((path) => files.get(path))]) {
    expect(bundle.floor(1, 1)).toEqual(loadProject(project).generateFloor(1, 1));
    expect(strFromU8(bundle.file('sources/levels.yaml'))).toBe(project['levels.yaml']);
    expect(() => bundle.floor(1, 2)).toThrow('no floor for level 1 and seed "2"');
  }
  expect(verifyBundle(zip)).toEqual([]);
});

test('a game gets each map with its own tileset, or is told what the bundle lacks', () => {
  const art = plainTileset({ floor: [1, 2, 3] });
  const project = { 'levels.yaml': smallTemplate('', 'tileset: art.tsx'), ...art };
  const bundle = bundleOf(project);
  expect(library.tiledMapOf(bundle, bundle.floor(1, 1)).tileSize).toBe(32);
  const { image, ...own } = library.tiledMapOf(bundle, bundle.floor(2, 1));
  expect(own).toMatchObject({ map: { width: 36 }, tileSize: 8 });
  expect(Buffer.from(image).equals(bundle.file('tileset-2.png'))).toBe(true);
  expect(() => library.tiledMapOf(bundleOf(project, { formats: ['ldtk'] }), bundle.floor(1, 1))).toThrow('format tmj');
});

test('carried keys go down with the player who took them, and other keys stay behind', () => {
  const bundle = bundleOf({
    'levels.yaml': `keys: { a: { carried: true }, b: { carried: true } }
level_overrides: { 1: { map: { rows: ['@abc>'] } }, 2: { map: { rows: ['@>'] } } }`,
  });
  const [first, second] = [bundle.floor(1, 1), bundle.floor(2, 1)];
  const usedEntities = first.entities.filter(({ type }) => type !== 'b').map(({ id }) => id);
  const state = { ...library.startPlay(first), usedEntities };
  expect(library.carryKeys(bundle, first, state, second).carriedIn).toEqual({ a: 1 });
});

test('a floor is proved anew for the keys that the player carries into it', () => {
  const bundle = bundleOf({
    'levels.yaml': `keys: { a: { carried: true }, s: { consumed: true } }
level_overrides: { 1: { map: { rows: ['a@..>'] } }, 2: { map: { rows: ['.S.A.@s.S.a>'] } } }`,
  });
  const [first, second] = [bundle.floor(1, 1), bundle.floor(2, 1)];
  expect(second.proof).toMatchObject({ verdict: 'at-risk', assumedKeys: { a: 1 } });
  const proofWith = (usedEntities) =>
    library.carryKeys(bundle, first, { ...library.startPlay(first), usedEntities }, second).proof;
  expect([proofWith([]).verdict, proofWith([0]).verdict, proofWith([0]).assumedKeys]).toEqual([
    'completable',
    'at-risk',
    undefined,
  ]);
});

test('a puzzle that is not at hand cannot be played', () => {
  const puzzles = loadProject({ 'puzzles.json': puzzleFile({ id: 'near' }, { id: 'far' }) }).puzzles();
  const session = startPuzzles(puzzles, { isAtHand: (id) => id === 'near' });
  for (const command of ['solve near', 'pass', 'solve far', 'pass']) session.run(command);
  expect(session.states()).toEqual({ near: 'Solved', far: 'Unsolved' });
});

describe('the sample campaign', () => {
  const project = loadProject(SAMPLE);

  test('has nothing to report', () => {
    expect(project.diagnostics).toEqual([]);
  });

  test('has a puzzle of each kind that its own text solves', () => {
    const board = library.generateBoard('sluice', { size: 5 });
    const turns = masksOf(board, startPlay(board)).flatMap((mask, cell) => {
      const { r, c, connections } = board.solutionCells[cell];
      const count = [0, 1, 2, 3].findIndex((quarters) => rotateMask(mask, quarters) === connections);
      return Array.from({ length: count }, () => `rotate ${r} ${c}`);
    });
    const session = startPuzzles(project.puzzles());
    const commands = [
      ['solve ferryman', 'answer a river'],
      ['solve bells', 'activate flood', 'activate high', 'activate ebb'],
      ['solve mosaic', 'input ~~~~#~~~~'],
      ['solve sluice', ...turns],
      ['solve valves', 'answer green'],
      ['solve dial', `input ${1287 + 60}`],
    ];
    for (const command of commands.flat()) session.run(command);
    expect(Object.values(session.states())).toEqual(Array(6).fill('Solved'));
  });
});
