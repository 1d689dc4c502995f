import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Browser, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/find-browser';
import { median, type Measurement } from '../measurement';
import { longestTask, placeCursorAfter, withEditor } from '../support/editor-page';
import { BLOCK, worldOf } from '../support/large-world';

const SAVES = 6;
const KEY_GAP_MS = 400;
/** For the outline's verdicts, which follow in a worker of their own. */
const SETTLE_MS = 3000;

/** Resolves with the time at which the toolbar shows the verdict. */
const whenShown = (page: Page, verdict: string): Promise<number> =>
  page.evaluate(
    (wanted) =>
      new Promise<number>((resolve) => {
        const look = () =>
          document.querySelector('.dungeon-verdict')?.textContent.includes(wanted)
            ? resolve(Date.now())
            : requestAnimationFrame(look);
        look();
      }),
    verdict,
  );

/** Each save takes a key out of one map, or puts it back, so that the verdict changes. */
function measure(browser: Browser, count: number) {
  const maps = worldOf(count);
  const { path, text } = maps[count / 2]!;
  const files = {
    ...Object.fromEntries(maps.map((map) => [map.path, map.text])),
    'levels.yaml': `level_overrides:\n  1:\n    map: ${JSON.stringify({ file: 'm0.tmx', ...BLOCK })}\n`,
  };
  return withEditor(browser, files, async (page, folder) => {
    const times: number[] = [];
    const redraws: number[] = [];
    for (let save = 0; save < SAVES; save++) {
      await page.waitForTimeout(SETTLE_MS);
      const isBroken = save % 2 === 0;
      const shown = whenShown(page, isBroken ? 'Softlocked' : 'Completable');
      const savedAt = Date.now();
      writeFileSync(join(folder, path), isBroken ? text.replace(/<object type="key".*/, '') : text);
      times.push((await shown) - savedAt);
      await page.locator('.dungeon-view[aria-busy=false]').waitFor();
      redraws.push(Date.now() - savedAt);
    }
    await page.waitForTimeout(SETTLE_MS);
    const task = await longestTask(browser, page, async () => {
      await page.getByRole('button', { name: 'Overview' }).click();
      await page.getByRole('button', { name: 'm1', exact: true }).click();
      await page.getByRole('application', { name: /in m1$/ }).waitFor();
    });
    await placeCursorAfter(page, 'map: ');
    const keyTask = await longestTask(browser, page, () => page.keyboard.type('    ', { delay: KEY_GAP_MS }));
    return { ms: median(times), redrawMs: median(redraws), task, keyTask };
  });
}

export async function run(): Promise<Measurement[]> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const [few, many] = [await measure(browser, 10), await measure(browser, 100)];
    return [
      {
        work: 'From saving one map of a world of 100 files and 2,000,000 tiles to its new verdict on screen',
        against: `10 files: ${few.ms.toFixed(0)} ms`,
        result: `${many.ms.toFixed(0)} ms; redrawn after ${many.redrawMs.toFixed(0)} ms`,
        target: 'under 1 s',
        met: many.ms < 1000,
      },
      {
        work: 'The longest task in opening its overview, and an area from that',
        against: `10 files: ${few.task.toFixed(0)} ms`,
        result: `${many.task.toFixed(0)} ms`,
        target: 'under 100 ms',
        met: many.task < 100,
      },
      {
        work: 'The longest task while typing in its template',
        against: `10 files: ${few.keyTask.toFixed(0)} ms`,
        result: `${many.keyTask.toFixed(0)} ms`,
        target: 'under 50 ms',
        met: many.keyTask < 50,
      },
    ];
  } finally {
    await browser.close();
  }
}
