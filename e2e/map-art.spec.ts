import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripes } from '../shared/picture/map-art/testing/stripes';
import { encodePng } from '../shared/picture/raster/png';
import { expectAccessible } from './accessibility';
import { expect, test } from './editor-fixture';
import { textOf } from './text-helpers';

const YARD = `<map width="3" height="2" tilewidth="8" tileheight="8">
  <tileset firstgid="1" name="Yard" tilewidth="8" tileheight="8"><image source="yard.png"/></tileset>
  <layer name="Ground"><data encoding="csv">1,2,1,1,1,1</data></layer>
  <objectgroup><object type="Hero" x="4" y="4"/><object type="Exit" x="20" y="4"/>
    <object type="Gate" x="8" y="8" width="8" height="8"/></objectgroup></map>`;
const [GREEN, BLUE, RED] = [0x00c800, 0x0000c8, 0xc80000];
const sheet = (...colours) => Buffer.from(encodePng(stripes(8, colours)));
const project = (locked) =>
  JSON.stringify({
    propertyTypes: [{ type: 'class', name: 'Gate', members: [{ name: 'lock', type: 'string', value: locked }] }],
  });

async function pixelOf(canvas, x, y) {
  const [left, top, scale] = (await canvas.getAttribute('data-view')).split(' ').map(Number);
  // Off the middle, where the route is drawn.
  return { x: (x + 0.5) * scale - left, y: (y + 0.2) * scale - top };
}

const colourAt = async (canvas, x, y) =>
  canvas.locator('canvas').evaluate(
    (element, at) => {
      const [red, green, blue] = element.getContext('2d').getImageData(at.x, at.y, 1, 1).data;
      return (red << 16) | (green << 8) | blue;
    },
    await pixelOf(canvas, x, y),
  );

test('a map is named by its own art, which follows it into the Dungeon view', async ({ openEditor }) => {
  const editor = await openEditor({ files: {} });
  const { page } = editor;
  const dialog = page.getByRole('dialog');
  const bring = (name, buffer) => dialog.locator('[type=file]').setInputFiles({ name, mimeType: '', buffer });
  await page.getByRole('button', { name: 'Import a map…' }).click();
  await bring('yard.tmx', Buffer.from(YARD));
  await expect(dialog).toContainText('Missing 1 image: maps/yard.png.');
  await expect(dialog).toContainText('Completable');
  await bring('yard.png', sheet(GREEN, BLUE));
  await bring('game.tiled-project', Buffer.from(project('iron')));
  let canvas = dialog.getByRole('application');
  await expect.poll(() => colourAt(canvas, 1, 0)).toBe(BLUE);
  await expect(dialog.getByRole('group', { name: 'Yard:1' }).locator('img')).toBeVisible();

  await expect(dialog).toContainText('No tile is wall');
  await dialog.getByRole('button', { name: 'Walls' }).click();
  await canvas.click({ position: await pixelOf(canvas, 1, 0) });
  await expect(dialog.getByLabel('Role of Yard:1').last()).toHaveValue('wall');
  await expect.poll(() => colourAt(canvas, 1, 0)).not.toBe(BLUE);
  const withShift = { position: await pixelOf(canvas, 0, 0), modifiers: ['Shift' as const] };
  await canvas.click(withShift);
  await expect(dialog.getByLabel('Role of Yard:0')).toHaveValue('wall');
  await dialog.getByLabel('Role of Yard:0').selectOption('floor');
  await dialog.getByRole('button', { name: 'Names' }).click();
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  const chosen = dialog.getByRole('region', { name: 'The chosen tile' });
  await expect(chosen.getByLabel('Role of lock=iron')).toBeVisible();
  await chosen.getByLabel('Role of Gate').selectOption('door');
  await expectAccessible(page, '.dialog');
  await dialog.getByRole('slider').press('End');
  await dialog.getByRole('button', { name: 'Import' }).click();

  canvas = page.getByRole('application', { name: /^Floor of level 1/ });
  await expect.poll(() => colourAt(canvas, 1, 0)).toBe(BLUE);
  expect(await textOf(page, 'levels.yaml')).toContain('"Yard:1": wall');
  const image = join(editor.folder, 'maps/yard.png');
  expect(readFileSync(image)).toEqual(sheet(GREEN, BLUE));
  expect(editor.read('maps/game.tiled-project')).toBe(project('iron'));
  writeFileSync(image, sheet(GREEN, RED));
  await expect.poll(() => colourAt(canvas, 1, 0)).toBe(RED);
  rmSync(image);
  await expect(page.getByText('Missing 1 image: maps/yard.png.')).toBeVisible();
});

test('a change to the defaults in a Tiled project changes the verdict', async ({ openEditor }) => {
  const legend = '{ "Yard:1": wall, Ground: floor, Hero: start, Exit: stairs, Gate: { door: { key_tag: $lock } } }';
  const editor = await openEditor({
    files: {
      'levels.yaml': `level_overrides:\n  1:\n    map: { file: maps/yard.tmx, legend: ${legend} }\n`,
      'maps/yard.tmx': YARD,
      'game.tiled-project': project(''),
    },
  });
  const view = editor.page.locator('.dungeon-view');
  await expect(view).toContainText('Completable');
  writeFileSync(join(editor.folder, 'game.tiled-project'), project('iron'));
  await expect(view).toContainText('Softlocked');
});
