import { expect, test } from './editor-fixture';
import { setText } from './text-helpers';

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
