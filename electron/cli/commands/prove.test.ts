// `prove`, and a template's map files, as built.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { proveFloor, repairFloor } from '../../../shared';
import { tmx, TMX_WALLS } from '../../../shared/maps/testing/maps';
import { puzzlesJson } from '../../../shared/project/testing/projects';
import { buildApp } from '../../testing/build-app';
import { writeFiles } from '../../testing/scratch';

const OPEN = { tiles: ['....'], start: { x: 1, y: 0 }, stairsDown: { x: 3, y: 0 } };
const SHUT = { ...OPEN, doors: [{ x: 2, y: 0, keyTag: 'red' }], proof: { verdict: 'completable' } };
const SEALED = {
  ...OPEN,
  doors: [{ x: 2, y: 0, puzzleId: 'riddle' }],
  entities: [{ kind: 'puzzle', type: 'riddle', x: 0, y: 0 }],
};

const folder = mkdtempSync(join(tmpdir(), 'portcullis-app-'));
beforeAll(async () => {
  await buildApp(folder);
  writeFiles(folder, {
    'floors.jsonl': [OPEN, SHUT, { ...OPEN, start: { x: 9, y: 0 } }, OPEN]
      .map((floor) => `${JSON.stringify(floor)}\r\n`)
      .join(''),
    'slips.jsonl': `${JSON.stringify({ ...SHUT, doors: [{ x: 2, y: 0, key: 'red', consumed: true }] })}\n`.repeat(2),
    'pasted.jsonl': ['```json', JSON.stringify(OPEN), '// Mine', '{"tiles": NaN}', '{"tiles": ['].join('\n'),
    'spelt.json': JSON.stringify({
      ...OPEN,
      doors: [{ x: 2, y: 0, keyTag: 'Red ' }],
      entities: [{ kind: 'key', type: 'red', x: 1, y: 0 }],
    }),
    'comma.json': '{"tiles": ["...."], "doors": [\n  {"x": 1, "y": 0},\n  {"x": 2, "y": 0},\n]}',
    'comment.json': `// The cellar\n${JSON.stringify(OPEN, null, 2)}`,
    'sealed.json': JSON.stringify(SEALED, null, 2),
    'risky/sealed.json': JSON.stringify(SEALED),
    'risky/puzzles.json': puzzlesJson({ id: 'riddle', maxAttempts: 1, canReset: false }),
    'legend.yaml': 'legend: {Walls: wall}\nstart: [1, 1]\nstairs: [5, 3]\n',
    'game/levels.yaml':
      'level_overrides:\n  1:\n    map: {file: maps/hall.tmx, legend: {Walls: wall}, start: [1, 1], stairs: [5, 3]}\n  2:\n    map: {file: keep.txt}\n',
    'game/keep.txt': '@aA>\n',
    'game/maps/hall.tmx': tmx(`<tileset firstgid="1" source="../../art/stone.tsx"/>${TMX_WALLS}`),
    'art/stone.tsx': '<tileset/>',
  });
});
afterAll(() => rmSync(folder, { recursive: true }));

const run = (call) =>
  spawnSync(process.execPath, ['out/main/cli.js', ...call.split(' ')], { cwd: folder, encoding: 'utf8' });

test('each floor gets its own proof, in order, and one that is unreadable costs no other', () => {
  const { status, stdout, stderr } = run('prove floors.jsonl game/keep.txt --format json');
  const floors = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(floors.map(({ source, proof }) => `${source} ${proof.verdict}`)).toEqual([
    'floors.jsonl:1 completable',
    'floors.jsonl:2 softlocked',
    'floors.jsonl:4 completable',
    'game/keep.txt completable',
  ]);
  expect(floors[1]).toEqual({ source: 'floors.jsonl:2', ...proveFloor(SHUT) });
  expect(stderr).toContain('floors.jsonl:3 error The start at 9,0 is off the map');
  expect(status).toBe(1);
});

test('the puzzles beside a floor count, and --strict fails a floor at risk', () => {
  expect(run('prove sealed.json risky/sealed.json')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^sealed.json: completable\nrisky\/sealed.json: at-risk/),
  });
  expect(run('prove risky/sealed.json --strict').status).toBe(1);
});

test('each slip among JSON Lines is named', () => {
  expect(run('prove pasted.jsonl').stderr.split('\n').slice(0, 4)).toEqual(
    [/:1 .*code fence/, /:3 .*no comments/, /:4 .*no NaN/, /:5 .*cut short/].map((said) => expect.stringMatching(said)),
  );
});

test('a lock says so when its key is only spelt otherwise', () => {
  expect(run('prove spelt.json').stdout).toContain('The door spells it "Red ", and a key "red".');
});

test('a field that is not read is named once, and a slip in the JSON by its line', () => {
  expect(run('prove slips.jsonl').stderr).toBe(
    'slips.jsonl:1 info Not known, and so ignored: doors[].key (did you mean keyTag?) and doors[].consumed.\n' +
      '2 floors: 2 completable.\n',
  );
  expect(run('prove comment.json').stderr).toMatch(/^comment\.json:1:1 error .*comment.*\nportcullis/);
  const { status, stderr } = run('prove comma.json --out none.json');
  expect(stderr).toMatch(/^comma\.json:3:19 error .*comma.*\nportcullis: No floor could be read\.\n$/);
  expect(status).toBe(1);
});

test('a stray space is no part of a seed', () => {
  const { stdout } = run('dungeon game --level 2 --seed 7\t --format json');
  expect(JSON.parse(stdout).seed).toBe('7');
});

test('a map that lacks its legend is refused, with a guess at one', () => {
  const { status, stderr } = run('prove game/maps/hall.tmx');
  expect([status, stderr]).toEqual([1, expect.stringContaining('\nlegend:\n  Walls: wall\n')]);
});

test('a map is read with a legend file, and drawn as a picture', () => {
  expect(run('prove game/maps/hall.tmx --legend legend.yaml --out hall.png').status).toBe(0);
  expect(readFileSync(join(folder, 'hall.png'), 'latin1').slice(1, 4)).toBe('PNG');
});

test.each([
  'prove gone.json',
  'prove floors.jsonl --out all.png',
  'prove sealed.json --out sealed.json',
  'prove sealed.json --legend legend.yaml --out legend.yaml',
  'prove sealed.json --out art/stone.tsx',
  'dungeon game --level 1 --seed 1 --out game/keep.txt',
])('%s is a wrong call', (call) => expect(run(call).status).toBe(2));

test("a template's maps, and the files that they name, go into its bundle", () => {
  expect(run('export game --out bundle').status).toBe(0);
  const sources = ['keep.txt', 'maps/hall.tmx', '_up/art/stone.tsx'];
  expect(sources.filter((path) => existsSync(join(folder, 'bundle/sources', path)))).toEqual(sources);
  expect(run('verify bundle').status).toBe(0);
});

test('--repair gives the repairs of the library, as text and as JSON, and keeps the exit status', () => {
  const { status, stdout } = run('prove floors.jsonl --repair --format json');
  const repairs = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).repairs);
  expect(repairs).toEqual([undefined, repairFloor(SHUT), undefined]);
  expect(repairFloor(OPEN)).toEqual([]);
  expect(status).toBe(1);
  expect(run('prove floors.jsonl --repair').stdout).toContain(
    'Repairs, each enough by itself:\n  1. Add a red key at 0,0, before the door at 2,0.\n  2. Remove the lock from the door at 2,0.\n',
  );
});
