import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder, writeFiles } from '../testing/scratch';
import { answerCall } from './arguments';
import { chooseProject } from './choose-project';
import { ProjectHost } from './project-host';

const EXPORT = { target: 'bundle', templatePath: 'a.yaml', seeds: { from: 1, to: 2 }, force: false };

function startHost({ dataFolder = scratchFolder(), exporter = vi.fn(), ...shellParts } = {}) {
  const folder = scratchFolder({ 'a.yaml': 'old' });
  const shell = { kind: 'desktop', emit: vi.fn(), deliverExport: (name, write) => write(name), ...shellParts };
  const host = new ProjectHost({ project: { folder }, dataFolder, shell, exporter });
  onTestFinished(() => host.close());
  return { folder, shell, call: (method, argument?) => answerCall(host, method, argument) };
}

describe('arguments', () => {
  test.each([
    ['../b.yaml', 'outside the project'],
    ['sub/../../b.yaml', 'outside the project'],
    ['/b.yaml', 'outside the project'],
    ['sub//b.yaml', 'not a valid file name'],
    ['b\0.yaml', 'not a valid file name'],
    ['', 'not a valid file name'],
    ['.github/b.yml', 'hidden'],
    ['b.sh', 'not a .yaml, .yml or .json file'],
    [7, 'Wrong'],
  ])('the path %j is refused by every call that takes one', async (path, message) => {
    const { call, folder } = startHost();
    const argument = { ...EXPORT, path, templatePath: path, text: '', encoding: 'utf-8', baseRevision: null };
    for (const method of ['saveFile', 'saveDraft', 'discardDraft', 'runExport']) {
      expect(await call(method, argument)).toEqual({ ok: false, message: expect.stringContaining(message) });
    }
    expect(readdirSync(folder)).toEqual(['a.yaml']);
  });

  test.each(['close', 'constructor', '__proto__', undefined])('%s is not a call', async (method) => {
    expect(await startHost().call(method)).toEqual({ ok: false, message: 'The host has no such call.' });
  });

  test('a wrong field is named', async () => {
    const reply = await startHost().call('saveFile', { path: 'a.yaml', text: '', encoding: 'x', baseRevision: null });
    expect(reply.message).toMatch(/^Wrong encoding for saveFile/);
  });
});

describe('exporting', () => {
  test('reports progress, runs one at a time and can be cancelled', async () => {
    const progress = { stage: 'Floors', done: 1, total: 2 };
    const exporter = vi.fn(async (_folder, _request, _destination, { onProgress, signal }) => {
      onProgress(progress);
      await once(signal, 'abort');
      return { status: 'cancelled' };
    });
    const { call, shell, folder } = startHost({ exporter });
    const running = call('runExport', EXPORT);
    expect((await call('runExport', EXPORT)).message).toContain('Another export is still running');
    await call('cancelExport');
    expect((await running).value).toEqual({ status: 'cancelled' });
    expect(exporter.mock.lastCall.slice(0, 2)).toEqual([folder, EXPORT]);
    expect(shell.emit.mock.calls).toEqual([[{ type: 'export-progress', progress }]]);

    exporter.mockRejectedValueOnce(new Error('No room.'));
    expect(await call('runExport', EXPORT)).toEqual({ ok: false, message: 'No room.' });
  });
});

describe('changing the project', () => {
  test("the old page's last calls still go to the old project", async () => {
    const other = scratchFolder();
    const { call, folder } = startHost({ pickFolder: async () => other });
    await call('openSession');
    expect((await call('openFolder', {})).value).toBe(true);
    await call('saveFile', { path: 'late.yaml', text: '', encoding: 'utf-8', baseRevision: null });
    await call('writeState', { key: 'tabs', value: ['a.yaml'] });
    expect((await call('openSession')).value.project).toEqual(
      expect.objectContaining({ folder: other, files: [], state: {} }),
    );

    await call('openFolder', { recent: folder });
    const { files, state } = (await call('openSession')).value.project;
    expect([files.length, state]).toEqual([2, { tabs: ['a.yaml'] }]);
  });

  test('the page cannot name a folder of its own choosing', async () => {
    const { call } = startHost({ pickFolder: vi.fn() });
    expect((await call('openFolder', { recent: scratchFolder() })).message).toContain('not a recent project');
    expect((await startHost().call('openFolder', {})).message).toContain('In a browser');
  });
});

test('without a path: the last project that still exists, or a copy of the sample that keeps its edits', async () => {
  const dataFolder = scratchFolder();
  const sample = await chooseProject(undefined, dataFolder);
  expect(readdirSync(sample.folder)).toContain('levels.yaml');
  writeFiles(sample.folder, { 'levels.yaml': 'edited' });

  const { call, folder } = startHost({ dataFolder });
  await call('openSession');
  expect(await chooseProject(undefined, dataFolder)).toEqual({ folder });
  rmSync(folder, { recursive: true });
  expect(await chooseProject(undefined, dataFolder)).toEqual(sample);
  expect(readFileSync(join(sample.folder, 'levels.yaml'), 'utf8')).toBe('edited');
});
