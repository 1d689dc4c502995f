// The parts of Tiled's JSON formats that say where things are. Its XML is brought into the same form.
import * as v from 'valibot';
import { wholeNumber } from '../../../documents/shape';
import { isCollection, isObject } from '../../../documents/values';

const NUMBER = v.pipe(v.number(), v.finite());
const COUNT = wholeNumber(0);
const GID = wholeNumber(0, 0xffff_ffff);
const OFFSET = v.optional(NUMBER, 0);
const TEXT = v.optional(v.string());
const POINTS = v.optional(v.array(v.object({ x: NUMBER, y: NUMBER })));

// What only says how a map looks never keeps it from being read. XML gives it as text.
const WORD = v.fallback(TEXT, undefined);
const FIGURE = v.fallback(v.optional(v.pipe(v.unknown(), v.transform(Number), NUMBER)), undefined);
const SHOWN = { visible: FIGURE, opacity: FIGURE };
const IMAGE = { image: WORD, transparentcolor: WORD };

export interface Property {
  name: string;
  type?: unknown;
  /** Of a value that is of a custom class. */
  className?: string;
  value: unknown;
}

/** Before Tiled 1.2, properties were an object and not a list. */
function propertyList(properties: unknown): Property[] {
  if (!Array.isArray(properties)) {
    return isCollection(properties) ? Object.entries(properties).map(([name, value]) => ({ name, value })) : [];
  }
  // A map spells it in small letters, and a project does not.
  return properties.filter(isCollection).flatMap(({ name, type, propertyType, propertytype = propertyType, value }) => {
    const className = type === 'class' && typeof propertytype === 'string' ? propertytype : undefined;
    return typeof name === 'string' ? { name, type, className, value } : [];
  });
}

export const PROPERTIES = v.optional(v.pipe(v.unknown(), v.transform(propertyList)), []);
const properties = PROPERTIES;
/** Tiled 1.9 wrote `class` where all other releases write `type`. */
const CLASSED = { type: TEXT, class: TEXT, properties };

const OBJECT = v.object({
  ...CLASSED,
  ...SHOWN,
  id: v.optional(COUNT),
  name: TEXT,
  template: TEXT,
  gid: v.optional(GID),
  x: OFFSET,
  y: OFFSET,
  width: v.optional(NUMBER),
  height: v.optional(NUMBER),
  rotation: v.optional(NUMBER),
  ellipse: v.optional(v.boolean()),
  capsule: v.optional(v.boolean()),
  polygon: POINTS,
  polyline: POINTS,
});

const TILE = v.object({
  ...CLASSED,
  id: COUNT,
  // In a collection of images, each tile is an image or a part of one.
  ...IMAGE,
  x: FIGURE,
  y: FIGURE,
  imagewidth: v.optional(NUMBER),
  imageheight: v.optional(NUMBER),
  width: v.optional(NUMBER),
  height: v.optional(NUMBER),
  objectgroup: v.optional(v.object({ objects: v.optional(v.array(OBJECT), []) })),
  /** Before Tiled 1.5: for each corner, an index into the tileset's `terrains`. */
  terrain: v.optional(v.array(v.unknown())),
});

const NAMED = v.optional(v.array(v.object({ name: TEXT })), []);

export const WANG_SET = v.object({
  type: TEXT,
  colors: NAMED,
  /** A `wangid` has a colour for each side and corner, clockwise from the top. Colours count from 1. */
  wangtiles: v.optional(v.array(v.object({ tileid: COUNT, wangid: v.array(v.unknown()) })), []),
});

/** Before Tiled 1.2, tiles were an object by id. */
const tileList = (tiles: unknown): unknown =>
  isObject(tiles)
    ? Object.entries(tiles).map(([id, tile]) => ({ ...(isCollection(tile) && tile), id: Number(id) }))
    : tiles;

export const TILESET = v.object({
  name: TEXT,
  tilewidth: OFFSET,
  tileheight: OFFSET,
  ...IMAGE,
  margin: FIGURE,
  spacing: FIGURE,
  objectalignment: TEXT,
  tilerendersize: TEXT,
  fillmode: TEXT,
  wangsets: v.optional(v.array(WANG_SET), []),
  terrains: NAMED,
  /** Before Tiled 1.2, by the tile's id. */
  tileproperties: v.optional(v.record(v.string(), PROPERTIES)),
  tileoffset: v.optional(v.object({ x: OFFSET, y: OFFSET }), {}),
  tiles: v.optional(v.pipe(v.unknown(), v.transform(tileList), v.array(TILE)), []),
});

const TILESET_USE = v.object({ ...TILESET.entries, firstgid: GID, source: TEXT });

/** Checked as it is decoded, as a schema is slow over a million numbers. */
const DATA = v.custom<string | unknown[]>((data) => typeof data === 'string' || Array.isArray(data), 'a list or text');
const PLACE = wholeNumber(-(2 ** 31), 2 ** 31);

export const LAYER = v.object({
  type: v.string(),
  name: TEXT,
  class: TEXT,
  properties,
  offsetx: OFFSET,
  offsety: OFFSET,
  ...SHOWN,
  ...IMAGE,
  tintcolor: WORD,
  draworder: WORD,
  repeatx: FIGURE,
  repeaty: FIGURE,
  width: v.optional(COUNT),
  height: v.optional(COUNT),
  encoding: TEXT,
  compression: TEXT,
  data: v.optional(DATA),
  chunks: v.optional(v.array(v.object({ x: PLACE, y: PLACE, width: COUNT, height: COUNT, data: DATA }))),
  objects: v.optional(v.array(OBJECT), []),
  layers: v.optional(v.array(v.unknown()), []),
});

export const MAP = v.object({
  layers: v.array(v.unknown()),
  class: TEXT,
  orientation: v.optional(v.string(), 'orthogonal'),
  renderorder: WORD,
  backgroundcolor: WORD,
  infinite: v.optional(v.boolean(), false),
  width: COUNT,
  height: COUNT,
  tilewidth: wholeNumber(1),
  tileheight: wholeNumber(1),
  tilesets: v.optional(v.array(TILESET_USE), []),
  properties,
});

export const TEMPLATE = v.object({ object: OBJECT, tileset: v.optional(TILESET_USE) });

export type TiledMap = v.InferOutput<typeof MAP>;
export type TiledLayer = v.InferOutput<typeof LAYER>;
export type TiledObject = v.InferOutput<typeof OBJECT>;
export type Tileset = v.InferOutput<typeof TILESET>;
export type TilesetUse = v.InferOutput<typeof TILESET_USE>;
