import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { CLI } from './command-helpers';
import { expect, IN_ELECTRON, test } from './editor-fixture';
import { setText, textOf } from './text-helpers';

async function openDialog(page) {
  await page.getByRole('button', { name: /^Export/ }).click();
  return page.getByRole('dialog', { name: 'Export' });
}

const unzip = (path: string) => unzipSync(readFileSync(path));

test('exports a bundle of the unsaved text, then pinned seeds, then the daily site', async ({ openEditor }) => {
  const editor = await openEditor();
  const { page } = editor;
  const edited = (await textOf(page, 'levels.yaml')).replace('spawn_ratio: 0.8', 'spawn_ratio: 0.9');
  await setText(page, 'levels.yaml', edited);
  const dialog = await openDialog(page);
  const exportBy = (name: string) => editor.download(() => dialog.getByRole('button', { name, exact: true }).click());

  await dialog.getByLabel('All levels').uncheck();
  await expect(dialog.getByText('Choose at least one level.')).toBeVisible();
  await dialog.getByLabel('Level 1').check();
  await dialog.getByLabel('Level 5').check();
  await dialog.getByLabel('Last seed').fill('2');
  await dialog.getByLabel('Add daily boards').check();
  await dialog.getByLabel('Days').fill('3');
  await dialog.getByLabel('LDtk').check();
  await dialog.getByLabel('Picture').uncheck();
  await dialog.getByLabel('Runtime script').check();
  await expect(dialog.getByRole('region', { name: 'What goes in' })).toContainText(
    /4 floors.*\.json, \.tmj and \.ldtk.*3 daily boards.*runtime\.js/,
  );
  const zip = await exportBy('Save and export');
  await expect(dialog.getByText(/Wrote 4 floors and 4 boards/)).toBeVisible();
  expect(strFromU8(unzip(zip)['sources/levels.yaml'])).toBe(edited);
  expect(strFromU8(unzip(zip)['runtime.js'].subarray(0, 80))).toContain('levels [1,5]');
  expect(Object.keys(unzip(zip)).filter((path) => path.includes('level-5/seed-2'))).toEqual(
    ['json', 'tmj', 'ldtk'].map((name) => `dungeons/level-5/seed-2.${name}`),
  );
  expect(spawnSync(process.execPath, [CLI, 'verify', zip]).status).toBe(0);

  await dialog.getByRole('radio', { name: 'Pinned' }).click();
  await expect(dialog.getByLabel('Level 5')).toBeDisabled();
  const { floors } = JSON.parse(strFromU8(unzip(await exportBy('Export'))['manifest.json']));
  expect(floors.map(({ level, seed }) => [level, seed])).toEqual([
    [1, '1'],
    [1, 'low tide'],
    [1, '3'],
  ]);

  await dialog.getByRole('radio', { name: 'Daily Conduit site' }).click();
  await dialog.getByLabel('Board size').selectOption('5');
  expect(strFromU8(unzip(await exportBy('Export'))['worker.js'])).toContain('{"size":5,"difficulty":"easy"}');
});

test('each template keeps its own unticked levels', async ({ openEditor }) => {
  const levels = 'level_overrides:\n  1: {}\n  2: {}\n';
  const { page } = await openEditor({ files: { 'a/levels.yaml': levels, 'b/levels.yaml': levels } });
  const dialog = await openDialog(page);
  await dialog.getByLabel('Level 2').uncheck();
  await dialog.getByRole('combobox', { name: 'Template' }).selectOption('b/levels.yaml');
  await expect(dialog.getByLabel('Level 2')).toBeChecked();
  await dialog.getByLabel('Level 1').uncheck();
  await dialog.getByRole('combobox', { name: 'Template' }).selectOption('a/levels.yaml');
  await expect(dialog.getByLabel('Level 1')).toBeChecked();
  await expect(dialog.getByLabel('Level 2')).not.toBeChecked();
});

test('lists what refuses an export, shows progress, and cancels', async ({ openEditor }) => {
  test.skip(IN_ELECTRON, 'The desktop asks where to save first, in a dialog of the system.');
  const rules = (ratio) =>
    `level_overrides:\n  1:\n    door_rules: { spawn_ratio: ${ratio}, locked: { chance: 1, key_placement: none } }\n`;
  const editor = await openEditor({ files: { 'levels.yaml': rules(50) } });
  const dialog = await openDialog(editor.page);
  const start = () => dialog.getByRole('button', { name: 'Export', exact: true }).click();
  const reasons = dialog.getByRole('list', { name: 'Reasons' });

  await start();
  await expect(reasons).toContainText(/levels.yaml:3:\d+ .*spawn_ratio/);
  editor.write('levels.yaml', rules(1));
  await start();
  await expect(reasons).toHaveText('Level 1 is softlocked on seed 1.');

  await dialog.getByLabel('Allow softlocked floors').check();
  await dialog.getByLabel('Last seed').fill('100000');
  await editor.page.keyboard.press('Enter');
  await expect(dialog.getByRole('button', { name: 'Export', exact: true })).toBeFocused();
  await expect(dialog.getByText(/[1-9]\d* of 100,000/)).toBeVisible();
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(dialog.getByText('Cancelled. Nothing was written.')).toBeVisible();
  await editor.page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
});

test("exports from among thousands of a game's other files, and reports none of them", async ({ openEditor }) => {
  const others = Object.fromEntries(Array.from({ length: 2100 }, (_, k) => [`data/${k}.json`, k % 2 ? '{}' : '']));
  const editor = await openEditor({ files: { ...others, 'levels.yaml': 'level_overrides:\n  1: {}\n' } });
  const dialog = await openDialog(editor.page);
  const zip = await editor.download(() => dialog.getByRole('button', { name: 'Export', exact: true }).click());
  expect(Object.keys(unzip(zip))).toContain('dungeons/level-1/seed-1.json');
  await expect(editor.page.getByText(/limit for a project|\d+\.json/)).toHaveCount(0);
});

test('in a low window, tells of a floor at risk, and refuses it when strict', async ({ openEditor }) => {
  test.skip(IN_ELECTRON, 'The desktop asks where to save first, in a dialog of the system.');
  const others = [2, 3, 4, 5, 6, 7].map((level) => `  ${level}: {}\n`).join('');
  const levels = `keys: { a: { consumed: true } }\nlevel_overrides:\n  1: { map: { rows: [".A.@a.A.>"] } }\n${others}`;
  const { page } = await openEditor({ files: { 'levels.yaml': levels } });
  await page.setViewportSize({ width: 1366, height: 625 });
  const dialog = await openDialog(page);
  await dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await expect(dialog.getByText(/^Wrote 7 floors/)).toBeInViewport({ ratio: 1 });
  await expect(dialog.getByRole('list', { name: 'Warnings' })).toContainText('Level 1 is at risk on seed 1.');

  await dialog.getByLabel('Strict').check();
  await dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await expect(dialog.getByRole('list', { name: 'Reasons' })).toContainText('Level 1 is at risk on seed 1.');
});

test('an open template that does not parse is not passed over for another', async ({ openEditor }) => {
  const files = { 'a.yaml': 'level_overrides:\n  1: {}\n', 'levels.yaml': 'level_overrides:\n  1: {\n' };
  const { page } = await openEditor({ files, file: 'levels.yaml' });
  const dialog = await openDialog(page);
  await expect(dialog.getByText(/^levels.yaml cannot be read. Line \d/)).toBeVisible();
  const start = dialog.getByRole('button', { name: 'Export', exact: true });
  await expect(start).toBeDisabled();
  await dialog.getByRole('combobox', { name: 'Template' }).selectOption('a.yaml');
  await expect(start).toBeEnabled();
});
