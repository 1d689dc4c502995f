// The parts of LDtk's JSON that say where things are.
import * as v from 'valibot';
import { wholeNumber } from '../../../documents/shape';

export const NUMBER = v.pipe(v.number(), v.finite());
const OFFSET = v.nullish(NUMBER, 0);
export const PAIR = v.tuple([NUMBER, NUMBER], 'a list of two numbers');
export const TEXT = v.nullish(v.string());

export const listOf = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item), []);

const FIELDS = listOf(v.object({ __identifier: v.string(), __value: v.optional(v.unknown()) }));

export const ENTITY = v.object({
  __identifier: v.string(),
  __tags: listOf(v.string()),
  __pivot: v.nullish(PAIR, [0, 0]),
  iid: TEXT,
  px: PAIR,
  width: OFFSET,
  height: OFFSET,
  fieldInstances: FIELDS,
});

const TILES = listOf(v.object({ px: PAIR, t: v.nullish(wholeNumber(0, 2 ** 31), 0) }));

export const LAYER = v.object({
  __identifier: v.string(),
  __type: v.string(),
  __cWid: wholeNumber(0),
  __cHei: wholeNumber(0),
  __gridSize: wholeNumber(1),
  __pxTotalOffsetX: OFFSET,
  __pxTotalOffsetY: OFFSET,
  layerDefUid: v.nullish(NUMBER),
  /** Checked as it is read, as a schema is slow over a million numbers. */
  intGridCsv: v.nullish(v.custom<unknown[]>(Array.isArray, 'a list')),
  __tilesetDefUid: v.nullish(NUMBER),
  gridTiles: TILES,
  autoLayerTiles: TILES,
  entityInstances: listOf(ENTITY),
});

export const LEVEL = v.object({
  identifier: v.string(),
  worldX: OFFSET,
  worldY: OFFSET,
  worldDepth: OFFSET,
  pxWid: wholeNumber(1),
  pxHei: wholeNumber(1),
  externalRelPath: TEXT,
  fieldInstances: FIELDS,
  layerInstances: v.nullish(v.array(LAYER)),
});

const WORLD = { identifier: TEXT, worldLayout: TEXT, levels: listOf(LEVEL) };

const LAYER_DEFINITION = v.object({
  uid: NUMBER,
  intGridValues: listOf(v.object({ value: v.nullish(NUMBER), identifier: TEXT, groupUid: v.nullish(NUMBER) })),
  intGridValuesGroups: listOf(v.object({ uid: NUMBER, identifier: TEXT })),
});

const TILESET_DEFINITION = v.object({
  uid: NUMBER,
  identifier: TEXT,
  enumTags: listOf(v.object({ enumValueId: TEXT, tileIds: listOf(NUMBER) })),
});

export const PROJECT = v.object({
  ...WORLD,
  worlds: listOf(v.object(WORLD)),
  defaultGridSize: v.nullish(wholeNumber(1), 16),
  defs: v.nullish(v.object({ layers: listOf(LAYER_DEFINITION), tilesets: listOf(TILESET_DEFINITION) }), {}),
});

const OUTDATED = v.union([
  v.object({ dataVersion: NUMBER }),
  v.object({ __header__: v.object({ app: v.literal('LEd') }) }),
  v.object({ jsonVersion: v.pipe(v.string(), v.regex(/^0\.[0-7]\b/)) }),
]);

/** Whether a project is from before LDtk 0.8, whose form is the oldest that is known to be read. */
export const isOutdated = (project: unknown): boolean => v.is(OUTDATED, project);

export type LdtkProject = v.InferOutput<typeof PROJECT>;
export type LdtkWorld = LdtkProject['worlds'][number];
export type LdtkLevel = v.InferOutput<typeof LEVEL>;
export type LdtkLayer = v.InferOutput<typeof LAYER>;
export type LdtkEntity = v.InferOutput<typeof ENTITY>;
