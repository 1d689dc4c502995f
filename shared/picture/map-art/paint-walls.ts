// The floor's walls as they are laid over a map's own art, which must show through.
import { tileEdge, type Viewport } from '../floor/paint-terrain';
import { pixelsOf, type Bitmap, type Rectangle } from '../raster/bitmap';
import { clipTo } from './art-painter';
import { scanLine } from './scan-lines';

const packed = (red: number, green: number, blue: number, alpha: number): number =>
  red | (green << 8) | (blue << 16) | (alpha << 24);

// Stripes and a rim of two tones, since any one colour may be the art's own.
const SHADE = packed(24, 6, 30, 110);
const STRIPE = packed(255, 70, 150, 120);
const RIM = packed(255, 110, 175, 255);
const INNER_RIM = packed(24, 6, 30, 220);

/** In pixels a tile. Below it, a wall is one even tint. */
const DETAIL_FROM = 4;
const FLOOR = '.'.charCodeAt(0);

/** Paints over a clear bitmap of the view's size, within these areas. */
export function paintWalls(
  bitmap: Bitmap,
  view: Viewport,
  tiles: readonly string[],
  areas: readonly Rectangle[],
  density: number,
): void {
  const pixels = pixelsOf(bitmap);
  const line = Math.max(1, Math.round(density));
  const isOpen = (x: number, y: number) => tiles[y]?.[x] === '.';

  function paintTile(x: number, y: number, clip: Rectangle) {
    const left = tileEdge(x, view.scale) - view.x;
    const right = tileEdge(x + 1, view.scale) - view.x;
    const top = tileEdge(y, view.scale) - view.y;
    const bottom = tileEdge(y + 1, view.scale) - view.y;
    // A side without floor beyond it has its rim out of reach.
    const west = isOpen(x - 1, y) ? left : -Infinity;
    const east = isOpen(x + 1, y) ? right - 1 : Infinity;
    const north = isOpen(x, y - 1) ? top : -Infinity;
    const south = isOpen(x, y + 1) ? bottom - 1 : Infinity;
    for (let row = Math.max(top, clip.y); row < Math.min(bottom, clip.y + clip.height); row++) {
      for (let column = Math.max(left, clip.x); column < Math.min(right, clip.x + clip.width); column++) {
        const depth = Math.min(column - west, east - column, row - north, south - row);
        const isStripe = (column + view.x + row + view.y) % (7 * line) < line;
        const inside = isStripe ? STRIPE : SHADE;
        pixels[row * bitmap.width + column] = depth >= 2 * line ? inside : depth < line ? RIM : INNER_RIM;
      }
    }
  }

  function tint(clip: Rectangle) {
    const columns = scanLine(view.x + clip.x, clip.width, view.scale).tiles;
    scanLine(view.y + clip.y, clip.height, view.scale).tiles.forEach((y, k) => {
      const row = tiles[y] ?? '';
      for (let x = 0, at = (clip.y + k) * bitmap.width + clip.x; x < clip.width; x++, at++)
        if (row.charCodeAt(columns[x]!) !== FLOOR) pixels[at] = STRIPE;
    });
  }

  for (const area of areas) {
    const clip = clipTo(area, view);
    if (!clip) continue;
    if (view.scale < DETAIL_FROM) {
      tint(clip);
      continue;
    }
    const tileAt = (pixel: number) => Math.floor(pixel / view.scale);
    const [first, last] = [tileAt(view.x + clip.x - 1), tileAt(view.x + clip.x + clip.width + 1)];
    for (let y = tileAt(view.y + clip.y - 1); y <= tileAt(view.y + clip.y + clip.height + 1); y++) {
      for (let x = first; x <= last; x++) if (!isOpen(x, y)) paintTile(x, y, clip);
    }
  }
}
