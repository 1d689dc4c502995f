// The definitions in an LDtk project. They are the same for every floor, so one importer's setup serves all.
import { DOOR_FIELDS } from '../../floor/mechanics/doors';
import type { Fields, FieldType } from '../../floor/mechanics/fields';
import { ENTITY_KINDS, kindOf, THING_FIELDS } from '../../floor/mechanics/things';
import { LINK_FIELDS, TERRAIN_FIELDS } from '../../floor/mechanics/ways';
import { ART_LAYER, typeProperty } from '../../maps/legend/vocabulary';
import type { Atlas } from '../../picture/floor/atlas';

type FieldTypes = Record<string, 'Int' | 'Bool' | 'String'>;

const LEVEL_FIELDS: FieldTypes = {
  level: 'Int',
  seed: 'String',
  verdict: 'String',
  diagonal: 'Bool',
  carriedIn: 'String',
  mayCarryIn: 'String',
  switches: 'String',
  goal: 'String',
  area: 'String',
};

const LDTK_TYPES: Record<FieldType, FieldTypes[string]> = {
  name: 'String',
  flag: 'Bool',
  count: 'Int',
  heading: 'String',
  condition: 'String',
};

const typesOf = (fields: Fields, names: readonly string[] = Object.keys(fields)): FieldTypes =>
  Object.fromEntries(names.map((name) => [name, LDTK_TYPES[fields[name]!.type]]));

const ENTITY_FIELDS: Record<string, FieldTypes> = {
  start: {},
  stairs: {},
  door: { doorId: 'Int', style: 'String', locked: 'Bool', secret: 'Bool', ...typesOf(DOOR_FIELDS) },
  link: { toArea: 'String', toX: 'Int', toY: 'Int', ...typesOf(LINK_FIELDS) },
  room: { roomId: 'Int', special: 'String', secretRoom: 'Bool' },
  terrain: { terrain: 'String', walkable: 'Bool', ...typesOf(TERRAIN_FIELDS) },
  ...Object.fromEntries(
    ENTITY_KINDS.map((kind) => [
      kind,
      { entityId: 'Int', [typeProperty(kind)]: 'String', ...typesOf(THING_FIELDS, kindOf({ kind }).fields) },
    ]),
  ),
  blocked_step: { heading: 'String' },
};

export const WALL_VALUE = 1;
export const ENTITY_COLOUR = '#9AA5BB';

/** From the top down. */
const LAYERS = { Entities: 'Entities', Areas: 'Entities', [ART_LAYER]: 'Tiles', Collisions: 'IntGrid' };

function fieldDefinition(identifier: string, type: string, uid: number) {
  return {
    identifier,
    uid,
    __type: type,
    type: `F_${type}`,
    isArray: false,
    canBeNull: type !== 'Bool',
    doc: null,
    min: null,
    max: null,
    regex: null,
    defaultOverride: null,
    searchable: false,
    exportToToc: false,
    editorDisplayMode: 'Hidden',
    editorDisplayScale: 1,
    editorDisplayPos: 'Above',
    editorLinkStyle: 'ZigZag',
    editorAlwaysShow: false,
    editorShowInWorld: true,
    editorCutLongValues: true,
    useForSmartColor: false,
    allowedRefs: 'Any',
    allowedRefTags: [],
    allowOutOfLevelRef: true,
    autoChainRef: true,
    symmetricalRef: false,
  };
}

export type FieldDefinition = ReturnType<typeof fieldDefinition>;

export function tileRectangle(atlas: Atlas, tilesetUid: number, tile: number) {
  const [x, y] = atlas.cornerOf(tile);
  return { tilesetUid, x, y, w: atlas.tileSize, h: atlas.tileSize };
}

/** `nextUid` numbers them. */
export function ldtkDefinitions(atlas: Atlas, image: string, nextUid: () => number) {
  const { tileSize, columns, rows } = atlas;
  const fields = (types: FieldTypes) =>
    Object.entries(types).map(([name, type]) => fieldDefinition(name, type, nextUid()));
  const tileset = {
    identifier: 'Portcullis',
    uid: nextUid(),
    relPath: image,
    embedAtlas: null,
    tileGridSize: tileSize,
    __cWid: columns,
    __cHei: rows,
    pxWid: columns * tileSize,
    pxHei: rows * tileSize,
    spacing: 0,
    padding: 0,
    tags: [],
    tagsSourceEnumUid: null,
    enumTags: [],
    customData: [],
    savedSelections: [],
    cachedPixelData: null,
  };
  const wall = { value: WALL_VALUE, identifier: 'wall', color: '#69738A', tile: null, groupUid: 0 };
  const layers = Object.entries(LAYERS).map(([identifier, type]) => ({
    identifier,
    uid: nextUid(),
    __type: type,
    type,
    gridSize: tileSize,
    doc: null,
    uiColor: null,
    tilesetDefUid: type === 'Tiles' ? tileset.uid : null,
    intGridValues: type === 'IntGrid' ? [wall] : [],
    intGridValuesGroups: [],
    autoRuleGroups: [],
    autoSourceLayerDefUid: null,
    biomeFieldUid: null,
    guideGridWid: 0,
    guideGridHei: 0,
    pxOffsetX: 0,
    pxOffsetY: 0,
    tilePivotX: 0,
    tilePivotY: 0,
    parallaxFactorX: 0,
    parallaxFactorY: 0,
    parallaxScaling: true,
    displayOpacity: 1,
    inactiveOpacity: 1,
    hideInList: false,
    hideFieldsWhenInactive: true,
    canSelectWhenInactive: true,
    renderInWorldView: true,
    useAsyncRender: false,
    requiredTags: [],
    excludedTags: [],
    uiFilterTags: [],
  }));
  const entities = Object.entries(ENTITY_FIELDS).map(([identifier, types]) => {
    const isArea = identifier === 'room' || identifier === 'terrain';
    const tile = isArea ? -1 : atlas.tiles.findIndex((other) => other.class === identifier);
    const isResizable = isArea || identifier === 'door';
    return {
      identifier,
      uid: nextUid(),
      fieldDefs: fields(types),
      color: ENTITY_COLOUR,
      tags: [],
      doc: null,
      width: tileSize,
      height: tileSize,
      pivotX: 0,
      pivotY: 0,
      resizableX: isResizable,
      resizableY: isResizable,
      renderMode: tile < 0 ? 'Rectangle' : 'Tile',
      tilesetId: tile < 0 ? null : tileset.uid,
      tileRect: tile < 0 ? null : tileRectangle(atlas, tileset.uid, tile),
      // Optional in LDtk's schema, but godot-ldtk-importer fails without it.
      uiTileRect: null,
      tileRenderMode: 'Repeat',
      nineSliceBorders: [],
      tileOpacity: 1,
      fillOpacity: 0,
      hollow: isArea,
      lineOpacity: Number(tile < 0),
      showName: false,
      keepAspectRatio: false,
      allowOutOfBounds: false,
      maxCount: 0,
      limitScope: 'PerLevel',
      limitBehavior: 'MoveLastOne',
      exportToToc: false,
    };
  });
  return { layers, entities, tilesets: [tileset], enums: [], externalEnums: [], levelFields: fields(LEVEL_FIELDS) };
}

export type Definitions = ReturnType<typeof ldtkDefinitions>;
