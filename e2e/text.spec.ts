import { expect, test } from './editor-fixture';
import { cursorLine, putCursorAfter, runFromPalette, setText, textOf } from './text-helpers';

const LEVELS = `version: "1.0"
level_overrides:
  1:  # the gate
    door_rules:
      spawn_ratio: 0.5
      styles:
        - type: wooden_door
  2:
    puzzles: [dial]
`;
const ENTITIES = `map_features:
  wooden_door: {char: "+", color: [139, 69, 19], door_type: corridor}
  iron_door: {char: "+", color: [128, 128, 128], door_type: corridor}
`;
const puzzle = (id, rest = {}) => ({ id, name: `The ${id}`, description: 'A test piece.', type: 'Logic', ...rest });
const PUZZLES = JSON.stringify({ puzzles: [puzzle('dial'), puzzle('gate', { prerequisiteId: 'dial' })] }, null, 2);
const files = { 'levels.yaml': LEVELS, 'entities.yaml': ENTITIES, 'puzzles.json': PUZZLES };

const suggestion = (page, name) => page.locator('.suggest-widget .monaco-list-row', { hasText: name }).first();
const outlineEntry = (page, name) => page.getByRole('list', { name: 'Outline' }).getByRole('button', { name });

async function expectSuggested(page, name) {
  await expect(async () => {
    await page.keyboard.press('Escape');
    await page.keyboard.press('Control+Space');
    await expect(suggestion(page, name)).toBeVisible({ timeout: 2000 });
  }).toPass();
}

async function expectHover(page, text) {
  await expect(async () => {
    await page.keyboard.press('Escape');
    await page.evaluate(() => globalThis.monaco.editor.getEditors()[0].trigger('test', 'editor.action.showHover'));
    await expect(page.locator('.monaco-hover:visible')).toContainText(text, { timeout: 2000 });
  }).toPass();
  await page.keyboard.press('Escape');
}

test('what Yarl does is told only where a portcullis.json, here or above, names that game', async ({ openEditor }) => {
  const editor = await openEditor({
    files: { 'portcullis.json': '{"game": "yarl"}', 'sub/levels.yaml': `${LEVELS}    max_attempts: 5\n` },
    file: 'sub',
  });
  const { page } = editor;
  await putCursorAfter(page, 'max_att');
  await expectHover(page, 'In the game Yarl');
  editor.write('sub/portcullis.json', '{"game": "none"}');
  await expectHover(page, /Default: 200\.\s*$/);
});

test('a template has hover text, and completes keys, snippets and entity ids', async ({ openEditor }) => {
  const { page } = await openEditor({ files });
  await putCursorAfter(page, 'spawn_r');
  await expectHover(page, /connection/i);
  await putCursorAfter(page, 'wooden');
  await expectHover(page, '139, 69, 19');

  await putCursorAfter(page, 'spawn_ratio: 0.5');
  await page.keyboard.press('Enter');
  await expectSuggested(page, 'locked');

  await setText(page, 'levels.yaml', LEVELS.replace('wooden_door', 'ir'));
  await putCursorAfter(page, 'type: ir');
  await expectSuggested(page, 'iron_door');
  await suggestion(page, 'iron_door').click();
  expect(await cursorLine(page)).toBe('- type: iron_door');

  await setText(page, 'levels.yaml', `${LEVELS}  `);
  await putCursorAfter(page, '[dial]\n  ');
  await expectSuggested(page, /level/i);
  await suggestion(page, /level/i).click();
  await expect(outlineEntry(page, /^Level 3/)).toBeVisible();
  await expect(page.getByRole('contentinfo').getByRole('img', { name: '0 errors' })).toBeVisible();
});

test('a problem is marked, leads to its line, and has a quick fix that one undo takes back', async ({ openEditor }) => {
  const wrong = LEVELS.replace('0.5', '50');
  const { page } = await openEditor({ files: { ...files, 'levels.yaml': wrong } });
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  await page.getByRole('button', { name: /levels\.yaml:5:20/ }).click();
  expect(await cursorLine(page)).toBe('spawn_ratio: 50');

  await page.keyboard.press('ControlOrMeta+.');
  await expect(page.locator('.action-widget').first()).toContainText('0.5');
  await page.keyboard.press('Enter');
  await expect.poll(() => textOf(page, 'levels.yaml')).toBe(LEVELS);
  await expect(page.locator('.squiggly-error')).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+z');
  expect(await textOf(page, 'levels.yaml')).toBe(wrong);
});

test('a puzzle id completes, leads to its definition, and is renamed in every file', async ({ openEditor }) => {
  const editor = await openEditor({ files });
  const { page } = editor;
  await putCursorAfter(page, '[di');
  await page.keyboard.press('F12');
  await expect.poll(() => cursorLine(page)).toBe('"id": "dial",');

  await page.keyboard.press('F2');
  const newName = page.locator('.rename-input');
  await expect(newName).toBeFocused();
  await newName.fill('sun dial, "no"');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status', { name: 'Save state' })).toHaveText('2 unsaved');
  await page.keyboard.press('ControlOrMeta+Shift+s');
  await expect.poll(() => editor.read('puzzles.json')).toBe(PUZZLES.replaceAll('"dial"', '"sun dial, \\"no\\""'));
  await expect.poll(() => editor.read('levels.yaml')).toBe(LEVELS.replace('[dial]', '["sun dial, \\"no\\""]'));

  await setText(page, 'puzzles.json', PUZZLES.replace('"prerequisiteId": "dial"', '"prerequisiteId": ""'));
  await putCursorAfter(page, '"prerequisiteId": "');
  await expectSuggested(page, 'dial');
});

test('the outline follows the cursor, and adds, duplicates and copies between levels', async ({ openEditor }) => {
  const editor = await openEditor({ files });
  const { page } = editor;
  await putCursorAfter(page, 'puzzles');
  await expect(outlineEntry(page, /^Level 2/)).toHaveAttribute('aria-current', 'true');
  await outlineEntry(page, /^Level 1/).click();
  expect(await cursorLine(page)).toBe('1:  # the gate');

  await page.getByRole('button', { name: 'Duplicate level' }).click();
  await page.getByLabel('Level number').fill('2');
  await expect(page.locator('.app').getByRole('alert')).toHaveText('levels.yaml already has a level 2.');
  await page.getByLabel('Level number').fill('7');
  await page.keyboard.press('Enter');
  await expect(outlineEntry(page, /^Level 7/)).toHaveAttribute('aria-current', 'true');

  await page.getByRole('button', { name: 'Copy door rules to other levels' }).click();
  await page.getByRole('checkbox', { name: 'Level 2' }).check();
  await page.getByRole('button', { name: 'Copy', exact: true }).click();
  expect((await textOf(page, 'levels.yaml')).match(/spawn_ratio: 0\.5/g)).toHaveLength(3);

  await runFromPalette(page, 'new level');
  await page.getByRole('button', { name: 'Add level' }).click();
  await expect(outlineEntry(page, /^Level 8/)).toBeVisible();

  await page.getByRole('button', { name: 'New file' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('levels');
  await page.keyboard.press('Enter');
  await expect(page.locator('.app').getByRole('alert')).toHaveText('levels.yaml already exists.');
  await page.getByRole('textbox', { name: 'Name' }).fill('côte sud');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('tab', { name: 'côte sud.yaml', selected: true })).toBeVisible();
  expect(editor.read('côte sud.yaml')).toContain('level_overrides');
  expect(editor.read('levels.yaml')).toBe(LEVELS);
});

test('a game is begun in an empty folder, by keyboard', async ({ openEditor }) => {
  const editor = await openEditor({ files: {} });
  const { page } = editor;
  const create = async (name) => {
    await page.keyboard.press('Alt+n');
    await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue(name);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('tab', { name, selected: true })).toBeVisible();
    await expect(page.getByRole('textbox', { name: 'Editor content' })).toBeFocused();
  };
  await expect(page.getByText('Start with a new level template.')).toBeVisible();
  await create('levels.yaml');
  await page.keyboard.press('Alt+3');
  await create('puzzles.json');

  await page.keyboard.press('Alt+4');
  await runFromPalette(page, 'go to level 1');
  const floor = page.getByRole('application', { name: /^Floor of level 1/ });
  await expect(floor).toBeVisible();
  await page.keyboard.press('Alt+1');
  await expect(floor).toBeFocused();
});

test('a level picked before the last edit has been checked is the one selected and shown', async ({ openEditor }) => {
  const { page } = await openEditor({ files });
  await putCursorAfter(page, '# the gate');
  await outlineEntry(page, /^Level 2/).evaluate((entry) => {
    globalThis.monaco.editor.getEditors()[0].trigger('keyboard', 'type', { text: ' and a long way beyond it' });
    entry.click();
  });
  await expect.poll(() => cursorLine(page)).toBe('2:');
  await expect(page.getByRole('application', { name: /^Floor of level 2/ })).toBeVisible();
});

test('a rename waits for a template that does not parse, and so would keep the old id', async ({ openEditor }) => {
  const { page } = await openEditor({
    files: { ...files, 'levels.yaml': LEVELS.replace('[dial]', '[dial') },
    file: 'puzzles.json',
  });
  await putCursorAfter(page, '"id": "di');
  await page.keyboard.press('F2');
  await page.locator('input.rename-input').fill('sundial');
  await page.keyboard.press('Enter');
  await expect(page.getByText('levels.yaml does not parse')).toBeVisible();
  expect(await textOf(page, 'puzzles.json')).toBe(PUZZLES);
});

test('a flood of problems is cut short with a notice, and a level beyond it is still marked', async ({
  openEditor,
}) => {
  const text = `level_overrides:\n  1: {special_rooms: [${'7, '.repeat(1010)}7]}\n  2: {stairs: 7}\n`;
  const { page } = await openEditor({ files: { 'levels.yaml': text } });
  await expect(page.getByText(/^Only 1,000 problems of each kind/)).toBeVisible();
  await expect(page.getByRole('button', { name: /^Level 2/ }).getByRole('img', { name: '1 error' })).toBeVisible();
});

/** Types at the cursor and presses a Fix button before the check of that text can answer. */
const typeThenFix = (button, text) =>
  button.evaluate((element, typed) => {
    globalThis.monaco.editor.getEditors()[0].trigger('keyboard', 'type', { text: typed });
    element.click();
  }, text);
const fixButtons = (page) =>
  page.getByRole('list', { name: 'Problems' }).getByRole('button', { name: 'Fix', exact: true });

test('a fix pressed before the last edit has been checked mends the problem that it stood beside', async ({
  openEditor,
}) => {
  const levels = (note, second) =>
    `# gate${note}\nlevel_overrides:\n  1: {door_rules: {spawn_ration: 0.5}}\n  2: {door_rules: {${second}: 0.5}}\n`;
  const { page } = await openEditor({ files: { 'levels.yaml': levels('', 'spawn_ration') } });
  await expect(outlineEntry(page, /^Level 2/).getByRole('img', { name: '1 warning' })).toBeVisible();
  await expect(outlineEntry(page, /^levels.yaml/).getByRole('img')).toHaveCount(0);
  await putCursorAfter(page, '# gate');
  await typeThenFix(fixButtons(page).nth(1), 'house');
  await expect.poll(() => textOf(page, 'levels.yaml')).toBe(levels('house', 'spawn_ratio'));
});

test('a change of encoding does not wait for a check, and its problem shows on the file', async ({ openEditor }) => {
  const text = '# gate\nlevel_overrides:\n  1: {}\n';
  const editor = await openEditor({ files: { 'levels.yaml': Buffer.from(`\uFEFF${text}`, 'utf16le') } });
  const { page } = editor;
  await expect(outlineEntry(page, /^levels.yaml/).getByRole('img', { name: '1 error' })).toBeVisible();
  await putCursorAfter(page, '# gate');
  await typeThenFix(fixButtons(page), 'house');
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(() => editor.read('levels.yaml')).toBe(text.replace('gate', 'gatehouse'));
});

test('the Problems panel that opened by itself closes by itself', async ({ openEditor }) => {
  const { page } = await openEditor({ files });
  const panel = page.getByRole('tabpanel', { name: 'Problems' });
  await putCursorAfter(page, 'spawn_ratio: 0.5');
  for (let round = 0; round < 2; round++) {
    await page.keyboard.type('x');
    await expect(panel).toContainText('spawn_ratio');
    await expect(panel).toBeVisible();
    await page.keyboard.press('Backspace');
    await expect(panel).toBeHidden();
  }
});
