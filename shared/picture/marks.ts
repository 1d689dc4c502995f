import type { DoorData, EntityData, FloorData, Point } from '../dungeon/floor-data';
import { type Bitmap, drawBitmap } from './bitmap';
import type { DoorSprite } from './door-art';
import { doorLook, keyColour, type Looks, tokenLook } from './looks';
import type { Viewport } from './paint-terrain';
import { type Sprite, spriteBitmap } from './sprites';

/** Something that stands on a tile. */
export interface Mark extends Point {
  sprite: Sprite;
  /** Remembered by a player, but out of sight. */
  faded?: boolean;
}

export function doorSprite(
  floor: Pick<FloorData, 'tiles'>,
  door: Omit<DoorData, 'id' | 'connection' | 'origin'>,
  looks: Looks,
): DoorSprite {
  const row = floor.tiles[door.y];
  return {
    kind: 'door',
    ...doorLook(looks, door.style),
    vertical: row?.[door.x - 1] === '.' && row[door.x + 1] === '.',
    lock: door.locked ? keyColour(looks, door.keyTag ?? '') : undefined,
    sealed: door.puzzleId !== undefined,
    secret: door.secret,
  };
}

export function entitySprite({ kind, type }: Pick<EntityData, 'kind' | 'type'>, looks: Looks): Sprite {
  if (kind === 'puzzle') return { kind };
  if (kind === 'key') return { kind, colour: keyColour(looks, type) };
  return { kind, ...tokenLook(looks, kind, type) };
}

/** Marks for entities, of which a floor may have many thousands in a few kinds. Those alike share a sprite. */
export function entityMarks(entities: readonly EntityData[], looks: Looks): Mark[] {
  const sprites = new Map<string, Sprite>();
  return entities.map((entity) => {
    const name = `${entity.kind} ${entity.type}`;
    if (!sprites.has(name)) sprites.set(name, entitySprite(entity, looks));
    return { x: entity.x, y: entity.y, sprite: sprites.get(name)! };
  });
}

/** Everything on the floor, as its designer sees it. */
export function marksOf(floor: FloorData, looks: Looks): Mark[] {
  return inDrawingOrder([
    ...entityMarks(floor.entities, looks),
    ...floor.doors.map((door) => ({ x: door.x, y: door.y, sprite: doorSprite(floor, door, looks) })),
    { ...floor.start, sprite: { kind: 'start' } },
    { ...floor.stairsDown, sprite: { kind: 'stairs' } },
  ]);
}

/** `size` is in tiles. Zoomed out, a mark keeps `minimum` screen pixels, but never spans more than `span` tiles. */
const TOKEN_SIZE = { size: 0.92, minimum: 8, span: 2 };
const LANDMARK_SIZE = { size: 1, minimum: 15, span: 5 };

/** From the bottom up. */
const SIZES: Record<Sprite['kind'], typeof TOKEN_SIZE> = {
  trap: { size: 0.85, minimum: 6, span: 1.6 },
  feature: TOKEN_SIZE,
  item: TOKEN_SIZE,
  equipment: TOKEN_SIZE,
  monster: TOKEN_SIZE,
  start: LANDMARK_SIZE,
  stairs: LANDMARK_SIZE,
  door: { size: 1.3, minimum: 23, span: 7 },
  puzzle: { size: 1.1, minimum: 18, span: 6 },
  key: { size: 1.05, minimum: 18, span: 6 },
  player: LANDMARK_SIZE,
};
const DRAWING_ORDER = new Map(Object.keys(SIZES).map((kind, place) => [kind, place]));

export function inDrawingOrder(marks: Mark[]): Mark[] {
  return marks.toSorted((a, b) => DRAWING_ORDER.get(a.sprite.kind)! - DRAWING_ORDER.get(b.sprite.kind)!);
}

/** The side of a mark in pixels. `density` is how many of those make a screen pixel. */
export function markSize(kind: Sprite['kind'], scale: number, density = 1): number {
  const { size, minimum, span } = SIZES[kind];
  return Math.max(1, Math.round(Math.max(size * scale, Math.min(minimum * density, span * scale))));
}

export function paintMarks(target: Bitmap, marks: readonly Mark[], view: Viewport, density = 1): void {
  const bitmaps = new Map<Sprite, Bitmap>();
  for (const { x, y, sprite, faded } of marks) {
    const size = markSize(sprite.kind, view.scale, density);
    const left = Math.round((x + 0.5) * view.scale - size / 2) - view.x;
    const top = Math.round((y + 0.5) * view.scale - size / 2) - view.y;
    if (left + size <= 0 || top + size <= 0 || left >= view.width || top >= view.height) continue;
    if (!bitmaps.has(sprite)) bitmaps.set(sprite, spriteBitmap(sprite, size));
    drawBitmap(target, bitmaps.get(sprite)!, left, top, faded ? 0.55 : 1);
  }
}
