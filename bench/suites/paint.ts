import { chromium, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/find-browser';
import { generateFloor, toFloorData } from '../../shared/dungeon/generate';
import { planMapLevel } from '../../shared/paint/map-level';
import { applyEdits } from '../../shared/documents/edit/edits';
import { createSeededRandom } from '../../shared/random/seeded-random';
import { resolveLevel } from '../../shared/templates/resolve-level';
import { median, type Measurement } from '../measurement';
import { withEditor } from '../support/editor-page';

const WORK = 'Stroke to picture and verdict';
const MAZE_SIDE = 495;
const WARM_UP_STROKES = 8;
const TIMED_STROKES = 25;
const STROKE_GAP_MS = 250;

const LEVEL = {
  parameters: { map_width: 100, map_height: 100, max_rooms: 120 },
  room_shapes: { rect: 3, round: 1, pillared: 1, pool: 1, cave: 2 },
  door_rules: { spawn_ratio: 0.7, locked: { chance: 0.2 }, secret: { chance: 0.1 } },
};

function template(): string {
  const floor = toFloorData(generateFloor({ level: 1, settings: resolveLevel(LEVEL), puzzles: [] }, '1'));
  const text = 'level_overrides:\n  1: {}\n';
  return applyEdits(text, planMapLevel({ path: 'levels.yaml', text, encoding: 'utf-8' }, floor, 1));
}

/** Passages one tile wide. From the start the only way is east, so a wall there cuts off all the rest. */
function maze(): string {
  const random = createSeededRandom(1);
  const grid = Array.from({ length: MAZE_SIDE }, () => Array.from({ length: MAZE_SIDE }, () => '#'));
  for (let y = 1; y < MAZE_SIDE; y += 2) {
    for (let x = 1; x < MAZE_SIDE; x += 2) {
      grid[y]![x] = '.';
      const goesEast = x < MAZE_SIDE - 2 && (y === 1 || x === 1 || random() < 0.5);
      if (goesEast) grid[y]![x + 1] = '.';
      else if (y > 1) grid[y - 1]![x] = '.';
    }
  }
  grid[1]![1] = '@';
  grid[MAZE_SIDE - 2]![MAZE_SIDE - 2] = '>';
  return `level_overrides:\n  1:\n    map:\n      rows: |\n${grid.map((row) => `        ${row.join('')}\n`).join('')}`;
}

/** From the key event to the end of the frame in which the verdict is that of the new picture. */
function watchStrokes(page: Page) {
  return page.evaluateHandle(() => {
    const watch = { latencies: [] as number[], shown: Promise.resolve() };
    const verdict = document.querySelector('.paint-verdict')!;
    const onKey = ({ key, timeStamp }: KeyboardEvent) => {
      if (key !== ' ') return;
      watch.shown = new Promise((resolve) => {
        const record = () => resolve(void watch.latencies.push(performance.now() - timeStamp));
        const observer = new MutationObserver(() => {
          if (verdict.ariaBusy === 'true') return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(record));
        });
        observer.observe(verdict, { attributeFilter: ['aria-busy'] });
      });
    };
    addEventListener('keydown', onKey, { capture: true });
    return watch;
  });
}

/** Paints the tile beside the start, as wall and as floor by turns. The text takes each stroke in the gap. */
async function strokeToVerdict(page: Page, map: string, targetMs: number): Promise<Measurement> {
  await page.getByRole('button', { name: 'Paint', exact: true }).click();
  await page.locator('.paint-verdict').getByRole('img', { name: 'Completable' }).waitFor();
  await page.keyboard.press('ArrowRight');
  const watch = await watchStrokes(page);
  for (let stroke = 0; stroke < WARM_UP_STROKES + TIMED_STROKES; stroke++) {
    await page.keyboard.press(stroke % 2 === 0 ? '2' : '1');
    await page.waitForTimeout(STROKE_GAP_MS);
    await page.keyboard.press('Space');
    await watch.evaluate(({ shown }) => shown);
  }
  const latencies = (await watch.evaluate((seen) => seen.latencies)).slice(WARM_UP_STROKES);
  return {
    work: `${WORK}, on ${map}`,
    against: `Of ${latencies.length} strokes: ${Math.min(...latencies).toFixed(0)} to ${Math.max(...latencies).toFixed(0)} ms`,
    result: `median ${median(latencies).toFixed(0)} ms`,
    target: `median at most ${targetMs} ms`,
    met: median(latencies) <= targetMs,
  };
}

export async function run(): Promise<Measurement[]> {
  const browser = await chromium.launch({ executablePath: findChromium() }).catch(() => undefined);
  if (!browser) return [{ work: WORK, against: '', result: 'not measured: no Chromium', target: '' }];
  try {
    const on = (text: string, map: string, targetMs: number) =>
      withEditor(browser, { 'levels.yaml': text }, (page) => strokeToVerdict(page, map, targetMs));
    return [await on(template(), 'a 100×100 map', 50), await on(maze(), `a maze of ${MAZE_SIDE}×${MAZE_SIDE}`, 100)];
  } finally {
    await browser.close();
  }
}
