import { shaped } from '../../../documents/shape';
import { quoted, shown } from '../../../documents/wording';
import type { Point } from '../../../floor/floor-data';
import { compact } from '../../../floor/read-floor';
import { InputError } from '../../../input-error';
import { boundsOf } from '../../drawing/cover';
import { addMark, checkSize, labelsOf, NO_FIELDS, TileBudget } from '../../drawing/drawing';
import type { Area, Drawing, DrawnObject, Fields, Label, Mark, Patch } from '../../drawing/drawing';
import { within, type MapPlace } from '../../drawing/problems';
import type { FileSource, Keep } from '../map-files';
import { classesFor, type TiledClasses } from './classes';
import { LAYER, MAP, type TiledLayer, type TiledMap, type TiledObject } from './model';
import { shapesOfCell, shapesOfObject } from './object-shape';
import { chunksOf, decodeTiles } from './tile-data';
import { parseTiled, TiledFiles, withoutFlips, type Tile, type TileFinder } from './tilesets';

/** What a layer takes from the groups around it. The offset is in pixels. */
interface Nesting extends Point {
  labels: Label[];
  fields: Fields;
}

const UNNAMED_LAYER = 'unnamed';

/** In tiles, for the budget: finding a kind of tile, and keeping a corner or a property of an object. */
const LOOK_UP_COST = 32;
const KEEP_COST = 8;

const labelsOfTile = (tile: Tile | undefined): Label[] =>
  tile
    ? [...labelsOf('tile', tile.name), ...labelsOf('class', tile.class), ...labelsOf('terrain', ...tile.terrains)]
    : [];

/** The later ones count. */
function merged(...all: Fields[]): Fields {
  const filled = all.filter(({ size }) => size > 0);
  return filled.length > 1 ? new Map(filled.flatMap((fields) => [...fields])) : (filled[0] ?? NO_FIELDS);
}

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
    private readonly classes: TiledClasses,
  ) {
    this.findTile = others.tileFinder(file, map.tilesets);
  }

  readLayers(layers: unknown[], outer: Nesting): void {
    const { file, classes } = this;
    layers.forEach((written, k) => {
      const layer = within({ file, object: `layer ${k + 1}` }, () => shaped(LAYER, written));
      const labels = [...labelsOf('layer', layer.name || UNNAMED_LAYER, layer.class), ...outer.labels];
      const fields = merged(outer.fields, classes.defaultsOf(layer.class, 'layer'), classes.fieldsOf(layer.properties));
      const nesting = { x: outer.x + layer.offsetx, y: outer.y + layer.offsety, labels, fields };
      const place = { file, object: `layer ${quoted(layer.name ?? '')}` };
      if (layer.type === 'tilelayer') within(place, () => this.readTiles(layer, nesting, place));
      for (const object of layer.objects) this.readObject(object, nesting);
      this.readLayers(layer.layers, nesting);
    });
  }

  private readTiles(layer: TiledLayer, nesting: Nesting, place: MapPlace): void {
    const { map } = this;
    const markOf = this.marker(nesting);
    const offset = nesting.x || nesting.y ? { x: nesting.x / map.tilewidth, y: nesting.y / map.tileheight } : undefined;
    for (const { data: encoded, ...area } of chunksOf(layer, map)) {
      if (area.width * area.height > 0) checkSize(area.width, area.height);
      this.budget.spend(area.width * area.height);
      const decode = (): Patch => {
        const gids = decodeTiles(encoded, layer, area.width * area.height);
        const cells = new Uint16Array(gids.length);
        for (let k = 0; k < gids.length; k++) cells[k] = markOf(gids[k]!);
        return { ...area, cells, offset };
      };
      this.decoders.push(() => within(place, decode));
    }
  }

  /** Gives the number of each tile's mark on one layer. */
  private marker(nesting: Nesting): (gid: number) => number {
    const { map, classes } = this;
    const byGid = new Map([[0, 0]]);
    const markOf = (gid: number): number => {
      const known = byGid.get(gid);
      if (known !== undefined) return known;
      this.budget.spend(LOOK_UP_COST + map.tilesets.length);
      const tile = this.findTile(gid);
      const shapes = tile && shapesOfCell(tile, gid, { width: map.tilewidth, height: map.tileheight });
      const isPlain = !shapes?.outline && !shapes?.collision;
      if (isPlain && gid !== withoutFlips(gid)) return byGid.set(gid, markOf(withoutFlips(gid))).get(gid)!;
      const fields = merged(
        nesting.fields,
        classes.defaultsOf(tile?.class, 'tile'),
        classes.fieldsOf(tile?.properties ?? []),
      );
      const mark = { labels: [...labelsOfTile(tile), ...nesting.labels], fields, ...shapes };
      this.keep(mark);
      return byGid.set(gid, addMark(this.marks, mark)).get(gid)!;
    };
    return markOf;
  }

  private keep({ fields, collision = [] }: Mark, corners = 0): void {
    this.budget.spend(KEEP_COST * collision.reduce((sum, { points }) => sum + points.length, corners + fields.size));
  }

  private readObject(written: TiledObject, nesting: Nesting): void {
    const { file, map, classes } = this;
    const template = written.template ? this.others.template(file, written.template) : undefined;
    const object = template ? { ...template.object, ...compact(written) } : written;
    const tile = written.gid ? this.findTile(written.gid) : template?.tile;
    const ownClass = object.type || object.class;
    const className = ownClass || tile?.class;
    const id = String(written.id ?? `#${this.objects.length + 1}`);
    const title = object.name || className;
    const properties = [...(tile?.properties ?? []), ...(template?.object.properties ?? []), ...written.properties];
    // An object that has a class of its own only borrows its tile's picture.
    const borrowed = labelsOfTile(tile).filter(({ kind }) => !ownClass || kind === 'tile');
    const drawn: DrawnObject = {
      id,
      labels: [...labelsOf('name', object.name), ...labelsOf('class', ownClass), ...borrowed, ...nesting.labels],
      fields: merged(
        nesting.fields,
        classes.defaultsOf(className, ownClass ? 'object' : 'tile'),
        classes.fieldsOf(properties),
      ),
      ...shapesOfObject(object, tile, ({ x, y }) => ({
        x: (x + nesting.x) / map.tilewidth,
        y: (y + nesting.y) / map.tileheight,
      })),
      place: { file, object: `object ${id}${title ? ` (${shown(title)})` : ''}` },
    };
    this.keep(drawn, drawn.shape.points.length);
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
export function readTiled(file: string, text: string, files: FileSource, keep: Keep): Drawing {
  return within({ file }, () => {
    const map = parseTiled(file, text, 'map', MAP);
    if (map.orientation !== 'orthogonal') {
      const kind = map.orientation === 'staggered' ? 'isometric (staggered)' : shown(map.orientation);
      throw new InputError(`This map is ${kind}. Portcullis reads only orthogonal maps, with square steps.`);
    }
    if (!map.infinite) checkSize(map.width, map.height);
    const classes = classesFor(file, files);
    const reader = new TiledReader(file, map, new TiledFiles(files, keep), classes);
    reader.readLayers(map.layers, { x: 0, y: 0, labels: [], fields: NO_FIELDS });

    const patches = reader.decoders.map((decode) => decode());
    const { marks, objects } = reader;
    const { x, y, width, height } = map.infinite ? paintedArea(patches) : { ...map, x: 0, y: 0 };
    checkSize(width, height);
    const origin = x || y ? { x, y } : undefined;
    const shapes = origin ? objects.flatMap(({ shape, collision = [] }) => [shape, ...collision]) : [];
    for (const point of [...patches, ...shapes.flatMap(({ points }) => points)]) {
      point.x -= x;
      point.y -= y;
    }
    const fields = merged(classes.defaultsOf(map.class, 'map'), classes.fieldsOf(map.properties));
    const parts = [{ x: 0, y: 0, width, height }];
    const tileSize = { width: map.tilewidth, height: map.tileheight };
    return {
      format: 'tiled',
      file,
      width,
      height,
      origin,
      tileSize,
      parts,
      marks,
      patches,
      objects,
      fields,
      notes: [],
    };
  });
}
