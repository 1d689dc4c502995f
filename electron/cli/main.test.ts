// What holds for every command, as built.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { CATALOGUE, levelOne, puzzlesJson } from '../../shared/project/testing/projects';
import { buildApp } from '../testing/build-app';
import { scratchFolder } from '../testing/scratch';

const built = mkdtempSync(join(tmpdir(), 'portcullis-app-'));
beforeAll(() => buildApp(built));
afterAll(() => rmSync(built, { recursive: true }));

const onPosix = test.skipIf(process.platform === 'win32');
const argumentsOf = (call) => [join(built, 'out/main/cli.js'), ...call.split(' ')];
const run = (call, cwd) => spawnSync(process.execPath, argumentsOf(call), { cwd, encoding: 'utf8' });

function start(call, cwd) {
  const child = spawn(process.execPath, argumentsOf(call), { cwd });
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, status: once(child, 'exit').then(([status]) => status) };
}

const SOURCES = {
  'levels.yaml': levelOne('door_rules: {spawn_ratio: 1}'),
  'puzzles.json': puzzlesJson({ id: 'a' }),
  'portcullis.json': '{"formatVersion": 1}',
  'other/beasts.yml': CATALOGUE,
  'other/unfinished.yaml': 'level_overrides: [',
  'own/levels.yaml': `tileset: art/tiles.tsx
generator: {command: [python3, floors.py]}
${levelOne('map: {file: keep.json}')}`,
  'own/art/tiles.tsx': '<tileset><image source="tiles.png"/></tileset>',
  'own/art/tiles.png': 'pixels',
  'own/floors.py': 'print()',
  'own/keep.json': '{"tilewidth": 8, "layers": []}',
  'hall.tmx': '<map><tileset><image source="hall.png"/></tileset></map>',
  'hall.png': 'pixels',
  'one.txt': '@.>',
  'two.txt': '#####\r\n#@aA>\r\n',
  'floor.json': '{"tiles": [".."], "start": {"x": 0, "y": 0}, "stairsDown": {"x": 1, "y": 0}}',
  'tiled.json': '{"tilewidth": 8, "layers": []}',
};

test.each([
  ['conduit x', 'puzzles.json'],
  ['conduit x', 'other/beasts.yml'],
  ['conduit x', 'portcullis.json'],
  ['dungeon levels.yaml --level 1 --seed 1', 'other/unfinished.yaml'],
  ['export levels.yaml', 'levels.yaml'],
  ['dungeon own --level 1 --seed 1', 'own/keep.json'],
  ['dungeon own --level 1 --seed 1', 'own/floors.py'],
  ['conduit x --format png', 'own/art/tiles.png'],
  ['prove hall.tmx --format png', 'hall.png'],
  ['prove one.txt', 'two.txt'],
  ['prove one.txt', 'floor.json'],
  ['prove one.txt', 'tiled.json'],
])('%s does not write over %s', (call, out) => {
  const folder = scratchFolder(SOURCES);
  expect(run(`${call} --out ${out}`, folder)).toMatchObject({ status: 2, stderr: expect.stringContaining('part of') });
  expect(readFileSync(join(folder, out), 'utf8')).toBe(SOURCES[out]);
});

onPosix('nor through a link', () => {
  const folder = scratchFolder(SOURCES);
  symlinkSync('puzzles.json', join(folder, 'board.txt'));
  expect(run('conduit x --out board.txt', folder).status).toBe(2);
});

test('results replace earlier results, and leave the folder valid', () => {
  const folder = scratchFolder({ 'levels.yaml': SOURCES['levels.yaml'] });
  const calls = ['conduit x', 'dungeon levels.yaml --level 1 --seeds 1..2', 'conduit 2026-01-01 --days 2', 'conduit y'];
  for (const call of calls) expect(run(`${call} --out result.json`, folder).status).toBe(0);
  for (const format of ['', ' --format json', '', ''])
    expect(run(`dungeon levels.yaml --level 1 --seed 1 --out result.txt${format}`, folder).status).toBe(0);
  expect(run('validate .', folder).status).toBe(0);
});

test.each([
  ['validate broken.yaml', 1],
  ['dungeon levels.yaml --level 1 --seeds 1..1000000000', 0],
])('with no reader, %s ends with status %d', async (call, expected) => {
  const { child, status } = start(call, scratchFolder({ ...SOURCES, 'broken.yaml': levelOne('stairs: 3') }));
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await status).toBe(expected);
});

onPosix('Ctrl+C leaves the old file and nothing else', async () => {
  const folder = scratchFolder({ 'boards.txt': 'old' });
  const { child, status } = start('conduit 2026-01-01 --days 36000 --out boards.txt', folder);
  await vi.waitFor(() => expect(readdirSync(folder)).toHaveLength(2), 20_000);
  child.kill('SIGINT');
  expect(await status).toBe(130);
  expect([readdirSync(folder), readFileSync(join(folder, 'boards.txt'), 'utf8')]).toEqual([['boards.txt'], 'old']);
});

onPosix.each([
  ['conduit 2026-01-01 --days 36000 --out result', 'conduit x --out result'],
  ['export levels.yaml --seeds 1..90000 --out result', 'export levels.yaml --out result'],
])('what a killed %s leaves goes with the next write', async (killed, next) => {
  const folder = scratchFolder({ 'levels.yaml': SOURCES['levels.yaml'] });
  const { child, status } = start(killed, folder);
  await vi.waitFor(() => expect(readdirSync(folder)).toHaveLength(2), 20_000);
  run('conduit x --out other', folder);
  expect(readdirSync(folder)).toHaveLength(3);
  child.kill('SIGKILL');
  await status;
  expect(run(next, folder).status).toBe(0);
  expect(readdirSync(folder).toSorted()).toEqual(['levels.yaml', 'other', 'result']);
});

test('a broken template is not passed over for another', () => {
  const folder = scratchFolder({ 'levels.yaml': 'level_overrides: [', 'old.yaml': SOURCES['levels.yaml'] });
  expect(run('export . --out game.zip', folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('levels.yaml or old.yaml'),
  });
});

test('escape codes are spelt out in results and messages, and JSON keeps their value', () => {
  const id = '\x1b[31m\x9b\rred';
  const { stdout } = run(`conduit ${id} --format json`, built);
  expect(JSON.parse(stdout).puzzleId).toBe(id);
  const said = [
    stdout,
    run(`conduit ${id}`, built).stdout,
    run(`validate ${id}`, built).stderr,
    run(`conduit --size ${id}`, built).stderr,
  ];
  for (const text of said) expect(text).toMatch(/\\u001b\[31m\\u009b\\(r|u000d)red/);
});
