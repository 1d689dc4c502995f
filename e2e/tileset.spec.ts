import { plainTileset } from '../shared/tilesets/testing/tilesets';
import { floorCanvas } from './dungeon-helpers';
import { expect, test } from './editor-fixture';

const LEVELS = 'tileset: art.tsx\nlevel_overrides:\n  1:\n    door_rules: { spawn_ratio: 1 }\n';
const artWith = (floor) => plainTileset({ floor, wall: [90, 60, 30], start: [250, 250, 0] });

const shows = (canvas, colour) =>
  canvas.evaluate((element, wanted) => {
    const { data } = element.getContext('2d').getImageData(0, 0, element.width || 1, element.height || 1);
    return data.some((_, at) => at % 4 === 0 && wanted.every((part, channel) => data[at + channel] === part));
  }, colour);

test("a game's own art is drawn everywhere, follows the disk, and is missed on its line", async ({ openEditor }) => {
  const [green, blue] = [
    [10, 200, 10],
    [10, 10, 200],
  ];
  const editor = await openEditor({ files: { 'levels.yaml': LEVELS, 'art.tsx': artWith(green)['art.tsx'] } });
  const { page } = editor;
  const canvas = floorCanvas(page).locator('canvas');
  const saveArt = (floor) => editor.write('art.png', Buffer.from(artWith(floor)['art.png']));
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('art.png: There is no such file');
  await expect(canvas).toBeVisible();

  saveArt(green);
  await expect.poll(() => shows(canvas, green)).toBe(true);
  const lacking = page.getByRole('list', { name: 'Classes that the tileset lacks' }).getByRole('listitem');
  await expect(lacking).toHaveText(['stairs', 'wooden_door']);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  saveArt(blue);
  await expect.poll(() => shows(canvas, blue)).toBe(true);
  await page.getByRole('button', { name: 'Stop', exact: true }).click();
  await expect.poll(() => shows(canvas, blue)).toBe(true);
  expect(await shows(canvas, green)).toBe(false);

  await page.getByRole('tab', { name: 'Seeds' }).click();
  await expect.poll(() => shows(page.locator('.seed-picture canvas').first(), blue)).toBe(true);
});
