import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { unzipSync, zipSync } from 'fflate';
import { CLI, test } from './command-helpers';

const template = (doorRules: string) =>
  `level_overrides:\n  1:\n    parameters: { map_width: 40, map_height: 30 }\n    door_rules: ${doorRules}\n`;
const SOUND = template('{ spawn_ratio: 1 }');

test('a zip is the same from any folder and time zone, and verify tells it from a damaged one', ({ scratch }) => {
  for (const [name, TZ] of [
    ['a', 'Asia/Tokyo'],
    ['b', 'America/Adak'],
  ]) {
    scratch.write(`${name}/levels.yaml`, SOUND);
    expect(
      scratch.portcullis(['export', name, '--out', `${name}.zip`, '--daily', '2026-02-07'], { TZ }).stdout,
    ).toMatch(`Wrote 1 floor and 1 board in 15 files to ${name}.zip`);
  }
  expect(readFileSync(join(scratch.folder, 'a.zip')).equals(readFileSync(join(scratch.folder, 'b.zip')))).toBe(true);
  scratch.write('b.zip', 'PK');
  expect(['a.zip', 'b.zip', 'c.zip'].map((zip) => scratch.portcullis(['verify', zip]).status)).toEqual([0, 1, 2]);
});

test('several threads make the zip that a single core makes, and find the same problems', ({ scratch }) => {
  test.skip(process.platform !== 'linux' || availableParallelism() < 2, "It takes two cores, and Linux's taskset.");
  scratch.write('levels.yaml', SOUND);
  const call = ['export', '.', '--seeds', '1..200', '--formats', 'tmj', '--out'];
  const core = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))![1];
  expect(scratch.portcullis([...call, 'many.zip']).stderr).toBe('');
  expect(scratch.run('taskset', ['-c', core, process.execPath, CLI, ...call, 'one.zip']).stderr).toBe('');
  const [many, one] = ['many.zip', 'one.zip'].map((name) => readFileSync(join(scratch.folder, name)));
  expect(many.equals(one)).toBe(true);

  const files = unzipSync(many);
  for (const path of Object.keys(files)) if (/7\.json$|9\.tmj$/.test(path)) delete files[path];
  writeFileSync(join(scratch.folder, 'damaged.zip'), zipSync(files, { level: 0 }));
  const { stdout } = scratch.portcullis(['verify', 'damaged.zip']);
  expect(stdout.match(/is missing/g)).toHaveLength(40);
  expect(scratch.run('taskset', ['-c', core, process.execPath, CLI, 'verify', 'damaged.zip']).stdout).toBe(stdout);
});

test('verify names what a folder has lost, and does not wait on a pipe', ({ scratch }) => {
  test.skip(process.platform === 'win32', 'Windows has no named pipes among its files.');
  scratch.write('levels.yaml', SOUND);
  scratch.portcullis(['export', '.', '--out', 'out']);
  scratch.run('sh', ['-c', 'rm -r out/sources; touch out/sources; mkfifo pipe.zip']);
  const { status, stdout } = scratch.portcullis(['verify', 'out']);
  expect([status, stdout]).toEqual([1, expect.stringContaining('sources/levels.yaml is missing.')]);
  expect(scratch.portcullis(['verify', 'pipe.zip']).status).toBe(2);
});

test('softlocked floors refuse an export until it is forced', ({ scratch }) => {
  scratch.write('levels.yaml', template('{ spawn_ratio: 1, locked: { chance: 1, key_placement: none } }'));
  const refused = scratch.portcullis(['export', '.', '--out', 'out', '--seeds', '1..2']);
  expect([refused.status, readdirSync(scratch.folder)]).toEqual([1, ['levels.yaml']]);
  expect(refused.stderr).toMatch(/Level 1 is softlocked on seeds 1, 2 .*\n.*--force/);
  expect(scratch.portcullis(['export', '.', '--out', 'out', '--force']).stdout).toContain('1 floor (1 softlocked)');
  expect(scratch.portcullis(['verify', 'out']).status).toBe(0);
});

test("a template in a subfolder finds its pins at the project's root", ({ scratch }) => {
  scratch.write('acts/one.yaml', SOUND);
  const pins = [{ template: 'acts/one.yaml', level: 1, seed: 'kept' }];
  scratch.write('portcullis.json', JSON.stringify({ formatVersion: 1, pins }));
  expect(scratch.portcullis(['export', 'acts/one.yaml', '--out', 'out', '--pinned']).stderr).toBe('');
  expect(readdirSync(join(scratch.folder, 'out/dungeons/level-1'))).toContain('seed-kept.json');
});

test('a write that fails midway says why, and leaves the earlier bundle', ({ scratch }) => {
  test.skip(process.platform === 'win32', 'Windows has no limit on file size to set.');
  scratch.write('levels.yaml', SOUND);
  scratch.portcullis(['export', '.', '--out', 'out.zip']);
  const earlier = readFileSync(join(scratch.folder, 'out.zip'));
  const call = [process.execPath, CLI, 'export', '.', '--out', 'out.zip', '--seeds', '1..5'];
  const { status, stderr } = scratch.run('sh', ['-c', 'ulimit -f 20; exec "$@"', 'sh', ...call]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/Cannot write out.zip: .* a file this large/)]);
  expect(readdirSync(scratch.folder)).toEqual(['levels.yaml', 'out.zip']);
  expect(readFileSync(join(scratch.folder, 'out.zip')).equals(earlier)).toBe(true);
});

test('Ctrl-C midway leaves nothing behind', async ({ scratch }) => {
  test.skip(process.platform === 'win32', 'Windows cannot send Ctrl-C to a child.');
  scratch.write('levels.yaml', SOUND);
  const args = [CLI, 'export', '.', '--out', 'new/out', '--seeds', '1..2000', '--force'];
  const child = spawn(process.execPath, args, { cwd: scratch.folder });
  const exit = once(child, 'exit');
  try {
    await expect.poll(() => readdirSync(scratch.folder, { recursive: true }).join()).toContain('seed-2.json');
  } finally {
    child.kill('SIGINT');
  }
  expect([(await exit)[0], readdirSync(scratch.folder)]).toEqual([130, ['levels.yaml']]);
});
