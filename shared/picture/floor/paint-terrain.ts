import { type Bitmap, createBitmap, pack, pixelsOf, type Rectangle } from '../raster/bitmap';
import { boundedCache } from '../raster/bounded-cache';
import { type PictureTheme, TERRAIN_PALETTES } from './palette';
import { FIRST_WALL, ROCK, type Terrain } from './terrain';
import { WALLS_FROM } from './terrain-art';
import { TileSet } from './tile-set';

/** A window, in pixels, on a floor drawn at `scale` pixels a tile. The scale need not be whole. */
export interface Viewport extends Rectangle {
  scale: number;
}

/** A scale has at most two widths and two heights, one odd and one even. */
const variantOf = (width: number, height: number, faded: boolean): number =>
  (width & 1) * 4 + (height & 1) * 2 + Number(faded);

/** By theme and scale, and then by variant. */
const tileSets = boundedCache<(TileSet | undefined)[]>(8);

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
  const variants = tileSets(`${theme} ${scale} ${solidWalls}`, () => []);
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
      const tileSet = (variants[variantOf(width, height, faded)] ??= new TileSet(
        theme,
        { width, height, scale, solidWalls },
        faded,
      ));
      const source = picture
        ? tileSet.picturePixels(picture)
        : scene
          ? tileSet.scenePixels(scene)
          : tileSet.fixedPixels(tile);

      const firstColumn = Math.max(0, -left);
      const length = Math.min(width, view.width - left) - firstColumn;
      const endRow = Math.min(height, view.height - top);
      for (let row = Math.max(0, -top); row < endRow; row++)
        copy(source, row * width + firstColumn, target, (top + row) * view.width + left + firstColumn, length);
    }
  }
  return bitmap;
}

/** For a few pixels, this is quicker than `set`. */
function copy(source: Uint32Array, from: number, target: Uint32Array, to: number, length: number): void {
  for (let at = 0; at < length; at++) target[to + at] = source[from + at]!;
}
