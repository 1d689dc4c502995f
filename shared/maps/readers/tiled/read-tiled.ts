import { shaped } from '../../../documents/shape';
import { quoted, shown } from '../../../documents/wording';
import type { Point } from '../../../floor/floor-data';
import { compact } from '../../../floor/read-floor';
import { InputError } from '../../../input-error';
import { boundsOf } from '../../drawing/cover';
import { addMark, checkSize, labelsOf, TileBudget } from '../../drawing/drawing';
import type { Area, Drawing, DrawnObject, Label, Mark, Patch } from '../../drawing/drawing';
import { within, type MapPlace } from '../../drawing/problems';
import type { FileSource } from '../map-files';
import { LAYER, MAP, type TiledLayer, type TiledMap, type TiledObject } from './model';
import { shapeOf } from './object-shape';
import { decodeTiles } from './tile-data';
import { parseTiled, TiledFiles, withoutFlips, type TileFinder } from './tilesets';

/** What a layer takes from the groups around it. The offset is in pixels. */
interface Nesting extends Point {
  labels: Label[];
}

const UNNAMED_LAYER = 'unnamed';

/** In tiles, for the budget: finding a kind of tile, and keeping a corner or a property of an object. */
const LOOK_UP_COST = 32;
const KEEP_COST = 8;

class TiledReader {
  readonly marks: Mark[] = [];
  /** Decoded only once all are counted, so that a file with too many is refused at once. */
  readonly decoders: (() => Patch)[] = [];
  readonly objects: DrawnObject[] = [];
  private readonly budget = new TileBudget();
  private readonly findTile: TileFinder;

  constructor(
    private readonly file: string,
    private readonly map: TiledMap,
    private readonly others: TiledFiles,
  ) {
    this.findTile = others.tileFinder(file, map.tilesets);
  }

  readLayers(layers: unknown[], outer: Nesting): void {
    const { file } = this;
    layers.forEach((written, k) => {
      const layer = within({ file, object: `layer ${k + 1}` }, () => shaped(LAYER, written));
      const labels = [...labelsOf('layer', layer.name || UNNAMED_LAYER, layer.class), ...outer.labels];
      const nesting = { x: outer.x + layer.offsetx, y: outer.y + layer.offsety, labels };
      const place = { file, object: `layer ${quoted(layer.name ?? '')}` };
      if (layer.type === 'tilelayer') within(place, () => this.readTiles(layer, nesting, place));
      for (const object of layer.objects) this.readObject(object, nesting);
      this.readLayers(layer.layers, nesting);
    });
  }

  private readTiles(layer: TiledLayer, nesting: Nesting, place: MapPlace): void {
    const { map } = this;
    const { width = map.width, height = map.height, data = [] } = layer;
    const isUnpainted = map.infinite && (typeof data === 'string' ? data.trim() : data).length === 0;
    const chunks = layer.chunks ?? (isUnpainted ? [] : [{ x: 0, y: 0, width, height, data }]);
    const markOf = this.marker(layer, nesting);
    const offset = nesting.x || nesting.y ? { x: nesting.x / map.tilewidth, y: nesting.y / map.tileheight } : undefined;
    for (const { data: encoded, ...area } of chunks) {
      if (area.width * area.height > 0) checkSize(area.width, area.height);
      this.budget.spend(area.width * area.height);
      const decode = (): Patch => {
        const gids = decodeTiles(encoded, layer, area.width * area.height);
        const cells = new Uint16Array(gids.length);
        for (let k = 0; k < gids.length; k++) cells[k] = markOf(withoutFlips(gids[k]!));
        return { ...area, cells, offset };
      };
      this.decoders.push(() => within(place, decode));
    }
  }

  /** Tiles of one class and the same properties share a mark, so that a door of two pictures is one door. */
  private marker(layer: TiledLayer, { labels }: Nesting): (gid: number) => number {
    const byGid = new Map([[0, 0]]);
    const byMeaning = new Map<string, number>();
    return (gid) => {
      const known = byGid.get(gid);
      if (known !== undefined) return known;
      this.budget.spend(LOOK_UP_COST + this.map.tilesets.length);
      const tile = this.findTile(gid);
      const own = [...(tile?.fields ?? [])];
      const meaning = JSON.stringify([tile?.class, own]);
      if (!byMeaning.has(meaning)) {
        const fields = new Map([...layer.properties, ...own]);
        byMeaning.set(meaning, addMark(this.marks, { labels: [...labelsOf('class', tile?.class), ...labels], fields }));
      }
      byGid.set(gid, byMeaning.get(meaning)!);
      return byMeaning.get(meaning)!;
    };
  }

  private readObject(written: TiledObject, nesting: Nesting): void {
    const { file, map } = this;
    const template = written.template ? this.others.template(file, written.template) : undefined;
    const object = template ? { ...template.object, ...compact(written) } : written;
    const tile = written.gid ? this.findTile(written.gid) : template?.tile;
    const className = object.type || object.class || tile?.class;
    const id = String(written.id ?? `#${this.objects.length + 1}`);
    const title = object.name || className;
    const drawn: DrawnObject = {
      id,
      labels: [...labelsOf('name', object.name), ...labelsOf('class', className), ...nesting.labels],
      fields: new Map([...(tile?.fields ?? []), ...(template?.object.properties ?? []), ...written.properties]),
      shape: shapeOf(object, tile, ({ x, y }) => ({
        x: (x + nesting.x) / map.tilewidth,
        y: (y + nesting.y) / map.tileheight,
      })),
      place: { file, object: `object ${id}${title ? ` (${shown(title)})` : ''}` },
    };
    this.budget.spend(KEEP_COST * (drawn.shape.points.length + drawn.fields.size));
    this.objects.push(drawn);
  }
}

/** An infinite map is as large as what is painted on it. */
function paintedArea(patches: Patch[]): Area {
  const corners = patches.flatMap(({ x, y, width, cells }) => {
    let [left, right] = [width, 0];
    for (let k = 0; k < cells.length; k++) {
      if (cells[k] === 0) continue;
      left = Math.min(left, k % width);
      right = Math.max(right, (k % width) + 1);
    }
    if (right === 0) return [];
    return [
      { x: x + left, y: y + Math.floor(cells.findIndex(Boolean) / width) },
      { x: x + right, y: y + Math.floor(cells.findLastIndex(Boolean) / width) + 1 },
    ];
  });
  return boundsOf(corners);
}

/** A map in Tiled's JSON or XML. */
export function readTiled(file: string, text: string, files: FileSource): Drawing {
  return within({ file }, () => {
    const map = parseTiled(file, text, 'map', MAP);
    if (map.orientation !== 'orthogonal') {
      const kind = map.orientation === 'staggered' ? 'isometric (staggered)' : shown(map.orientation);
      throw new InputError(`This map is ${kind}. Portcullis reads only orthogonal maps, with square steps.`);
    }
    if (!map.infinite) checkSize(map.width, map.height);
    const reader = new TiledReader(file, map, new TiledFiles(files));
    reader.readLayers(map.layers, { x: 0, y: 0, labels: [] });

    const patches = reader.decoders.map((decode) => decode());
    const { marks, objects } = reader;
    const { width, height, ...origin } = map.infinite ? paintedArea(patches) : { ...map, x: 0, y: 0 };
    checkSize(width, height);
    for (const point of [...patches, ...objects.flatMap(({ shape }) => shape.points)]) {
      point.x -= origin.x;
      point.y -= origin.y;
    }
    const parts = [{ x: 0, y: 0, width, height }];
    return { format: 'tiled', file, width, height, parts, marks, patches, objects, fields: map.properties, notes: [] };
  });
}
