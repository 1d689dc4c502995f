import type { Picture } from '../art/art';
import { createBitmap, drawBitmap, pixelsOf } from '../raster/bitmap';
import { scaleBitmap } from '../raster/scale';
import { type PictureTheme, TERRAIN_PALETTES } from './palette';
import { surfaceOf, type Block, type Scene } from './scenery';
import { sceneCoverShader, sceneGroundShader, sceneWallShader } from './scenery-art';
import { TERRAIN_TILES } from './terrain';
import { drawTerrainTile, shaderFor, type Shader, type TileBox } from './terrain-art';

/** Layers and a game's pictures come in thousands, so they are forgotten once they add up to this many pixels. */
const MOST_PIXELS = 4_000_000;
/** Even the smallest costs its key and its array. */
const OVERHEAD_PIXELS = 100;

const CLEAR = new Uint32Array();

/** Shallows run on under the deep of the same name, so that no ground shows between them. */
function withDeeps({ covers }: Scene, { cover: { name, walkable }, block }: Scene['covers'][number]): Block {
  let all = block;
  if (walkable) for (const other of covers) if (other.cover.name === name) all |= other.block;
  return all;
}

function overlay(pixels: Uint32Array, layer: Uint32Array): void {
  // No branch, since no processor can guess where a ragged edge lies.
  for (let at = 0; at < layer.length; at++) pixels[at] = layer[at]! | Math.imul(pixels[at]!, Number(layer[at] === 0));
}

/**
 * The tiles of one theme and size, each drawn when it is first needed. A scene is put together from its layers, since
 * far fewer layers than scenes differ.
 */
export class TileSet {
  private readonly fixed: (Uint32Array | undefined)[] = [];
  private readonly pictures = new Map<string, Uint32Array>();
  private readonly grounds = new Map<number, Uint32Array>();
  private readonly walls = new Map<number, Uint32Array>();
  /** By the terrain's name. */
  private readonly covers = new Map<string, Map<number, Uint32Array>>();
  private readonly scene: Uint32Array;
  private keptPixels = 0;

  constructor(
    private readonly theme: PictureTheme,
    private readonly box: TileBox,
    private readonly faded: boolean,
  ) {
    this.scene = new Uint32Array(box.width * box.height);
  }

  fixedPixels(tile: number): Uint32Array {
    return (this.fixed[tile] ??= this.draw(shaderFor(TERRAIN_TILES[tile]!, this.box, TERRAIN_PALETTES[this.theme])));
  }

  picturePixels({ id, bitmap }: Picture): Uint32Array {
    const drawn = this.pictures.get(id);
    if (drawn) return drawn;
    const { width, height } = this.box;
    const tile = createBitmap(width, height, TERRAIN_PALETTES[this.theme].rock);
    drawBitmap(tile, scaleBitmap(bitmap, width, height), 0, 0, this.faded ? 0.5 : 1);
    return this.keep(this.pictures, id, pixelsOf(tile));
  }

  /** The next call overwrites them. */
  scenePixels(scene: Scene): Uint32Array {
    const { grounds, walls, box, theme, scene: pixels } = this;
    const surface = surfaceOf(scene);
    const outline = (surface << 9) | scene.open;
    const ground = (surface << 2) | (Number(scene.wallAbove) << 1) | Number(scene.wallOnLeft);
    pixels.set(grounds.get(ground) ?? this.keep(grounds, ground, this.draw(sceneGroundShader(scene, box, theme))));
    for (const layer of scene.covers) {
      const { cover } = layer;
      const block = withDeeps(scene, layer);
      const key = (outline << 11) | (block << 2) | (Number(cover.walkable) << 1) | Number(cover.guarded ?? false);
      let own = this.covers.get(cover.name);
      if (!own) this.covers.set(cover.name, (own = new Map()));
      overlay(
        pixels,
        own.get(key) ?? this.keep(own, key, this.draw(sceneCoverShader(scene, cover, block, box, theme))),
      );
    }
    const wall = (outline << 9) | scene.square;
    overlay(pixels, walls.get(wall) ?? this.keep(walls, wall, this.draw(sceneWallShader(scene, box, theme))));
    return pixels;
  }

  private draw(shader: Shader): Uint32Array {
    const pixels = drawTerrainTile(shader, this.box, TERRAIN_PALETTES[this.theme], this.faded);
    for (let at = 0; at < pixels.length; at++) if (pixels[at] !== 0) return pixels;
    return CLEAR;
  }

  private keep<Key>(kept: Map<Key, Uint32Array>, key: Key, pixels: Uint32Array): Uint32Array {
    if (this.keptPixels > MOST_PIXELS) {
      for (const all of [this.pictures, this.grounds, this.walls, this.covers]) all.clear();
      this.keptPixels = 0;
    }
    this.keptPixels += pixels.length + OVERHEAD_PIXELS;
    kept.set(key, pixels);
    return pixels;
  }
}
