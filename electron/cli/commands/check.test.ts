// `check` as built, on real threads, files and a git repository.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { buildApp } from '../../testing/build-app';
import { scratchFolder, writeFiles } from '../../testing/scratch';

const built = mkdtempSync(join(tmpdir(), 'portcullis-app-'));
beforeAll(() => buildApp(built));
afterAll(() => rmSync(built, { recursive: true }));

const SMALL = 'parameters: {map_width: 40, map_height: 30, max_rooms: 20, min_room_size: 4, max_room_size: 6}';
const locks = (chance, placement = 'reachable') =>
  `${SMALL}, door_rules: {spawn_ratio: 1, locked: {chance: ${chance}, key_placement: ${placement}}}`;
const template = (...levels) => `level_overrides:\n${levels.map((level, k) => `  ${k + 1}: {${level}}\n`).join('')}`;
const pins = (...list) =>
  JSON.stringify({ formatVersion: 1, pins: list.map((pin) => ({ template: 'levels.yaml', ...pin })) });

function project(files) {
  const cwd = scratchFolder(files);
  const env = { ...process.env, GITHUB_WORKSPACE: cwd };
  const run = (...call) =>
    spawnSync(process.execPath, [join(built, 'out/main/cli.js'), 'check', '--seeds=1..40', '--jobs=1', ...call], {
      cwd,
      env,
      encoding: 'utf8',
    });
  return { cwd, run, json: (...call) => JSON.parse(run(...call, '--format=json').stdout) };
}

test('the sample passes', () => {
  const { status, stdout } = project({}).run(resolve('config'), '--seeds=1..200', '--strict');
  expect([status, stdout]).toEqual([0, expect.stringContaining('6 of 6 levels passed')]);
});

test('a level with errors fails, and the others are still swept', () => {
  const { run, json } = project({ 'levels.yaml': template('layout: 7', locks(0.5), locks(0.5, 'anywhere')) });
  expect(json('.')).toMatchObject({
    ok: false,
    diagnostics: [{ line: 2, severity: 'error' }],
    levels: [
      { level: 1, ok: false, failures: [] },
      { level: 2, ok: true, metrics: { softlocked: { mean: 0 } } },
      { level: 3, ok: false, line: 4, failures: [{ metric: 'softlocked', expected: '0%' }] },
    ],
  });
  expect(run('.')).toMatchObject({ status: 1, stdout: expect.stringMatching(/expected 0%\. Open seeds \d+, /) });
});

test('pins that cannot be read fail it, beside a named file too', () => {
  const { run } = project({ 'levels.yaml': template(SMALL), 'portcullis.json': '{ "formatVersion": 1, "pins": 7 }' });
  expect(run('levels.yaml')).toMatchObject({ status: 1, stdout: expect.stringContaining('portcullis.json:1:') });
});

test('a path with no level is a wrong call, and no pass', () => {
  expect(project({ 'puzzles.json': '{ "puzzles": [] }' }).run('.')).toMatchObject({ status: 2, stdout: '' });
});

test("a game's program runs only with --trust", () => {
  const floor = JSON.stringify({ tiles: ['...'], start: { x: 0, y: 0 }, stairsDown: { x: 2, y: 0 } });
  const { run } = project({
    'game/levels.yaml': template(`generator: {command: ${JSON.stringify([process.execPath, 'floors.cjs'])}}`),
    'game/floors.cjs': `require('readline').createInterface(process.stdin).on('line', () => console.log('${floor}'));`,
  });
  expect(run('game')).toMatchObject({ status: 2, stderr: expect.stringContaining('add --trust') });
  expect(run('game', '--trust')).toMatchObject({ status: 0, stdout: expect.stringContaining('1 of 1 level passed') });
});

describe('--against', () => {
  const MAP = 'map: {file: ../maps/a.txt}';
  const hasGit = spawnSync('git', ['--version']).status === 0;

  test.skipIf(!hasGit)('a revision gives its own maps, and the work tree is left alone', () => {
    const { cwd, run, json } = project({
      'game/levels.yaml': template(locks(0.1), MAP, SMALL, 'layout: 7', SMALL),
      'game/portcullis.json': pins({ level: 2, seed: 'low tide' }, { level: 3, seed: '1' }),
      'maps/a.txt': '@...>\n',
    });
    const git = (...call) =>
      execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...call], { cwd, stdio: 'pipe' });
    git('init');
    git('add', '.');
    git('commit', '--no-gpg-sign', '-m', 'First');
    writeFiles(cwd, {
      'game/levels.yaml': `${template(locks(0.6), MAP, `name: Hall, ${SMALL}`, SMALL)}  9: {${SMALL}}\n`,
      'maps/a.txt': '@.#.>\n',
    });
    const status = String(git('status', '--porcelain'));
    const result = json('game', '--against=HEAD');
    expect(result).toMatchObject({
      levels: [
        { status: 'changed', changes: { doors: { seedsChanged: 0 } } },
        { status: 'changed', seedsChanged: 40, pinsChanged: [{ seed: 'low tide', verdict: 'softlocked' }] },
        { status: 'unchanged', name: 'Hall', pinsChanged: [] },
        { status: 'not-compared', ok: true },
        { status: 'new' },
      ],
      removed: [{ level: 5 }],
    });
    expect(json('game/levels.yaml', '--against=HEAD')).toEqual(result);
    expect(String(git('status', '--porcelain'))).toBe(status);
    expect(run('game', '--against=nowhere')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/no such revision/),
    });
  });

  test('a folder, and each format keeps names, seeds and notes as text', () => {
    const odd = '<b>@team</b> `x` | 100%, a::b';
    const { cwd, run } = project({
      'old/levels.yaml': template(locks(0)),
      'new/levels.yaml': template(`name: "${odd}", expect: {doors: 0}, ${locks(0.9)}`),
      'new/portcullis.json': pins({ level: 1, seed: odd, note: `one\n::error::${odd}` }),
    });
    const printed = (format, ...rest) => run('new', '--against=old', `--format=${format}`, ...rest).stdout;

    const [error, notice, totals, ...rest] = printed('github').trimEnd().split('\n');
    expect(error).toMatch(
      /^::error file=new\/levels.yaml,line=2,title=Level 1 \(<b>@team<\/b> `x` \| 100%25%2C a%3A%3Ab\)::doors/,
    );
    expect([notice, totals, rest]).toEqual([
      expect.stringMatching(/^::notice /),
      expect.stringMatching(/^0 of 1 /),
      [],
    ]);

    const markdown = printed('markdown', '--report=out/report');
    expect(markdown).toContain(`Level 1 \`\`${odd}\`\``);
    expect(markdown.replaceAll(/``.*?``/g, '')).not.toMatch(/<b>|@team/);

    const page = readFileSync(join(cwd, 'out/report/index.html'), 'utf8');
    expect(page).not.toMatch(/<b>|<script|(?:src|href)="(?!data:|#)/);
    expect(page.match(/<figcaption>\w+/g)).toEqual(['Seed', 'Before', 'After'].map((word) => `<figcaption>${word}`));
  });
});

test('--report replaces an earlier report, and no other page', () => {
  const { cwd, run } = project({ 'levels.yaml': template(SMALL), 'index.html': '<!doctype html>The game' });
  expect([run('.', '--report=out').status, run('.', '--report=out').status]).toEqual([0, 0]);
  expect(run('.', '--report=.')).toMatchObject({ status: 2, stdout: '' });
  expect(readFileSync(join(cwd, 'index.html'), 'utf8')).toContain('The game');
});
