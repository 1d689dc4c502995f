import { pack } from '../raster/bitmap';
import { mix, WHITE, type Rgb } from '../raster/colour';
import type { TerrainPalette } from './palette';
import type { Side, TerrainTile } from './terrain';

/** Below this many pixels a tile, flagstones and masonry would only be noise. */
export const DETAILED_FROM = 7;
/** Below this, there is no room for walls. */
export const WALLS_FROM = 1;

/** The pixels of one tile. At a fractional scale, tiles are a pixel wider or taller by turns. */
export interface TileBox {
  width: number;
  height: number;
  scale: number;
  /** Masonry fills half of a wall's tile, so that the two faces of a wall one tile thick meet. */
  solidWalls: boolean;
}

/** Undefined where what lies under it shows. */
export type Shader = (x: number, y: number) => Rgb | undefined;

/** Drawn afresh for each size, on whole pixels, so that no zoom blurs it. */
export function drawTerrainTile(shade: Shader, box: TileBox, palette: TerrainPalette, faded: boolean): Uint32Array {
  const pixels = new Uint32Array(box.width * box.height);
  let previous: Rgb | undefined;
  let packed = 0;
  for (let at = 0; at < pixels.length; at++) {
    const colour = shade(at % box.width, Math.floor(at / box.width));
    if (colour !== previous) packed = colour ? pack(faded ? mix(colour, palette.rock, 0.5) : colour) : 0;
    previous = colour;
    pixels[at] = packed;
  }
  return pixels;
}

export function shaderFor(tile: TerrainTile, box: TileBox, palette: TerrainPalette): Shader {
  if (tile.kind === 'rock') return () => palette.rock;
  if (tile.kind === 'wall') return wallShader(tile.faces, box, palette);
  if (box.scale < WALLS_FROM) return () => palette.distant[tile.ground];
  if (box.scale < DETAILED_FROM) return () => palette.ground[tile.ground];
  return groundShader(tile, box, palette);
}

function groundShader(tile: TerrainTile & { kind: 'ground' }, box: TileBox, palette: TerrainPalette): Shader {
  const { width, height, scale } = box;
  const base = palette.ground[tile.ground];
  const stone = [base, mix(base, WHITE, 0.025), mix(base, palette.shadow, 0.05), base][tile.wear]!;
  const inLightAndShade = (colour: Rgb) => [colour, mix(colour, palette.shadow, 0.24)] as const;
  const face = inLightAndShade(stone);
  const joint = inLightAndShade(mix(base, palette.shadow, 0.17));
  const inlay = inLightAndShade(mix(base, palette.distant[tile.ground], 0.42));
  const hair = Math.max(1, Math.floor(scale / 24));
  const shadowDepth = Math.round(scale / 5);

  const surfaceAt = (x: number, y: number) => {
    if (x >= width - hair || y >= height - hair) return joint;
    const across = Math.abs(x - (width - hair - 1) / 2);
    const down = Math.abs(y - (height - hair - 1) / 2);
    // The two kinds of unusual room differ by pattern as well as colour.
    if (tile.ground === 'special') return across + down <= scale * 0.22 ? inlay : face;
    if (tile.ground === 'secret') return Math.abs(x + y - (width - 2)) < hair * 1.5 ? inlay : face;
    if (scale < 14) return face;
    if (tile.ground === 'corridor') return down < hair * 0.6 && tile.wear > 0 ? joint : face;
    return tile.wear === 3 && isOnCrack(x / scale, y / scale, hair / scale) ? joint : face;
  };
  return (x, y) => surfaceAt(x, y)[(tile.wallAbove && y < shadowDepth) || (tile.wallOnLeft && x < shadowDepth) ? 1 : 0];
}

function isOnCrack(x: number, y: number, thickness: number): boolean {
  return y < 0.55 && Math.abs(x - (0.4 + Math.abs(y - 0.25))) < thickness * 0.7;
}

/** A wall is a band of masonry that follows the ground it faces, and rock beyond. */
function wallShader(faces: Side[], { width, height, scale, solidWalls }: TileBox, palette: TerrainPalette): Shader {
  const detailed = scale >= DETAILED_FROM;
  const thickness = solidWalls ? Math.ceil(scale / 2) : Math.max(1, Math.round(scale * (detailed ? 0.45 : 0.42)));
  const hair = Math.max(1, Math.round(scale / 18));
  const shadowDepth = detailed ? Math.round(scale / 7) : 0;
  const plain = thickness > 1 ? palette.wall : mix(palette.wall, palette.rim, 0.35);
  const mortar = mix(palette.wall, palette.rock, 0.35);
  const blocks = [palette.wall, mix(palette.wall, palette.rock, 0.1)] as const;
  const shadow = mix(palette.rock, palette.shadow, 0.22);

  return (x, y) => {
    let depth = Infinity;
    let nearest = faces[0]!;
    for (const face of faces) {
      const across = face.dx === 0 ? 0 : face.dx < 0 ? x : width - 1 - x;
      const down = face.dy === 0 ? 0 : face.dy < 0 ? y : height - 1 - y;
      if (Math.max(across, down) >= depth) continue;
      depth = Math.max(across, down);
      nearest = face;
    }
    if (depth >= thickness) return depth < thickness + shadowDepth ? shadow : palette.rock;
    if (!detailed) return plain;
    if (depth < hair) return palette.rim;
    if (nearest.dx !== 0 && nearest.dy !== 0) return palette.wall;
    const along = nearest.dx === 0 ? x : y;
    const split = Math.round(scale * 0.55);
    if (scale >= 11 && (along < hair || (along >= split && along < split + hair))) return mortar;
    return blocks[along < split ? 0 : 1];
  };
}
