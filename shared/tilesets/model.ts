// The parts of a Tiled tileset that say what its tiles look like.
import * as v from 'valibot';
import { wholeNumber } from '../documents/shape';
import { WANG_SET } from '../maps/readers/tiled/model';

const COUNT = wholeNumber(0);
const TEXT = v.optional(v.string());
const SIZE = v.optional(wholeNumber(1));

const TILE = v.object({
  id: COUNT,
  type: TEXT,
  class: TEXT,
  probability: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0)), 1),
  // In a collection of images, each tile is an image or a part of one.
  image: TEXT,
  x: v.optional(COUNT, 0),
  y: v.optional(COUNT, 0),
  width: SIZE,
  height: SIZE,
});

const ALLOWED = v.optional(v.boolean(), false);

export const ART_TILESET = v.object({
  tilewidth: wholeNumber(1),
  tileheight: wholeNumber(1),
  margin: v.optional(COUNT, 0),
  spacing: v.optional(COUNT, 0),
  image: TEXT,
  transparentcolor: TEXT,
  tiles: v.optional(v.array(TILE), []),
  wangsets: v.optional(v.array(WANG_SET), []),
  /** How a terrain set's tiles may be used besides as they are. */
  transformations: v.optional(
    v.object({ hflip: ALLOWED, vflip: ALLOWED, rotate: ALLOWED, preferuntransformed: ALLOWED }),
    {},
  ),
});

export type ArtTileset = v.InferOutput<typeof ART_TILESET>;
export type ArtTile = v.InferOutput<typeof TILE>;
