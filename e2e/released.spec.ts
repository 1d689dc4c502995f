// The fixtures are what each release stored. Never make them again: every later release must open these very files.
import { cpSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { startDailyRuntime } from '../electron/export/testing/daily-runtime';
import { nameFor } from '../electron/host/records';
import { test as commandTest } from './command-helpers';
import { expect, test } from './editor-fixture';
import { ROOT } from './editor-shells';
import { textOf } from './text-helpers';

const fixture = (release, path) => join(ROOT, `e2e/fixtures/release-${release}`, path);
const read = (release, path) => readFileSync(fixture(release, path), 'utf8');

/** Opens the project with all that the release kept beside it, and takes its draft back. */
async function reopen(openEditor, release) {
  const names = readdirSync(fixture(release, 'project'));
  const files = Object.fromEntries(names.map((name) => [name, read(release, `project/${name}`)]));
  const editor = await openEditor({ files });
  // A page that is still loading its code would fail without its server.
  await expect(editor.page.getByRole('button', { name: /^Command palette/ })).toBeVisible();
  await editor.kill();
  const personal = join(editor.folder, '../data/projects', nameFor(editor.folder));
  cpSync(fixture(release, 'personal'), personal, { recursive: true });
  // A fresh draft is left alone if some process happens to have its editor's id.
  for (const name of readdirSync(join(personal, 'drafts'))) utimesSync(join(personal, 'drafts', name), 1, 1);
  const page = await editor.restart();

  await page.getByRole('button', { name: 'Restore draft' }).click();
  expect(await textOf(page, 'entities.yaml')).toBe(`# Türen, unsaved\n${files['entities.yaml']}`);
  await expect(page.getByRole('region', { name: 'Changed on disk' })).toHaveCount(0);
  return page;
}

test('the window reopens as release 1.1 left it, draft and all', async ({ openEditor }) => {
  const page = await reopen(openEditor, '1.1');
  await expect(page.getByRole('button', { name: 'Graph', exact: true })).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page.getByRole('status', { name: 'Whereabouts' })).toHaveText('Turn 20 at 11, 4');

  await page.getByRole('button', { name: /^Export/ }).click();
  const dialog = page.getByRole('dialog', { name: 'Export' });
  await expect(dialog.getByLabel('Last seed')).toHaveValue('12');
  await expect(dialog.getByLabel('Level 3')).not.toBeChecked();
  await expect(dialog.getByLabel('LDtk')).toBeChecked();
});

test('the window reopens as release 1.0 left it, draft and all', async ({ openEditor }) => {
  const page = await reopen(openEditor, '1.0');
  await expect(page.getByRole('button', { name: 'Light theme' })).toBeVisible();
  await expect(page.getByRole('tab', { name: 'Playtest', selected: true })).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Seed' })).toHaveValue('7');

  const { turn, position } = JSON.parse(read('1.0', 'walks.json')).at(-1).shown;
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  const whereabouts = `Turn ${turn} at ${position.x}, ${position.y}`;
  await expect(page.getByRole('status', { name: 'Whereabouts' })).toHaveText(whereabouts);

  await page.getByRole('tab', { name: 'Puzzles', exact: true }).click();
  const command = page.getByLabel('Playtest command', { exact: true });
  await command.press('ArrowUp');
  await expect(command).toHaveValue('wait 2');
  await command.fill('look');
  await command.press('Enter');
  await expect(page.getByRole('log', { name: 'Playtest transcript' })).toContainText('(ferryman): Solved');

  await page.getByRole('tab', { name: 'Conduit' }).click();
  await expect(page.getByLabel('Board id')).toHaveValue('cellar');
  await expect(page.getByRole('tabpanel', { name: 'Conduit' }).getByRole('button', { name: /^Undo/ })).toBeEnabled();
});

commandTest("the daily site keeps release 1.0's scores, and its page what a player left", async ({ scratch, page }) => {
  expect(scratch.portcullis(['daily', 'site', '--size', '4']).status).toBe(0);
  const runtime = startDailyRuntime(readFileSync(join(scratch.folder, 'site/worker.js'), 'utf8'));
  try {
    const [site, database] = [String(await runtime.ready), await runtime.getD1Database('DB')];
    for (const sql of read('1.0', 'scores.sql').split(';\n').filter(Boolean)) await database.prepare(sql).run();
    const stored = JSON.parse(read('1.0', 'daily-page.json'));
    await page.addInitScript((entries) => localStorage.length || Object.assign(localStorage, entries), stored);

    await page.goto(`${site}?puzzleId=2024-05-01`);
    const leaders = page.getByRole('list', { name: 'Fastest' }).getByRole('listitem');
    await expect(leaders).toHaveText([/^1ADA \(you\)1 hint/, /^2Anonymous.*1:01$/, '3Anonymous2 hints50:00']);
    const unsent = async () => (await page.request.get(`${site}api/conduit/leaderboard?puzzleId=2024-05-02`)).json();
    await expect.poll(unsent).toMatchObject({ total: 1 });

    const key = 'CONDUIT_PROGRESS:2024-05-03';
    await page.goto(`${site}?puzzleId=2024-05-03`);
    await page.getByRole('button', { name: 'Hint' }).click();
    const { cells, moves } = JSON.parse(stored[key]);
    expect(JSON.parse(await page.evaluate((name) => localStorage.getItem(name), key))).toMatchObject({ cells, moves });
  } finally {
    await runtime.dispose();
  }
});
