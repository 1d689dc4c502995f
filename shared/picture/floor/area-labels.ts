// The frame and the name of each area, on the picture of a world.
import { overlap } from '../../floor/areas';
import type { AreaData } from '../../floor/floor-data';
import { createBitmap, drawBitmap, type Bitmap } from '../raster/bitmap';
import type { Rgb } from '../raster/colour';
import { glyphOutlines, hasGlyph } from '../raster/glyphs';
import { rasterise, SPRITE_UNITS } from '../raster/rasterise';
import { tileEdge, type Viewport } from './paint-terrain';

const FRAME: Rgb = [74, 88, 118];
const INK: Rgb = [255, 255, 255];
/** In pixels. */
const PLATE = { height: 14, letterWidth: 8, margin: 3 };
/** On a smaller box, a name would say nothing and hide everything. */
const LEAST_NAMED = { width: 30, height: 16 };

const letters = new Map<string, Bitmap>();

function letterBitmap(letter: string): Bitmap {
  const outlines = glyphOutlines(letter, SPRITE_UNITS / 2, SPRITE_UNITS / 2, 0.55 * SPRITE_UNITS);
  if (!letters.has(letter)) letters.set(letter, rasterise([{ colour: INK, outlines }], PLATE.height));
  return letters.get(letter)!;
}

/** In capitals, since the font centres each letter by itself. Of a long name, the end tells most. */
function plateOf(name: string, mostWidth: number): Bitmap {
  const { height, letterWidth, margin } = PLATE;
  const plain = name.normalize('NFKD').replaceAll(/\p{M}/gu, '').toUpperCase().replaceAll('_', ' ');
  const shown = Array.from(plain).slice(-Math.max(1, Math.floor((mostWidth - 2 * margin) / letterWidth)));
  const plate = createBitmap(shown.length * letterWidth + 2 * margin, height, FRAME);
  shown.forEach((letter, k) => {
    const left = margin + k * letterWidth - (height - letterWidth) / 2;
    if (letter !== ' ') drawBitmap(plate, letterBitmap(hasGlyph(letter) ? letter : '?'), left, 0);
  });
  return plate;
}

/** A name stands above its area where there is room, and else in its corner. */
export function paintAreaLabels(bitmap: Bitmap, areas: readonly AreaData[], view: Viewport): void {
  const edge = (tile: number) => tileEdge(tile, view.scale);
  const boxes = areas.map(({ x, y, width, height }) => ({
    x: edge(x) - view.x,
    y: edge(y) - view.y,
    width: Math.max(1, edge(x + width) - edge(x)),
    height: Math.max(1, edge(y + height) - edge(y)),
  }));
  boxes.forEach(({ x, y, width, height }, k) => {
    for (const top of [y, y + height - 1]) drawBitmap(bitmap, createBitmap(width, 1, FRAME), x, top);
    for (const left of [x, x + width - 1]) drawBitmap(bitmap, createBitmap(1, height, FRAME), left, y);
    if (width < LEAST_NAMED.width || height < LEAST_NAMED.height) return;
    const plate = plateOf(areas[k]!.name, width);
    const above = { x, y: y - plate.height, width: plate.width, height: plate.height };
    const hasRoom = above.y >= 0 && !boxes.some((box) => overlap(box, above));
    drawBitmap(bitmap, plate, x, hasRoom ? above.y : y);
  });
}
