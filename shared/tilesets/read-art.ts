// From a Tiled tileset to the art that floors are drawn with.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { InputError } from '../input-error';
import { MapError, within, type MapProblem } from '../maps/drawing/problems';
import { textOf, type FileSource } from '../maps/readers/map-files';
import { parseTiled } from '../maps/readers/tiled/tilesets';
import type { Art, Join, Picture, Variant } from '../picture/art/art';
import { createBitmap, drawBitmap, type Bitmap } from '../picture/raster/bitmap';
import { scaleBitmap } from '../picture/raster/scale';
import { Cutter } from './cutter';
import { ART_TILESET, type ArtTile, type ArtTileset } from './model';
import { turnedJoins } from './turned-joins';
import { wallSetOf } from './terrain-set';

const LARGEST_TILE = 256;
/** Of all the tiles that are used, together. */
const MOST_PIXELS = 4096 * 4096;
const GROUND_CLASSES = ['floor', 'wall', 'rock'];

export interface ArtReading {
  /** Absent when a problem is an error. */
  art?: Art;
  problems: MapProblem[];
}

const hashOf = (bytes: Uint8Array): string => bytesToHex(sha256(bytes)).slice(0, 16);

const classOf = (tile: ArtTile): string => (tile.type || tile.class || '').trim().toLowerCase();

/** Ground fills its square. Anything else keeps its shape, and stands at the foot of it. */
function squared(source: Bitmap, size: number, isGround: boolean): Picture {
  const longest = Math.max(source.width, source.height);
  const fitted = (side: number) => (isGround ? size : Math.max(1, Math.round((side * size) / longest)));
  const scaled = scaleBitmap(source, fitted(source.width), fitted(source.height));
  const bitmap = createBitmap(size, size);
  drawBitmap(bitmap, scaled, (size - scaled.width) >> 1, size - scaled.height);
  return { id: hashOf(new Uint8Array(bitmap.data.buffer)), bitmap };
}

function cutArt(path: string, tileset: ArtTileset, cutter: Cutter, warn: (message: string) => void): Art {
  const set = wallSetOf(tileset);
  const tiles = new Map(tileset.tiles.map((tile) => [tile.id, tile]));
  for (const id of set?.walls.keys() ?? []) if (!tiles.has(id)) tiles.set(id, { id, probability: 1, x: 0, y: 0 });
  const used = [...tiles.values()].filter((tile) => classOf(tile) || set?.walls.has(tile.id));
  const isGround = (tile: ArtTile) => GROUND_CLASSES.includes(classOf(tile)) || set?.walls.has(tile.id) === true;
  if (used.length === 0) warn('No tile has a class, such as floor or wall, and no terrain set has those colours.');

  // The size that a collection states is that of its largest image.
  const ground = used.find(isGround);
  const { width, height } = ground ? cutter.cut(ground) : { width: tileset.tilewidth, height: tileset.tileheight };
  const tileSize = Math.min(width, LARGEST_TILE);
  if (ground && (width !== tileSize || height !== tileSize)) {
    warn(`Its tiles of ${width} × ${height} pixels are scaled to ${tileSize} × ${tileSize}.`);
  }
  if (used.length * tileSize ** 2 > MOST_PIXELS) {
    throw new InputError(`Its ${used.length} tiles with a class or a terrain are more than fit in 4096 × 4096 pixels.`);
  }

  const classes = new Map<string, Variant[]>();
  const joins: Join[] = [];
  const facts = used
    .toSorted((a, b) => a.id - b.id)
    .map((tile) => {
      const [name, walls] = [classOf(tile), set?.walls.get(tile.id)];
      const variant = { picture: squared(cutter.cut(tile), tileSize, isGround(tile)), weight: tile.probability };
      const isJoinOnly = walls !== undefined && ['', 'wall', 'floor'].includes(name);
      // A start or stairs may be marked as floor all round, so that Tiled's brush joins it up. It is still no floor.
      if (walls !== undefined && (isJoinOnly || name === 'rock'))
        joins.push({ ...variant, walls, isWall: walls !== 0 || name === 'wall' });
      if (!isJoinOnly && !classes.get(name)?.push(variant)) classes.set(name, [variant]);
      return [name, walls, variant.picture.id, variant.weight];
    });
  const turned = turnedJoins(joins, tileset.transformations);
  const id = hashOf(utf8ToBytes(JSON.stringify([path, set?.kind, facts, ...turned.map(({ walls }) => walls)])));
  return { id, path, tileSize, classes, terrainSet: set && { kind: set.kind, joins: [...joins, ...turned] } };
}

/** Whatever is wrong with the tileset or its images comes back as a problem. */
export function readArt(file: string, files: FileSource): ArtReading {
  const problems: MapProblem[] = [];
  const warn = (message: string) => void problems.push({ file, severity: 'warning', message });
  try {
    const art = within({ file }, () => {
      if (!/\.(?:ts[xj]|json|xml)$/i.test(file)) throw new InputError('A tileset is a .tsx or .tsj file of Tiled.');
      const tileset = parseTiled(file, textOf(files, file), 'tileset', ART_TILESET);
      return cutArt(file, tileset, new Cutter(file, tileset, files), warn);
    });
    return { art, problems };
  } catch (error) {
    if (error instanceof MapError) return { problems: [error.problem] };
    throw error;
  }
}
