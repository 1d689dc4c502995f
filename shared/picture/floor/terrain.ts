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

/** 1 for each tile that shows ground or terrain, within a rim of rock. A pool cannot be walked on, but it is no wall. */
function openTilesOf(rows: string[], width: number, covers: Covers, isHidden?: IsHidden): Uint8Array {
  const open = new Uint8Array((width + 2) * (rows.length + 2));
  for (let y = 0; y < rows.length; y++) {
    const row = rows[y]!;
    for (let x = 0; x < width; x++) {
      const isOpen = row[x] === '.' || (covers.length > 0 && covers[y * width + x] !== undefined);
      if (isOpen && !isHidden?.(x, y)) open[(y + 1) * (width + 2) + x + 1] = 1;
    }
  }
  return open;
}

/** A bit for each of the `SIDES` that is open. */
const sidesOf = (open: Uint8Array, at: number, down: number): number =>
  open[at - down]! |
  (open[at + 1]! << 1) |
  (open[at + down]! << 2) |
  (open[at - 1]! << 3) |
  (open[at - down + 1]! << 4) |
  (open[at + down + 1]! << 5) |
  (open[at + down - 1]! << 6) |
  (open[at - down - 1]! << 7);

/** Adds the walls that stand alone to `pillars`. */
function fixedTilesOf(open: Uint8Array, grounds: Uint8Array, width: number, pillars: number[]): Uint8Array {
  const tiles = new Uint8Array(grounds.length);
  const down = width + 2;
  for (let y = 0, at = 0; at < tiles.length; y++) {
    for (let x = 0, middle = (y + 1) * down + 1; x < width; x++, at++, middle++) {
      if (open[middle] === 1) {
        const shadows = (1 - open[middle - down]!) * WALL_ABOVE + (1 - open[middle - 1]!) * WALL_ON_LEFT;
        tiles[at] = 1 + (grounds[at]! * WEARS + wearAt(x, y)) * 4 + shadows;
      } else {
        const sides = sidesOf(open, middle, down);
        tiles[at] = WALL_BY_SIDES[sides]!;
        if (sides === EVERY_SIDE) pillars.push(at);
      }
    }
  }
  return tiles;
}

export function plainTerrainOf(floor: SceneryPlan, isHidden?: IsHidden): PlainTerrain {
  const { width, height } = floor;
  const covers = coversOf(floor);
  const pillars: number[] = [];
  const tiles = fixedTilesOf(openTilesOf(floor.tiles, width, covers, isHidden), groundsOf(floor), width, pillars);
  for (const at of pillars) {
    // A pillar draws its own shadow, which is round.
    tiles[at + width]! -= WALL_ABOVE;
    tiles[at + 1]! -= WALL_ON_LEFT;
  }
  const solidWalls = floor.generatorVersion === 0 || floor.connections?.some(({ path }) => path.length === 1) === true;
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
  const open = openTilesOf(floor.tiles, width, coversOf(floor));
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    const row = open.subarray((y + 1) * (width + 2) + 1, (y + 2) * (width + 2));
    const first = row.indexOf(1);
    if (first < 0) continue;
    [left, top, right, bottom] = [Math.min(left, first), Math.min(top, y), Math.max(right, row.lastIndexOf(1)), y];
  }
  if (right < 0) return { x: 0, y: 0, width, height };
  return { x: left - 1, y: top - 1, width: right - left + 3, height: bottom - top + 3 };
}
