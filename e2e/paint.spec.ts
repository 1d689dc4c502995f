import { expectAccessible } from './accessibility';
import { clickTile, countOf, floorCanvas, floorOnDisk, placeOfTile } from './dungeon-helpers';
import { expect, test } from './editor-fixture';
import { runFromPalette, setText, textOf } from './text-helpers';

const ROCK = `level_overrides:\n  1:\n    map:\n      rows: |\n${'        ############\n'.repeat(5)}`;

const rowsOf = async (page) => (await textOf(page, 'levels.yaml')).match(/(?<=^ {8,})#\S+$/gm);

async function drag(page, from, to) {
  const [start, end] = [await placeOfTile(page, from), await placeOfTile(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('a floor is painted, softlocked, mended and walked', async ({ openEditor }) => {
  const { page } = await openEditor({ files: { 'levels.yaml': ROCK } });
  const verdict = page.getByRole('status', { name: 'Verdict' });
  const choose = (name) => page.getByRole('radio', { name, exact: true }).click();
  await page.getByRole('button', { name: 'Paint', exact: true }).click();
  await expect(verdict).toContainText('Place the start and the stairs');

  await press(page, 'r');
  await drag(page, { x: 1, y: 1 }, { x: 4, y: 3 });
  await drag(page, { x: 10, y: 3 }, { x: 7, y: 1 });
  await choose('Start');
  await clickTile(page, { x: 1, y: 2 });
  await expect(verdict).toContainText('Place the stairs');
  await choose('Stairs');
  await clickTile(page, { x: 10, y: 2 });
  await expect(verdict).toContainText('No way leads from the start to the stairs');

  await press(page, 'b', '1');
  await drag(page, { x: 4, y: 2 }, { x: 7, y: 2 });
  await expect(verdict).toContainText('Completable');
  await press(page, 'ControlOrMeta+z');
  await expect(verdict).toContainText('Softlocked');
  await press(page, 'ArrowLeft', 'Shift+ArrowLeft');
  await expect(verdict).toContainText('Completable');

  await choose('Lock');
  await page.getByRole('form', { name: 'Brush' }).getByRole('combobox', { name: 'Key' }).fill('gold');
  await clickTile(page, { x: 5, y: 2 });
  await choose('Key');
  await clickTile(page, { x: 8, y: 1 });
  await expect(verdict).toContainText(/Softlocked.*gold/);
  await press(page, '4', 'f');
  await clickTile(page, { x: 2, y: 1 });
  await press(page, 'v');
  await drag(page, { x: 8, y: 1 }, { x: 2, y: 2 });
  await expect(verdict).toContainText('Completable');
  await press(page, 'Delete');
  await expect(verdict).toContainText('Softlocked');
  await press(page, 'ControlOrMeta+z', 'Space', 'ArrowRight', 'Space');
  await expect
    .poll(() => rowsOf(page))
    .toEqual(['############', '#,,,,##....#', '#1,2,G....>#', '#,,,,##....#', '############']);

  await press(page, 'F5');
  await expect(page.getByRole('application', { name: /^Walk on/ })).toBeFocused();
  await press(page, ...Array(10).fill('ArrowRight'), '>');
  await expect(page.getByRole('log')).toContainText('You go down the stairs');
});

test('two storeys with a switch, a pit and a door that needs two gems are made in an empty folder, and walked', async ({
  openEditor,
}) => {
  test.slow();
  const { page } = await openEditor({ files: {} });
  const verdict = page.getByRole('status', { name: 'Verdict' });
  const choose = (name) => page.getByRole('radio', { name, exact: true }).click();
  const button = (name) => page.getByRole('button', { name, exact: true });
  async function place(name, ...tiles) {
    await choose(name);
    for (const [x, y] of tiles) await clickTile(page, { x, y });
  }
  await button('New level…').click();
  await choose('Blank map');
  await page.getByLabel('Width').fill('9');
  await page.getByLabel('Height').fill('5');
  await expectAccessible(page, 'dialog');
  await button('Add level').click();

  await place('Start', [1, 2]);
  await place('Switch', [2, 2]);
  await place('Item', [3, 2]);
  await place('Wall', [4, 1], [4, 3]);
  await place('Door', [4, 2]);
  await press(page, 'l');
  await drag(page, { x: 2, y: 2 }, { x: 4, y: 2 });
  await choose('Map');
  await button('Add an area below').click();
  await expectAccessible(page, '.paint-panel');

  await choose('Palette');
  await place('Item', [5, 2]);
  await place('Wall', [3, 1], [3, 3]);
  await place('Door', [3, 2]);
  await place('Stairs', [1, 2]);
  await press(page, 'v');
  await clickTile(page, { x: 3, y: 2 });
  await page.getByLabel('Needs: ask for').selectOption('gem');
  await page.getByLabel('Needs: gem').selectOption('at least 2');
  await expectAccessible(page, '.paint-panel');

  await floorCanvas(page).press('PageUp');
  await choose('Palette');
  await place('Pit', [6, 2]);
  // The gem upstairs can be left behind.
  await expect(verdict).toContainText('At risk');
  await expectAccessible(page, '.paint-view');
  await press(page, 'l');
  await clickTile(page, { x: 7, y: 1 });
  await press(page, 'PageDown', 'Space');
  await expect(verdict).toContainText('Completable');
  await expect.poll(() => textOf(page, 'levels.yaml')).toMatch(/while: "crystal == on"[^]*needs: "gem >= 2"/);

  await press(page, 'F5');
  await expect(page.getByRole('application', { name: /^Walk on/ })).toBeFocused();
  await press(page, 'ArrowRight', 'Enter', 'ArrowRight', 'Enter', ...Array(3).fill('ArrowRight'));
  await press(page, 'ArrowLeft', 'Enter', ...Array(4).fill('ArrowLeft'), '>');
  await expect(page.getByRole('log')).toContainText('You go down the stairs');
});

test('a region is turned and pasted into another level, and a condition typed, by keyboard', async ({ openEditor }) => {
  const first =
    '  2:\n    map:\n      rows: |\n        #####\n        #@1>#\n        #####\n      legend:\n        1: { door: { one_way: e } }\n';
  const { page } = await openEditor({ files: { 'levels.yaml': ROCK + first } });
  const text = () => textOf(page, 'levels.yaml');
  const paint = async (level) => {
    await runFromPalette(page, `go to level ${level}`);
    await expect(page.getByRole('application', { name: new RegExp(`of level ${level}`) })).toBeVisible();
    await page.getByRole('button', { name: 'Paint', exact: true }).click();
    await expect(page.getByRole('application', { name: `Painting level ${level}` })).toBeFocused();
  };
  await paint(2);
  await press(page, 's', 'Space', 'ArrowRight', 'ArrowRight', 'Space', 'ControlOrMeta+c');
  await paint(1);
  await press(page, 'ControlOrMeta+v', 't', 'ArrowRight', 'Enter');
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText('Completable');
  await expect.poll(text).toMatch(/##@#+\s+##=#+\s+##>#+[^]*one_way: s/);

  const pasted = await text();
  await press(page, 'ArrowDown', 'o');
  await page.getByRole('combobox', { name: 'Needs', exact: true }).pressSequentially('no');
  await press(page, 'Tab', 'x', 'Enter');
  await expect.poll(text).toContain('needs: not x');
  await press(page, 'ControlOrMeta+z');
  await expect.poll(text).toBe(pasted);
});

test('the rows of a wide map do not wrap, though other long lines do', async ({ openEditor }) => {
  const wide = ROCK.replaceAll('############', '#'.repeat(150));
  const { page } = await openEditor({ files: { 'levels.yaml': wide } });
  const lines = page.locator('.text-editor .view-line');
  await expect(lines).toHaveCount(wide.split('\n').length);
  await setText(page, 'levels.yaml', `# ${'word '.repeat(40)}`);
  await expect(lines).not.toHaveCount(1);
  await expect(lines.last()).toContainText('word');
});

test('a door of one seed is locked by hand, and the seed becomes a map', async ({ openEditor }) => {
  const levels =
    'level_overrides:\n  1:\n    parameters: { map_width: 50, map_height: 30 }\n    door_rules: { spawn_ratio: 1.0 }\n';
  const editor = await openEditor({ files: { 'levels.yaml': levels } });
  const { page } = editor;
  const floor = floorOnDisk(editor);
  await clickTile(page, floor.doors[0], 'right');
  await page.getByRole('menuitem', { name: 'Lock' }).click();
  await page.keyboard.type('bone_key');
  await page.keyboard.press('Enter');
  await expect.poll(() => textOf(page, 'levels.yaml')).toContain('locked: true, key_tag: bone_key }');
  await expect(countOf(page, 'Locks')).toHaveText('1');
  await expect(page.getByRole('region', { name: 'Selection' })).toContainText('for seed 1');

  await page.getByRole('slider', { name: 'Map width' }).fill('120');
  await expect(page.getByRole('list', { name: 'Shortfalls' })).toContainText('no door or entrance');
  await press(page, 'ControlOrMeta+z');
  await expect(countOf(page, 'Locks')).toHaveText('1');

  await page.getByRole('button', { name: 'Edit as a map' }).click();
  await page.getByRole('button', { name: 'Write the map' }).click();
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText('Completable');
  await page.getByRole('button', { name: 'Stop painting' }).click();
  await expect(countOf(page, 'Locks')).toHaveText('1');
  expect((await rowsOf(page)).map((row) => row.replaceAll(/[^#]/g, '.'))).toEqual(floor.tiles);
});

test.describe(() => {
  test.use({ viewport: { width: 1440, height: 900 } });
  test('the map has two fifths of the window beside fifty columns of text, and F4 gives it the rest', async ({
    openEditor,
  }) => {
    const { page } = await openEditor();
    const share = async () => {
      const { width, height } = await floorCanvas(page).boundingBox();
      return (width * height) / (1440 * 900);
    };
    await expect.poll(share).toBeGreaterThanOrEqual(0.4);
    const columns = () => page.evaluate(() => globalThis.monaco.editor.getEditors()[0].getLayoutInfo().viewportColumn);
    await expect.poll(columns).toBeGreaterThanOrEqual(50);
    await press(page, 'F4');
    await expect.poll(share).toBeGreaterThan(0.8);
    await press(page, 'Alt+0');
    await expect.poll(share).toBeLessThan(0.5);
  });
});
