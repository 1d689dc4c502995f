import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from './editor-fixture';
import { ROOT } from './editor-shells';

/** A saved floor as the command line makes it, to compare the window with. */
export function floorOnDisk({ folder }, level = 1, seed = '1') {
  const call = ['dungeon', join(folder, 'levels.yaml'), '--level', String(level), '--seed', seed, '--format', 'json'];
  return JSON.parse(execFileSync(process.execPath, [join(ROOT, 'out/main/cli.js'), ...call], { encoding: 'utf8' }));
}

export const floorCanvas = (page) => page.getByRole('application', { name: /^(Floor of|Walk on|Painting) level/ });

export const countOf = (page, label) =>
  page.getByRole('group', { name: `${label} on this floor` }).getByRole('definition');

/** The middle of a tile, in the window. */
export async function placeOfTile(page, { x, y }) {
  const canvas = floorCanvas(page);
  await expect(canvas.locator('canvas')).toBeVisible();
  const [left, top, scale] = (await canvas.getAttribute('data-view')).split(' ').map(Number);
  const corner = await canvas.boundingBox();
  return { x: corner.x + (x + 0.5) * scale - left, y: corner.y + (y + 0.5) * scale - top };
}

export async function clickTile(page, tile, button = 'left') {
  await floorCanvas(page).hover({ trial: true });
  const { x, y } = await placeOfTile(page, tile);
  await page.mouse.click(x, y, { button });
}

export const pictureOf = (page) =>
  floorCanvas(page)
    .locator('canvas')
    .evaluate((canvas) => canvas.toDataURL());

/** Whether the tile has the red frame of what blocks the way. */
export const isFramed = (canvas, tile) =>
  canvas.evaluate((frame, { x, y }) => {
    const [left, top, scale] = frame.dataset.view.split(' ').map(Number);
    const pen = frame.querySelector('canvas').getContext('2d');
    const { data } = pen.getImageData((x - 0.3) * scale - left, (y + 0.5) * scale - top, 0.6 * scale, 1);
    const pixels = new Uint32Array(data.buffer);
    const ink = getComputedStyle(frame).getPropertyValue('--error').trim();
    return pixels.includes(parseInt(`ff${ink.match(/\w\w/g).reverse().join('')}`, 16));
  }, tile);

const STEPS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

/** The key presses of the shortest way between two tiles, doors aside, each with the tile that it leads to. */
export function wayBetween({ tiles }, from, to) {
  const ways = new Map([[`${from.x} ${from.y}`, []]]);
  for (const [place, way] of ways) {
    const [x, y] = place.split(' ').map(Number);
    for (const [key, [dx, dy]] of Object.entries(STEPS)) {
      const next = `${x + dx} ${y + dy}`;
      if (tiles[y + dy][x + dx] === '.' && !ways.has(next)) ways.set(next, [...way, { key, x: x + dx, y: y + dy }]);
    }
  }
  return ways.get(`${to.x} ${to.y}`);
}
