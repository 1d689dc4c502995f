import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { eventually, scratchFolder } from '../testing/scratch';
import { PersonalData } from './personal-data';

const draft = (text, path = 'a.yaml') => ({ path, text, baseRevision: 'r1' });
const recordsIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('.json'))
    .map((path) => join(folder, path));

function editor(dataFolder, project = '/game', hasPage = () => true) {
  const data = new PersonalData(dataFolder, project, hasPage);
  onTestFinished(() => data.close());
  return data;
}

/** Leaves a draft on disk as if the process with this id had written it. */
async function draftLeftBy(pid, folder, text) {
  const before = recordsIn(folder);
  await editor(folder).saveDraft(draft(text));
  const file = recordsIn(folder).find((path) => !before.includes(path));
  const renamed = join(dirname(file), basename(file).replace(/^\d+/, pid));
  renameSync(file, renamed);
  return renamed;
}

test('drafts and state outlive the editor, in the order written, for their own project', async () => {
  const folder = scratchFolder();
  const first = editor(folder);
  await Promise.all([
    ...['one', 'two', 'half a pair \uD83D'].map((text) => first.saveDraft(draft(text))),
    first.saveDraft(draft('', 'b.yaml')),
    first.discardDraft('b.yaml'),
    first.writeState({ key: '__proto__', value: { seed: '7' } }),
    first.writeState({ key: '../gone', value: 1 }),
    first.writeState({ key: '../gone', value: null }),
    first.close(),
  ]);
  expect(await editor(folder, '/other').load()).toEqual({ drafts: [], state: {} });
  const { drafts, state } = await editor(folder).load();
  expect(drafts).toEqual([draft('half a pair \uD83D')]);
  expect(Object.entries(state)).toEqual([['__proto__', { seed: '7' }]]);
});

test("two editors at once keep their drafts apart, and each other's state", async () => {
  const folder = scratchFolder();
  const [left, right] = [editor(folder), editor(folder)];
  await left.saveDraft(draft('left'));
  expect((await right.load()).drafts).toEqual([]);
  await right.saveDraft(draft('right'));
  await right.discardDraft('a.yaml');
  await Promise.all([left.writeState({ key: 'a', value: 1 }), right.writeState({ key: 'b', value: 2 })]);
  expect(await left.load()).toEqual({ drafts: [draft('left')], state: { a: 1, b: 2 } });
});

test('of two abandoned drafts the newer is offered first, and the older is not lost', async () => {
  const folder = scratchFolder();
  const deadPid = spawnSync(process.execPath, ['--version']).pid;
  utimesSync(await draftLeftBy(deadPid, folder, 'older'), 1, 1);
  await draftLeftBy(deadPid, folder, 'newer');
  const next = editor(folder);
  expect((await next.load()).drafts).toEqual([draft('newer')]);
  await next.discardDraft('a.yaml');
  expect((await next.load()).drafts).toEqual([draft('older')]);
});

test('a draft is recovered even when another program now has the process id of its editor', async () => {
  const folder = scratchFolder();
  const file = await draftLeftBy(process.ppid, folder, 'before the power cut');
  expect((await editor(folder).load()).drafts).toEqual([]);
  utimesSync(file, 1, 1);
  expect((await editor(folder).load()).drafts).toEqual([draft('before the power cut')]);
});

test('an editor holds on to its drafts only while a page shows them', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'Date'] });
  onTestFinished(() => vi.useRealTimers());
  const folder = scratchFolder();
  const [watched, forgotten] = [true, false].map((hasPage) => editor(folder, '/game', () => hasPage));
  await watched.saveDraft(draft('watched', 'b.yaml'));
  const [file] = recordsIn(folder);
  await forgotten.saveDraft(draft('forgotten'));
  vi.setSystemTime(Date.now() + 3_600_000);
  vi.advanceTimersToNextTimer();
  await eventually(() => expect(statSync(file).mtimeMs).toBeGreaterThan(vi.getRealSystemTime()));

  const next = editor(folder);
  expect((await next.load()).drafts).toEqual([draft('forgotten')]);
  await next.close();
  expect((await forgotten.load()).drafts).toEqual([draft('forgotten')]);
});

test('a draft of UTF-16 without a mark, as release 1.1 stored it, keeps its text', async () => {
  const folder = scratchFolder();
  const first = editor(folder);
  await first.saveDraft({ ...draft('Türen'), encoding: 'utf-16le' });
  await first.close();
  expect((await editor(folder).load()).drafts).toEqual([draft('Türen')]);
});

test('a damaged record reads as absent, and one from a newer release is left unharmed', async () => {
  const folder = scratchFolder();
  const data = editor(folder);
  for (const key of ['a', 'b']) await data.writeState({ key, value: 1 });
  const [damaged, newer] = recordsIn(folder);
  const fromTheFuture = JSON.stringify({ ...JSON.parse(readFileSync(newer, 'utf8')), formatVersion: 2 });
  writeFileSync(damaged, '{"formatVers');
  writeFileSync(newer, fromTheFuture);
  expect((await data.load()).state).toEqual({});

  for (const key of ['a', 'b']) await data.writeState({ key, value: 2 });
  expect(Object.values((await data.load()).state)).toEqual([2]);
  expect(readFileSync(newer, 'utf8')).toBe(fromTheFuture);
});

test('without a usable data folder the project opens, and a draft fails aloud', async () => {
  const data = editor(join(scratchFolder({ blocked: '' }), 'blocked'));
  expect(await data.load()).toEqual({ drafts: [], state: {} });
  await expect(data.saveDraft(draft('text'))).rejects.toThrow(/Cannot write to .*blocked.*is a file/);
});
