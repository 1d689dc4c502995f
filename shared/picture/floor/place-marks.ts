// How large a mark is drawn at each zoom, and where.
import type { Point } from '../../floor/floor-data';
import { beside } from '../../floor/rules/directions';
import { type Bitmap, drawBitmap } from '../raster/bitmap';
import type { Viewport } from './paint-terrain';
import { shownArt, type Sprite, spriteBitmap } from './sprites';

/** Something that stands on a tile. */
export interface Mark extends Point {
  sprite: Sprite;
  /** Remembered by a player, but out of sight. */
  faded?: boolean;
  /** A mark nearby, which this one makes way for when both are drawn larger than their tiles. */
  neighbour?: Mark;
}

/** A ledge or a fence, which lies between two tiles. */
export const isOnEdge = ({ sprite }: Mark): boolean => sprite.kind === 'ledge' || sprite.kind === 'fence';

/** In order of their right to stay where they are. */
const LANDMARKS: Sprite['kind'][] = ['door', 'start', 'stairs', 'link', 'puzzle', 'switch', 'lever', 'key'];
const NEIGHBOURHOOD = 4;

export function findNeighbours(marks: Mark[], width: number): void {
  const settled = new Map<number, Mark>();
  for (const kind of LANDMARKS) {
    for (const mark of marks.filter(({ sprite }) => sprite.kind === kind)) {
      for (let dy = -NEIGHBOURHOOD, nearest = Infinity; kind !== 'door' && dy <= NEIGHBOURHOOD; dy++) {
        for (let dx = -NEIGHBOURHOOD; dx <= NEIGHBOURHOOD; dx++) {
          const other = settled.get((mark.y + dy) * width + mark.x + dx);
          if (other?.x === mark.x + dx && dx * dx + dy * dy < nearest)
            [mark.neighbour, nearest] = [other, dx * dx + dy * dy];
        }
      }
      settled.set(mark.y * width + mark.x, mark);
    }
  }
  for (const mark of marks.filter((one) => !LANDMARKS.includes(one.sprite.kind) && !isOnEdge(one))) {
    const under = settled.get(mark.y * width + mark.x);
    if (under) mark.neighbour = under;
    settled.set(mark.y * width + mark.x, mark);
  }
}

/** `size` is in tiles. Zoomed out, a mark keeps `minimum` screen pixels, but never spans more than `span` tiles. */
const TOKEN_SIZE = { size: 0.92, minimum: 8, span: 2.4 };
/** There is one of each, so they can stay in sight on the largest floor. */
const LANDMARK_SIZE = { size: 1, minimum: 13.5, span: 30 };
/** A little over a tile, so that a row of them has no seams. */
const EDGE_SIZE = { size: 1.05, minimum: 0, span: 1 };

/** From the bottom up. */
const SIZES: Record<Sprite['kind'], typeof TOKEN_SIZE> = {
  ledge: EDGE_SIZE,
  fence: EDGE_SIZE,
  sign: { size: 0.8, minimum: 9, span: 3 },
  gift: TOKEN_SIZE,
  trap: { size: 0.85, minimum: 5, span: 1.6 },
  feature: TOKEN_SIZE,
  item: TOKEN_SIZE,
  equipment: TOKEN_SIZE,
  monster: TOKEN_SIZE,
  link: { size: 1, minimum: 13.5, span: 5 },
  start: LANDMARK_SIZE,
  stairs: LANDMARK_SIZE,
  door: { size: 1.3, minimum: 21, span: 7 },
  puzzle: { size: 1.1, minimum: 16.5, span: 6 },
  switch: { size: 1.1, minimum: 16.5, span: 6 },
  lever: { size: 1.05, minimum: 16.5, span: 6 },
  key: { size: 1.05, minimum: 16.5, span: 6 },
  player: LANDMARK_SIZE,
};
/** What a mark gains on its minimum, as a share of a tile, so that it grows with every step of zoom. */
const GROWTH = 0.4;
const DRAWING_ORDER = new Map(Object.keys(SIZES).map((kind, place) => [kind, place]));

export function inDrawingOrder(marks: Mark[]): Mark[] {
  return marks.toSorted((a, b) => DRAWING_ORDER.get(a.sprite.kind)! - DRAWING_ORDER.get(b.sprite.kind)!);
}

/** The side of a mark in pixels. `density` is how many of those make a screen pixel. */
export function markSize(kind: Sprite['kind'], scale: number, density = 1): number {
  const { size, minimum, span } = SIZES[kind];
  return Math.max(1, Math.round(Math.max(size * scale, Math.min(minimum * density + GROWTH * scale, span * scale))));
}

/** From this many screen pixels a tile, a game's own picture can be made out at its true size. */
const TRUE_SIZE_FROM = 12;

function sizeOf(sprite: Sprite, scale: number, density: number): number {
  const art = shownArt(sprite);
  const isTrue = art && scale >= Math.min(TRUE_SIZE_FROM * density, art.bitmap.width);
  return isTrue ? Math.round(scale) : markSize(sprite.kind, scale, density);
}

/** The share of two marks' sizes that is kept between their middles. Sprites do not fill their squares. */
const CLEARANCE = 0.36;
/** The share of its size by which a mark is moved off another on the same tile. */
const FAN = 0.36;

/** Where a mark is drawn, in tiles: on its own tile, unless it would hide its neighbour there. */
export function markPlace({ x, y, sprite, neighbour }: Mark, scale: number, density = 1): Point {
  if ('heading' in sprite) {
    const across = beside({ x, y }, sprite.heading);
    return { x: (x + across.x) / 2, y: (y + across.y) / 2 };
  }
  if (!neighbour) return { x, y };
  if (x === neighbour.x && y === neighbour.y) {
    // Things on one tile fan out.
    const under = markPlace(neighbour, scale, density);
    const shift = (sizeOf(sprite, scale, density) * FAN) / scale;
    return { x: under.x + shift, y: under.y - shift };
  }
  const [dx, dy] = [x - neighbour.x, y - neighbour.y];
  const clearance = (sizeOf(sprite, scale, density) + sizeOf(neighbour.sprite, scale, density)) * CLEARANCE;
  const stretch = Math.max(1, clearance / scale / Math.max(1, Math.sqrt(dx * dx + dy * dy)));
  return { x: neighbour.x + dx * stretch, y: neighbour.y + dy * stretch };
}

/** Those that may reach into the view: a quick first cut, for a floor that is painted a piece at a time. */
export function marksNear(marks: readonly Mark[], { x, y, width, height, scale }: Viewport, density: number): Mark[] {
  const reach = 2 * Math.max(markSize('door', scale, density), markSize('start', scale, density));
  const [left, right] = [(x - reach) / scale, (x + width + reach) / scale];
  const [top, bottom] = [(y - reach) / scale, (y + height + reach) / scale];
  return marks.filter((mark) => mark.x >= left && mark.x <= right && mark.y >= top && mark.y <= bottom);
}

export function paintMarks(target: Bitmap, marks: readonly Mark[], view: Viewport, density = 1): void {
  const bitmaps = new Map<Sprite, Bitmap>();
  for (const mark of marks) {
    const { sprite, faded } = mark;
    const { x, y } = markPlace(mark, view.scale, density);
    const size = sizeOf(sprite, view.scale, density);
    const left = Math.round((x + 0.5) * view.scale - size / 2) - view.x;
    const top = Math.round((y + 0.5) * view.scale - size / 2) - view.y;
    if (left + size <= 0 || top + size <= 0 || left >= view.width || top >= view.height) continue;
    if (!bitmaps.has(sprite)) bitmaps.set(sprite, spriteBitmap(sprite, size));
    drawBitmap(target, bitmaps.get(sprite)!, left, top, faded ? 0.55 : 1);
  }
}
