// Follows docs/tutorial.md step by step. `npm run docs:pictures` runs it to take the manual's screenshots.
import { join } from 'node:path';
import sharp from 'sharp';
import { clickTile, countOf, floorCanvas, floorOnDisk } from './dungeon-helpers';
import { expect, projectIn, test } from './editor-fixture';
import { ROOT } from './editor-shells';
import { cursorLine, putCursorAfter, textOf } from './text-helpers';

const TAKING_PICTURES = Boolean(process.env.PORTCULLIS_PICTURES);
const SETTLE_MS = 2000;
const WINDOW = { width: 1440, height: 860 };
const WINDOW_WITH_GRAPH = { ...WINDOW, width: 1860 };
const LONG_WAIT = { timeout: 120_000 };
const SEED = '7';
const LADDER = { x: 20, y: 2 };
const BRIDGE = { x: 11, y: 13 };

if (TAKING_PICTURES) test.use({ colorScheme: 'dark', viewport: WINDOW });

test('the tutorial can be followed', async ({ openEditor }) => {
  test.slow();
  const editor = await openEditor({ files: projectIn(join(ROOT, 'config')) });
  const { page } = editor;
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  const showView = (name) => page.getByRole('tab', { name, exact: true }).click();
  const verdict = (name) => page.getByRole('toolbar', { name: 'Floor' }).getByRole('img', { name });
  const picture = async (name, size = WINDOW) => {
    if (!TAKING_PICTURES) return;
    await page.setViewportSize(size);
    await page.mouse.move(90, 650);
    await page.waitForTimeout(SETTLE_MS);
    await sharp(await page.screenshot())
      .png({ palette: true, dither: 0 })
      .toFile(join(ROOT, `docs/pictures/${name}.png`));
    await page.setViewportSize(WINDOW);
  };
  const outline = page.getByRole('list', { name: 'Outline' });
  const graph = page.getByRole('region', { name: 'Lock-and-key graph' });
  const showLevel = async (level) => {
    await outline.getByRole('button', { name: `Level ${level}` }).click();
    await expect(floorCanvas(page)).toHaveAccessibleName(new RegExp(`level ${level}`));
  };
  const sample = editor.read('levels.yaml');
  const undo = async () => {
    await page.keyboard.press('ControlOrMeta+z');
    await expect.poll(() => textOf(page, 'levels.yaml')).toBe(sample);
  };

  await test.step('read a floor', async () => {
    await button('Route').click();
    await expect(floorCanvas(page)).toHaveAccessibleName('Floor of level 1, seed 1');
    await expect(verdict('Completable')).toBeVisible();
    await expect(countOf(page, 'Keys needed')).toHaveText('1');
    await picture('dungeon');
    await button('Route').click();

    const gate = floorOnDisk(editor).doors.find(({ locked }) => locked);
    await clickTile(page, gate);
    await expect(page.getByRole('region', { name: 'Selection' })).toContainText('bronze_key');
    await picture('why');
    await page.keyboard.press('Escape');
    await page.getByRole('textbox', { name: 'Seed' }).fill(SEED);
    await expect(floorCanvas(page)).toHaveAccessibleName(`Floor of level 1, seed ${SEED}`);
    await expect(countOf(page, 'Keys needed')).toHaveText('1');
  });

  if (TAKING_PICTURES) {
    await showLevel(2);
    await picture('rooms');
    await showLevel(5);
    await picture('maps');
    await button('Overview').click();
    await picture('worlds');
    await button('Overview').click();
  }

  await test.step('change the gates', async () => {
    await showLevel(4);
    await button('Graph').click();
    for (const name of [/waders/, /pump/, /^Gate/])
      await expect(graph.getByRole('button', { name }).first()).toBeVisible();
    await picture('progression', WINDOW_WITH_GRAPH);
    await button('Graph').click();

    await showLevel(6);
    await expect(countOf(page, 'Locks')).toHaveText('4');
    await putCursorAfter(page, 'small_key\n          count: 3');
    for (const key of ['Shift+ArrowLeft', '2']) await page.keyboard.press(key);
    await expect(countOf(page, 'Locks')).toHaveText('3');
    await undo();
  });

  await test.step('break a tower, and repair it', async () => {
    await showLevel(5);
    const [cistern] = floorOnDisk(editor, 5).areas;
    await clickTile(page, { x: cistern.x + LADDER.x, y: cistern.y + LADDER.y });
    await expect(floorCanvas(page)).toHaveAccessibleName(/in gallery$/);
    await page.keyboard.press('PageDown');
    await expect(floorCanvas(page)).toHaveAccessibleName(/in cistern$/);

    await button('Paint').click();
    await page.getByRole('radio', { name: 'Wall', exact: true }).click();
    await clickTile(page, BRIDGE);
    const painted = page.getByRole('status', { name: 'Verdict' });
    await expect(painted).toContainText('At risk');
    const repair = page.getByRole('list', { name: 'Repairs' }).getByRole('button').first();
    await expect(repair).toContainText('Move the small key');
    await picture('lose');
    await repair.click();
    await expect(painted).toContainText('Completable');
    await button('Stop painting').click();
    await page.keyboard.press('ControlOrMeta+z');
    await expect(verdict('At risk')).toBeVisible();
    await undo();
  });

  await test.step('roll the dice', async () => {
    await showLevel(3);
    const locksBefore = Number(await countOf(page, 'Locks').innerText());
    await page.getByRole('slider', { name: 'Locked' }).press('End');
    await expect.poll(async () => Number(await countOf(page, 'Locks').innerText())).toBeGreaterThan(locksBefore);
    await undo();
    await expect(countOf(page, 'Locks')).toHaveText(String(locksBefore));

    await putCursorAfter(page, 'chance: 0.3');
    for (const key of ['Backspace', 'Backspace', 'Backspace', '3', '0']) await page.keyboard.press(key);
    await expect(page.getByRole('list', { name: 'Problems' })).toContainText('0.3');
    await picture('problem');
    await button('Fix').click();
    await expect.poll(() => cursorLine(page)).toBe('chance: 0.3');
  });

  await test.step('catch a softlock', async () => {
    await page.getByLabel('Key placement').selectOption({ label: 'Anywhere' });
    await showView('Seeds');
    await page.getByLabel('Seeds to sweep').selectOption('1000');
    await page.getByRole('button', { name: /^Softlocked [1-9]/ }).click();
    await expect(page.getByText(/of 1,000 seeds match/)).toBeVisible(LONG_WAIT);
    await picture('seeds');
    await page
      .getByRole('button', { name: /^Open seed/ })
      .first()
      .click();
    await expect(verdict('Softlocked')).toBeVisible();
    await page.getByLabel('Key placement').selectOption({ label: 'Reachable' });
    await expect(verdict('Completable')).toBeVisible();
  });

  await test.step('tune to a target', async () => {
    await showView('Seeds');
    await button('Tune…').click();
    await page.getByLabel('Value of target 1').fill('4');
    await button('Find values').click();
    await expect(page.getByRole('row', { name: /^Locked doors .* Met$/ })).toBeVisible(LONG_WAIT);
    await picture('tune');
    await button('Accept').click();
    await page.getByRole('radio', { name: 'Statistics' }).click();
    await expect(page.getByRole('figure', { name: 'Locked doors' }).getByTitle(/^Against/)).toHaveText(/^\+[12]\./);
    await picture('statistics');
    await putCursorAfter(page, 'lockedDoors: 1.5-2.5');
    for (const key of [...Array(7).fill('Backspace'), '3', '-', '5']) await page.keyboard.press(key);
    await page.keyboard.press('ControlOrMeta+s');
    await expect.poll(() => editor.read('levels.yaml')).toContain('lockedDoors: 3-5\n');
  });

  await test.step('walk it', async () => {
    await showView('Dungeon');
    await page.getByRole('textbox', { name: 'Seed' }).fill(SEED);
    await expect(floorCanvas(page)).toHaveAccessibleName(`Floor of level 3, seed ${SEED}`);
    await button('Play').click();
    await expect(floorCanvas(page)).toBeFocused();
    const whereabouts = page.getByRole('status', { name: 'Whereabouts' });
    const atStart = await whereabouts.innerText();
    await page.keyboard.press('x');
    await expect(whereabouts).not.toHaveText(atStart);
    await picture('walk');
    await button('Stop').click();
  });

  await test.step('solve a puzzle', async () => {
    await button("The Ferryman's Toll", outline).click();
    await page.getByRole('textbox', { name: 'Your answer' }).fill('the river');
    await page.keyboard.press('Enter');
    await expect(page.getByText('1 of 6 solved')).toBeVisible();
    await picture('puzzles');
    await showView('Conduit');
    await expect(button('Use in puzzle')).toBeEnabled();
    await picture('conduit');
  });

  await test.step('export', async () => {
    await showView('Dungeon');
    await button('Export').click();
    const dialog = page.getByRole('dialog', { name: 'Export' });
    await dialog.getByLabel('Last seed').fill('3');
    await picture('export');
    await editor.download(() => button('Export', dialog).click());
    await expect(dialog.getByText(/Wrote 18 floors/)).toBeVisible(LONG_WAIT);
  });
});
