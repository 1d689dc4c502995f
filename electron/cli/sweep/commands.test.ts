// `sweep` and `tune` as built, on real threads and files.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { buildApp } from '../../testing/build-app';
import { scratchFolder } from '../../testing/scratch';

const built = mkdtempSync(join(tmpdir(), 'portcullis-app-'));
const cli = join(built, 'out/main/cli.js');
beforeAll(() => buildApp(built));
afterAll(() => rmSync(built, { recursive: true }));

const template = (chance) =>
  [
    '\ufeff# Caves, façade and all.',
    'level_overrides:',
    '  1:',
    '    parameters: {map_width: 40, map_height: 30,   max_rooms: 20, min_room_size: 4, max_room_size: 6}',
    '    door_rules:',
    '      spawn_ratio: 0.8',
    `      locked: {chance: ${chance}, key_placement: anywhere}   # for now`,
  ].join('\r\n');

function project() {
  const cwd = scratchFolder({ 'new.yaml': template(0.5), 'old.yaml': template(0.1) });
  const run = (call, ...rest) =>
    spawnSync(process.execPath, [cli, ...call.split(' '), ...rest], { cwd, encoding: 'utf8' });
  return { cwd, run, read: () => readFileSync(join(cwd, 'new.yaml'), 'utf8') };
}

describe('sweep', () => {
  const CALL = 'sweep new.yaml --level 1 --seeds=-99..700 --against old.yaml';
  const QUERY = ['--where', 'softlocked and doors > 5'];

  test('gives the same figures for any number of workers, and in every format', () => {
    const { run } = project();
    const { stdout } = run(`${CALL} --format json --jobs 1`, ...QUERY);
    expect(run(`${CALL} --format json --jobs 3`, ...QUERY).stdout).toBe(stdout);
    const { seeds, metrics, against, matches } = JSON.parse(stdout);
    expect(seeds).toBe(800);
    expect(metrics.doors).toEqual(against.metrics.doors);
    expect(against.changes.lockedDoors.mean).toBeCloseTo(metrics.lockedDoors.mean - against.metrics.lockedDoors.mean);
    expect(matches.length).toBeGreaterThan(40);

    const [header, ...rows] = run(`${CALL} --format csv`, ...QUERY)
      .stdout.trim()
      .split('\n')
      .map((line) => line.split(','));
    expect(rows.map(([seed]) => seed)).toEqual(matches);
    expect(new Set(rows.map((row) => row[header.indexOf('softlocked')]))).toEqual(new Set(['1']));
    expect(rows.map((row) => row[header.indexOf('against.softlocked')])).toContain('0');

    const table = run(CALL, ...QUERY).stdout;
    expect(table).toMatch(new RegExp(`lockedDoors +${metrics.lockedDoors.mean.toFixed(2)} `));
    expect(table).toContain(`${matches.length} of 800 seeds match: ${matches[0]} `);
  });

  test('points at the fault in a query', () => {
    expect(project().run(CALL, '--where', 'doors > 1 and romos < 5')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('Did you mean rooms?\n  doors > 1 and romos < 5\n                ^^^^^'),
    });
  });

  test.skipIf(process.platform === 'win32')('streams CSV from a range with no end in sight, until Ctrl+C', async () => {
    const call = 'sweep new.yaml --level 1 --seeds 1..999999999999 --format csv --jobs 1'.split(' ');
    const child = spawn(process.execPath, [cli, ...call], { cwd: project().cwd });
    onTestFinished(() => void child.kill('SIGKILL'));
    let printed = '';
    await new Promise((arrived) =>
      child.stdout.on('data', (rows) => (printed += rows).includes('\n300,') && arrived(0)),
    );
    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([130, null]);
    expect(printed).toMatch(/\n$/);
  });
});

describe('tune', () => {
  const CALL = 'tune new.yaml --level 1 --vary door_rules.locked.chance --target';

  test('proposes without writing, and then writes only that number', () => {
    const { run, read } = project();
    const proposal = JSON.parse(run(`${CALL} lockedDoors=5.5 --format json`).stdout);
    expect([proposal.met, read()]).toEqual([true, template(0.5)]);
    expect(proposal.failures).toMatchObject([{ metric: 'softlocked', raised: true }]);
    const value = String(proposal.settings[0].value).replace(/^\d$/, '$&.0');
    expect(run(`${CALL} lockedDoors=5.5 --write`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`+      locked: {chance: ${value},`),
    });
    expect(read()).toBe(template(value));
  });

  test('writes nothing when the target is out of reach', () => {
    const { run, read } = project();
    expect(run(`${CALL} lockedDoors=90 --write`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/nearest/),
    });
    expect(read()).toBe(template(0.5));
  });

  test('takes an unknown setting for a wrong call', () => {
    const { status, stderr } = project().run(`${CALL} doors=5 --vary door_rules.spawn_rate`);
    expect([status, stderr]).toEqual([2, expect.stringContaining('Did you mean door_rules.spawn_ratio?')]);
  });
});
