// Paints the part of a map's art that is in view, so the work follows the size of the screen and not of the map.
import type { Point } from '../../floor/floor-data';
import type { AreaArt, ArtLayer, StampGrid } from '../../maps/art/artwork';
import { boundsOf, rectangle } from '../../maps/drawing/cover';
import { tileEdge, type Viewport } from '../floor/paint-terrain';
import { pixelsOf, type Bitmap, type Rectangle } from '../raster/bitmap';
import { scanLine } from './scan-lines';
import { drawStamp, over, readyStamp, stampBitmap, type Images, type ReadyStamp } from './stamps';

/** A stamp of more pixels is drawn anew each time, and only as far as it is in view. */
const LARGEST_KEPT = 192 * 192;

/** In pixels a tile. Below it a grid is scanned, and what reaches out of its cell is drawn last, which hardly shows. */
const SCANNED_BELOW = 8;

const fillsCell = ({ box }: ReadyStamp): boolean =>
  Math.abs(box.x) + Math.abs(box.y) + Math.abs(box.width - 1) + Math.abs(box.height - 1) < 1e-6;

interface Sprite {
  width: number;
  height: number;
  pixels: Uint32Array;
}

/** Where one area is painted. `clip` is in the bitmap's pixels, and `corner` in the floor's tiles. */
interface Target {
  bitmap: Bitmap;
  pixels: Uint32Array;
  view: Viewport;
  clip: Rectangle;
  corner: Point;
}

class LayerPainter {
  private readonly stamps: (ReadyStamp | undefined)[];
  /** Around all its stamps, from where they are put down. */
  private readonly reach: Rectangle;
  private sprites: (Sprite | undefined)[] = [];
  private scale = 0;
  /** By a grid's cell: 1 for a stamp that cannot be scanned. */
  private readonly overhangs: Uint8Array;
  /** By a grid's cell, the pixels of each stamp that can. */
  private sheet = { side: 0, pixels: new Uint32Array() };

  constructor(
    private readonly layer: ArtLayer,
    images: Images,
  ) {
    this.stamps = layer.stamps.map((stamp) => readyStamp(stamp, images, layer.colour));
    this.overhangs = Uint8Array.from([undefined, ...this.stamps], (stamp) => (stamp && !fillsCell(stamp) ? 1 : 0));
    this.reach = boundsOf([{ x: 0, y: 0 }, ...this.stamps.flatMap((stamp) => (stamp ? rectangle(stamp.box) : []))]);
  }

  paint(target: Target): void {
    const { view, clip, corner } = target;
    const { scale } = view;
    if (scale !== this.scale) [this.scale, this.sprites] = [scale, this.stamps.map(() => undefined)];
    const { reach } = this;
    const near = {
      x: (view.x + clip.x - 1) / scale - corner.x - reach.x - reach.width,
      y: (view.y + clip.y - 1) / scale - corner.y - reach.y - reach.height,
      width: (clip.width + 2) / scale + reach.width,
      height: (clip.height + 2) / scale + reach.height,
    };
    const { uses } = this.layer;
    if ('cells' in uses) return this.paintGrid(target, uses, near);
    for (let k = 0; k < uses.length; k += 3) {
      const x = uses[k + 1]!;
      const y = uses[k + 2]!;
      if (y < near.y || x < near.x || y > near.y + near.height || x > near.x + near.width) continue;
      this.put(target, uses[k]!, corner.x + x, corner.y + y);
    }
  }

  private paintGrid(target: Target, grid: StampGrid, near: Rectangle): void {
    const isScanned = this.scale < SCANNED_BELOW;
    if (isScanned) this.scanGrid(target, grid);
    if (isScanned && !this.overhangs.includes(1)) return;
    const linesAlong = (axis: 'x' | 'y', side: 'width' | 'height', isBackwards?: boolean) => {
      const start = target.corner[axis] + grid[axis];
      const end = Math.min(grid[side], near[axis] + near[side] - grid[axis]);
      const lines: number[] = [];
      for (let line = Math.max(0, Math.floor(near[axis] - grid[axis])); line < end; line++) {
        // From far away, some rows and columns get no pixel.
        if (tileEdge(start + line + 1, this.scale) > tileEdge(start + line, this.scale)) lines.push(line);
      }
      return isBackwards ? lines.reverse() : lines;
    };
    const columns = linesAlong('x', 'width', grid.isLeftwards);
    const [left, top] = [target.corner.x + grid.x, target.corner.y + grid.y];
    for (const row of linesAlong('y', 'height', grid.isUpwards)) {
      for (const column of columns) {
        const cell = grid.cells[row * grid.width + column];
        if (cell && (!isScanned || this.overhangs[cell])) this.put(target, cell - 1, left + column, top + row);
      }
    }
  }

  private sheetOf(side: number): Uint32Array {
    if (side === this.sheet.side) return this.sheet.pixels;
    const pixels = new Uint32Array(this.overhangs.length * side * side);
    this.stamps.forEach((stamp, index) => {
      if (stamp && fillsCell(stamp)) pixels.set(pixelsOf(stampBitmap(stamp, side, side)), (index + 1) * side * side);
    });
    this.sheet = { side, pixels };
    return pixels;
  }

  private scanGrid({ bitmap, pixels, view, clip, corner }: Target, grid: StampGrid): void {
    const side = Math.max(1, Math.round(this.scale));
    const sheet = this.sheetOf(side);
    const { cells, width, height } = grid;
    const { tiles: columns, within } = scanLine(view.x + clip.x, clip.width, this.scale, corner.x + grid.x, side);
    const down = scanLine(view.y + clip.y, clip.height, this.scale, corner.y + grid.y, side);
    const from = columns.findLastIndex((column) => column < 0) + 1;
    const to = columns.findLastIndex((column) => column < width) + 1;
    for (let y = 0; y < clip.height; y++) {
      const row = down.tiles[y]!;
      if (row < 0 || row >= height) continue;
      const line = down.within[y]! * side;
      for (let x = from, at = (clip.y + y) * bitmap.width + clip.x + from; x < to; x++, at++) {
        const pixel = sheet[cells[row * width + columns[x]!]! * side * side + line + within[x]!]!;
        if (pixel !== 0) pixels[at] = pixel >>> 24 === 255 ? pixel : over(pixel, pixels[at]!);
      }
    }
  }

  private put({ bitmap, pixels, view, clip }: Target, index: number, tileX: number, tileY: number): void {
    const stamp = this.stamps[index];
    if (!stamp) return;
    const { scale } = this;
    const { box } = stamp;
    const left = tileEdge(tileX + box.x, scale) - view.x;
    const top = tileEdge(tileY + box.y, scale) - view.y;
    const width = tileEdge(tileX + box.x + box.width, scale) - view.x - left;
    const height = tileEdge(tileY + box.y + box.height, scale) - view.y - top;
    const fromX = Math.max(left, clip.x);
    const toX = Math.min(left + width, clip.x + clip.width);
    const fromY = Math.max(top, clip.y);
    const toY = Math.min(top + height, clip.y + clip.height);
    if (fromX >= toX || fromY >= toY) return;
    if (width * height > LARGEST_KEPT) {
      return drawStamp(bitmap, clip, stamp, {
        x: tileX * scale - view.x,
        y: tileY * scale - view.y,
        width: scale,
        height: scale,
      });
    }
    const sprite = (this.sprites[index] ??= spriteOf(stamp, scale));
    const stepX = sprite.width / width;
    const stepY = sprite.height / height;
    for (let y = fromY; y < toY; y++) {
      const row = (((y - top + 0.5) * stepY) | 0) * sprite.width;
      for (let x = fromX, at = y * bitmap.width + fromX; x < toX; x++, at++) {
        pixels[at] = over(sprite.pixels[row + (((x - left + 0.5) * stepX) | 0)]!, pixels[at]!);
      }
    }
  }
}

function spriteOf(stamp: ReadyStamp, scale: number): Sprite {
  const [width, height] = [stamp.box.width, stamp.box.height].map((side) => Math.max(1, Math.round(side * scale))) as [
    number,
    number,
  ];
  return { width, height, pixels: pixelsOf(stampBitmap(stamp, width, height)) };
}

/** The pixels of a view that show these tiles. Undefined if there are none. */
export function clipTo({ x, y, width, height }: Rectangle, view: Viewport): Rectangle | undefined {
  const [left, top] = [Math.max(0, tileEdge(x, view.scale) - view.x), Math.max(0, tileEdge(y, view.scale) - view.y)];
  const right = Math.min(view.width, tileEdge(x + width, view.scale) - view.x);
  const bottom = Math.min(view.height, tileEdge(y + height, view.scale) - view.y);
  return left < right && top < bottom ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}

/** Gives a function that paints a view over a clear bitmap of its size. */
export function artPainter(areas: readonly AreaArt[], images: Images): (bitmap: Bitmap, view: Viewport) => void {
  const painters = new Map<ArtLayer, LayerPainter>();
  return (bitmap, view) => {
    for (const { bounds, layers } of areas) {
      const clip = clipTo(bounds, view);
      if (!clip) continue;
      for (const layer of layers) {
        if (layer.standsInFor !== undefined && images.has(layer.standsInFor)) continue;
        if (!painters.has(layer)) painters.set(layer, new LayerPainter(layer, images));
        painters.get(layer)!.paint({ bitmap, pixels: pixelsOf(bitmap), view, clip, corner: bounds });
      }
    }
  };
}
