import { readFileSync } from 'node:fs';
import { floorOnDisk } from './dungeon-helpers';
import { expect, test } from './editor-fixture';
import { runFromPalette, setText, textOf } from './text-helpers';

const template = ({ chance = 0.5, placement = 'anywhere' } = {}) => `version: "1.0"
level_overrides:
  1:
    parameters: { map_width: 40, map_height: 30, max_rooms: 20, min_room_size: 4, max_room_size: 6 }
    door_rules:
      spawn_ratio: 0.8
      locked:
        chance: ${chance} # how many
        key_placement: ${placement}
  4:
    parameters: { max_rooms: 6 }
`;

async function openSeeds(openEditor) {
  const editor = await openEditor({ files: { 'levels.yaml': template() } });
  await editor.page.getByRole('tab', { name: 'Seeds' }).click();
  await editor.page.getByLabel('Seeds to sweep').selectOption('1000');
  await swept(editor.page);
  return editor;
}

const swept = (page) => expect(page.getByRole('progressbar', { name: 'Sweep' })).toHaveAttribute('value', '1000');
const cards = (page) => page.getByRole('list', { name: 'Seeds' }).getByRole('listitem');
const searchBox = (page) => page.getByRole('combobox', { name: 'Search seeds' });

test('finds a softlocked seed, opens it, changes the rule and sees the rate fall', async ({ openEditor }) => {
  const { page } = await openSeeds(openEditor);
  const rate = page.getByRole('button', { name: /^Softlocked \d/ });
  const before = await rate.locator('strong').innerText();
  expect(parseFloat(before)).toBeGreaterThan(20);

  await rate.click();
  await expect(searchBox(page)).toHaveValue('softlocked == 1');
  await expect(page.getByText(`${Math.round(parseFloat(before) * 10)} of 1,000 seeds match`)).toBeVisible();
  const card = cards(page).nth(2);
  await expect(card.getByRole('img', { name: 'Softlocked' })).toBeVisible();
  const seed = (await card.getAttribute('aria-label')).replace('Seed ', '');
  await card.getByRole('button', { name: /^Open/ }).click();
  await expect(page.getByRole('textbox', { name: 'Seed', exact: true })).toHaveValue(seed);
  await expect(page.getByRole('img', { name: 'Softlocked' })).toBeVisible();

  await setText(page, 'levels.yaml', template({ placement: 'reachable' }));
  await expect(page.getByRole('img', { name: 'Completable' })).toBeVisible();
  await page.getByRole('tab', { name: 'Seeds' }).click();
  await expect(rate).toHaveText(`Softlocked 0% was ${before}`);
  await expect(page.getByText('None of the first 1,000 seeds does.')).toBeVisible();
});

test('charts follow the text, and a bar filters the gallery', async ({ openEditor }) => {
  const { page } = await openSeeds(openEditor);
  await page.getByRole('radio', { name: 'Statistics' }).click();
  const locked = page.getByRole('figure', { name: 'Locked doors' });
  await expect(locked.locator('svg rect').first()).toBeAttached();
  await setText(page, 'levels.yaml', template({ chance: 0.25 }));
  await expect(locked.getByTitle(/^Against the saved file/)).toHaveText(/^-\d\.\d\d$/);
  await expect(page.getByRole('figure', { name: 'Doors', exact: true }).getByTitle(/^Against/)).toHaveCount(0);
  await expect(page.getByRole('row', { name: /^locked 25% 2\d.* As set/ })).toBeAttached();
  await swept(page);

  const bar = locked.getByRole('button', { name: /^Locked doors 3:/ });
  const [, floors] = /: (\d+) floors/.exec(await bar.getAttribute('aria-label'));
  await bar.click();
  await expect(page.getByText(`${floors} of 1,000 seeds match`)).toBeVisible();

  await runFromPalette(page, 'Seeds: Show the difficulty curve');
  await expect(page.getByRole('row', { name: /^Level 1 [12]\.\d\d / })).toBeVisible();
  await page.getByRole('button', { name: 'Level 4: 0.00' }).click();
  await expect(page.getByRole('combobox', { name: 'Level', exact: true })).toHaveValue('4');
});

test('a long sweep can be stopped and resumed', async ({ openEditor }) => {
  const levels = template().replace('max_rooms: 20', 'max_rooms: 10000');
  const { page } = await openEditor({ files: { 'levels.yaml': levels } });
  await page.getByRole('tab', { name: 'Seeds' }).click();
  await page.getByLabel('Seeds to sweep').selectOption('100000');
  const done = async () => Number(await page.getByRole('progressbar', { name: 'Sweep' }).getAttribute('value'));
  await expect.poll(done).toBeGreaterThan(0);
  await page.getByRole('button', { name: 'Stop the sweep' }).click();
  await expect(page.getByRole('button', { name: 'Resume the sweep' })).toBeVisible();
  // The last figures to come before the stop may still be on their way to the screen.
  await page.waitForTimeout(300);
  const stoppedAt = await done();
  await page.waitForTimeout(700);
  expect(await done()).toBe(stoppedAt);
  await page.getByRole('button', { name: 'Resume the sweep' }).click();
  await expect.poll(done).toBeGreaterThan(stoppedAt);

  await page.getByRole('radio', { name: 'Campaign' }).click();
  await expect(page.getByRole('row', { name: /^Level 4 0\.00 / })).toBeVisible();
  expect(await done()).toBeLessThan(100_000);
});

test('a sweep whose worker fails can be tried again', async ({ openEditor }) => {
  const { page } = await openSeeds(openEditor);
  await page.evaluate(() => {
    const postMessage = Reflect.get(Worker.prototype, 'postMessage');
    Worker.prototype.postMessage = function (request) {
      const spoilt = globalThis.failing && request.name === 'run';
      postMessage.call(this, spoilt ? { ...request, args: [] } : request);
    };
  });
  const failThenRetry = async (start) => {
    await page.evaluate(() => (globalThis.failing = true));
    await start();
    await expect(page.getByText('The sweep failed.')).toBeVisible();
    await page.evaluate(() => (globalThis.failing = false));
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByText('The sweep failed.')).toBeHidden();
  };
  await failThenRetry(() => setText(page, 'levels.yaml', template({ chance: 0.25 })));
  await swept(page);
  await failThenRetry(() => page.getByRole('radio', { name: 'Campaign' }).click());
  await expect(page.getByRole('row', { name: /^Level 1 [12]\.\d\d / })).toBeVisible();
});

test('the gallery has no end, sorts, and completes and checks a query', async ({ openEditor }) => {
  const { page } = await openSeeds(openEditor);
  await cards(page).first().getByRole('button', { name: /^Open/ }).focus();
  await expect(async () => {
    await page.keyboard.press('End');
    const seed = await page.locator('.seed-picture:focus').getAttribute('aria-label');
    expect(Number(seed.replace('Open seed ', ''))).toBeGreaterThan(1200);
  }).toPass({ intervals: [20] });
  await expect(cards(page).last().getByRole('img')).toBeAttached();
  expect(await cards(page).count()).toBeLessThan(40);

  await searchBox(page).pressSequentially('path');
  await page.keyboard.press('Enter');
  await expect(searchBox(page)).toHaveValue('path');
  await page.keyboard.type('l');
  await page.keyboard.press('Tab');
  await page.keyboard.type('<= 30');
  await expect(searchBox(page)).toHaveValue('pathLength <= 30');
  await page.getByLabel('Sort by').selectOption('pathLength');
  await expect(cards(page).first().locator('.seed-figure')).toHaveText('30');

  await searchBox(page).fill('doors > 2 and romos < 9');
  await expect(page.getByRole('alert').locator('mark')).toHaveText('romos');
  await expect(page.getByText('Did you mean rooms?')).toBeVisible();
  await page.getByRole('button', { name: 'Clear the search' }).press('Enter');
  await expect(searchBox(page)).toBeFocused();
});

test('pins and their notes are kept in the project', async ({ openEditor }) => {
  const editor = await openSeeds(openEditor);
  const note = '=1+1, "<b>café</b>"';
  let { page } = editor;
  await page.getByRole('button', { name: 'Pin seed 3', exact: true }).click();
  await page.getByRole('button', { name: 'Open seed 1', exact: true }).press('ArrowRight');
  await expect(page.getByRole('button', { name: 'Open seed 2', exact: true })).toBeFocused();
  await page.keyboard.press('n');
  await page.getByRole('textbox', { name: 'Note' }).fill(note);
  await page.keyboard.press('Enter');
  const pin = (seed) => ({ template: 'levels.yaml', level: 1, seed });
  const expectPins = (...pins) =>
    expect(() => expect(JSON.parse(editor.read('portcullis.json')).pins).toEqual(pins)).toPass();
  await expectPins(pin('3'), { ...pin('2'), note });

  page = await editor.restart();
  await runFromPalette(page, 'Seeds: Show pinned seeds');
  await expect(cards(page)).toHaveCount(2);
  await expect(cards(page).first()).toContainText(note);
  await page.getByRole('button', { name: 'Pin seed 3', exact: true }).click();
  await expectPins({ ...pin('2'), note });

  const csv = await editor.download(() => page.getByRole('button', { name: /as CSV/ }).click());
  expect(readFileSync(csv, 'utf8')).toMatch(/note\n2,[\d,]+"'=1\+1, ""<b>café<\/b>"""\n$/);
});

test('a pin outside the sweep has its metrics, in a sort and in the CSV', async ({ openEditor }) => {
  const pins = ['low tide', '5000000'].map((seed) => ({ template: 'levels.yaml', level: 1, seed }));
  const files = { 'levels.yaml': template(), 'portcullis.json': JSON.stringify({ formatVersion: 1, pins }) };
  const editor = await openEditor({ files });
  const { page } = editor;
  await runFromPalette(page, 'Seeds: Show pinned seeds');
  await page.getByLabel('Sort by').selectOption('doors');
  const doors = pins
    .map(({ seed }) => floorOnDisk(editor, 1, seed).doors.length)
    .sort((a, b) => b - a)
    .map(String);
  await expect(page.locator('.seed-figure')).toHaveText(doors);

  const csv = await editor.download(() => page.getByRole('button', { name: /as CSV/ }).click());
  const [names, ...rows] = readFileSync(csv, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  expect(rows.map((row) => row[names.indexOf('doors')])).toEqual(doors);
});

test('a tune is shown as a diff, and accepted as one edit', async ({ openEditor }) => {
  const { page, read } = await openSeeds(openEditor);
  await page.getByRole('button', { name: 'Tune…' }).click();
  const dialog = page.getByRole('dialog', { name: 'Tune level 1' });
  await dialog.getByLabel('Value of target 1').fill('90');
  await page.keyboard.press('Enter');
  await expect(dialog.getByText(/^Out of reach: the nearest found is lockedDoors \d/)).toBeVisible();

  await dialog.getByRole('button', { name: 'Back' }).click();
  await dialog.getByLabel('Value of target 1').fill('6');
  await dialog.getByRole('button', { name: 'Find values' }).click();
  await expect(dialog.getByRole('row', { name: /^Locked doors .* Met$/ })).toBeVisible();
  await expect(dialog.getByText(/^These values leave [\d.]+% of floors softlocked \(up from/)).toBeVisible();
  await expect(dialog.locator('.line-insert').first()).toBeAttached();
  await dialog.getByRole('button', { name: 'Accept' }).click();
  await expect(dialog).toBeHidden();

  const tuned = await textOf(page, 'levels.yaml');
  expect(tuned).toBe(template({ chance: /chance: (\d\.\d+)/.exec(tuned)[1] }));
  expect(read('levels.yaml')).toBe(template());
  await page.getByRole('radio', { name: 'Statistics' }).click();
  await expect(page.getByRole('figure', { name: 'Locked doors' }).locator('strong')).toHaveText(/^(5\.[7-9]|6\.[0-2])/);
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => textOf(page, 'levels.yaml')).toBe(template());
});
