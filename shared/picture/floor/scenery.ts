// What the fixed tiles cannot show: caves, round rooms, pillars, and terrain such as water.
import type { FloorPlan } from '../../floor/floor-data';
import { blanks, zeros } from '../../floor/lists';
import { GROUNDS, type Ground } from './palette';

/** How the walls round a tile are made. Where two kinds share a wall, the later one shows. */
export const FINISHES = ['square', 'curved', 'rough'] as const;
export type Finish = (typeof FINISHES)[number];

/** Some of the nine tiles that a tile is the middle of: a bit each, row by row. */
export type Block = number;
export const MIDDLE: Block = 1 << 4;
export const WHOLE_BLOCK: Block = 511;

export const includes = (block: Block, dx: number, dy: number): boolean => (block & (1 << (3 * dy + dx + 4))) !== 0;

/** The art's grain repeats after so many tiles. */
export const GRAIN_PERIOD = 3;

export interface Cover {
  name: string;
  walkable: boolean;
  /** It is entered only on a condition. */
  guarded?: true;
}

/** A tile's ground. A wall has that of the floor beside it. */
interface Paving {
  ground: Ground;
  wallAbove: boolean;
  wallOnLeft: boolean;
}

/** One tile's picture. Outlines are drawn from its neighbours, so they run on smoothly from tile to tile. */
export interface Scene extends Paving {
  finish: Finish;
  /** What is not wall. */
  open: Block;
  /** On a wall, the part of that whose walls are square. */
  square: Block;
  /** In order of painting. */
  covers: { cover: Cover; block: Block }[];
  /** The tile's place in the grain. */
  grainX: number;
  grainY: number;
}

/** A number below 128 that tells apart every finish, ground and place in the grain. */
export const surfaceOf = ({ finish, ground, grainX, grainY }: Scene): number =>
  ((FINISHES.indexOf(finish) * GROUNDS.length + GROUNDS.indexOf(ground)) * GRAIN_PERIOD + grainX) * GRAIN_PERIOD +
  grainY;

/** Equal for scenes that differ in nothing but their terrain. */
const shapeOf = (scene: Scene): number =>
  (surfaceOf(scene) << 20) |
  (Number(scene.wallAbove) << 19) |
  (Number(scene.wallOnLeft) << 18) |
  (scene.square << 9) |
  scene.open;

const SHAPE_COUNT = 2 ** 27;

const sameCover = (a: Cover, b: Cover): boolean =>
  a.name === b.name && a.walkable === b.walkable && a.guarded === b.guarded;

export const sameScene = (a: Scene, b: Scene): boolean =>
  shapeOf(a) === shapeOf(b) &&
  a.covers.length === b.covers.length &&
  a.covers.every(({ cover, block }, at) => block === b.covers[at]!.block && sameCover(cover, b.covers[at]!.cover));

export interface Scenery {
  scenes: Scene[];
  /** Row by row, one more than an index into `scenes`, or 0 where the fixed tile will do. */
  tiles: Uint32Array;
}

export type SceneryPlan = Pick<FloorPlan, 'width' | 'height' | 'tiles' | 'rooms' | 'terrain' | 'terrainTypes'> &
  Partial<Pick<FloorPlan, 'generatorVersion' | 'connections' | 'doors' | 'terrainRules'>>;

/** The terrain of each tile, row by row. Equal covers are one object. */
export type Covers = readonly (Cover | undefined)[];

export function coversOf({ width, height, tiles, terrain, terrainTypes = {}, terrainRules = {} }: SceneryPlan): Covers {
  if (!terrain) return [];
  const names = Object.values(terrainTypes);
  const pairs = names.map((name): Cover[] => [
    { name, walkable: false },
    { name, walkable: true, ...(Object.hasOwn(terrainRules, name) && { guarded: true }) },
  ]);
  const kinds = new Map(Object.entries(terrainTypes).map(([glyph, name]) => [glyph, pairs[names.indexOf(name)]!]));
  const covers = blanks<Cover>(width * height);
  for (let y = 0; y < terrain.length; y++) {
    let x = 0;
    let previous = '';
    let pair: Cover[] | undefined;
    for (const glyph of terrain[y]!) {
      if (glyph !== previous) pair = kinds.get((previous = glyph));
      if (pair) covers[y * width + x] = pair[tiles[y]![x] === '.' ? 1 : 0];
      x++;
    }
  }
  return covers;
}

/** Indices into `FINISHES`. The half of a corridor that is next to a cave is a tunnel, but a door has a frame. */
export function finishesOf({ width, height, rooms, connections = [], doors = [] }: SceneryPlan): Uint8Array {
  const finishes = new Uint8Array(width * height);
  const rough = FINISHES.indexOf('rough');
  const caves = new Set(rooms.filter(({ shape }) => shape === 'cave').map(({ id }) => id));
  for (const room of rooms) {
    const finish = room.shape === 'cave' ? rough : room.shape === 'round' ? FINISHES.indexOf('curved') : 0;
    for (let y = room.y; y < room.y + room.height; y++) {
      finishes.fill(finish, y * width + room.x, y * width + room.x + room.width);
    }
  }
  for (const { from, to, path } of connections) {
    path.forEach(([x, y], at) => {
      const [nearFrom, nearTo] = [2 * at < path.length, 2 * at >= path.length - 1];
      if ((!nearFrom || caves.has(from)) && (!nearTo || caves.has(to))) finishes[y * width + x] = rough;
    });
  }
  for (const { x, y } of doors) finishes[y * width + x] = 0;
  return finishes;
}

/** For each bit of a block, its place beside the middle. */
const ACROSS = [-1, 0, 1, -1, 0, 1, -1, 0, 1];
const DOWN = [-1, -1, -1, 0, 0, 0, 1, 1, 1];

type SceneCover = Scene['covers'][number];

const paintingOrder = ({ cover: a }: SceneCover, { cover: b }: SceneCover): number =>
  Number(b.walkable) - Number(a.walkable) || (a.name < b.name ? -1 : 1);

/** A cave's floor is bare earth, unless its room is of an unusual kind. */
export const isEarth = (finish: Finish, ground: Ground): boolean =>
  finish === 'rough' && (ground === 'room' || ground === 'corridor');

/** A wall that stands alone. */
export const isPillar = ({ open }: Pick<Scene, 'open'>): boolean => open === WHOLE_BLOCK - MIDDLE;

const NO_COVER = 0;

/** For each tile, one more than its cover's place in the list. */
function numberCovers(covers: Covers, tileCount: number): { list: Cover[]; kinds: Uint32Array } {
  const list: Cover[] = [];
  const kinds = new Uint32Array(tileCount);
  for (let at = 0; at < covers.length; at++) {
    const cover = covers[at];
    if (cover) kinds[at] = list.indexOf(cover) + 1 || list.push(cover);
  }
  return { list, kinds };
}

/** 1 for each tile that is in or beside terrain, a cave or a round room. Of the others only a pillar is a scene. */
function nearOddities({ width }: SceneryPlan, finishes: Uint8Array, kinds: Uint32Array): Uint8Array {
  const near = new Uint8Array(finishes.length);
  for (let middle = 0; middle < near.length; middle++) {
    if (finishes[middle] === 0 && kinds[middle] === NO_COVER) continue;
    for (let place = 0; place < 9; place++) {
      const at = middle + ACROSS[place]! + DOWN[place]! * width;
      if (at >= 0 && at < near.length) near[at] = 1;
    }
  }
  return near;
}

/** @param pavings Row by row, each tile's ground, or undefined for a wall. */
export function sceneryOf(floor: SceneryPlan, covers: Covers, pavings: readonly (Paving | undefined)[]): Scenery {
  const { width, height } = floor;
  const finishes = finishesOf(floor);
  const scenery: Scenery = { scenes: [], tiles: new Uint32Array(width * height) };
  const numbers = new Map<number, number>();
  const { list, kinds } = numberCovers(covers, pavings.length);
  const isNearOddity = nearOddities(floor, finishes, kinds);
  /** For the tile in hand, each kind of terrain on the open tiles about it, and its block. */
  const layerKinds = zeros(9);
  const layerBlocks = zeros(9);

  const sceneNumberAt = (x: number, y: number): number => {
    const middle = y * width + x;
    const own = pavings[middle];
    if (isNearOddity[middle] === 0 && (own || !pavings[middle + 1] || x === 0 || !pavings[middle - 1])) return 0;
    let ground = own?.ground;
    let finish = own ? finishes[middle]! : 0;
    let open = 0;
    let square = 0;
    let layerCount = 0;
    for (let place = 0; place < 9; place++) {
      const column = x + ACROSS[place]!;
      const at = middle + ACROSS[place]! + DOWN[place]! * width;
      const near = column >= 0 && column < width && at >= 0 && at < pavings.length ? pavings[at] : undefined;
      if (!near) continue;
      open |= 1 << place;
      if (finishes[at] === 0) square |= 1 << place;
      if (kinds[at] !== NO_COVER) {
        let layer = 0;
        while (layer < layerCount && layerKinds[layer] !== kinds[at]) layer++;
        if (layer === layerCount) layerBlocks[layerCount++] = 0;
        layerKinds[layer] = kinds[at]!;
        layerBlocks[layer]! |= 1 << place;
      }
      if (own || (ground && finishes[at]! <= finish)) continue;
      ground = near.ground;
      finish = finishes[at]!;
    }
    const isCovered = layerCount > 0;
    if (!ground || (finish === 0 && !(own && isCovered) && !isPillar({ open }))) return 0;

    // What would not show is left out, so that more tiles share a picture.
    if (own) square = 0;
    const hasGrain = isCovered || FINISHES[finish] === 'rough';
    const scene: Scene = {
      finish: FINISHES[finish]!,
      ground,
      wallAbove: finish === 0 && own?.wallAbove === true,
      wallOnLeft: finish === 0 && own?.wallOnLeft === true,
      open,
      square,
      covers: [],
      grainX: hasGrain ? x % GRAIN_PERIOD : 0,
      grainY: hasGrain ? y % GRAIN_PERIOD : 0,
    };
    for (let layer = 0; layer < layerCount; layer++)
      scene.covers.push({ cover: list[layerKinds[layer]! - 1]!, block: layerBlocks[layer]! });
    if (layerCount > 1) {
      scene.covers.sort(paintingOrder);
      // Hardly any two of these are alike.
      return scenery.scenes.push(scene);
    }
    const key = shapeOf(scene) + (isCovered ? ((layerKinds[0]! << 9) | layerBlocks[0]!) * SHAPE_COUNT : 0);
    let number = numbers.get(key);
    if (number === undefined) numbers.set(key, (number = scenery.scenes.push(scene)));
    return number;
  };

  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) scenery.tiles[y * width + x] = sceneNumberAt(x, y);
  return scenery;
}
