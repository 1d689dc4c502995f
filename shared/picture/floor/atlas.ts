import type { EntityData, FloorData } from '../../floor/floor-data';
import { type Bitmap, createBitmap, drawBitmap } from '../raster/bitmap';
import { emblemsOf } from './door-emblems';
import { BUILT_IN_STYLES, doorLook, type Looks } from './looks';
import { entitySprite } from './marks';
import { paintTerrain } from './paint-terrain';
import type { PictureTheme } from './palette';
import { sampleBitmap, sampleName, samplesOf, type Sample } from './sample-scenes';
import type { Cover } from './scenery';
import { type Sprite, spriteBitmap, spriteKey } from './sprites';
import { dressed, plainTerrainOf, TERRAIN_TILES } from './terrain';

const BUILT_IN_SIZE = 32;
const LEAST_COLUMNS = 16;
/** The image stays within the texture size that every graphics card takes, if it can. */
const LONGEST_SIDE = 4096;
/** Past this, a new look gets the first tile of its class. */
const MOST_TILES = 4096;

/** Games rely on the ids of these tiles and of those after them, so any other kind gets its tile when a floor asks. */
const STANDING_KINDS = ['key', 'puzzle', 'lever', 'monster', 'item', 'equipment', 'feature', 'trap'] as const;

export interface AtlasTile {
  class: 'floor' | 'wall' | 'terrain' | Sprite['kind'];
  /** For the class `terrain`. */
  cover?: Cover;
  draw(): Bitmap;
}

interface Lock {
  style: string;
  keyTag: string;
}

/** What gets a tile before any floor asks for one. */
export interface AtlasContents {
  doorStyles?: readonly string[];
  locks?: readonly Lock[];
  entities?: readonly Pick<EntityData, 'kind' | 'type'>[];
  scenery?: readonly Sample[];
  /** The tags of the keys that their locks use up. */
  spent?: ReadonlySet<string>;
}

export function terrainTileBitmap(tile: number, size: number, theme: PictureTheme): Bitmap {
  const terrain = { width: 1, height: 1, tiles: Uint8Array.of(tile) };
  return paintTerrain(terrain, { x: 0, y: 0, width: size, height: size, scale: size }, theme);
}

/** Both orientations, with every mix of seal and secrecy. */
function doorVariants(looks: Looks, style: string, keyTag?: string, spent?: true): Sprite[] {
  return Array.from({ length: 8 }, (_, bits) => {
    const lock = { locked: keyTag !== undefined, keyTag, consumesKey: spent };
    const door = { ...lock, puzzleId: bits & 2 ? '' : undefined, secret: (bits & 4) > 0 };
    const emblems = emblemsOf(door, { floor: {}, looks });
    return { kind: 'door', ...doorLook(looks, style), vertical: (bits & 1) > 0, emblems };
  });
}

/**
 * Every tile in one picture, without margins or spacing. Tiles count from 0, row by row, and begin with
 * `TERRAIN_TILES`. Asking for a tile that it lacks adds one, until it is closed or drawn.
 */
export class Atlas {
  readonly tileSize: number;
  readonly tiles: AtlasTile[];
  private readonly indices = new Map<string, number>();
  private isClosed = false;

  constructor(
    readonly looks: Looks,
    { doorStyles = [], locks = [], entities = [], scenery = [], spent }: AtlasContents = {},
  ) {
    this.tileSize = looks.art?.tileSize ?? BUILT_IN_SIZE;
    this.tiles = TERRAIN_TILES.map(({ kind }, tile) => ({
      class: kind === 'ground' ? 'floor' : 'wall',
      draw: () => terrainTileBitmap(tile, this.tileSize, 'dark'),
    }));
    // A game's own art is not to be buried under built-in tiles that no floor shows.
    if (looks.art) return;
    const plain = STANDING_KINDS.map((kind) => ({ kind, type: kind === 'key' ? 'iron_key' : kind }));
    const sprites: Sprite[] = [
      { kind: 'start' },
      { kind: 'stairs' },
      ...[...plain, ...entities].map((entity) => entitySprite(entity, looks, spent)),
      ...[...BUILT_IN_STYLES, ...doorStyles].flatMap((style) => doorVariants(looks, style)),
      ...locks.flatMap(({ style, keyTag }) => doorVariants(looks, style, keyTag, spent?.has(keyTag) || undefined)),
    ];
    for (const sample of scenery) this.sampleTile(sample);
    for (const sprite of sprites) this.spriteTile(sprite);
  }

  get columns(): number {
    return Math.max(LEAST_COLUMNS, Math.ceil(this.tiles.length / Math.floor(LONGEST_SIDE / this.tileSize)));
  }

  get rows(): number {
    return Math.ceil(this.tiles.length / this.columns);
  }

  /** The top left pixel of a tile. */
  cornerOf(tile: number): [x: number, y: number] {
    return [(tile % this.columns) * this.tileSize, Math.floor(tile / this.columns) * this.tileSize];
  }

  spriteTile(sprite: Sprite): number {
    return this.indexOf(spriteKey(sprite), { class: sprite.kind, draw: () => spriteBitmap(sprite, this.tileSize) });
  }

  /** Row by row. */
  groundTiles(floor: FloorData): number[] {
    const plain = plainTerrainOf(floor);
    const { tiles, pictures } = dressed(plain.terrain, floor, this.looks);
    const samples = samplesOf(floor, plain);
    const sampleTiles = new Map<Sample, number>();
    const ground: number[] = [];
    for (let at = 0; at < tiles.length; at++) {
      const picture = pictures?.[at];
      const sample = samples[at];
      if (picture) {
        const cover = plain.covers[at];
        const name = cover ? 'terrain' : this.tiles[tiles[at]!]!.class;
        const key = `${cover ? sampleName(cover) : name} ${picture.id}`;
        ground.push(this.indexOf(key, { class: name, cover, draw: () => picture.bitmap }));
      } else {
        if (sample && !sampleTiles.has(sample)) sampleTiles.set(sample, this.sampleTile(sample));
        ground.push(sample ? sampleTiles.get(sample)! : tiles[at]!);
      }
    }
    return ground;
  }

  close(): void {
    this.isClosed = true;
  }

  draw(): Bitmap {
    this.close();
    const bitmap = createBitmap(this.columns * this.tileSize, this.rows * this.tileSize);
    this.tiles.forEach((tile, index) => drawBitmap(bitmap, tile.draw(), ...this.cornerOf(index)));
    return bitmap;
  }

  sampleTile(sample: Sample): number {
    return this.indexOf(sampleName(sample), {
      class: sample === 'pillar' ? 'wall' : sample === 'cave' ? 'floor' : 'terrain',
      cover: typeof sample === 'string' ? undefined : sample,
      draw: () => sampleBitmap(sample, this.tileSize, 'dark'),
    });
  }

  private indexOf(key: string, tile: AtlasTile): number {
    let index = this.indices.get(key);
    if (index !== undefined) return index;
    const isFull = this.isClosed || this.tiles.length >= MOST_TILES;
    const isAlike = ({ class: name, cover }: AtlasTile) =>
      name === tile.class && cover?.name === tile.cover?.name && cover?.walkable === tile.cover?.walkable;
    index = isFull ? this.tiles.findIndex(isAlike) : -1;
    if (index < 0 && this.isClosed) throw new Error(`The closed atlas has no tile for ${key}.`);
    if (index < 0) index = this.tiles.push(tile) - 1;
    this.indices.set(key, index);
    return index;
  }
}
