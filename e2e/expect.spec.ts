import { expect, test } from './editor-fixture';
import { putCursorAfter, textOf } from './text-helpers';

const TEMPLATE = `level_overrides:
  1:
    parameters: { map_width: 40, map_height: 30, max_rooms: 20, min_room_size: 4, max_room_size: 6 }
    door_rules: { spawn_ratio: 0.8, locked: { chance: 0.5 } }
`;
const files = { 'levels.yaml': TEMPLATE };
const textIn = (page) => expect.poll(() => textOf(page, 'levels.yaml'));

test('writes an expectation, sees it missed, and opens a seed behind the miss', async ({ openEditor }) => {
  const { page } = await openEditor({ files });
  await page.getByRole('tab', { name: 'Seeds' }).click();
  await page.getByLabel('Seeds to sweep').selectOption('1000');
  await page.getByRole('radio', { name: 'Expect' }).click();
  await page.getByLabel('Metric to expect').selectOption('lockedDoors');
  await page.getByRole('button', { name: /^Expect \d/ }).click();
  await textIn(page).toMatch(/\n {4}expect:\n {6}lockedDoors: [\d.]+-[\d.]+\n$/);
  const row = page.getByRole('row', { name: /^Locked doors/ });
  await expect(row).toContainText('Met');

  await row.getByRole('textbox').fill('1-0');
  await page.keyboard.press('Enter');
  await expect(row.getByRole('alert')).toContainText('Write 0-1.');
  await row.getByRole('textbox').fill('0-1');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Expectations 1 missed' })).toBeVisible();

  const seed = row.getByRole('button', { name: /^Open seed/ }).first();
  const name = await seed.innerText();
  await seed.click();
  await expect(page.getByRole('textbox', { name: 'Seed', exact: true })).toHaveValue(name);
  await page.getByRole('tab', { name: 'Seeds' }).click();
  await row.getByRole('button', { name: /^Remove/ }).click();
  await textIn(page).toBe(TEMPLATE);
});

test('expect is completed as it is typed', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'levels.yaml': `${TEMPLATE}    expect:\n      doors: 1+\n` } });
  await putCursorAfter(page, '1+');
  await page.keyboard.press('Enter');
  await page.keyboard.type('needsS', { delay: 30 });
  await expect(page.locator('.suggest-widget .monaco-list-row').first()).toContainText('needsSearch');
  await page.keyboard.press('Tab');
  await page.keyboard.type('10-30', { delay: 30 });
  await expect(page.getByRole('button', { name: /^Level 1/ }).getByRole('img', { name: '1 error' })).toBeVisible();
  await page.keyboard.type('%');
  await textIn(page).toContain('doors: 1+\n      needsSearch: 10-30%\n');
  await expect(page.getByRole('img', { name: '1 error' })).toHaveCount(0);
});

test('a level is named from the outline, and its name follows its number', async ({ openEditor }) => {
  const { page } = await openEditor({ files });
  await page.getByRole('button', { name: /^Level 1/ }).dblclick();
  await page.getByRole('textbox', { name: 'Name' }).fill('Crypt: <b>');
  await page.keyboard.press('Enter');
  await textIn(page).toBe(TEMPLATE.replace('1:\n', '1:\n    name: "Crypt: <b>"\n'));
  await expect(page.getByRole('button', { name: 'Level 1 Crypt: <b>' })).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Level', exact: true })).toHaveText('1 · Crypt: <b>');
});

test('removing an expectation or a target leaves the focus in its list', async ({ openEditor }) => {
  const { page } = await openEditor({
    files: { 'levels.yaml': 'level_overrides:\n  1: { expect: { doors: 0-90 } }\n' },
  });
  await page.getByRole('tab', { name: 'Seeds' }).click();
  await page.getByRole('radio', { name: 'Expect' }).click();
  await page.getByRole('button', { name: 'Remove the expectation of doors' }).press('Enter');
  await expect.soft(page.getByRole('table')).toBeFocused();

  await page.getByRole('button', { name: 'Tune…' }).click();
  await page.getByRole('button', { name: 'Add a target' }).click();
  await page.getByRole('button', { name: 'Remove target 2' }).press('Enter');
  await expect(page.getByRole('group', { name: 'Targets' })).toBeFocused();
});
