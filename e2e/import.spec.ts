import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ldtkEntity, ldtkLevel, ldtkProject } from '../shared/maps/testing/maps';
import { expectAccessible } from './accessibility';
import { expect, test } from './editor-fixture';
import { runFromPalette, textOf } from './text-helpers';

const CELLAR = JSON.stringify(
  ldtkProject([
    ldtkLevel(
      'Cellar',
      ['#########', '#..#.#..#', '#.......#', '#########'],
      [
        ldtkEntity('Player', 'p', [1, 1]),
        ldtkEntity('Jewel', 'k', [4, 1], { sort: 'Ruby' }),
        ldtkEntity('Door', 'd', [5, 2], { lockedWith: 'Ruby' }),
      ],
    ),
  ]),
);
const KEEP = `<map width="3" height="1" tilewidth="8" tileheight="8">
  <tileset firstgid="1" source="../art/tiles.tsx"/>
  <layer name="Ground" width="3" height="1"><data encoding="csv">1,3,2</data></layer>
  <objectgroup><object type="Torch"/></objectgroup>
</map>`;
const TILES = '<tileset><tile id="0" type="Hero"/><tile id="1" type="Exit"/></tileset>';

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((entries) => {
    const data = new DataTransfer();
    for (const [name, text] of entries) data.items.add(new File([text], name));
    return data;
  }, Object.entries(files));
  await page.getByRole('navigation', { name: 'Project', includeHidden: true }).dispatchEvent('drop', { dataTransfer });
}

async function clickTile(canvas, x, y) {
  await expect(canvas.locator('canvas')).toBeVisible();
  const [left, top, scale] = (await canvas.getAttribute('data-view')).split(' ').map(Number);
  await canvas.click({ position: { x: (x + 0.5) * scale - left, y: (y + 0.5) * scale - top } });
}

test('a dropped map becomes the first level of an empty folder, and its legend can be edited', async ({
  openEditor,
}) => {
  const editor = await openEditor({ files: {} });
  const { page } = editor;
  const dialog = page.getByRole('dialog');
  const [verdict, canvas] = [dialog.getByRole('status'), dialog.getByRole('application')];
  await page.getByRole('button', { name: 'Import a map…' }).click();
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await drop(page, { 'cellar.ldtk': CELLAR });
  await expect(dialog.getByLabel('Role of Player')).toHaveValue('start');
  await expect(dialog.getByLabel('Locked by key', { exact: true })).toHaveValue('$lockedWith');
  await expect(verdict).toContainText('no stairs');
  await expect(dialog.getByRole('button', { name: 'Import' })).toBeDisabled();

  await clickTile(canvas, 3, 1);
  await expect(verdict).toContainText('3, 1 is not floor');
  await clickTile(canvas, 7, 1);
  await expect(verdict).toContainText('Softlocked');
  await expect(dialog.getByRole('list')).toContainText('This floor has no Ruby.');
  await dialog.getByLabel('Role of Jewel').selectOption('key');
  await dialog.getByLabel('Field for Tag').selectOption('$sort');
  await expect(verdict).toContainText('Completable');
  await dialog.getByRole('button', { name: 'Import' }).click();

  await expect(page.getByRole('application', { name: /^Floor of level 1/ })).toBeVisible();
  const imported = await textOf(page, 'levels.yaml');
  expect(imported).toContain('file: maps/cellar.ldtk');
  expect(imported).toContain('Jewel: { key: "$sort" }\n      stairs: [Cellar, 7, 1]');
  expect(editor.read('maps/cellar.ldtk')).toBe(CELLAR);

  await runFromPalette(page, 'Import Map');
  await expect(dialog.getByLabel('Role of Jewel')).toHaveValue('key');
  await dialog.getByRole('button', { name: 'Stairs: 7, 1' }).press('Enter');
  for (const key of ['ArrowDown', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(dialog.getByRole('button', { name: 'Stairs: 6, 2' })).toBeVisible();
  await dialog.getByLabel('Role of Door').selectOption('doorway');
  await dialog.getByRole('button', { name: 'Apply' }).click();
  await expect(dialog).toBeHidden();
  expect(await textOf(page, 'levels.yaml')).toBe(
    imported.replace('[Cellar, 7, 1]', '[Cellar, 6, 2]').replace(/Door: .*/, 'Door: doorway'),
  );
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => textOf(page, 'levels.yaml')).toBe(imported);
});

test('missing files are asked for, none is overwritten, and a map of the project stays where it lies', async ({
  openEditor,
}) => {
  const levels = 'level_overrides:\n  1:\n    door_rules: { spawn_ratio: 1.0 }\n';
  const editor = await openEditor({
    files: { 'levels.yaml': levels, 'maps/keep.tmx': 'mine', 'drawn/hall.txt': '@.?.>' },
  });
  const { page } = editor;
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Import map' }).click();
  await dialog
    .locator('[type=file]')
    .setInputFiles({ name: 'keep.tmx', mimeType: 'text/xml', buffer: Buffer.from(KEEP) });
  await expect(dialog).toContainText('The map needs tiles.tsx');
  await drop(page, { 'tiles.tsx': TILES });
  await expect(dialog.getByRole('status')).toContainText('Completable');
  await dialog.getByRole('button', { name: 'Import' }).click();
  await expect(page.getByRole('application', { name: /^Floor of level 2/ })).toBeVisible();
  expect(await textOf(page, 'levels.yaml')).toContain('ignore: [Ground, Torch]');
  expect(['maps/keep.tmx', 'maps/keep/map/keep.tmx', 'maps/keep/art/tiles.tsx'].map(editor.read)).toEqual([
    'mine',
    KEEP,
    TILES,
  ]);

  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => textOf(page, 'levels.yaml')).toBe(levels);
  await drop(page, { 'hall.txt': '@.?.>' });
  await expect(dialog).toContainText('used where it lies, at drawn/hall.txt');
  await dialog.getByLabel('Level', { exact: true }).selectOption('1');
  await dialog.getByRole('button', { name: 'Import' }).click();
  await expect.poll(() => textOf(page, 'levels.yaml')).toBe(`${levels}    map:\n      file: drawn/hall.txt\n`);
  expect(readdirSync(join(editor.folder, 'maps'))).toEqual(['keep', 'keep.tmx']);
});

test('walls that are single tiles of the ground layer are named one by one', async ({ openEditor }) => {
  const editor = await openEditor({ files: {} });
  const { page } = editor;
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Import a map…' }).click();
  await drop(page, {
    'yard.tmx': `<map width="3" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1" name="Yard"/>
      <layer name="Ground"><data encoding="csv">1,2,1,1,3,1</data></layer>
      <objectgroup><object type="Hero" x="4" y="4"/><object type="Exit" x="20" y="4"/></objectgroup></map>`,
  });
  await dialog.getByLabel('Role of Yard:1').selectOption('wall');
  await expect(dialog.getByRole('status')).toContainText('Completable');
  await dialog.getByLabel('Role of Yard:2').selectOption('wall');
  await expect(dialog.getByRole('status')).toContainText('Softlocked');
  await dialog.getByRole('button', { name: 'Import' }).click();
  await expect(dialog).toBeHidden();
  expect(await textOf(page, 'levels.yaml')).toContain('"Yard:1": wall\n        "Yard:2": wall\n      ignore: [Ground]');
});

function tiledMap(row: string, objects: [type: string, x: number, fields?: Record<string, string | number>][]) {
  const drawn = objects.map(([type, x, fields = {}]) => {
    const properties = Object.entries(fields).map(([name, value]) => `<property name="${name}" value="${value}"/>`);
    return `<object type="${type}" x="${x * 8}" y="0" width="8" height="8"><properties>${properties.join('')}</properties></object>`;
  });
  const cells = row.split('').map((glyph) => Number(glyph === '#'));
  return `<map width="${row.length}" height="1" tilewidth="8" tileheight="8">
<layer name="Walls"><data encoding="csv">${cells.join()}</data></layer><objectgroup>${drawn.join('')}</objectgroup></map>`;
}
const warp = (map: string, x: number) => ({ dest_map: map, dest_x: x, dest_y: 0 });
const LINKED = {
  'cave.tmx': tiledMap('#....#', [
    ['Warp', 1, warp('town', 2)],
    ['Key', 4],
  ]),
  'town.tmx': tiledMap('#.......#', [
    ['Warp', 1, warp('cave', 2)],
    ['Player', 3],
    ['LockedDoor', 5],
    ['Warp', 7, warp('keep', 1)],
  ]),
};
const LAST = { 'keep.tmx': tiledMap('#....#', []) };

test('a map brings the maps that it leads to, and stairs that are clicked keep their area', async ({ openEditor }) => {
  const editor = await openEditor({ files: {} });
  const { page } = editor;
  const dialog = page.getByRole('dialog', { name: 'Import map' });
  await expect(page.getByRole('heading', { name: 'No level to show' })).toBeVisible();
  await drop(page, { ...LINKED, 'unrelated.tmx': LAST['keep.tmx'] });
  const linked = dialog.getByRole('region', { name: 'Linked maps' });
  await expect(linked).toContainText('keep (not found');
  await drop(page, LAST);
  await expect(linked).not.toContainText('not found');
  await dialog.getByRole('combobox', { name: 'Area', exact: true }).selectOption('keep');
  const canvas = dialog.getByRole('application', { name: 'The map, in keep' });
  await canvas.press('ArrowRight');
  await canvas.press('Enter');
  await expect(dialog.getByRole('button', { name: 'Stairs: 4, 0 in keep' })).toBeVisible();
  await expect(dialog.getByRole('img', { name: 'Completable' })).toBeVisible();

  await linked.getByRole('checkbox', { name: 'cave' }).uncheck();
  await expect(dialog.getByRole('img', { name: 'Softlocked' })).toBeVisible();
  await linked.getByRole('checkbox', { name: 'cave' }).check();
  await dialog.getByRole('button', { name: 'Overview' }).click();
  await expect(dialog.getByRole('button', { name: 'cave', exact: true })).toBeVisible();
  await expectAccessible(page, 'dialog[open]');
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page.getByRole('toolbar', { name: 'Floor' }).getByRole('img', { name: 'Completable' })).toBeVisible();
  expect(readdirSync(join(editor.folder, 'maps')).sort()).toEqual(['cave.tmx', 'keep.tmx', 'town.tmx']);
  expect(await textOf(page, 'levels.yaml')).toMatch(/file: maps\/town\.tmx[^]*stairs: \[ ?keep, 4, 0 ?\]/);
});

test('a Tiled world is imported with its maps', async ({ openEditor }) => {
  const editor = await openEditor({ files: {} });
  const { page } = editor;
  await expect(page.getByRole('heading', { name: 'No level to show' })).toBeVisible();
  await drop(page, {
    'm_0_0.tmx': tiledMap('#...', [['Player', 1]]),
    'm_1_0.tmx': tiledMap('...#', [['Exit', 2]]),
    'land.world': JSON.stringify({ patterns: [{ regexp: 'm_(\\d+)_(\\d+)', multiplierX: 32, multiplierY: 8 }] }),
  });
  await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page.getByRole('toolbar', { name: 'Floor' }).getByRole('img', { name: 'Completable' })).toBeVisible();
  expect(readdirSync(join(editor.folder, 'maps'))).toHaveLength(3);
});

test('New level hands its number and its name to the import, which is one undo', async ({ openEditor }) => {
  const levels = 'level_overrides:\n  1: {}\n';
  const { page } = await openEditor({ files: { 'levels.yaml': levels } });
  await page.getByRole('button', { name: 'New level', exact: true }).click();
  await page.getByLabel('Level number').fill('4');
  await page.getByLabel('Name', { exact: true }).fill('The Hall');
  await page.getByRole('radio', { name: 'Import' }).click();
  await page.getByRole('button', { name: 'Choose a map…' }).click();
  await expect(page.getByRole('dialog', { name: 'Import map' })).toBeVisible();
  await drop(page, { 'hall.txt': '#####\n#@.>#\n#####\n' });
  await page.getByRole('dialog').getByRole('button', { name: 'Import', exact: true }).click();
  await expect.poll(() => textOf(page, 'levels.yaml')).toMatch(/4:\s+name: "?The Hall"?\s+map:/);
  await runFromPalette(page, 'undo');
  await expect.poll(() => textOf(page, 'levels.yaml')).toBe(levels);
});
