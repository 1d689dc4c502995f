// The parts of LDtk's JSON that say how things look.
import * as v from 'valibot';
import { ENTITY, LAYER, LEVEL, listOf, NUMBER, PAIR, TEXT } from '../readers/ldtk/model';

const numberOr = (usual: number) => v.nullish(NUMBER, usual);

/** `f` has a bit for each flip, and `a` is the opacity. */
const TILES = listOf(
  v.object({ px: PAIR, src: v.nullish(PAIR, [0, 0]), t: numberOr(0), f: numberOr(0), a: numberOr(1) }),
);

const ART_ENTITY = v.object({
  ...ENTITY.entries,
  __smartColor: TEXT,
  __tile: v.nullish(
    v.object({ tilesetUid: numberOr(-1), x: numberOr(0), y: numberOr(0), w: numberOr(0), h: numberOr(0) }),
  ),
});

const ART_LAYER = v.object({
  ...LAYER.entries,
  __opacity: numberOr(1),
  visible: v.nullish(v.boolean(), true),
  gridTiles: TILES,
  autoLayerTiles: TILES,
  entityInstances: listOf(ART_ENTITY),
});

export const ART_LEVEL = v.object({
  ...LEVEL.entries,
  __bgColor: TEXT,
  bgRelPath: TEXT,
  bgPos: TEXT,
  __bgPos: v.nullish(v.object({ topLeftPx: PAIR, scale: PAIR, cropRect: v.tuple([NUMBER, NUMBER, NUMBER, NUMBER]) })),
  layerInstances: v.nullish(v.array(ART_LAYER)),
});

const ENTITY_DEFINITION = v.object({
  identifier: TEXT,
  color: TEXT,
  hollow: v.nullish(v.boolean(), false),
  fillOpacity: numberOr(1),
  tileOpacity: numberOr(1),
  tileRenderMode: TEXT,
  /** Top, right, bottom and left. */
  nineSliceBorders: listOf(NUMBER),
});

const LAYER_DEFINITION = v.object({
  uid: NUMBER,
  tilePivotX: numberOr(0),
  tilePivotY: numberOr(0),
  intGridValues: listOf(v.object({ value: v.nullish(NUMBER), identifier: TEXT, color: TEXT })),
});

const TILESET_DEFINITION = v.object({ uid: NUMBER, identifier: TEXT, relPath: TEXT, tileGridSize: v.nullish(NUMBER) });

/** Only the levels that are drawn are checked. */
const levels = listOf(v.unknown());

export const ART_PROJECT = v.object({
  levels,
  worlds: listOf(v.object({ levels })),
  defs: v.nullish(
    v.object({
      layers: listOf(LAYER_DEFINITION),
      tilesets: listOf(TILESET_DEFINITION),
      entities: listOf(ENTITY_DEFINITION),
    }),
    {},
  ),
});

export type ArtProject = v.InferOutput<typeof ART_PROJECT>;
export type ArtLevel = v.InferOutput<typeof ART_LEVEL>;
export type LayerInstance = v.InferOutput<typeof ART_LAYER>;
export type EntityInstance = v.InferOutput<typeof ART_ENTITY>;
export type EntityDefinition = v.InferOutput<typeof ENTITY_DEFINITION>;
