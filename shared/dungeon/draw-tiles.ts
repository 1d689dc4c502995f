import type { FloorPlan } from '../floor/floor-data';
import { USUAL_GLYPHS } from '../floor/terrain';
import { xOf, yOf, type Tile } from '../floor/tile';
import type { LevelSettings } from '../templates/settings';
import type { Layout } from './layout/layout';
import { PASSAGE, POOL } from './shapes/interior';
import { smoothNoise } from './shapes/noise';
import { stageStream } from './stages';
import { subjectOf } from '../random/streams';

/** About the width of a patch, in tiles. */
const PATCH_SPACING = 4;
const [WALL, GROUND] = ['#'.charCodeAt(0), '.'.charCodeAt(0)];
const FIRST_LETTER = 'a'.charCodeAt(0);

/** A floor's tiles while they are drawn, row by row. */
class Canvas {
  readonly tiles: Uint8Array;
  /** The name of each tile's terrain, by index. */
  readonly terrain = new Map<number, string>();

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.tiles = new Uint8Array(width * height).fill(WALL);
  }

  indexOf(tile: Tile): number {
    return yOf(tile) * this.width + xOf(tile);
  }

  /** Without `TextDecoder`, which a game's engine may lack. Spreading a typed array would be far slower. */
  rowsOf(codes: Uint8Array | Uint16Array): string[] {
    return Array.from({ length: this.height }, (_, y) =>
      Reflect.apply(String.fromCharCode, undefined, codes.subarray(y * this.width, (y + 1) * this.width)),
    );
  }
}

export function drawTiles(
  layout: Layout,
  settings: LevelSettings,
): Pick<FloorPlan, 'tiles' | 'terrain' | 'terrainTypes'> {
  const { graph } = layout;
  const canvas = new Canvas(settings.parameters.map_width, settings.parameters.map_height);
  for (let room = 0; room < graph.roomCount; room++) drawRoom(canvas, layout, room, settings.terrain.pools);
  growPatches(canvas, layout, settings.terrain.patches);
  for (const drawn of layout.drawnRooms.values()) {
    for (const cell of drawn.blueprint.cells) {
      if (cell.terrain !== undefined) canvas.terrain.set(canvas.indexOf(drawn.tileOf(cell)), cell.terrain);
    }
  }
  for (let connection = 0; connection < graph.connectionCount; connection++) {
    for (const tile of graph.corridorPath(connection)) canvas.tiles[canvas.indexOf(tile)] = GROUND;
  }
  return { tiles: canvas.rowsOf(canvas.tiles), ...(canvas.terrain.size > 0 && spellTerrain(canvas)) };
}

function drawRoom(canvas: Canvas, { graph }: Layout, room: number, pools: string): void {
  const interior = graph.interiorOf(room);
  const width = graph.widthOf(room);
  for (let y = 0; y < graph.heightOf(room); y++) {
    const first = canvas.indexOf(graph.topLeft(room)) + y * canvas.width;
    if (!interior) canvas.tiles.fill(GROUND, first, first + width);
    for (let x = 0; interior && x < width; x++) {
      if (interior.get(x, y) >= PASSAGE) canvas.tiles[first + x] = GROUND;
      else if (interior.get(x, y) === POOL) canvas.terrain.set(first + x, pools);
    }
  }
}

/** Each kind takes the highest ground of a noise of its own, so a larger share only widens its patches. */
function growPatches(
  canvas: Canvas,
  { floorSeed, drawnRooms }: Layout,
  patches: LevelSettings['terrain']['patches'],
): void {
  if (patches.length === 0) return;
  const stream = stageStream(floorSeed, 'terrain');
  const asDrawn = new Set(
    [...drawnRooms.values()].flatMap((drawn) =>
      drawn.blueprint.cells.map((cell) => canvas.indexOf(drawn.tileOf(cell))),
    ),
  );
  const ground: number[] = [];
  canvas.tiles.forEach((tile, index) => {
    if (tile === GROUND && !asDrawn.has(index)) ground.push(index);
  });
  for (const { type, share } of patches) {
    const noise = smoothNoise(canvas.width, canvas.height, PATCH_SPACING, (point) =>
      stream.roll(subjectOf(type), point),
    );
    const bare = ground.filter((index) => !canvas.terrain.has(index)).sort((a, b) => noise[b]! - noise[a]!);
    for (const index of bare.slice(0, Math.round(share * ground.length))) canvas.terrain.set(index, type);
  }
}

function spellTerrain(canvas: Canvas): Pick<FloorPlan, 'terrain' | 'terrainTypes'> {
  const names = [...new Set(canvas.terrain.values())].sort();
  const glyphs = new Map(
    names.map((name, at) => [name, USUAL_GLYPHS.get(name) ?? String.fromCharCode(FIRST_LETTER + at)]),
  );
  const cells = new Uint16Array(canvas.tiles);
  for (const [index, name] of canvas.terrain) cells[index] = glyphs.get(name)!.charCodeAt(0);
  return {
    terrain: canvas.rowsOf(cells),
    terrainTypes: Object.fromEntries(names.map((name) => [glyphs.get(name), name])),
  };
}
