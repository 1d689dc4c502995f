import { spentTags } from '../../floor/mechanics/doors';
import type { DoorData, EntityData, FloorData, Point } from '../../floor/floor-data';
import type { Sketch } from '../../maps/legend/apply-legend';
import { tilesOfDoor } from '../../floor/rules/lookup';
import { pick, rollsFor, variantsOf } from '../art/art';
import { type Bitmap, drawBitmap } from '../raster/bitmap';
import type { DoorSprite } from './door-art';
import { doorLook, keyColour, leverColour, linkLook, type Looks, tokenLook } from './looks';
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

type DrawnDoor = Omit<DoorData, 'id' | 'connection' | 'origin'>;

/** A door lies along its longer side, or across its heading, or else across the way that the floor runs. */
function isVertical({ tiles }: Pick<FloorData, 'tiles'>, door: DrawnDoor): boolean {
  const { x, y, width = 1, height = 1 } = door;
  const heading = door.oneWay ?? door.shortcut;
  if (heading) return heading === 'e' || heading === 'w';
  return width === height ? tiles[y]?.[x - 1] === '.' && tiles[y][x + width] === '.' : height > width;
}

type Seeded = Partial<Pick<FloorData, 'seed'>>;

/** With the game's own picture for the first of the classes that it has. The seed and the tile pick the variant. */
function withArt<Own extends Sprite>(sprite: Own, { art }: Looks, classes: string[], at: Seeded & Partial<Point>): Own {
  const picture = art && pick(variantsOf(art, ...classes), rollsFor(at.seed)(at));
  return picture ? { ...sprite, art: picture } : sprite;
}

export function doorSprite(floor: Pick<FloorData, 'tiles'> & Seeded, door: DrawnDoor, looks: Looks): DoorSprite {
  const sprite: DoorSprite = {
    kind: 'door',
    ...doorLook(looks, door.style),
    vertical: isVertical(floor, door),
    lock: door.locked ? keyColour(looks, door.keyTag ?? '') : undefined,
    spent: door.consumesKey,
    lever: door.leverId === undefined ? undefined : leverColour(looks, door.leverId),
    oneWay: door.oneWay,
    shortcut: door.shortcut,
    sealed: door.puzzleId !== undefined,
    secret: door.secret,
  };
  if (!looks.art) return sprite;
  const classes = [door.style, 'door'].flatMap((name) => (sprite.vertical ? [`${name}_vertical`, name] : name));
  return withArt(sprite, looks, classes, { ...door, seed: floor.seed });
}

/** A leaf on each tile of a wide door. The middle one comes last, and alone bears the lock, the seal and the cog. */
export function doorMarks(door: DrawnDoor, sprite: DoorSprite): Mark[] {
  const tiles = tilesOfDoor(door);
  const [middle] = tiles.splice(Math.floor(tiles.length / 2), 1);
  const leaf = { ...sprite, lock: undefined, lever: undefined, sealed: false };
  return [...tiles.map((tile) => ({ ...tile, sprite: leaf })), { ...middle!, sprite }];
}

const NO_TAGS: ReadonlySet<string> = new Set();

type DrawnEntity = Pick<EntityData, 'kind' | 'type' | 'grants'> & Partial<Point> & Seeded;

function builtInSprite({ kind, type, grants }: DrawnEntity, looks: Looks, spent: ReadonlySet<string>): Sprite {
  if (kind === 'puzzle') return grants === undefined ? { kind } : { kind, grants: keyColour(looks, grants) };
  if (kind === 'key') return { kind, colour: keyColour(looks, type), ...(spent.has(type) && { spent: true }) };
  if (kind === 'lever' || kind === 'switch') return { kind: 'lever', colour: leverColour(looks, type) };
  return { kind, ...tokenLook(looks, kind, type) };
}

/** @param spent The tags of the keys that their locks use up. */
export const entitySprite = (entity: DrawnEntity, looks: Looks, spent = NO_TAGS): Sprite =>
  withArt(builtInSprite(entity, looks, spent), looks, [entity.type, entity.kind], entity);

const endMark = (kind: 'start' | 'stairs', { x, y }: Point, { seed }: Seeded, looks: Looks): Mark => ({
  x,
  y,
  sprite: withArt({ kind }, looks, [kind], { x, y, seed }),
});

export const endMarks = (floor: FloorData, looks: Looks): [start: Mark, stairs: Mark] => [
  endMark('start', floor.start, floor, looks),
  endMark('stairs', floor.stairsDown, floor, looks),
];

/** Marks for entities, of which a floor may have many thousands in a few kinds. Those alike share a sprite. */
export function entityMarks(floor: Pick<FloorData, 'entities' | 'doors'> & Seeded, looks: Looks): Mark[] {
  const sprites = new Map<string, Sprite>();
  const spent = spentTags(floor);
  return floor.entities.map((entity) => {
    const own = looks.art && entitySprite({ ...entity, seed: floor.seed }, looks, spent);
    const name = `${entity.kind} ${entity.type} ${entity.grants} ${own?.art?.id}`;
    if (!sprites.has(name)) sprites.set(name, own ?? entitySprite(entity, looks, spent));
    return { x: entity.x, y: entity.y, sprite: sprites.get(name)! };
  });
}

/** One for each tile where a link begins or ends. Ends that a link joins share a letter and a colour. */
export function linkMarks({ links = [] }: Pick<FloorData, 'links'>): Mark[] {
  const nameOf = ({ x, y }: Point): string => `${x},${y}`;
  const departures = new Set(links.map(({ from }) => nameOf(from)));
  const ends = new Map<string, Point & { letter: number }>();
  let letters = 0;
  for (const { from, to } of links) {
    const letter = (ends.get(nameOf(from)) ?? ends.get(nameOf(to)))?.letter ?? letters++;
    for (const end of [from, to]) if (!ends.has(nameOf(end))) ends.set(nameOf(end), { ...end, letter });
  }
  return Array.from(ends, ([name, { x, y, letter }]) => ({
    x,
    y,
    sprite: { kind: 'link', ...linkLook(letter), arrival: !departures.has(name) },
  }));
}

/** Everything on the floor, as its designer sees it. */
export function marksOf(floor: Sketch, looks: Looks): Mark[] {
  const marks = inDrawingOrder([
    ...entityMarks(floor, looks),
    ...linkMarks(floor),
    ...floor.doors.flatMap((door) => doorMarks(door, doorSprite(floor, door, looks))),
    ...(floor.start ? [endMark('start', floor.start, floor, looks)] : []),
    ...(floor.stairsDown ? [endMark('stairs', floor.stairsDown, floor, looks)] : []),
  ]);
  findNeighbours(marks, floor.width);
  return marks;
}

/** In order of their right to stay where they are. */
const LANDMARKS: Sprite['kind'][] = ['door', 'start', 'stairs', 'link', 'puzzle', 'lever', 'key'];
const NEIGHBOURHOOD = 4;

function findNeighbours(marks: Mark[], width: number): void {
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
  for (const mark of marks.filter(({ sprite }) => !LANDMARKS.includes(sprite.kind))) {
    const under = settled.get(mark.y * width + mark.x);
    if (under) mark.neighbour = under;
    settled.set(mark.y * width + mark.x, mark);
  }
}

/** `size` is in tiles. Zoomed out, a mark keeps `minimum` screen pixels, but never spans more than `span` tiles. */
const TOKEN_SIZE = { size: 0.92, minimum: 8, span: 2.4 };
/** There is one of each, so they can stay in sight on the largest floor. */
const LANDMARK_SIZE = { size: 1, minimum: 13.5, span: 30 };

/** From the bottom up. */
const SIZES: Record<Sprite['kind'], typeof TOKEN_SIZE> = {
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
