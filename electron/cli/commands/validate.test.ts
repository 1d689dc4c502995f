// `validate`, as built.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { levelOne } from '../../../shared/project/testing/projects';
import { buildApp } from '../../testing/build-app';
import { writeFiles } from '../../testing/scratch';
import { loadTemplate } from '../load-project';

const root = mkdtempSync(join(tmpdir(), 'portcullis-app-'));
beforeAll(() => buildApp(root));
afterAll(() => rmSync(root, { recursive: true }));

function makeFolder(name: string, files: Record<string, string | Buffer>): string {
  writeFiles(join(root, name), files);
  return name;
}

const validate = (...args: string[]) =>
  spawnSync(process.execPath, ['out/main/cli.js', 'validate', ...args], { cwd: root, encoding: 'utf8' });

test('reports on the named file only, once, and fails on a warning only when strict', () => {
  const folder = makeFolder('mes niveaux é', {
    'levels.yml': levelOne('guaranteed_spawns: {monsters: [{type: goul, count: 1}]}'),
    'entities.yaml': 'monsters:\n  ghoul: {extends: nobody}\n',
    'other.yaml': 'level_overrides: [',
  });
  const file = join(folder, 'levels.yml');
  const line = `${file}:3:43 warning "goul" is no monster in entities.yaml. Did you mean ghoul? [unknown-id]\n`;
  expect(validate(file, file)).toMatchObject({ status: 0, stdout: line });
  expect(validate(file, '--strict').status).toBe(1);

  const { status, stdout } = validate(folder, '--format=json');
  const codes = JSON.parse(stdout).diagnostics.map(({ code }) => code);
  expect([status, codes]).toEqual([1, ['bad-extends', 'unknown-id', 'syntax']]);
});

test('a path that cannot be read is a wrong call, and a file of no known kind is an error', () => {
  const folder = makeFolder('odd', { 'notes.yaml': 'a: 1' });
  expect(validate('nowhere.yaml')).toMatchObject({ status: 2, stderr: expect.stringContaining('no such file') });
  expect(validate(join(folder, 'notes.yaml'))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('[unknown-file]'),
  });
});

test('a folder with no file of a known kind is a wrong call', () => {
  const folder = makeFolder('mistyped', { 'package.json': '{}' });
  expect(validate(folder)).toMatchObject({ status: 2, stderr: expect.stringContaining('holds no level template') });
});

test('a template that was left empty is reported with its folder', () => {
  const folder = makeFolder('emptied', { 'levels.yaml': '', 'puzzles.json': '{"puzzles": []}', 'notes.yaml': '[' });
  expect(validate(folder, '--strict')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^.*levels.yaml:1:1 warning .*\[empty-template]\n$/),
  });
});

test('the totals say when they leave problems out', () => {
  const rooms = (count: number) => levelOne(`special_rooms: [${Array(count).fill(7).join(', ')}]`);
  const folder = makeFolder('flood', { 'all.yaml': rooms(1000), 'cut.yaml': rooms(1001) });
  expect(validate(join(folder, 'all.yaml')).stderr).toMatch(/^1000 errors .* in 1 file\.\n$/);
  expect(validate(join(folder, 'cut.yaml')).stderr).toMatch(/^1000 errors .* More are not listed\.\n$/);
});

test('--fix mends what is certain, round after round, and changes nothing else', () => {
  const saved = (ratio: string, gap: string) =>
    `\ufeff${levelOne(`door_rules:${gap}# Türen\n  spawn_ratio: ${ratio}\nstair: {}`).trimEnd().replaceAll('\n', '\r\n')}`;
  const untouched = {
    'latin.yaml': Buffer.from(levelOne('door_rules: {spawn_ratio: 50} # Türen'), 'latin1'),
    'entities.yaml': Buffer.from('monsters:\t{}\n'),
    'tsconfig.json': Buffer.from('{"a": 1,}'),
  };
  const wide = Buffer.from('\ufefflevel_overrides: {"1": {}}', 'utf16le');
  const folder = makeFolder('fix', { 'levels.yaml': saved('50%', '\t'), 'wide.yaml': wide, ...untouched });

  const { status, stdout } = validate(folder, '--fix');
  expect([status, stdout.match(/(?<=\[)[\w-]+(?=\]$)/gm)]).toEqual([
    1,
    ['tab', 'not-text', 'unknown-key', 'ids-unchecked', 'ids-unchecked'],
  ]);
  const after = readdirSync(join(root, folder)).map((name) => [name, readFileSync(join(root, folder, name))]);
  expect(Object.fromEntries(after)).toEqual({
    'levels.yaml': Buffer.from(saved('0.5', ' ')),
    'wide.yaml': Buffer.from('level_overrides: {1: {}}'),
    ...untouched,
  });
});

test('a command that needs one template lists several rather than guess', async () => {
  const folder = join(root, makeFolder('two', { 'a.yaml': levelOne('stairs: {}'), 'b.yaml': levelOne('stairs: {}') }));
  await expect(loadTemplate(folder)).rejects.toThrow('a.yaml or b.yaml');
  expect(await loadTemplate(join(folder, 'b.yaml'))).toMatchObject({ folder, template: { path: 'b.yaml' } });
});
