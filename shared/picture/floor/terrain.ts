import type { Picture } from '../art/art';
import { dress } from '../art/dress';
import type { Point } from '../../floor/floor-data';
import { listOf } from '../../floor/lists';
import type { Rectangle } from '../raster/bitmap';
import type { Looks } from './looks';
import { type Ground, GROUNDS } from './palette';
import { coversOf, sceneryOf, type Covers, type Scenery, type SceneryPlan } from './scenery';

/** Which picture each tile of a floor shows. */
export interface Terrain {
  width: number;
  height: number;
  /** The floor's tile at its top left corner, where it holds only a part of the floor. */
  origin?: Point;
  /** Row by row, indices into `TERRAIN_TILES`, which are also the first tiles of the atlas. */
  tiles: Uint8Array;
  /** Drawn in place of some of those tiles. Absent on a floor of square rooms with no pillar or terrain. */
  scenery?: Scenery;
  /** Set where rooms share walls, or may: on a packed floor, and on one that the generator did not make. */
  solidWalls?: boolean;
  /** Row by row, the game's own art. It is drawn in place of all else. */
  pictures?: (Picture | undefined)[];
}

export type TerrainTile =
  | { name: string; kind: 'rock' }
  | { name: string; kind: 'ground'; ground: Ground; wallAbove: boolean; wallOnLeft: boolean; wear: number }
  | { name: string; kind: 'wall'; faces: Side[] };

export interface Side {
  name: string;
  dx: number;
  dy: number;
}

export const SIDES: Side[] = [
  { name: 'n', dx: 0, dy: -1 },
  { name: 'e', dx: 1, dy: 0 },
  { name: 's', dx: 0, dy: 1 },
  { name: 'w', dx: -1, dy: 0 },
  { name: 'ne', dx: 1, dy: -1 },
  { name: 'se', dx: 1, dy: 1 },
  { name: 'sw', dx: -1, dy: 1 },
  { name: 'nw', dx: -1, dy: -1 },
];
const WEARS = 4;
export const ROCK = 0;

/** Ground at a corner shows only when there is none on either side of it, which leaves 46 kinds of wall. */
function withoutHiddenCorners(sides: number): number {
  const straight = sides & 15;
  const covered = straight | (straight >> 1) | ((straight & 1) << 3);
  return sides & ~(covered << 4);
}

const WALL_SIDES = Array.from({ length: 255 }, (_, at) => at + 1).filter(
  (sides) => withoutHiddenCorners(sides) === sides,
);

const GROUND_TILES = GROUNDS.flatMap((ground) =>
  Array.from({ length: WEARS * 4 }, (_, at): TerrainTile & { kind: 'ground' } => {
    const [wear, wallAbove, wallOnLeft] = [at >> 2, (at & 1) > 0, (at & 2) > 0];
    const name = `${ground}-${wear + 1}${wallAbove ? '-n' : ''}${wallOnLeft ? '-w' : ''}`;
    return { name, kind: 'ground', ground, wallAbove, wallOnLeft, wear };
  }),
);

export const FIRST_WALL = 1 + GROUND_TILES.length;

export const TERRAIN_TILES: readonly TerrainTile[] = [
  { name: 'rock', kind: 'rock' },
  ...GROUND_TILES,
  ...WALL_SIDES.map((sides): TerrainTile => {
    const faces = SIDES.filter((_, bit) => sides & (1 << bit));
    return { name: ['wall', ...faces.map(({ name }) => name)].join('-'), kind: 'wall', faces };
  }),
];

const WALL_BY_SIDES = Uint8Array.from({ length: 256 }, (_, sides) =>
  sides === 0 ? ROCK : FIRST_WALL + WALL_SIDES.indexOf(withoutHiddenCorners(sides)),
);

const EVERY_SIDE = 255;
const WALL_ABOVE = 1;
const WALL_ON_LEFT = 2;

type IsHidden = (x: number, y: number) => boolean;

/** The fixed tiles alone. */
export interface PlainTerrain {
  terrain: Terrain;
  covers: Covers;
  /** The walls that stand alone, by index. */
  pillars: number[];
}

export function plainTerrainOf(floor: SceneryPlan, isHidden?: IsHidden): PlainTerrain {
  const { width, height } = floor;
  const grounds = groundsOf(floor);
  const covers = coversOf(floor);
  const rows = covers.length === 0 ? floor.tiles : withTerrainOpen(floor, covers);
  const isOpen = (x: number, y: number) => rows[y]?.[x] === '.' && !isHidden?.(x, y);
  const tiles = new Uint8Array(width * height);
  const groundSides = new Uint8Array(width * height);
  rows.forEach((row, y) => {
    for (let x = row.indexOf('.'); x >= 0; x = row.indexOf('.', x + 1)) {
      if (isHidden?.(x, y)) continue;
      const shadows = (isOpen(x, y - 1) ? 0 : WALL_ABOVE) | (isOpen(x - 1, y) ? 0 : WALL_ON_LEFT);
      tiles[y * width + x] = 1 + (grounds[y * width + x]! * WEARS + wearAt(x, y)) * 4 + shadows;
      for (let bit = 0; bit < SIDES.length; bit++) {
        const wallX = x - SIDES[bit]!.dx;
        const wallY = y - SIDES[bit]!.dy;
        if (wallX >= 0 && wallX < width && wallY >= 0 && wallY < height)
          groundSides[wallY * width + wallX]! |= 1 << bit;
      }
    }
  });
  for (let at = 0; at < tiles.length; at++) tiles[at] ||= WALL_BY_SIDES[groundSides[at]!]!;
  const solidWalls = floor.generatorVersion === 0 || floor.connections?.some(({ path }) => path.length === 1) === true;
  const pillars: number[] = [];
  for (let at = groundSides.indexOf(EVERY_SIDE); at >= 0; at = groundSides.indexOf(EVERY_SIDE, at + 1)) {
    if (tiles[at]! < FIRST_WALL) continue;
    // A pillar draws its own shadow, which is round.
    tiles[at + width]! -= WALL_ABOVE;
    tiles[at + 1]! -= WALL_ON_LEFT;
    pillars.push(at);
  }
  return { terrain: { width, height, tiles, solidWalls }, covers, pillars };
}

/** Undefined for a wall. */
export const pavingOf = (tile: number) => (tile !== ROCK && tile < FIRST_WALL ? GROUND_TILES[tile - 1] : undefined);

/** `isHidden` turns ground to solid rock, for what a player has not found. */
export function terrainOf(floor: SceneryPlan, isHidden?: IsHidden): Terrain {
  const { terrain, covers, pillars } = plainTerrainOf(floor, isHidden);
  const { tiles } = terrain;
  const isSquare = !floor.rooms.some(({ shape }) => shape === 'cave' || shape === 'round');
  if (isSquare && covers.length === 0 && pillars.length === 0) return terrain;
  const pavings = listOf(tiles.length, (at) => pavingOf(tiles[at]!));
  return { scenery: sceneryOf(floor, covers, pavings), ...terrain };
}

/** With the game's own art, if the looks have any. What `terrain` hides is dressed as wall. */
export function dressed(terrain: Terrain, floor: SceneryPlan & { seed?: string }, { art }: Looks): Terrain {
  if (!art) return terrain;
  const { width, height, tiles } = terrain;
  const covers = coversOf(floor);
  const isOpen = (at: number) => pavingOf(tiles[at]!) !== undefined;
  const pictures = dress(art, { width, height, seed: floor.seed, isOpen, terrainAt: (at) => covers[at]?.name });
  return { ...terrain, pictures };
}

/** A pool cannot be walked on, but it is no wall. */
function withTerrainOpen({ width, tiles }: SceneryPlan, covers: Covers): string[] {
  return tiles.map((row, y) => {
    let [open, from] = ['', 0];
    for (let x = 0; x < width; x++) {
      if (!covers[y * width + x] || row[x] === '.') continue;
      open += `${row.slice(from, x)}.`;
      from = x + 1;
    }
    return open + row.slice(from);
  });
}

function groundsOf({ width, height, rooms }: SceneryPlan): Uint8Array {
  const grounds = new Uint8Array(width * height).fill(GROUNDS.indexOf('corridor'));
  for (const room of rooms) {
    const ground = GROUNDS.indexOf(room.secret ? 'secret' : room.special === undefined ? 'room' : 'special');
    for (let y = room.y; y < room.y + room.height; y++) {
      grounds.fill(ground, y * width + room.x, y * width + room.x + room.width);
    }
  }
  return grounds;
}

/** Mostly plain flagstones, with a scattering of worn ones. It depends on the place alone, so no edit shuffles it. */
function wearAt(x: number, y: number): number {
  const mixed = Math.imul(x * 7919 + y * 104729, 0x9e3779b1);
  const roll = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 27;
  return roll < 19 ? 0 : roll < 25 ? 1 : roll < 31 ? 2 : 3;
}

/** The smallest rectangle of tiles that holds all the ground and its walls. */
export function usedArea(floor: SceneryPlan): Rectangle {
  const { width, height } = floor;
  const tiles = floor.terrain ? withTerrainOpen(floor, coversOf(floor)) : floor.tiles;
  let [left, top, right, bottom] = [width, height, -1, -1];
  tiles.forEach((row, y) => {
    const first = row.indexOf('.');
    if (first < 0) return;
    [left, top, right, bottom] = [Math.min(left, first), Math.min(top, y), Math.max(right, row.lastIndexOf('.')), y];
  });
  if (right < 0) return { x: 0, y: 0, width, height };
  return { x: left - 1, y: top - 1, width: right - left + 3, height: bottom - top + 3 };
}
