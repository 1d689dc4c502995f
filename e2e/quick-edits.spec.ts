// On a large project the checks lag the controls. Here they stand still, so that every gesture is a quick one.
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { floorCanvas } from './dungeon-helpers';
import { expect, test } from './editor-fixture';
import { putCursorAfter, runFromPalette, textOf } from './text-helpers';

const LEVELS = `keys:
  small_key: { consumed: true }
level_overrides:
  1:
    parameters: { max_rooms: 30 }
    special_rooms: [{ type: hall }]
    expect: { doors: 1-90 }
    progression:
      gates:
        - { key: hookshot }
        - { key: small_key, count: 2 }
`;

/** No worker hears anything until `gestures` are done. */
async function whileWorkersWait(page, gestures) {
  const hold = await page.evaluateHandle(() => {
    const { postMessage } = Object.getOwnPropertyDescriptors(Worker.prototype);
    const held = [];
    Worker.prototype.postMessage = function (...args) {
      held.push(() => this.postMessage(...args));
    };
    return () => {
      Object.defineProperty(Worker.prototype, 'postMessage', postMessage);
      for (const send of held) send();
    };
  });
  await gestures();
  await hold.evaluate((release) => release());
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const written = (page) => expect.poll(() => textOf(page, 'levels.yaml'));

test('a gate’s setting that is changed and changed back ends as it began', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'levels.yaml': LEVELS } });
  const fields = page.getByRole('form', { name: 'Gate 2' });
  await page.getByRole('list', { name: 'Gates' }).getByText('small key').click();

  await whileWorkersWait(page, async () => {
    await fields.getByLabel('Leads to').selectOption('hall');
    await fields.getByLabel('Leads to').selectOption('Any room');
    for (const count of ['3', '2']) {
      await fields.getByLabel('Count').fill(count);
      await page.keyboard.press('Enter');
    }
    await fields.getByLabel('Door').fill('iron_door');
    await page.keyboard.press('Enter');
  });
  await written(page).toContain('{ key: small_key, count: 2, style: iron_door }');
});

test('gates that are added, moved and removed in quick succession are the ones shown', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'levels.yaml': LEVELS } });
  const add = page.getByRole('button', { name: 'Add the gate' });
  await expect(add).toBeVisible();

  await whileWorkersWait(page, async () => {
    await add.press('Enter');
    await add.press('Enter');
    await page.getByRole('button', { name: 'Remove hookshot' }).press('Enter');
    await page.getByRole('button', { name: 'Move silver key earlier' }).press('Enter');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Remove small key' }).press('Enter');
  });
  await written(page).toMatch(/gates:\n +- key: silver_key\n +- key: bronze_key\n$/);
});

test('choices and ticks step on from what was last chosen', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'levels.yaml': LEVELS } });
  const placement = page.getByLabel('Key placement');
  const carried = page.getByRole('group', { name: 'Key hookshot' }).getByLabel('Carried');
  await expect(placement).toHaveValue('reachable');

  await whileWorkersWait(page, async () => {
    await placement.press('ArrowDown');
    await placement.press('ArrowDown');
    await page.getByLabel('Add a style').selectOption('iron_door');
    await page.getByLabel('Add a style').selectOption('stone_door');
    await carried.press('Space');
    await carried.press('Space');
  });
  await written(page).toContain('carried: false');
  await written(page).toContain('key_placement: none');
  await written(page).toMatch(/iron_door[^]*stone_door/);
});

test('an expectation that is typed and typed back ends as it began', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'levels.yaml': LEVELS } });
  await page.getByRole('tab', { name: 'Seeds' }).click();
  await page.getByRole('radio', { name: 'Expect' }).click();

  await whileWorkersWait(page, async () => {
    for (const [metric, range] of [
      ['doors', '2-80'],
      ['doors', '1-90'],
      ['softlocked', '0-5%'],
    ]) {
      await page.getByLabel(`Expected ${metric}`).fill(range);
      await page.keyboard.press('Enter');
    }
  });
  await written(page).toContain('expect: { doors: 1-90, softlocked:');
});

test('a save holds what the controls show', async ({ openEditor }) => {
  const editor = await openEditor({ files: { 'levels.yaml': LEVELS } });
  const { page } = editor;
  await page.getByRole('list', { name: 'Gates' }).getByText('small key').click();

  await whileWorkersWait(page, async () => {
    await page.getByRole('group', { name: 'Key hookshot' }).getByLabel('Carried').check();
    await page.getByRole('form', { name: 'Gate 2' }).getByLabel('Count').fill('4');
    await page.keyboard.press('ControlOrMeta+s');
  });
  await expect.poll(() => editor.read('levels.yaml')).toMatch(/carried: true[^]*count: 4/);
});

test('a gate keeps the press that ends the typing of its setting, and no other gate is removed for it', async ({
  openEditor,
}) => {
  const { page } = await openEditor({ files: { 'levels.yaml': LEVELS } });
  await page.getByRole('list', { name: 'Gates' }).getByText('small key').click();
  await page.getByRole('form', { name: 'Gate 2' }).getByLabel('Door').fill('iron_door');
  await button(page, 'Move small key earlier').click();
  await written(page).toMatch(/style: iron_door }\n +- { key: hookshot }/);
  await expect(button(page, 'Move small key earlier')).toBeFocused();

  await whileWorkersWait(page, async () => {
    await page.keyboard.press('ControlOrMeta+z');
    await button(page, 'Remove small key').click();
  });
  await expect(page.getByText(/^The gates had changed/).first()).toBeVisible();
  await written(page).toMatch(/hookshot[^]*small_key/);
});

test('a new style keeps its weight, and a copy of the level holds it', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'levels.yaml': LEVELS } });
  await expect(page.getByLabel('Add a style')).toBeVisible();

  await whileWorkersWait(page, async () => {
    await page.getByLabel('Add a style').selectOption('iron_door');
    await page.getByRole('slider', { name: 'iron_door weight' }).press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    await page.getByLabel('Add a style').selectOption('stone_door');
    await runFromPalette(page, 'duplicate level');
    await button(page, 'Add level').click();
  });
  await written(page).toMatch(/(iron_door\s+weight: 3\s+- type: stone_door[^]*){2}/);
});

test('an export holds what the controls show', async ({ openEditor }) => {
  const editor = await openEditor({ files: { 'levels.yaml': LEVELS } });
  const { page } = editor;
  await expect(page.getByLabel('Key placement')).toBeVisible();

  const zip = await editor.download(() =>
    whileWorkersWait(page, async () => {
      await page.getByLabel('Key placement').selectOption('none');
      await page.getByRole('button', { name: /^Export/ }).click();
      await page.getByLabel('Last seed').fill('1');
      await page.keyboard.press('Enter');
    }),
  );
  expect(strFromU8(unzipSync(readFileSync(zip))['sources/levels.yaml'])).toContain('key_placement: none');
});

test('an undo that is meant for a cancelled change takes back no other', async ({ openEditor }) => {
  const levels = `${LEVELS.replace('{ key: small_key, count: 2 }', '{ key: small_key }')}  2:
    progression: { gates: [{ key: small_key, count: 2 }] }
`;
  const editor = await openEditor({ files: { 'levels.yaml': levels } });
  const { page } = editor;
  const consumed = page.getByRole('group', { name: 'Key small_key' }).getByLabel('Consumed');
  await page.getByLabel('Key placement').selectOption('none');

  await whileWorkersWait(page, async () => {
    await consumed.uncheck();
    await page.keyboard.press('ControlOrMeta+z');
    await page.keyboard.press('ControlOrMeta+s');
  });
  await button(page, 'Cancel').click();
  await expect(consumed).toBeChecked();
  await expect(consumed).toBeFocused();
  await expect.poll(() => editor.read('levels.yaml')).toMatch(/consumed: true[^]*key_placement: none/);
});

test('painting and walking begin on the level that was just chosen', async ({ openEditor }) => {
  const map = '{ map: { rows: ["####", "#@>#", "####"] } }';
  const { page } = await openEditor({ files: { 'levels.yaml': `level_overrides:\n  1: ${map}\n  2: ${map}\n` } });
  const goTo = (level, action) =>
    whileWorkersWait(page, async () => {
      await page.getByLabel('Level', { exact: true }).selectOption(level);
      await button(page, action).click();
    });
  await expect(floorCanvas(page)).toBeVisible();

  await goTo('2', 'Play');
  await expect(floorCanvas(page)).toHaveAccessibleName(/^Walk on level 2/);
  await button(page, 'Stop').click();
  await goTo('1', 'Paint');
  await expect(floorCanvas(page)).toHaveAccessibleName('Painting level 1');
});

test('a puzzle’s edits reach that puzzle, whatever has just moved or been renamed', async ({ openEditor }) => {
  const riddleData = { question: 'Why?', acceptedAnswers: ['because'] };
  const puzzles = ['ant', 'bee', 'cat', 'dog', 'eel'].map((id) => ({
    id,
    name: id,
    description: '',
    type: 'Riddle',
    riddleData,
  }));
  const { page } = await openEditor({ files: { 'puzzles.json': JSON.stringify({ puzzles }, null, 2) } });
  const node = (id) =>
    page.getByRole('group', { name: 'Puzzle graph' }).getByRole('button', { name: new RegExp(`^${id}`) });
  await page.getByRole('tab', { name: 'Puzzles', exact: true }).click();
  await node('ant').click();
  await page.getByRole('radio', { name: 'Edit' }).click();

  await whileWorkersWait(page, async () => {
    await button(page, 'Remove this puzzle').click();
    await node('bee').click();
    await button(page, 'Remove this puzzle').click();
    await node('cat').click();
    await page.getByLabel('Name', { exact: true }).fill('lion');
    await node('dog').press('l');
    await node('eel').press('Enter');
  });
  await expect(node('bee')).toBeHidden();

  await whileWorkersWait(page, async () => {
    await page.getByLabel('Id', { exact: true }).fill('leo');
    await node('lion').press('l');
    await node('dog').press('Enter');
    await node('dog').click();
    await runFromPalette(page, 'Puzzles: Add a hint');
    await runFromPalette(page, 'Puzzles: Add a hint');
  });
  await expect
    .poll(async () => JSON.parse(await textOf(page, 'puzzles.json')).puzzles)
    .toMatchObject([
      { id: 'leo', name: 'lion' },
      { id: 'dog', name: 'dog', prerequisiteId: 'leo', hints: [{ order: 1 }, { order: 2 }] },
      { id: 'eel', prerequisiteId: 'dog' },
    ]);
  await expect(page.getByLabel('Id', { exact: true })).toHaveValue('dog');

  await whileWorkersWait(page, async () => {
    await page.getByLabel('Id', { exact: true }).fill('fox');
    await page.getByLabel('Name', { exact: true }).fill('half a na');
  });
  await expect(node('dog')).toHaveAttribute('title', /fox/);
  await page.keyboard.type('me\n');
  await expect(node('half a name')).toBeVisible();
});

test('leaving the page asks first, while a change is on its way to the text', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'levels.yaml': LEVELS } });
  const asksFirst = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await expect(page.getByLabel('Key placement')).toBeVisible();
  expect(await asksFirst()).toBe(false);

  await whileWorkersWait(page, async () => {
    await page.getByLabel('Key placement').selectOption('none');
    expect(await asksFirst()).toBe(true);
  });
});

test('an undo in the text takes back the change that a control shows, and not the one before', async ({
  openEditor,
}) => {
  const editor = await openEditor({ files: { 'levels.yaml': LEVELS } });
  const { page } = editor;
  await putCursorAfter(page, 'max_rooms: 3');
  await page.keyboard.type('1');

  await whileWorkersWait(page, async () => {
    await page.getByLabel('Key placement').selectOption('none');
    await putCursorAfter(page, 'hookshot');
    await page.keyboard.press('ControlOrMeta+z');
    await page.keyboard.press('ControlOrMeta+s');
  });
  await expect.poll(() => editor.read('levels.yaml')).toBe(LEVELS.replace('30', '310'));
});
