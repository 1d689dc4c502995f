// `edit` and `init` as built, in a copy that has no Electron beside it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { buildApp } from '../../testing/build-app';
import { scratchFolder } from '../../testing/scratch';

const built = mkdtempSync(join(tmpdir(), 'portcullis-app-'));
const cli = join(built, 'out/main/cli.js');
beforeAll(() => buildApp(built));
afterAll(() => rmSync(built, { recursive: true }));

const run = (args, cwd) =>
  spawnSync(process.execPath, [cli, ...args], { cwd, env: { PORTCULLIS_DATA_DIR: scratchFolder() }, encoding: 'utf8' });

async function startEditor(args, dataFolder = scratchFolder()) {
  const child = spawn(process.execPath, [cli, ...args, '--no-open'], { env: { PORTCULLIS_DATA_DIR: dataFolder } });
  const [ended, said] = [once(child, 'exit'), text(child.stderr)];
  const stop = (signal = 'SIGKILL') => (child.kill(signal), ended);
  onTestFinished(() => stop());
  const [url] = await once(createInterface(child.stdout), 'line');
  const call = async (method, argument?) => {
    const body = JSON.stringify({ argument });
    const response = await fetch(url.replace('/?', `/api/call/${method}?`), { method: 'POST', body });
    return (await response.json()).value;
  };
  return { call, stop, said, session: await call('openSession') };
}

test('with no command and no desktop, it says why, serves the sample to a browser and stops cleanly', async () => {
  const dataFolder = scratchFolder();
  const { session, stop, said } = await startEditor([], dataFolder);
  expect(session.project.folder).toBe(join(dataFolder, 'sample'));
  expect(await stop('SIGINT')).toEqual([0, null]);
  expect(await said).toMatch(/^The desktop app cannot start: .+\n.+\nServing the same editor to a browser/);
});

test('after a kill the next start offers the draft, and the real file is untouched', async () => {
  const [file, dataFolder] = [join(scratchFolder({ 'a.yaml': 'old' }), 'a.yaml'), scratchFolder()];
  const first = await startEditor([file, '--browser'], dataFolder);
  expect(first.session.project.initialPath).toBe('a.yaml');
  const draft = { path: 'a.yaml', text: 'unsaved', baseRevision: first.session.project.files[0].revision };
  await first.call('saveDraft', draft);

  const second = await startEditor(['edit', '--browser'], dataFolder);
  expect(second.session.project.drafts).toEqual([]);
  await first.stop();
  expect((await second.call('openSession')).project.drafts).toEqual([draft]);
  expect(readFileSync(file, 'utf8')).toBe('old');
});

test.each([
  [['inti', 'game', '--force'], '"inti" is not a command, a file or a folder. Did you mean "init"?'],
  [['frobnicate'], 'The commands are '],
  [['edit', 'inti'], 'Cannot open inti: there is no such file or folder.'],
  [['notes.txt'], 'notes.txt is not a .yaml, .yml or .json file.'],
  [['edit', '--port=70000'], 'from 0 to 65535'],
  [['init', 'notes.txt'], 'Cannot write the sample to notes.txt: a file is in the way.'],
])('%j is a wrong call', (args, message) => {
  const { status, stderr } = run(args, scratchFolder({ 'notes.txt': '' }));
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('init writes the sample byte for byte, and nothing where a name is taken', () => {
  const folder = scratchFolder({ 'taken/puzzles.json': 'mine' });
  expect(run(['init', 'new/game'], folder).status).toBe(0);
  for (const name of ['entities.yaml', 'levels.yaml', 'puzzles.json']) {
    expect(readFileSync(join(folder, 'new/game', name), 'utf8')).toBe(readFileSync(join('config', name), 'utf8'));
  }
  expect(run(['init', 'taken'], folder)).toMatchObject({ status: 2, stderr: expect.stringContaining('puzzles.json') });
  expect(readdirSync(join(folder, 'taken'))).toEqual(['puzzles.json']);
  expect(readFileSync(join(folder, 'taken/puzzles.json'), 'utf8')).toBe('mine');
});
