// A Tiled map's layers as Tiled draws them.
import { shaped } from '../../documents/shape';
import type { Point } from '../../floor/floor-data';
import { compact } from '../../floor/read-floor';
import { boundsOf, rectangle } from '../drawing/cover';
import type { Shape } from '../drawing/drawing';
import { keepingAll, pathFrom, textOf, type FileSource } from '../readers/map-files';
import { LAYER, MAP, type TiledLayer, type TiledMap } from '../readers/tiled/model';
import { drawnInCell, shapesOfObject } from '../readers/tiled/object-shape';
import { chunksOf, decodeTiles } from '../readers/tiled/tile-data';
import { parseTiled, TiledFiles, withoutFlips, type Tile, type TileFinder } from '../readers/tiled/tilesets';
import { filled, layerOf, multiplied, rgbaOf, StampList, upright } from './artwork';
import type { ArtLayer, Artwork, Rgba, Stamp } from './artwork';
import type { ArtPlace } from '../drawing/art-places';

/** What a layer takes from the groups around it. The offset is in tiles. */
interface Nesting extends Point {
  colour?: Rgba;
  isHidden?: boolean;
}

/** In pixels, for an image that repeats without end. */
const ENDLESS: [number, number] = [-(2 ** 24), 2 ** 24];
/** How far outside the map a painted tile is kept, in case it reaches in. In tiles. */
const MARGIN = 32;

function imageOf(file: string, { image, transparentcolor }: { image?: string; transparentcolor?: string }) {
  if (!image) return undefined;
  return { image: pathFrom(file, image), transparent: transparentcolor ? rgbaOf(transparentcolor) : undefined };
}

/** `shape` is where the corners of the tile's picture are drawn, clockwise from its top left. */
function stampOf(tile: Tile, { points }: Shape): Stamp | undefined {
  const { id, file, entry, tileset, width, height } = tile;
  const own = entry && imageOf(file, entry);
  const source = own ?? imageOf(file, tileset);
  if (!source || !(width > 0 && height > 0)) return undefined;
  const { margin = 0, spacing = 0 } = tileset;
  const [corner, right, , bottom] = points as [Point, Point, Point, Point];
  const step = (to: Point, pixels: number) => ({ x: (to.x - corner.x) / pixels, y: (to.y - corner.y) / pixels });
  return {
    ...source,
    part: own ? { x: entry.x ?? 0, y: entry.y ?? 0, width, height } : { id, width, height, margin, spacing },
    corner,
    across: step(right, width),
    down: step(bottom, height),
  };
}

class TiledArtReader {
  readonly layers: ArtLayer[] = [];
  private readonly findTile: TileFinder;

  constructor(
    private readonly place: ArtPlace,
    private readonly map: TiledMap,
    private readonly others: TiledFiles,
    private readonly samples: Artwork['samples'],
  ) {
    this.findTile = others.tileFinder(place.file, map.tilesets);
  }

  /** Hidden layers are read too, for the pictures of their tiles. */
  readLayers(layers: unknown[], outer: Nesting): void {
    for (const written of layers) {
      const layer = shaped(LAYER, written);
      const nesting = {
        ...this.toTiles({ x: layer.offsetx, y: layer.offsety }, outer),
        colour: multiplied(outer.colour, rgbaOf(layer.tintcolor, layer.opacity)),
        isHidden: outer.isHidden || layer.visible === 0,
      };
      const art = layer.type === 'tilelayer' ? this.tilesOf(layer, nesting) : this.picturesOf(layer, nesting);
      if (!nesting.isHidden && art.stamps.length > 0) this.layers.push({ ...art, colour: nesting.colour });
      this.readLayers(layer.layers, nesting);
    }
  }

  private toTiles({ x, y }: Point, offset: Point): Point {
    return { x: offset.x + x / this.map.tilewidth, y: offset.y + y / this.map.tileheight };
  }

  private cellStamp(tile: Tile, gid: number): Stamp | undefined {
    return stampOf(tile, drawnInCell(tile, gid, this.place.tileSize).shape);
  }

  private keepSample(tile: Tile, gid: number): void {
    const sample = this.samples.has(tile.name) ? undefined : this.cellStamp(tile, withoutFlips(gid));
    if (sample) this.samples.set(tile.name, sample);
  }

  private tilesOf(layer: TiledLayer, offset: Point): ArtLayer {
    const { map, place } = this;
    const chunks = chunksOf(layer, map);
    const painted = boundsOf(chunks.flatMap(rectangle));
    const [left, top] = [
      Math.max(painted.x, Math.floor(-offset.x) - MARGIN),
      Math.max(painted.y, Math.floor(-offset.y) - MARGIN),
    ];
    const width = Math.max(0, Math.min(painted.x + painted.width - left, place.width + 2 * MARGIN)) || 0;
    const height = Math.max(0, Math.min(painted.y + painted.height - top, place.height + 2 * MARGIN)) || 0;
    const cells = new Uint32Array(width * height);
    const list = new StampList<number>();
    const make = (gid: number) => {
      const tile = gid ? this.findTile(gid) : undefined;
      if (tile) this.keepSample(tile, gid);
      return tile && this.cellStamp(tile, gid);
    };
    for (const chunk of chunks) {
      decodeTiles(chunk.data, layer, chunk.width * chunk.height).forEach((gid, k) => {
        const [x, y] = [chunk.x - left + (k % chunk.width), chunk.y - top + Math.floor(k / chunk.width)];
        if (gid && x >= 0 && y >= 0 && x < width && y < height) cells[y * width + x] = list.numberOf(gid, make);
      });
    }
    const order = { isLeftwards: map.renderorder?.startsWith('left'), isUpwards: map.renderorder?.endsWith('up') };
    return { stamps: list.stamps, uses: { x: left + offset.x, y: top + offset.y, width, height, cells, ...order } };
  }

  /** An image layer's image, or an object layer's tile objects. */
  private picturesOf(layer: TiledLayer, offset: Point): ArtLayer {
    const { file } = this.place;
    const image = imageOf(file, layer);
    if (image) {
      const pixel = { width: 1 / this.map.tilewidth, height: 1 / this.map.tileheight };
      const repeat = { x: layer.repeatx ? ENDLESS : undefined, y: layer.repeaty ? ENDLESS : undefined };
      return layerOf([{ ...image, ...upright(offset, pixel), repeat }]);
    }
    const objects = layer.draworder === 'index' ? layer.objects : layer.objects.toSorted((a, b) => a.y - b.y);
    return layerOf(
      objects.flatMap((written) => {
        const template = written.template ? this.others.template(file, written.template) : undefined;
        const object = { ...template?.object, ...compact(written) };
        const tile = written.gid ? this.findTile(written.gid) : template?.tile;
        if (!tile) return [];
        this.keepSample(tile, 0);
        const stamp = stampOf(tile, shapesOfObject(object, tile, (pixel) => this.toTiles(pixel, offset)).shape);
        return stamp && object.visible !== 0 ? { ...stamp, colour: rgbaOf(undefined, object.opacity) } : [];
      }),
    );
  }
}

/** Gives a reader of maps, which reads each tileset once. */
export function tiledArtReader(files: FileSource, samples: Artwork['samples']): (place: ArtPlace) => ArtLayer[] {
  const others = new TiledFiles(files, keepingAll());
  return (place) => {
    const { file, width, height, origin = { x: 0, y: 0 } } = place;
    const map = parseTiled(file, textOf(files, file), 'map', MAP);
    const reader = new TiledArtReader(place, map, others, samples);
    reader.readLayers(map.layers, { x: -origin.x, y: -origin.y });
    if (!map.backgroundcolor) return reader.layers;
    return [layerOf([filled({ x: 0, y: 0, width, height }, rgbaOf(map.backgroundcolor))]), ...reader.layers];
  };
}
