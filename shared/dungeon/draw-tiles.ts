import type { FloorPlan } from '../floor/floor-data';
import { blanks, listOf, wholes } from '../floor/lists';
import { USUAL_GLYPHS } from '../floor/terrain';
import { xOf, yOf, type Tile } from '../floor/tile';
import type { LevelSettings } from '../templates/settings';
import type { Layout } from './layout/layout';
import { FLOOR, PASSAGE, POOL } from './shapes/interior';
import { smoothNoise } from './shapes/noise';
import { stageStream } from './stages';
import { subjectOf } from '../random/streams';

/** About the width of a patch, in tiles. */
const PATCH_SPACING = 4;
const [WALL, GROUND] = ['#'.charCodeAt(0), '.'.charCodeAt(0)];
const FIRST_LETTER = 'a'.charCodeAt(0);

/** A floor's tiles while they are drawn, row by row. */
class Canvas {
  readonly tiles: number[];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.tiles = wholes(width * height, WALL);
  }

  indexOf(tile: Tile): number {
    return yOf(tile) * this.width + xOf(tile);
  }

  /** Without `TextDecoder`, which a game's engine may lack. */
  rowsOf(codes: readonly number[]): string[] {
    return listOf(this.height, (y) => String.fromCharCode(...codes.slice(y * this.width, (y + 1) * this.width)));
  }
}

/** The name of each tile's terrain, by its index on the canvas. */
type Terrain = (string | undefined)[];

export function drawTiles(
  layout: Layout,
  settings: LevelSettings,
  withTerrain: boolean,
): Pick<FloorPlan, 'tiles' | 'terrain' | 'terrainTypes'> {
  const { graph } = layout;
  const canvas = new Canvas(settings.parameters.map_width, settings.parameters.map_height);
  const pools: number[] | undefined = withTerrain ? [] : undefined;
  for (let room = 0; room < graph.roomCount; room++) drawRoom(canvas, layout, room, pools);
  const terrain = pools && layTerrain(canvas, layout, settings.terrain, pools);
  for (let connection = 0; connection < graph.connectionCount; connection++) {
    for (const tile of graph.corridorPath(connection)) canvas.tiles[canvas.indexOf(tile)] = GROUND;
  }
  return { tiles: canvas.rowsOf(canvas.tiles), ...(terrain && spellTerrain(canvas, terrain)) };
}

function drawRoom(canvas: Canvas, { graph }: Layout, room: number, pools?: number[]): void {
  const { tiles } = canvas;
  const interior = graph.interiorOf(room);
  const width = graph.widthOf(room);
  const height = graph.heightOf(room);
  for (let y = 0, first = canvas.indexOf(graph.topLeft(room)); y < height; y++, first += canvas.width) {
    for (let x = 0; x < width; x++) {
      const cell = interior ? interior.get(x, y) : FLOOR;
      tiles[first + x] = WALL + Math.imul(GROUND - WALL, Number(cell >= PASSAGE));
      if (pools && cell === POOL) pools.push(first + x);
    }
  }
}

/** Call it before the corridors are drawn, since patches grow in rooms alone. */
function layTerrain(canvas: Canvas, layout: Layout, settings: LevelSettings['terrain'], pools: number[]): Terrain {
  const terrain: Terrain = blanks(canvas.tiles.length);
  for (const index of pools) terrain[index] = settings.pools;
  const asDrawn = new Set<number>();
  for (const drawn of layout.drawnRooms.values()) {
    for (const cell of drawn.blueprint.cells) {
      const index = canvas.indexOf(drawn.tileOf(cell));
      asDrawn.add(index);
      terrain[index] = cell.terrain;
    }
  }
  if (settings.patches.length === 0) return terrain;

  const stream = stageStream(layout.floorSeed, 'terrain');
  const ground: number[] = [];
  canvas.tiles.forEach((tile, index) => {
    if (tile === GROUND && !asDrawn.has(index)) ground.push(index);
  });
  // Each kind takes the highest ground of a noise of its own, so a larger share only widens its patches.
  for (const { type, share } of settings.patches) {
    const subject = subjectOf(type);
    const noise = smoothNoise(canvas.width, canvas.height, PATCH_SPACING, (point) => stream.roll(subject, point));
    const bare = ground.filter((index) => terrain[index] === undefined);
    for (const index of highestOf(bare, noise, Math.round(share * ground.length))) terrain[index] = type;
  }
  return terrain;
}

/** Of equal heights, the earlier. Sorting the heights alone is several times quicker than sorting the tiles by them. */
function highestOf(tiles: readonly number[], heights: readonly number[], count: number): readonly number[] {
  if (count >= tiles.length) return tiles;
  const highestLeft = new Float64Array(tiles.map((index) => heights[index]!)).sort()[tiles.length - count - 1]!;
  const above = tiles.filter((index) => heights[index]! > highestLeft);
  return above.concat(tiles.filter((index) => heights[index] === highestLeft)).slice(0, count);
}

function spellTerrain(canvas: Canvas, terrain: Terrain): Pick<FloorPlan, 'terrain' | 'terrainTypes'> | undefined {
  const names = [...new Set(terrain.filter((name) => name !== undefined))].sort();
  if (names.length === 0) return undefined;
  const glyphs = new Map(
    names.map((name, at) => [name, USUAL_GLYPHS.get(name) ?? String.fromCharCode(FIRST_LETTER + at)]),
  );
  const codes = canvas.tiles.map((code, index) => {
    const name = terrain[index];
    return name === undefined ? code : glyphs.get(name)!.charCodeAt(0);
  });
  return {
    terrain: canvas.rowsOf(codes),
    terrainTypes: Object.fromEntries(names.map((name) => [glyphs.get(name), name])),
  };
}
