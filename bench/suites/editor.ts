import { chromium, type Browser, type Page } from '@playwright/test';
import { floorsDuring } from '../../e2e/floors-during';
import { findChromium } from '../../scripts/find-browser';
import { median, type Measurement } from '../measurement';
import { longestTask, placeCursorAfter, withEditor } from '../support/editor-page';
import { longProject } from '../support/long-template';
import { sampleTexts } from '../support/projects';

const WARM_UP_KEYS = 6;
const TIMED_KEYS = 48;
/** Uneven, as people type. A steady beat would meet the draft's timer at every key, or at none. */
const KEY_GAPS_MS = [150, 310, 190, 270, 130, 230, 350];
const PAN_STEPS = 150;
const RATIO = 'spawn_ratio: 0.';
const COMMENT = 'The share of';
const PICTURE_TARGET_MS = 20;
const LARGE_FLOOR_TARGET_MS = 25;
const CAVES_TARGET_MS = 50;
const TASK_TARGET_MS = 50;

const largeLevel = (side: number, rooms: number) => ({
  'levels.yaml': `level_overrides:
  1:
    parameters: { map_width: ${side}, map_height: ${side}, max_rooms: ${rooms} }
    door_rules:
      # ${COMMENT} corridors with doors.
      spawn_ratio: 0.8
      locked: { chance: 0.3 }
      secret: { chance: 0.2 }
`,
});

const CAVES = {
  'levels.yaml': `level_overrides:
  1:
    parameters: { map_width: 400, map_height: 300, max_rooms: 3000, min_room_size: 6, max_room_size: 12 }
    room_shapes: { cave: 2, round: 1, pool: 1, pillared: 1 }
    terrain: { patches: [{ type: grass, share: 0.2 }] }
    door_rules: { spawn_ratio: 0.8, locked: { chance: 0.1 } }
`,
};

const pauseAfter = (page: Page, key: number) => page.waitForTimeout(KEY_GAPS_MS[key % KEY_GAPS_MS.length]!);

/** Each key changes a level's `spawn_ratio`, and the length of the text, so that all the later levels move. */
async function typeRatios(page: Page, keys: number): Promise<void> {
  await placeCursorAfter(page, RATIO, '\n  1:');
  await typeDigits(page, keys);
}

async function typeDigits(page: Page, keys: number, afterKey?: () => Promise<unknown>): Promise<void> {
  for (let key = 0; key < keys; key++) {
    await page.keyboard.press(key < 2 || key % 2 === 1 ? String(1 + (key % 7)) : 'Backspace');
    await afterKey?.();
    await pauseAfter(page, key);
  }
}

/** From the key event to the end of the frame that draws the new floor. */
function watchLatencies(page: Page) {
  return page.evaluateHandle(() => {
    const watch = { latencies: [] as number[], shown: Promise.resolve() };
    const view = document.querySelector('.dungeon-view')!;
    const onKey = ({ timeStamp }: Event) => {
      watch.shown = new Promise((resolve) => {
        const record = () => resolve(void watch.latencies.push(performance.now() - timeStamp));
        const observer = new MutationObserver(() => {
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(record));
        });
        observer.observe(view, { attributeFilter: ['data-revision'] });
      });
    };
    addEventListener('keydown', onKey, { capture: true });
    return watch;
  });
}

async function keyToPictureMs(page: Page, level = 1, setting = RATIO): Promise<number[]> {
  const watch = await watchLatencies(page);
  await placeCursorAfter(page, setting, `\n  ${level}:`);
  await typeDigits(page, WARM_UP_KEYS + TIMED_KEYS, () => watch.evaluate(({ shown }) => shown));
  return (await watch.evaluate((seen) => seen.latencies)).slice(WARM_UP_KEYS);
}

function keyToPicture(short: number[], long: number[]): Measurement[] {
  const ratio = median(long) / median(short);
  return [
    {
      work: 'Keystroke to new picture, on a 25 KB template',
      against: `Slowest of ${short.length} keys: ${Math.max(...short).toFixed(0)} ms`,
      result: `median ${median(short).toFixed(0)} ms`,
      target: `median at most ${PICTURE_TARGET_MS} ms`,
      met: median(short) <= PICTURE_TARGET_MS,
    },
    {
      work: 'The same on a 250 KB template',
      against: `On 25 KB: ${median(short).toFixed(0)} ms`,
      result: `median ${median(long).toFixed(0)} ms, ${ratio.toFixed(2)} times`,
      target: `median at most ${PICTURE_TARGET_MS} ms`,
      met: median(long) <= PICTURE_TARGET_MS,
    },
  ];
}

async function keyToSamplePicture(page: Page, level: number): Promise<Measurement> {
  await placeCursorAfter(page, RATIO, `\n  ${level}:`);
  await page.getByRole('application', { name: `Floor of level ${level}` }).waitFor();
  const times = await keyToPictureMs(page, level);
  return {
    work: `The same in the sample's level ${level}`,
    against: `Slowest of ${times.length} keys: ${Math.max(...times).toFixed(0)} ms`,
    result: `median ${median(times).toFixed(0)} ms`,
    target: `median at most ${PICTURE_TARGET_MS} ms`,
    met: median(times) <= PICTURE_TARGET_MS,
  };
}

async function keyToCaves(page: Page): Promise<Measurement> {
  const [locks, doors] = [await keyToPictureMs(page, 1, 'chance: 0.'), await keyToPictureMs(page)];
  return {
    work: 'The same for the locks of 400×300 tiles of caves',
    against: `For its doors, which change the ground: ${median(doors).toFixed(0)} ms`,
    result: `median ${median(locks).toFixed(0)} ms`,
    target: `median at most ${CAVES_TARGET_MS} ms`,
    met: median(locks) <= CAVES_TARGET_MS,
  };
}

/** The keys that break the text count too. While it is broken, each key has the whole file read again. */
async function typingInBrokenFile(browser: Browser, page: Page): Promise<Measurement> {
  const sound = await longestTask(browser, page, () => typeRatios(page, TIMED_KEYS));
  const ms = await longestTask(browser, page, async () => {
    await placeCursorAfter(page, RATIO);
    await page.keyboard.type(': ');
    await page.locator('.dungeon-stage[data-stale=true]').waitFor();
    await typeRatios(page, TIMED_KEYS);
  });
  return {
    work: 'Longest main-thread task while typing in a 250 KB template with a syntax error',
    against: `Without the error: ${sound.toFixed(0)} ms`,
    result: `${ms.toFixed(0)} ms`,
    target: `at most ${TASK_TARGET_MS} ms`,
    met: ms <= TASK_TARGET_MS,
  };
}

/** It starts from saved text, since the first edit is also when the comparison with the saved file begins. */
async function typingInComment(page: Page): Promise<Measurement> {
  await placeCursorAfter(page, COMMENT);
  await page.waitForTimeout(1000);
  const comment = await floorsDuring(page, () => page.keyboard.type(' all the', { delay: median(KEY_GAPS_MS) }));
  const value = await floorsDuring(page, () => typeRatios(page, 8));
  return {
    work: 'Eight keys in a comment',
    against: `In a value: ${value.made} floors made, ${value.drawn} drawn`,
    result: `${comment.made} made, ${comment.drawn} drawn`,
    target: 'none',
    met: comment.made + comment.drawn === 0,
  };
}

/** Each key makes other rooms: about 75 and about 750 are tried by turns. */
async function typeRoomCounts(page: Page, keys: number): Promise<void> {
  for (let key = 0; key < keys; key++) {
    await page.keyboard.press(key % 2 === 0 ? 'Backspace' : String(key % 10));
    await pauseAfter(page, key);
  }
}

async function typingOnLargeFloor(browser: Browser, page: Page): Promise<Measurement[]> {
  async function row(part: string, type: (page: Page, keys: number) => Promise<void>): Promise<Measurement> {
    await type(page, WARM_UP_KEYS);
    const ms = await longestTask(browser, page, () => type(page, TIMED_KEYS));
    return {
      work: `Longest main-thread task while keys change the ${part} of a 250×250 floor`,
      against: `Over ${TIMED_KEYS} keys`,
      result: `${ms.toFixed(0)} ms`,
      target: `at most ${LARGE_FLOOR_TARGET_MS} ms`,
      met: ms <= LARGE_FLOOR_TARGET_MS,
    };
  }
  const doors = await row('doors', typeRatios);
  await placeCursorAfter(page, 'max_rooms: 750');
  return [doors, await row('rooms', typeRoomCounts)];
}

const sweptSoFar = async (page: Page) => Number(await page.locator('.seeds-progress').getAttribute('value'));

async function startSweep(page: Page): Promise<void> {
  await page.getByRole('tab', { name: 'Seeds' }).click();
  await page.getByLabel('Seeds to sweep').selectOption('100000');
  await page.getByRole('radio', { name: 'Statistics' }).click();
  await page.locator('.chart svg').first().waitFor();
}

function taskRow(work: string, quiet: number, ms: number): Measurement {
  return {
    work: `Longest main-thread task while ${work} during a sweep`,
    against: `With no sweep: ${quiet.toFixed(0)} ms`,
    result: `${ms.toFixed(0)} ms`,
    target: `at most ${TASK_TARGET_MS} ms`,
    met: ms <= TASK_TARGET_MS,
  };
}

/** Every key restarts a sweep of 100,000 seeds, with its charts in view. */
async function typingDuringSweep(browser: Browser, page: Page): Promise<Measurement> {
  const type = () => longestTask(browser, page, () => typeRatios(page, TIMED_KEYS));
  const quiet = await type();
  await startSweep(page);
  await typeRatios(page, WARM_UP_KEYS);
  return taskRow('typing', quiet, await type());
}

async function panningDuringSweep(browser: Browser, page: Page): Promise<Measurement> {
  const box = (await page.locator('.floor-canvas').boundingBox())!;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  // Each drag goes another way, so that it meets parts of the floor that have not been drawn.
  async function drag(direction: number) {
    for (let stroke = 0; stroke < 5; stroke++) {
      await page.mouse.move(x + (direction * box.width) / 3, y + box.height / 8);
      await page.mouse.down();
      await page.mouse.move(x - (direction * box.width) / 3, y - box.height / 8, { steps: PAN_STEPS / 5 });
      await page.mouse.up();
    }
  }
  await page.mouse.move(x, y);
  for (let notch = 0; notch < 12; notch++) await page.mouse.wheel(0, -120);
  await page.waitForTimeout(500);
  const quiet = await longestTask(browser, page, () => drag(1));

  await startSweep(page);
  await page.getByRole('tab', { name: 'Dungeon' }).click();
  const viewNow = () => page.locator('.floor-canvas-frame').getAttribute('data-view');
  const [sweptBefore, viewBefore] = [await sweptSoFar(page), await viewNow()];
  const busy = await longestTask(browser, page, () => drag(-1));
  if ((await sweptSoFar(page)) <= sweptBefore) throw new Error('The sweep did not run during the pan.');
  if ((await viewNow()) === viewBefore) throw new Error('The floor did not move.');
  return taskRow('panning a 500×500 floor', quiet, busy);
}

export async function run(): Promise<Measurement[]> {
  const browser = await chromium.launch({ executablePath: findChromium() }).catch(() => undefined);
  if (!browser) {
    const result = 'not measured: no Chromium; `npm test` installs one';
    return [{ work: 'Typing and panning in the editor', against: '', result, target: '' }];
  }
  try {
    const [short, sweeping] = await withEditor(
      browser,
      longProject(25_000),
      async (page) => [await keyToPictureMs(page), await typingDuringSweep(browser, page)] as const,
    );
    const [long, broken] = await withEditor(
      browser,
      longProject(250_000),
      async (page) => [await keyToPictureMs(page), await typingInBrokenFile(browser, page)] as const,
    );
    const sample = await withEditor(browser, sampleTexts(), async (page) => [
      await keyToSamplePicture(page, 3),
      await keyToSamplePicture(page, 6),
    ]);
    const caves = await withEditor(browser, CAVES, keyToCaves);
    const large = await withEditor(browser, largeLevel(250, 750), async (page) => [
      await typingInComment(page),
      ...(await typingOnLargeFloor(browser, page)),
    ]);
    const panning = await withEditor(browser, largeLevel(500, 3000), (page) => panningDuringSweep(browser, page));
    return [...keyToPicture(short, long), ...sample, caves, broken, ...large, sweeping, panning];
  } finally {
    await browser.close();
  }
}
