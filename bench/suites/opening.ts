// How long a project takes to validate and to open, when both its levels and its puzzles are many.
import { chromium, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/find-browser';
import { median, type Measurement } from '../measurement';
import { secondsFor, withProject } from '../support/built-app';
import { withEditor } from '../support/editor-page';
import { sampleTexts, type Texts } from '../support/projects';

const ROUNDS = 5;
const OPEN_TARGET_MS = 2000;

/** The sample's six levels so many times over, with 20 more puzzles for each time. */
function campaign(times: number): Texts {
  const sample = sampleTexts();
  const [head, ...levels] = sample['levels.yaml']!.split(/^ {2}\d+:\n|^(?=keys:)/m);
  const tail = levels.pop()!;
  const body = Array.from({ length: times * levels.length }, (_, k) => `  ${k + 1}:\n${levels[k % levels.length]}`);
  const { puzzles } = JSON.parse(sample['puzzles.json']!) as { puzzles: object[] };
  const more = Array.from({ length: times * 20 }, (_, k) => ({
    ...puzzles[0],
    id: `riddle-${k}`,
    name: `Riddle ${k}`,
  }));
  return {
    ...sample,
    'levels.yaml': head! + body.join('') + tail,
    'puzzles.json': JSON.stringify({ puzzles: [...puzzles, ...more] }, null, 2),
  };
}

async function medianOf(time: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await time());
  return median(times);
}

const msToValidate = (files: Texts) =>
  withProject(files, (folder) => medianOf(async () => 1000 * (await secondsFor(folder, ['validate', '.']))));

async function msToReopen(page: Page): Promise<number> {
  await page.reload({ waitUntil: 'commit' });
  const shown = await page.waitForFunction(() => document.querySelector('.floor-canvas canvas') && performance.now());
  return (await shown.jsonValue())!;
}

export async function run(): Promise<Measurement[]> {
  const [few, many] = [await msToValidate(campaign(5)), await msToValidate(campaign(50))];
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const open = (files: Texts) => withEditor(browser, files, (page) => medianOf(() => msToReopen(page)));
    const [small, large] = [await open(sampleTexts()), await open(campaign(50))];
    return [
      {
        work: '`validate` of 300 levels and 1,000 puzzles',
        against: `A tenth of each: ${few.toFixed(0)} ms`,
        result: `${many.toFixed(0)} ms, ${(many / few).toFixed(1)} times as long`,
        target: 'at most 4 times',
        met: many / few <= 4,
      },
      {
        work: 'From reloading the window on them to the first floor',
        against: `The sample: ${small.toFixed(0)} ms`,
        result: `${large.toFixed(0)} ms`,
        target: `under ${OPEN_TARGET_MS} ms`,
        met: large < OPEN_TARGET_MS,
      },
    ];
  } finally {
    await browser.close();
  }
}
