import { expectAccessible } from './accessibility';
import { clickTile, floorCanvas, isFramed, pictureOf, placeOfTile } from './dungeon-helpers';
import { expect, test } from './editor-fixture';
import { textOf } from './text-helpers';

const level = (top, bottom) =>
  `level_overrides:\n  1:\n    map:\n      rows: |\n${['#########', top, bottom, '#########'].map((row) => `        ${row}\n`).join('')}`;

test('a painted floor is softlocked, and mended by the offered repair with one undo', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'levels.yaml': level('#...#..a#', '#@.....>#') } });
  const verdict = page.getByRole('status', { name: 'Verdict' });
  await page.getByRole('button', { name: 'Paint', exact: true }).click();
  await expect(verdict).toContainText('Completable');
  await page.getByRole('radio', { name: 'Lock', exact: true }).click();
  await clickTile(page, { x: 4, y: 2 });
  await expect(verdict).toContainText('Softlocked');

  const repairs = page.getByRole('list', { name: 'Repairs' }).getByRole('button');
  await expect(repairs).toHaveText([/^Move the "a" key at 7,1 to 3,1/, /^Add an "a" key/, /^Remove the lock/]);
  await verdict.hover();
  const plain = await pictureOf(page);
  await repairs.first().hover();
  await expect.poll(() => pictureOf(page)).not.toBe(plain);
  await expectAccessible(page, '.repair-strip');
  await repairs.first().click();
  await expect(verdict).toContainText('Completable');
  expect(await textOf(page, 'levels.yaml')).toBe(level('#..a#...#', '#@..A..>#'));
  await page.keyboard.press('ControlOrMeta+z');
  await expect(verdict).toContainText('Softlocked');
  expect(await textOf(page, 'levels.yaml')).toBe(level('#...#..a#', '#@..A..>#'));

  await page.getByRole('tab', { name: /^Problems/ }).click();
  await page.getByRole('list', { name: 'Problems' }).getByRole('button', { name: 'Fix', exact: true }).click();
  await expect(verdict).toContainText('Completable');
});

test('Paint shows the whole of a long repair', async ({ openEditor }) => {
  const tag = 'great_brass_key_of_the_western_gatehouse';
  const legend = `      legend: { a: { key: ${tag} }, A: { door: { key_tag: ${tag} } } }\n`;
  const { page } = await openEditor({ files: { 'levels.yaml': level('#...#..a#', '#@..A..>#') + legend } });
  await page.getByRole('button', { name: 'Paint', exact: true }).click();
  const words = page.getByRole('list', { name: 'Repairs' }).locator('button > span').first();
  await expect(words).toContainText('western gatehouse');
  await expect(words).toBeInViewport({ ratio: 1 });
  expect(await words.evaluate((span) => span.scrollWidth - span.clientWidth)).toBe(0);
});

test('Paint and the import dialog frame a terrain that blocks the way, as they do a door', async ({ openEditor }) => {
  const legend = "      legend: { '~': { terrain: water, while: flippers } }\n";
  const { page } = await openEditor({ files: { 'levels.yaml': level('#...#...#', '#@..~..>#') + legend } });
  await page.getByRole('button', { name: 'Paint', exact: true }).click();
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText('Crossing the water at 4,2 needs');
  await expect.poll(() => isFramed(floorCanvas(page), { x: 4, y: 2 })).toBe(true);
  expect(await isFramed(floorCanvas(page), { x: 2, y: 2 })).toBe(false);

  await page.getByRole('button', { name: 'Import map' }).click();
  const canvas = page.getByRole('dialog').getByRole('application');
  await expect(canvas.locator('canvas')).toBeVisible();
  await expect.poll(() => isFramed(canvas, { x: 4, y: 2 })).toBe(true);
});

test('a dragged key is shown where it would be safe', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'levels.yaml': level('#...#..a#', '#@..A..>#') } });
  await page.getByRole('button', { name: 'Paint', exact: true }).click();
  await page.getByRole('button', { name: 'Move', exact: true }).click();
  const [from, to] = [await placeOfTile(page, { x: 7, y: 1 }), await placeOfTile(page, { x: 6, y: 1 })];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  const words = page.getByText('Green is where the "a" key leaves the floor completable.');
  await expect(words).toBeVisible();
  await page.mouse.up();
  await expect(words).toBeHidden();
});

test('a generated level is mended by its setting', async ({ openEditor }) => {
  const text =
    'level_overrides:\n  1:\n    door_rules: { spawn_ratio: 1.0, locked: { chance: 1.0, key_placement: none } }\n';
  const { page } = await openEditor({ files: { 'levels.yaml': text } });
  await page.getByRole('button', { name: /^Softlocked/ }).click();
  const repair = page.getByRole('button', { name: /^Put each key before its lock/ });
  await expect(repair).toContainText('200 of the first 200 seeds are then completable');
  await repair.hover();
  await repair.click();
  await expect(page.getByRole('button', { name: /^Completable/ })).toBeVisible();
  expect(await textOf(page, 'levels.yaml')).toBe(text.replace('none', 'reachable'));
});

test('repairs that come while the pointer is on a later section move nothing', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'levels.yaml': level('#...#..a#', '#@..A..>#') } });
  const badge = page.getByRole('button', { name: /^Softlocked/ });
  await expect(badge).toBeVisible();
  // The search waits for a timer, which waits for the pointer.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await badge.click();
  const blocker = page.getByRole('list', { name: 'Blocked by' }).getByRole('button');
  await blocker.hover();
  const place = await blocker.boundingBox();
  await page.clock.resume();
  const show = page.getByRole('button', { name: 'Show 3 repairs' });
  await expect(show).toBeVisible();
  expect(await blocker.boundingBox()).toEqual(place);
  await show.click();
  await expect(page.getByRole('list', { name: 'Repairs' }).getByRole('button')).toHaveCount(3);
});
