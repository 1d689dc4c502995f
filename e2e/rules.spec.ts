import { clickTile, floorCanvas, pictureOf } from './dungeon-helpers';
import { expect, test } from './editor-fixture';
import { RULES_LEVEL } from './rules-level';

test('a floor of switches and conditions is explained, seen in each state, lost and won', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'levels.yaml': RULES_LEVEL }, file: 'levels.yaml' });
  const legend = page.getByRole('list', { name: 'Legend' });
  await expect(legend).toContainText(/Barrier.*Crystal switch.*Pit or warp.*Ledge.*Water \(needs something\)/);
  await clickTile(page, { x: 9, y: 1 });
  await expect(page.getByRole('region', { name: 'Selection' })).toContainText('The crystal switch set to blue');

  const red = await pictureOf(page);
  await page.getByRole('radiogroup', { name: 'Crystal switch' }).getByRole('radio', { name: 'blue' }).click();
  await expect.poll(() => pictureOf(page)).not.toBe(red);
  await page.getByRole('button', { name: 'Graph' }).click();
  await expect(page.getByRole('button', { name: /^Water at .* Needs the flippers/ })).toBeVisible();

  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(floorCanvas(page)).toBeFocused();
  const messages = page.getByRole('log', { name: 'Messages' });
  for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(messages).toContainText('Crossing the water needs the flippers.');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('list', { name: 'Switches' })).toHaveText('Crystal switch: blue');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  await page.getByRole('button', { name: 'Undo the mistake' }).click();
  await page.getByRole('button', { name: 'Replay walkthrough' }).click();
  await expect(page.getByText(/^You reached the stairs/)).toBeVisible({ timeout: 30_000 });
});
