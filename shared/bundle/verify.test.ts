import { expect, test, vi } from 'vitest';
import { FORMATS } from './formats/formats';
import { MemoryBundle, puzzleFile, SAMPLE, smallTemplate } from './testing/bundles';
import { verifyArchive } from './verify';

const FLOOR = 'dungeons/level-1/seed-1.json';
const MAP = 'dungeons/level-1/seed-1.tmj';
const LDTK = 'dungeons/level-1/seed-1.ldtk';
const BOARD = 'conduit/pump.json';

const sound = MemoryBundle.of(
  {
    'levels.yaml': smallTemplate('puzzles: [rolled], door_rules: { spawn_ratio: 1, locked: { chance: 1 } }'),
    'puzzles.json': puzzleFile({ id: 'fixed', conduitData: { puzzleId: 'pump' } }, { id: 'rolled', conduitData: {} }),
  },
  { formats: ['tmj', 'tmx', 'ldtk', 'png'] },
);

const layerOf = (map, name) => map.layers.find((layer) => layer.name === name);

function problemsAfter(tamper) {
  const bundle = new MemoryBundle(sound.files);
  tamper(bundle);
  return verifyArchive(bundle).problems;
}

test('a sound bundle has no problems', () => {
  expect(problemsAfter(() => {})).toEqual([]);
});

test.each(sound.paths.filter((path) => path !== 'manifest.json'))('%s cannot change or go unnoticed', (path) => {
  const longer = Uint8Array.from([...sound.read(path), 32]);
  expect(problemsAfter(({ files }) => files.set(path, longer))).toEqual([
    expect.stringContaining(`${path} has changed`),
  ]);
  expect(problemsAfter(({ files }) => files.delete(path))).toEqual([`${path} is missing.`]);
});

test('the tileset is missed even if the manifest forgets it too', () => {
  const problems = problemsAfter((bundle) => {
    bundle.files.delete('tileset.png');
    bundle.forge('manifest.json', ({ files }) => files.pop());
  });
  expect(problems).toEqual(["tileset.png is not among the manifest's files."]);
});

test('the maps of a sound bundle are not read, unless they differ from what would be written', () => {
  const bundle = MemoryBundle.of(SAMPLE, { seeds: { from: 1, to: 2 }, formats: ['tmj', 'tmx', 'ldtk'] });
  const readings = ['tmj', 'tmx', 'ldtk'].map((name) => vi.spyOn(FORMATS.get(name), 'readProperties'));
  const pathsRead = () => readings.flatMap((reading) => reading.mock.calls.map(([path]) => path));
  expect([verifyArchive(bundle).problems, pathsRead()]).toEqual([[], []]);
  bundle.forge(LDTK, (project) => project.backupLimit++);
  expect([verifyArchive(bundle).problems, pathsRead()]).toEqual([[], [LDTK]]);

  // Reading them all comes to the same.
  bundle.files.delete('sources/levels.yaml');
  expect(verifyArchive(bundle).problems).toEqual(['sources/levels.yaml is missing.']);
  expect(new Set(pathsRead())).toEqual(new Set(bundle.paths.filter((path) => /^dungeons.*(tmj|tmx|ldtk)$/.test(path))));
});

test('a sound floor that no export would write has its maps read', () => {
  const problems = problemsAfter((bundle) => {
    bundle.forge(FLOOR, (floor) => (floor.areas = []));
    bundle.forge('manifest.json', (manifest) => (manifest.formatVersion = 3));
  });
  expect(problems).toEqual([]);
});

test('a map is still checked where the copy of the template is of no use', () => {
  const problems = problemsAfter((bundle) => {
    bundle.files.delete('sources/levels.yaml');
    bundle.forge(MAP, (map) => (layerOf(map, 'doors').objects = []));
  });
  expect(problems).toEqual(['sources/levels.yaml is missing.', expect.stringMatching(/tmj differs .* its doors/)]);
});

test('an added file is named', () => {
  const problems = problemsAfter(({ files }) => files.set('notes.txt', new Uint8Array()));
  expect(problems).toEqual(["notes.txt is not among the manifest's files."]);
});

test.each([
  ['a lost key', FLOOR, (floor) => (floor.entities = []), /says that it is completable, but it is softlocked/],
  ['a hidden door', FLOOR, (floor) => floor.doors.forEach((door) => (door.secret = true)), /a search is needed/],
  ['a short walkthrough', FLOOR, (floor) => floor.proof.steps.shift(), /walkthrough/],
  ['another generator', FLOOR, (floor) => floor.generatorVersion++, /another generator than the manifest's/],
  ['a walled room', FLOOR, (floor) => (floor.tiles[floor.start.y] = '#'.repeat(floor.width)), /start .* wall/],
  ['another seed', FLOOR, (floor) => (floor.seed = '2'), /is not the floor of level 1 and seed "1"/],
  ['a wrong type', FLOOR, (floor) => (floor.doors[0].locked = 'yes'), /schema: doors.0.locked has a value/],
  ['a lost field', MAP, (map) => delete map.layers[0].opacity, /schema: layers.0.opacity is missing/],
  ['the map of another level', MAP, (map) => map.properties[0].value++, /is not the map of/],
  ['an LDtk map of another level', LDTK, ({ levels }) => levels[0].fieldInstances[0].__value++, /is not the map of/],
  [
    'a map without its doors',
    MAP,
    (map) => (layerOf(map, 'doors').objects = []),
    /tmj differs .* JSON in its doors\.$/,
  ],
  ['a moved start', MAP, (map) => (layerOf(map, 'markers').objects[0].x += map.tilewidth), /JSON in its start\.$/],
  [
    'another map in its place',
    'manifest.json',
    ({ floors }) => (floors[0].map = 'other.tmj'),
    /^other.tmj is not among/,
  ],
  ['a format left out', 'manifest.json', ({ floors }) => delete floors[0].tmx, /lists no .tmx file/],
  ['a turned pipe', BOARD, (board) => (board.solutionCells[24].connections = 15), /^conduit\/pump.json/],
  ['a circle of puzzles', 'puzzles.json', ({ puzzles }) => (puzzles[0].prerequisiteId = 'fixed'), /^puzzles.json/],
  ['a wrong verdict', 'manifest.json', ({ floors }) => (floors[0].verdict = 'at-risk'), /the manifest says at-risk/],
  ['an unlisted floor', 'manifest.json', ({ floors }) => floors.pop(), /not among the manifest's floors/],
  ['a repeated floor', 'manifest.json', ({ floors }) => floors.push(floors[0]), /lists a floor twice/],
  ['a lost floor', 'manifest.json', ({ settings }) => settings.seeds.to++, /lists 1 floor, but its settings ask for 2/],
  [
    'a lost day',
    'manifest.json',
    ({ settings }) => (settings.daily = { from: '2026-02-07', days: 1 }),
    /0 daily boards/,
  ],
  ['no fixed board', 'manifest.json', ({ boards }) => boards.shift(), /"fixed" has no board/],
  ['no board for a seed', 'manifest.json', ({ boards }) => boards.pop(), /"rolled" has no board for seed "1"/],
])('%s is found although the hashes agree', (_what, path, change, problem) => {
  expect(problemsAfter((bundle) => bundle.forge(path, change))).toContainEqual(expect.stringMatching(problem));
});

test.each([
  [(manifest) => Object.assign(manifest, { formatVersion: 4, files: 'elsewhere' }), /format version 4, which is newer/],
  [(manifest) => delete manifest.format, /not a bundle/],
  ...['../outside', '/outside', 'C:outside', 'a\\b'].map((path) => [
    ({ files }) => (files[0].path = path),
    /files.0.path/,
  ]),
])('a manifest that cannot be trusted is refused (%#)', (change, message) => {
  expect(() => problemsAfter((bundle) => bundle.forge('manifest.json', change))).toThrow(message);
});

test.each([
  ['objects', `[${'{},'.repeat(2_000_000)}{}]`, 'holds more than any file of a bundle'],
  ['numbers', `[${'0,'.repeat(8_000_001)}0]`, 'holds more than any file of a bundle'],
  ['brackets in quotes', JSON.stringify(`"${'{'.repeat(2_000_001)}`), 'not written by Portcullis'],
])('a flood of %s is counted before it is parsed', (_, text, message) => {
  const files = new Map([['manifest.json', new TextEncoder().encode(text)]]);
  expect(() => verifyArchive(new MemoryBundle(files))).toThrow(message);
});
