import type { Picture } from '../art/art';
import { type Bitmap, createBitmap, drawBitmap, pack, pixelsOf, type Rectangle } from '../raster/bitmap';
import { boundedCache } from '../raster/bounded-cache';
import { scaleBitmap } from '../raster/scale';
import { type PictureTheme, TERRAIN_PALETTES } from './palette';
import type { Scene } from './scenery';
import { sceneShader } from './scenery-art';
import { FIRST_WALL, ROCK, type Terrain, TERRAIN_TILES, type TerrainTile } from './terrain';
import { drawTerrainTile, shaderFor, WALLS_FROM } from './terrain-art';

/** A window, in pixels, on a floor drawn at `scale` pixels a tile. The scale need not be whole. */
export interface Viewport extends Rectangle {
  scale: number;
}

/** Scenes and a game's pictures come in thousands, so a tile set forgets them once they add up to this many pixels. */
const MOST_SCENE_PIXELS = 4_000_000;

/** A scale has at most two widths and two heights, one odd and one even. */
const variantOf = (width: number, height: number, faded: boolean): number =>
  (width & 1) * 4 + (height & 1) * 2 + Number(faded);

/** The tiles of one theme and scale, each drawn when it is first needed. */
class TileSet {
  private readonly fixed: (Uint32Array | undefined)[] = [];
  private readonly scenes = new Map<string, (Uint32Array | undefined)[]>();
  private scenePixels = 0;

  constructor(
    private readonly theme: PictureTheme,
    private readonly scale: number,
    private readonly solidWalls: boolean,
  ) {}

  pixels(tile: number, scene: Scene | undefined, width: number, height: number, faded: boolean): Uint32Array {
    const variant = variantOf(width, height, faded);
    const drawn = scene ? this.variantsOf(scene.key) : this.fixed;
    return (drawn[scene ? variant : tile * 8 + variant] ??= this.draw(
      scene ?? TERRAIN_TILES[tile]!,
      width,
      height,
      faded,
    ));
  }

  picturePixels({ id, bitmap }: Picture, width: number, height: number, faded: boolean): Uint32Array {
    const drawn = this.variantsOf(id);
    const variant = variantOf(width, height, faded);
    if (drawn[variant]) return drawn[variant];
    const tile = createBitmap(width, height, TERRAIN_PALETTES[this.theme].rock);
    drawBitmap(tile, scaleBitmap(bitmap, width, height), 0, 0, faded ? 0.5 : 1);
    this.scenePixels += width * height + 100;
    return (drawn[variant] = pixelsOf(tile));
  }

  private variantsOf(key: string): (Uint32Array | undefined)[] {
    if (this.scenePixels > MOST_SCENE_PIXELS) {
      this.scenes.clear();
      this.scenePixels = 0;
    }
    let variants = this.scenes.get(key);
    if (!variants) this.scenes.set(key, (variants = []));
    return variants;
  }

  private draw(subject: Scene | TerrainTile, width: number, height: number, faded: boolean): Uint32Array {
    const box = { width, height, scale: this.scale, solidWalls: this.solidWalls };
    const palette = TERRAIN_PALETTES[this.theme];
    if ('kind' in subject) return drawTerrainTile(shaderFor(subject, box, palette), box, palette, faded);
    // Even the smallest costs its key and its array.
    this.scenePixels += width * height + 100;
    return drawTerrainTile(sceneShader(subject, box, this.theme), box, palette, faded);
  }
}

const tileSets = boundedCache<TileSet>(8);

/** The pixel at which a row or a column of tiles begins. */
export function tileEdge(tile: number, scale: number): number {
  return Math.round(tile * scale);
}

/**
 * @param isFaded Picks, by index, the tiles that a player remembers but does not see.
 * @param bitmap One of the view's size, to paint over.
 */
export function paintTerrain(
  terrain: Terrain,
  view: Viewport,
  theme: PictureTheme,
  isFaded?: (index: number) => boolean,
  bitmap = createBitmap(view.width, view.height),
): Bitmap {
  const { scale } = view;
  const target = pixelsOf(bitmap).fill(pack(TERRAIN_PALETTES[theme].rock));
  const { scenery, pictures, solidWalls = false, origin = { x: 0, y: 0 } } = terrain;
  const tileSet = tileSets(`${theme} ${scale} ${solidWalls}`, () => new TileSet(theme, scale, solidWalls));
  const hiddenFrom = scale < WALLS_FROM ? FIRST_WALL : Infinity;
  const firstX = Math.max(origin.x, Math.floor(view.x / scale) - 1);
  const endX = Math.min(origin.x + terrain.width, (view.x + view.width + 1) / scale);
  const endY = Math.min(origin.y + terrain.height, (view.y + view.height + 1) / scale);

  for (let y = Math.max(origin.y, Math.floor(view.y / scale) - 1); y < endY; y++) {
    const top = tileEdge(y, scale) - view.y;
    const height = Math.max(1, tileEdge(y + 1, scale) - view.y - top);
    for (let x = firstX; x < endX; x++) {
      const index = (y - origin.y) * terrain.width + x - origin.x;
      const tile = terrain.tiles[index]!;
      const picture = pictures?.[index];
      if (!picture && (tile === ROCK || tile >= hiddenFrom)) continue;
      const left = tileEdge(x, scale) - view.x;
      const width = Math.max(1, tileEdge(x + 1, scale) - view.x - left);
      const faded = isFaded?.(index) ?? false;
      const sceneNumber = scenery ? scenery.tiles[index]! : 0;
      const scene = sceneNumber > 0 ? scenery!.scenes[sceneNumber - 1] : undefined;
      const source = picture
        ? tileSet.picturePixels(picture, width, height, faded)
        : tileSet.pixels(tile, scene, width, height, faded);

      const endColumn = Math.min(width, view.width - left);
      const endRow = Math.min(height, view.height - top);
      for (let row = Math.max(0, -top); row < endRow; row++) {
        const start = (top + row) * view.width + left;
        for (let column = Math.max(0, -left); column < endColumn; column++) {
          target[start + column] = source[row * width + column]!;
        }
      }
    }
  }
  return bitmap;
}
