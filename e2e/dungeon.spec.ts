import { readFileSync } from 'node:fs';
import { clickTile, countOf, floorCanvas, floorOnDisk, pictureOf } from './dungeon-helpers';
import { expect, test } from './editor-fixture';
import { floorsDuring } from './floors-during';
import { cursorLine, putCursorAfter, setText, textOf } from './text-helpers';

const LEVELS = `level_overrides:
  1:
    parameters: { map_width: 60, map_height: 40 }
    door_rules:
      spawn_ratio: 0.0 # tuned by hand
    special_rooms:
      - type: vault
  2:
    door_rules:
      spawn_ratio: 0.6
      locked:
        chance: 0.5
`;
const files = { 'levels.yaml': LEVELS };

test('the preview follows typing, and stays, marked as stale, while the text is broken', async ({ openEditor }) => {
  const editor = await openEditor({ files });
  const { page } = editor;
  const { connections } = floorOnDisk(editor);
  await expect(countOf(page, 'Doors')).toHaveText('0');
  const bare = await pictureOf(page);

  await putCursorAfter(page, 'spawn_ratio: ');
  await page.keyboard.press('Delete');
  await page.keyboard.type('1');
  await expect(countOf(page, 'Doors')).toHaveText(String(connections.length));
  await expect(page.getByRole('img', { name: `${connections.length} added` })).toBeVisible();
  await expect.poll(() => pictureOf(page)).not.toBe(bare);
  expect(editor.read('levels.yaml')).toBe(LEVELS);

  await page.keyboard.type('x');
  await expect(page.getByText('Stale: this is the last good floor. Line 5: spawn_ratio')).toBeVisible();
  await expect(countOf(page, 'Doors')).toHaveText(String(connections.length));
  await expect(page.getByRole('slider', { name: 'Doors' })).toBeDisabled();
  await page.keyboard.press('Backspace');
  await expect(page.getByText('Stale:')).toBeHidden();

  await page.getByRole('button', { name: 'Lock the preview' }).click();
  await putCursorAfter(page, 'chance: 0.5');
  await expect(floorCanvas(page)).toHaveAccessibleName('Floor of level 1, seed 1');
  await page.getByRole('button', { name: 'Next seed' }).click();
  await expect(floorCanvas(page)).toHaveAccessibleName('Floor of level 1, seed 2');
});

test('a key in a comment makes and draws no floor, though one in a value does', async ({ openEditor }) => {
  const { page } = await openEditor({ files });
  await expect(countOf(page, 'Doors')).toHaveText('0');
  await putCursorAfter(page, 'tuned by');
  await page.waitForTimeout(500);
  expect(await floorsDuring(page, () => page.keyboard.type(' my', { delay: 200 }))).toEqual({ made: 0, drawn: 0 });

  await putCursorAfter(page, 'spawn_ratio: 0.');
  const { made, drawn } = await floorsDuring(page, async () => {
    await page.keyboard.type('9');
    await expect(countOf(page, 'Doors')).not.toHaveText('0');
    await page.evaluate(() => new Promise(requestAnimationFrame));
  });
  expect(made).toBe(1);
  expect(drawn).toBeGreaterThan(0);
});

test('a slider edits the text and redraws while dragged, and one undo takes the drag back', async ({ openEditor }) => {
  const editor = await openEditor({ files });
  const { page } = editor;
  const all = floorOnDisk(editor).connections.length;
  const text = () => textOf(page, 'levels.yaml');

  const { x, y, width, height } = await page.getByRole('slider', { name: 'Doors' }).boundingBox();
  await page.mouse.move(x + 5, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 20, y + height / 2, { steps: 8 });
  await expect(page.getByRole('group', { name: 'Doors, set against seen' })).toHaveText(`Doors 100% ${all} of ${all}`);
  await page.mouse.up();
  await expect.poll(text).toBe(LEVELS.replace('0.0 #', '1.0 #'));
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(text).toBe(LEVELS);
  await expect(countOf(page, 'Doors')).toHaveText('0');

  await page.getByLabel('Rules of').press('v');
  await expect(page.getByText('The level’s, until changed here.')).toBeVisible();
  await expect(page.getByLabel('Rules of')).toBeFocused();
  await page.getByRole('slider', { name: 'Doors' }).press('End');
  await expect.poll(text).toContain('- type: vault\n        door_rules:\n          spawn_ratio: 1.0\n');
  await expect(countOf(page, 'Doors')).not.toHaveText('0');
  await page.getByRole('slider', { name: 'Locked' }).press('End');
  await page.getByLabel('Key placement').selectOption('none');
  await expect(page.getByRole('list', { name: 'Shortfalls' })).toContainText('This floor lacks the key iron_key');
});

test('exact values can be typed, rooms of one type are told apart, and a seed sheds its spaces', async ({
  openEditor,
}) => {
  const traps = '    trap_rules: { density: 0.01, trap_table: [{ id: pit }, { id: net, weight: 2 }] }\n';
  const levels = LEVELS.replace('      - type: vault\n', `      - type: vault\n      - type: vault\n${traps}`);
  const { page } = await openEditor({ files: { 'levels.yaml': levels } });
  const text = () => textOf(page, 'levels.yaml');
  await expect(page.getByLabel('Rules of').locator('option')).toHaveText([
    'The level',
    'vault (1 of 2)',
    'vault (2 of 2)',
  ]);

  await page.getByRole('slider', { name: 'Trap density' }).press('ArrowRight');
  await expect.poll(text).toContain('density: 0.011,');
  const figure = page.getByRole('group', { name: 'Trap density' }).getByRole('button');
  await figure.click();
  await page.keyboard.type('150');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Exact value of Trap density')).toHaveAttribute('aria-invalid', 'true');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  await page.keyboard.type('0.015');
  await page.keyboard.press('Enter');
  await expect.poll(text).toContain('density: 0.015,');
  await expect(figure).toBeFocused();
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(text).toContain('density: 0.011,');

  const seed = page.getByRole('textbox', { name: 'Seed' });
  await seed.fill('');
  await seed.pressSequentially(' low tide ');
  await expect(floorCanvas(page)).toHaveAttribute('aria-label', 'Floor of level 1, seed low tide');
  await seed.blur();
  await expect(seed).toHaveValue('low tide');
});

test('a click on a door or an entrance says why, and reveals the line', async ({ openEditor }) => {
  const editor = await openEditor({ files });
  const { page } = editor;
  const { doors, entities, connections } = floorOnDisk(editor, 2);
  await page.getByRole('combobox', { name: 'Level', exact: true }).selectOption('2');
  await expect(countOf(page, 'Doors')).toHaveText(String(doors.length));
  const card = page.getByRole('region', { name: 'Selection' });

  await clickTile(
    page,
    doors.find(({ locked }) => locked),
  );
  await expect(card.getByRole('heading')).toHaveText('Locked wooden door');
  await expect(card).toContainText(/Lockedrolled 0\.[0-4]\d < 0\.5/);
  await expect(card).toContainText(new RegExp(`iron_key, in room \\d+, at ${entities[0].x}, ${entities[0].y}`));
  await expect.poll(() => cursorLine(page)).toBe('chance: 0.5');

  const [x, y] = connections.find(({ id }) => !doors.some(({ connection }) => connection === id)).path.at(-1);
  await clickTile(page, { x, y });
  await expect(card).toContainText(/Entrance without a door.*rolled 0\.[6-9]\d ≥ 0\.6/);
  await expect.poll(() => cursorLine(page)).toBe('spawn_ratio: 0.6');
  await card.getByRole('button', { name: 'Clear the selection' }).press('Enter');
  await expect(floorCanvas(page)).toBeFocused();

  const png = readFileSync(
    await editor.download(() => page.getByRole('button', { name: 'Save the floor as PNG' }).click()),
  );
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'PNG',
    120 * 16,
    80 * 16,
  ]);
});

test('a template without levels shows the defaults, and a slider adds the level', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'levels.yaml': 'level_overrides: {}\n' } });
  await expect(page.getByText('The file has no level 1')).toBeVisible();
  await page.getByRole('slider', { name: 'Doors' }).press('End');
  await expect(page.getByText('The file has no level 1')).toBeHidden();
  expect(await textOf(page, 'levels.yaml')).toBe('level_overrides:\n  1:\n    door_rules:\n      spawn_ratio: 1.0\n');
});

test('a preview worker that throws shows the error, and recovers', async ({ openEditor }) => {
  const { page } = await openEditor({ files });
  await expect(countOf(page, 'Doors')).toHaveText('0');
  // A first edit asks for a second floor once the saved text is read, which would mend the fault unasked.
  await setText(page, 'levels.yaml', LEVELS.replace('0.0', '0.5'));
  await expect(page.getByRole('button').filter({ hasText: /\+[1-9]/ })).toBeVisible();
  await expect(countOf(page, 'Doors')).not.toHaveText('0');

  async function failsAndRecovers(edit) {
    const before = await countOf(page, 'Doors').textContent();
    const worker = page.workers().findLast((candidate) => candidate.url().includes('preview-worker'));
    // Every floor has to be sent, whatever the generator calls to make it.
    await worker.evaluate(() => {
      const send = postMessage;
      globalThis.postMessage = (reply) => {
        if ('result' in reply) throw new Error('A fault in the worker');
        send(reply);
      };
    });
    await edit();
    await expect(page.getByRole('alert').filter({ hasText: 'A fault in the worker' })).toBeVisible();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByText('Stale:')).toBeHidden();
    await expect(countOf(page, 'Doors')).not.toHaveText(before);
  }

  await failsAndRecovers(() => setText(page, 'levels.yaml', LEVELS.replace('0.0', '1.0')));
  // A typed floor is begun ahead of the check.
  await putCursorAfter(page, 'spawn_ratio: ');
  await page.keyboard.press('Shift+ArrowRight');
  await failsAndRecovers(() => page.keyboard.press('0'));
});

test('an arrow key opens the list of styles to add, and only Enter adds one', async ({ openEditor }) => {
  const { page } = await openEditor({ files });
  const choices = page.getByRole('combobox', { name: 'Add a style' });
  await choices.press('ArrowDown');
  await expect.poll(() => choices.evaluate((select) => select.matches(':open'))).toBe(true);
  expect(await textOf(page, 'levels.yaml')).toBe(LEVELS);
  const style = await choices.locator('option').last().textContent();
  await page.keyboard.press('End');
  await page.keyboard.press('Enter');
  await expect.poll(() => textOf(page, 'levels.yaml')).toContain(`type: ${style}`);
});

test('the inspector’s sections take their true height out of sight too, so that scrolling never jumps', async ({
  openEditor,
}) => {
  const spawns =
    '{ guaranteed_spawns: { items: [{ type: a, count: 1 }, { type: b, count: 1 }, { type: c, count: 1 }] } }';
  const level = `{ room_shapes: { cave: 1 }, door_rules: { spawn_ratio: 1 }, secret_rooms: ${spawns}, dead_ends: ${spawns} }`;
  const { page } = await openEditor({ files: { 'levels.yaml': `level_overrides:\n  1: ${level}\n` } });
  await page.getByRole('complementary', { name: 'Inspector' }).getByText('Settings', { exact: true }).click();
  const closed = page.locator('.dungeon-inspector .section:not([open])');
  await expect(closed).not.toHaveCount(0);
  const heights = await closed.evaluateAll((sections) => sections.map(({ clientHeight }) => clientHeight));
  expect([...new Set(heights)]).toEqual([30]);
});
