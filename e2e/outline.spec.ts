import { expect, test } from './editor-fixture';
import { putCursorAfter, setText, textOf } from './text-helpers';

const levels = (rows: string) =>
  `level_overrides:\n  1:\n    map: {rows: ["${rows}"]}\n  2: {}\n  3: {require: rooms > 900, max_attempts: 1}\n`;

test('the outline gives each level a verdict, and Problems lists a map that is lost', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'levels.yaml': levels('@.A.a>') } });
  const row = (level: number) => page.getByRole('navigation').getByRole('button', { name: `Level ${level}` });
  await expect(row(1)).toHaveAccessibleDescription(/^Softlocked on every seed/);
  await expect(row(2)).toHaveAccessibleDescription(/^Completable on seed 1/);
  await expect(row(3)).toHaveAccessibleDescription(/^Unmet on seed 1/);
  await page.getByRole('tab', { name: /Problems/ }).click();
  await expect(page.getByText('Level 1 is softlocked')).toBeVisible();

  await setText(page, 'levels.yaml', levels('@a.A.>'));
  await expect(row(1)).toHaveAccessibleDescription(/^Completable on every seed/);
  await expect(page.getByText('Level 1 is softlocked')).toBeHidden();
});

test('the outline never shows a verdict from before a change, and follows the toolbar at once', async ({
  openEditor,
}) => {
  const { page } = await openEditor({ files: { 'levels.yaml': levels('@a.A.>') } });
  const row = (level: number) => page.getByRole('navigation').getByRole('button', { name: `Level ${level}` });
  await expect(row(3)).toHaveAccessibleDescription(/^Unmet on seed 1/);
  // The outline's own verdicts wait for a timer.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await setText(page, 'levels.yaml', levels('@.A.a>').replace('900', '1'));
  await expect(page.getByRole('button', { name: /^Softlocked/ })).toBeVisible();
  await expect(row(1)).toHaveAccessibleDescription(/^Softlocked/);
  await expect(row(2)).toHaveAccessibleDescription(/^Completable on seed 1/);
  await expect(row(3)).toHaveAccessibleDescription(/^Not proved since it changed/);

  await page.getByRole('button', { name: 'Next seed' }).click();
  await expect(row(2)).toHaveAccessibleDescription(/^Not proved since it changed/);
  await page.clock.resume();
  await expect(row(3)).toHaveAccessibleDescription(/^Completable on seed 2/);
});

test('a suggested name is replaced by what is typed', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'levels.yaml': levels('@.>') } });
  await page.getByRole('button', { name: 'New file' }).click();
  const name = page.getByRole('dialog').getByLabel('Name');
  await expect(name).toBeFocused();
  await page.keyboard.type('crypt');
  await expect(name).toHaveValue('crypt');
});

test('F2 says which map files name the puzzle too', async ({ openEditor }) => {
  const seal =
    '<object type="Seal" x="8" y="0" width="8" height="8"><properties><property name="id" value="dial"/></properties></object>';
  const files = {
    'keep.tmx': `<map width="3" height="1" tilewidth="8" tileheight="8"><objectgroup>${seal}</objectgroup></map>`,
    'levels.yaml':
      'level_overrides:\n  1:\n    map: {file: keep.tmx, start: [0, 0], stairs: [2, 0], legend: {Seal: {door: {puzzle: $id}}}}\n',
    'puzzles.json': '{"puzzles": [{"id": "dial", "name": "Dial", "description": "Brass.", "type": "Logic"}]}',
  };
  const { page } = await openEditor({ files, file: 'puzzles.json' });
  await putCursorAfter(page, '"id": "di');
  await page.keyboard.press('F2');
  await page.getByRole('textbox', { name: /^Rename input/ }).fill('sun');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('dial is also named in keep.tmx');
  await page.getByRole('button', { name: 'Rename everywhere else' }).click();
  await expect.poll(() => textOf(page, 'puzzles.json')).toContain('"id": "sun"');
});
