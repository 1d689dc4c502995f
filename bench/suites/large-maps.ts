// What costs the window most on a large map: the longest task of each, beside the same on a small one.
import { chromium, type Browser, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/find-browser';
import type { Measurement } from '../measurement';
import { longestTask, withEditor } from '../support/editor-page';

const ROOM = 8;
const [SMALL, LARGE] = [5 * ROOM + 1, 32 * ROOM + 1];
const TARGET_MS = 50;
const PRESSES = 6;
const GAP_MS = 400;

/** Rooms in a grid, with a door in every wall. */
function rowsOf(side: number): string[] {
  const glyphAt = (x: number, y: number) => {
    if (x === y && (x === 2 || x === side - 3)) return x === 2 ? '@' : '>';
    if (x % ROOM !== 0 && y % ROOM !== 0) return '.';
    const isInside = [x, y].every((along) => along > 0 && along < side - 1);
    return isInside && (x % ROOM) + (y % ROOM) === ROOM / 2 ? '+' : '#';
  };
  return Array.from({ length: side }, (_row, y) => Array.from({ length: side }, (_, x) => glyphAt(x, y)).join(''));
}

/** The same as Tiled would save it, with an object for each door. */
function tmxOf(rows: string[]): string {
  const types: Record<string, string> = { '@': 'start', '>': 'stairs', '+': 'door' };
  const objects = rows.flatMap((row, y) =>
    Array.from(row).flatMap((glyph, x) =>
      types[glyph] ? `<object type="${types[glyph]}" x="${x}" y="${y}" width="1" height="1"/>` : [],
    ),
  );
  const cells = Array.from(rows.join(''), (glyph) => Number(glyph === '#'));
  return `<map width="${rows.length}" height="${rows.length}" tilewidth="1" tileheight="1"><layer name="walls">
<data encoding="csv">${cells.join()}</data></layer><objectgroup>${objects.join('')}</objectgroup></map>`;
}

function measure(browser: Browser, side: number): Promise<Record<string, number>> {
  const rows = rowsOf(side);
  const files = {
    'keep.tmx': tmxOf(rows),
    'levels.yaml': `level_overrides:
  1:
    map:
      rows: |\n${rows.map((row) => `        ${row}\n`).join('')}  2:
    map: { file: keep.tmx, legend: { walls: wall } }\n`,
  };
  const pressing = (page: Page, ...keys: string[]) =>
    longestTask(browser, page, async () => {
      for (let press = 0; press < PRESSES; press++) {
        await page.keyboard.press(keys[press % keys.length]!);
        await page.waitForTimeout(GAP_MS);
      }
    });
  return withEditor(browser, files, async (page) => {
    await page.getByRole('button', { name: 'Paint', exact: true }).click();
    await page.locator('.paint-verdict').getByRole('img', { name: 'Completable' }).waitFor();
    await page.keyboard.press('ArrowRight');
    const stroke = await pressing(page, '2', 'Space', 'ControlOrMeta+z');
    for (const key of 'acv') await page.keyboard.press(`ControlOrMeta+${key}`);
    const paste = await pressing(page, 'ArrowRight', 'ArrowLeft');
    await page.keyboard.press('Escape');

    await page.getByRole('combobox', { name: 'Level', exact: true }).selectOption('2');
    await page.getByRole('button', { name: 'Import map' }).click();
    await page.getByRole('dialog').getByRole('img', { name: 'Completable' }).waitFor();
    await page.getByRole('dialog').getByRole('application').focus();
    return {
      'a stroke and its undo': stroke,
      'moving a paste of the whole map': paste,
      'moving the import dialog’s cursor': await pressing(page, 'ArrowRight'),
    };
  });
}

export async function run(): Promise<Measurement[]> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const [small, large] = [await measure(browser, SMALL), await measure(browser, LARGE)];
    return Object.entries(large).map(([work, ms]) => ({
      work: `Longest task in ${work}, at ${LARGE}×${LARGE}`,
      against: `${SMALL}×${SMALL}: ${small[work]!.toFixed(0)} ms`,
      result: `${ms.toFixed(0)} ms`,
      target: `at most ${TARGET_MS} ms`,
      met: ms <= TARGET_MS,
    }));
  } finally {
    await browser.close();
  }
}
