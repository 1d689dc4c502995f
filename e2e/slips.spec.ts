// A slip of the hand, or a change made elsewhere, costs the designer nothing and tells no lie.
import { floorCanvas } from './dungeon-helpers';
import { expect, test } from './editor-fixture';
import { setText, textOf } from './text-helpers';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const levelsOf = (page) => textOf(page, 'levels.yaml');

/** The second click waits for the first to act, as on a slow hand, and lands on whatever is there by then. */
async function clickTwice(page, target, hasActed) {
  await target.hover();
  await page.mouse.down();
  await page.mouse.up();
  await hasActed();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test('a double click applies one fix, and spends one attempt', async ({ openEditor }) => {
  const levels = (first) =>
    `level_overrides:\n  1: {door_rules: {${first}: 0.5}}\n  2: {door_rules: {spawn_ration: 0.5}}\n`;
  const lever = { id: 'lever', name: 'Lever', description: '', type: 'Logic', maxAttempts: 3 };
  const files = { 'levels.yaml': levels('spawn_ration'), 'puzzles.json': JSON.stringify({ puzzles: [lever] }) };
  const { page } = await openEditor({ files, file: 'levels.yaml' });
  const fixes = button(page.getByRole('list', { name: 'Problems' }), 'Fix');
  await clickTwice(page, fixes.first(), () => expect(fixes).toHaveCount(1));

  await page.getByRole('tab', { name: 'Puzzles', exact: true }).click();
  await page
    .getByRole('group', { name: 'Puzzle graph' })
    .getByRole('button', { name: /^Lever/ })
    .click();
  const player = page.getByRole('region', { name: 'Play Lever' });
  await clickTwice(page, button(player, 'Fail'), () => expect(player).toContainText('2 of 3 left'));
  await button(player, 'Pass').click();
  await expect(player).toContainText(/Solved.*2 of 3 left/);
  expect(await levelsOf(page)).toBe(levels('spawn_ratio'));
});

test('an undo straight after a slider takes back the slider, and not the edit before', async ({ openEditor }) => {
  const levels = (note) => `# ${note}\nlevel_overrides:\n  1:\n    parameters: { map_width: 50 }\n`;
  const { page } = await openEditor({ files: { 'levels.yaml': levels('old') } });
  await setText(page, 'levels.yaml', levels('new'));
  const slider = page.getByRole('slider', { name: 'Map width' });
  await slider.evaluate((input: HTMLInputElement) => {
    input.focus();
    input.stepUp();
    input.dispatchEvent(new Event('input', { bubbles: true }));
    const held = navigator.platform.startsWith('Mac') ? 'metaKey' : 'ctrlKey';
    input.dispatchEvent(new KeyboardEvent('keydown', { key: 'z', code: 'KeyZ', [held]: true, bubbles: true }));
  });
  await expect(slider).toHaveValue('50');
  expect(await levelsOf(page)).toBe(levels('new'));
});

test('a double click removes one gate, and undo takes back one added with Enter', async ({ openEditor }) => {
  const levels = 'level_overrides:\n  1:\n    progression: { gates: [{ key: red }, { key: blue }, { key: gold }] }\n';
  const { page } = await openEditor({ files: { 'levels.yaml': levels } });
  const gates = page.getByRole('list', { name: 'Gates' }).getByRole('listitem');
  await clickTwice(page, page.getByRole('button', { name: /^Remove.*red/ }), () => expect(gates).toHaveCount(2));

  await page.getByLabel('Name of the new gate’s key').pressSequentially('jade');
  await page.keyboard.press('Enter');
  await expect(gates).toHaveText([/blue/, /gold/, /jade/]);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(gates).toHaveText([/blue/, /gold/]);

  await button(page, 'Next seed').dblclick();
  await expect(page.getByRole('textbox', { name: 'Seed' })).toHaveValue('3');
});

test('a key’s switch asks before it puts another level in error', async ({ openEditor }) => {
  const level = (number, count) => `  ${number}:\n    progression: { gates: [{ key: small, count: ${count} }] }\n`;
  const levels = `keys: { small: { consumed: true } }\nlevel_overrides:\n${level(1, 1)}${level(2, 2)}`;
  const { page } = await openEditor({ files: { 'levels.yaml': levels } });
  await page.getByRole('checkbox', { name: 'Consumed' }).click();
  await expect(page.getByRole('dialog')).toContainText(/level 2 in error.*would open all 2 locks/);
  await button(page, 'Cancel').click();
  expect(await levelsOf(page)).toBe(levels);
});

test('painting gives no verdict while the level has an error', async ({ openEditor }) => {
  const map = '    map:\n      rows: ["#######", "#.A@aA>", "#######"]\n';
  const levels = `keys: { a: { consumed: true } }\nlevel_overrides:\n  1:\n${map}`;
  const { page } = await openEditor({ files: { 'levels.yaml': `${levels}    max_attempts: many\n` } });
  await button(page, 'Paint').click();
  const verdict = page.getByRole('status', { name: 'Verdict' });
  await expect(verdict).toContainText(/Not proved.*max_attempts/);
  await setText(page, 'levels.yaml', levels);
  await expect(verdict).toContainText('At risk');
});

test('an unmet floor has no tick, and as a map takes the keyboard at once', async ({ openEditor }) => {
  const levels = 'level_overrides:\n  1:\n    require: rooms > 500\n    max_attempts: 1\n';
  const { page } = await openEditor({ files: { 'levels.yaml': levels } });
  await expect(page.getByRole('toolbar', { name: 'Floor' }).getByRole('img', { name: 'Unmet' })).toBeVisible();
  await page.getByRole('tab', { name: 'Seeds', exact: true }).click();
  await expect(page.getByRole('listitem', { name: 'Seed 1', exact: true })).toContainText('Unmet');

  await page.getByRole('tab', { name: 'Dungeon', exact: true }).click();
  await button(page, 'Edit as a map…').click();
  await button(page, 'Write the map').click();
  await expect(floorCanvas(page)).toBeFocused();
});

test('Require this asks before it replaces a pinned floor, and a refusal goes with its cause', async ({
  openEditor,
}) => {
  const pins = [1, 2, 3, 4].map((seed) => ({ template: 'levels.yaml', level: 1, seed: String(seed) }));
  const files = {
    'levels.yaml': 'level_overrides:\n  1:\n    layout: scattered\n',
    'portcullis.json': JSON.stringify({ formatVersion: 1, pins }),
  };
  const { page } = await openEditor({ files });
  await page.getByRole('tab', { name: 'Seeds', exact: true }).click();
  await page.getByRole('combobox', { name: /Search/ }).fill('pathLength < 110');
  await button(page, 'Require this').click();
  await expect(page.getByRole('dialog')).toContainText('would lose the floor that you chose');
  await button(page, 'Cancel').click();
  expect(await levelsOf(page)).toBe(files['levels.yaml']);

  await setText(page, 'portcullis.json', '{');
  await page
    .getByRole('button', { name: /^Pin seed/ })
    .first()
    .click();
  await expect(page.locator('.notice')).toContainText('No pin can change');
  await setText(page, 'portcullis.json', files['portcullis.json']);
  await expect(page.locator('.notice')).toHaveCount(0);
});

test('a reply typed in a walk goes to the puzzle that is shown', async ({ openEditor }) => {
  const safe = (id, solution) => ({
    id,
    name: id,
    description: '',
    type: 'Combination',
    maxAttempts: 1,
    combinationData: { solution },
  });
  const files = {
    'levels.yaml':
      'level_overrides:\n  1:\n    map:\n      rows: ["######", "#1@2>#", "######"]\n      legend: { "1": { puzzle: west }, "2": { puzzle: east } }\n',
    'puzzles.json': JSON.stringify({ puzzles: [safe('west', '11'), safe('east', '22')] }),
  };
  const { page } = await openEditor({ files });
  await button(page, 'Play').click();
  async function type(line) {
    await page.getByRole('combobox', { name: 'Playtest command' }).fill(line);
    await page.keyboard.press('Enter');
  }
  await page.keyboard.press('Control+`');
  await type('solve west');
  await button(page, 'Leave the puzzle').click();
  await page.getByRole('complementary', { name: 'Player' }).getByRole('button', { name: 'east' }).click();
  await type('input 22');
  await expect(page.getByRole('region', { name: 'Play east' })).toContainText('east is solved');
});

test('the import dialog follows its map on disk', async ({ openEditor }) => {
  const editor = await openEditor({ files: { 'cave.txt': '#####\n#@.>#\n#####\n' } });
  const { page } = editor;
  await button(page, 'Import a map…').click();
  await page.getByRole('dialog').getByRole('combobox').first().selectOption({ label: 'cave.txt' });
  await expect(page.getByRole('img', { name: 'Completable' })).toBeVisible();
  editor.write('cave.txt', '#####\n#@#>#\n#####\n');
  await expect(page.getByRole('img', { name: 'Softlocked' })).toBeVisible();
});
