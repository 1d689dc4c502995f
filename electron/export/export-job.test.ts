import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundleRequest, smallTemplate, sourcesOf } from '../../shared/bundle/testing/bundles';
import { verifyArchive } from '../../shared/bundle/verify';
import { reasonFor } from '../files/file-errors';
import { withArchive } from './disk-archive';
import { runExportJob } from './export-job';
import { Staging } from './staging';
import { scratchFolder } from '../testing/scratch';

const files = sourcesOf({ 'levels.yaml': smallTemplate('door_rules: { spawn_ratio: 1 }') });
const DAILY = { target: 'daily', options: {} };

/** What `exportFiles` does, without its thread. */
async function exportTo(destination, request = bundleRequest(), onProgress = () => {}) {
  const staging = await Staging.open(destination);
  const result = await runExportJob({ request, files, destination, draft: staging.draft }, onProgress);
  if (result.status === 'written') await staging.commit(request.target);
  await staging.discard();
  return result;
}

const snapshot = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .toSorted()
    .map((path) => [path, statSync(join(folder, path)).isFile() && readFileSync(join(folder, path), 'latin1')]);

describe.each(['bundle', 'bundle.ZIP'])('into %s', (name) => {
  test('a later export replaces an earlier one whole', async () => {
    const folder = scratchFolder();
    const place = join(folder, 'new', 'deep', name);
    await exportTo(place, bundleRequest({ seeds: { from: 1, to: 2 } }));
    await exportTo(place, bundleRequest({ seeds: { from: 3, to: 3 } }));
    const { manifest, problems } = withArchive(place, verifyArchive);
    expect([manifest.floors.map(({ seed }) => seed), problems]).toEqual([['3'], []]);
    expect([readdirSync(folder), readdirSync(join(place, '..'))]).toEqual([['new'], [name]]);
  });

  test('a bundle and a daily site never replace each other', async () => {
    for (const [first, second] of [
      [DAILY, bundleRequest()],
      [bundleRequest(), DAILY],
    ]) {
      const place = join(scratchFolder(), name);
      expect((await exportTo(place, first)).status).toBe('written');
      expect((await exportTo(place, second)).status).toBe('failed');
    }
  });
});

test.each([
  ['a folder of other files', 'out', { 'out/notes.txt': 'mine' }, /has no manifest.json/],
  ["a web app's folder", 'out', { 'out/manifest.json': '{"formatVersion": 1, "files": []}' }, /not written by/],
  ['a newer bundle', 'out', { 'out/manifest.json': '{"format": "portcullis-bundle", "formatVersion": 4}' }, /newer/],
  ['a file', 'out', { out: 'mine' }, /a file, not a folder/],
  ['a file that is no zip', 'out.zip', { 'out.zip': 'mine' }, /not a zip/],
  ['a folder named like a zip', 'out.zip', { 'out.zip/notes.txt': 'mine' }, /not a file/],
  ['a path through a file', 'out/bundle', { out: 'mine' }, /part of its path is a file/],
])('%s is left alone', async (_what, name, present, message) => {
  const folder = scratchFolder(present);
  const before = snapshot(folder);
  expect(await exportTo(join(folder, name))).toEqual({ status: 'failed', message: expect.stringMatching(message) });
  expect(snapshot(folder)).toEqual(before);
});

test('a map that was edited by hand is not replaced, but one that was deleted is', async () => {
  const folder = scratchFolder();
  await exportTo(folder);
  const map = join(folder, 'dungeons/level-1/seed-1.tmj');
  writeFileSync(map, 'edited');
  expect((await exportTo(folder)).message).toContain('seed-1.tmj has been changed');
  expect(readFileSync(map, 'utf8')).toBe('edited');
  rmSync(map);
  expect((await exportTo(folder)).status).toBe('written');
});

test("a bundle's folder keeps its repository, and is not replaced while it holds someone's file", async () => {
  const folder = scratchFolder({ '.git/HEAD': 'main' });
  await exportTo(folder);
  expect((await exportTo(folder)).status).toBe('written');
  expect(readFileSync(join(folder, '.git/HEAD'), 'utf8')).toBe('main');
  writeFileSync(join(folder, 'dungeons', 'mine.tmx'), 'drawn by hand');
  expect((await exportTo(folder)).message).toContain('dungeons/mine.tmx');
});

test('a file that is put there during the export is not lost', async () => {
  const folder = scratchFolder();
  const result = await exportTo(folder, bundleRequest(), () => writeFileSync(join(folder, 'notes.txt'), 'mine'));
  expect([result.status, readdirSync(folder)]).toEqual(['failed', ['notes.txt']]);
});

test('a link to a folder is written through', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'real'));
  symlinkSync(join(folder, 'real'), join(folder, 'link'), 'junction');
  await exportTo(join(folder, 'link'));
  expect(withArchive(join(folder, 'real'), verifyArchive).problems).toEqual([]);
});

test("a daily site is updated, and keeps its owner's settings and files", async () => {
  const folder = scratchFolder();
  await exportTo(folder, DAILY);
  const own = ['wrangler.toml', 'package.json', 'public/logo.svg'];
  for (const name of own) writeFileSync(join(folder, name), 'mine');
  await exportTo(folder, { target: 'daily', options: { size: 9 } });
  expect(own.map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual(['mine', 'mine', 'mine']);
  expect(readFileSync(join(folder, 'worker.js'), 'utf8')).toContain('const options = {"size":9,"difficulty":"easy"};');
});

test('a refusal makes no folder on the way to the destination', async () => {
  const folder = scratchFolder();
  const result = await exportTo(join(folder, 'new/site'), {
    target: 'daily',
    options: { size: 4, difficulty: 'hard' },
  });
  expect(result).toEqual({ status: 'refused', reasons: [expect.stringContaining('too small')] });
  expect(readdirSync(folder)).toEqual([]);
});

test.each([
  ['a new folder', 'new', ['fulfilled', 'rejected']],
  ['a folder that exists', '.', ['fulfilled', 'fulfilled']],
])('of two exports at once to %s, one stays whole', async (_, name, outcomes) => {
  const destination = join(scratchFolder(), name);
  const stagings = [await Staging.open(destination), await Staging.open(destination)];
  for (const [seed, { draft }] of stagings.entries()) {
    await runExportJob(
      { request: bundleRequest({ seeds: { from: seed, to: seed } }), files, destination, draft },
      () => {},
    );
  }
  const commits = await Promise.allSettled(stagings.map((staging) => staging.commit('bundle')));
  await Promise.all(stagings.map((staging) => staging.discard()));
  expect(commits.map(({ status }) => status).toSorted()).toEqual(outcomes);
  for (const commit of commits) if ('reason' in commit) expect(reasonFor(commit.reason)).toContain('another');
  expect(withArchive(destination, verifyArchive).problems).toEqual([]);
  expect(readdirSync(destination).filter((entry) => entry.startsWith('.'))).toEqual([]);
});
