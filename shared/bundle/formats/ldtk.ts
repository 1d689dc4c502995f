// A floor as an LDtk project of one level, or of one for each area of a world.
import { TERRAIN_PALETTES } from '../../picture/floor/palette';
import { ROCK } from '../../picture/floor/terrain';
import { jsonBytes } from '../archive';
import { hashedName, hashOf } from '../file-names';
import { areaSheets, wholeAsArea, type AreaSheet } from './area-sheets';
import type { FloorFormat } from './format';
import { ENTITY_COLOUR, fieldInstances, ldtkDefinitions, tileRectangle, WALL_VALUE } from './ldtk-definitions';
import type { MapObject, Sheet } from './map-sheet';
import { readBackProperties } from './read-back';

const VERSION = '1.5.3';
const BUILD = 473703;
const ROCK_COLOUR = `#${TERRAIN_PALETTES.dark.rock.map((part) => part.toString(16).padStart(2, '0')).join('')}`;

type Definitions = ReturnType<typeof ldtkDefinitions>;

/** In the form of UUIDs. They follow from the level and the seed, so no two floors share one. */
function instanceIds({ floor }: Sheet): () => string {
  const hash = hashOf(jsonBytes([floor.level, floor.seed]));
  const stem = `${hash.slice(0, 8)}-${hash.slice(8, 12)}-8${hash.slice(12, 15)}-8${hash.slice(15, 18)}`;
  let count = 0;
  return () => `${stem}-${(count++).toString(16).padStart(12, '0')}`;
}

/** Importers save a level under its name, so each seed needs its own. LDtk takes letters, digits and `_`. */
function levelName({ floor: { level, seed } }: Sheet): string {
  return `Level_${level}_${/^[a-z0-9]{1,64}$/.test(seed) ? seed : hashedName(seed).replaceAll(/\W/g, '_')}`;
}

function entityInstance({ atlas, corner }: AreaSheet, defs: Definitions, object: MapObject, iid: string) {
  const { x, y, width = 1, height = 1, shown } = object;
  const { tileSize } = atlas;
  const { uid, fieldDefs } = defs.entities.find(({ identifier }) => identifier === object.class)!;
  const tile = shown.at(-1)?.tile;
  return {
    __identifier: object.class,
    iid,
    defUid: uid,
    __grid: [x, y],
    __pivot: [0, 0],
    __tags: [],
    __tile: tile === undefined ? null : tileRectangle(atlas, defs.tilesets[0]!.uid, tile),
    __smartColor: ENTITY_COLOUR,
    __worldX: (corner.x + x) * tileSize,
    __worldY: (corner.y + y) * tileSize,
    px: [x * tileSize, y * tileSize],
    width: width * tileSize,
    height: height * tileSize,
    fieldInstances: fieldInstances(fieldDefs, object.properties),
  };
}

/** Plain rock is left to the level's background. */
function gridTiles({ width, atlas, ground }: Sheet) {
  return ground.flatMap((tile, at) => {
    if (tile === ROCK) return [];
    const px = [(at % width) * atlas.tileSize, Math.floor(at / width) * atlas.tileSize];
    return { px, src: atlas.cornerOf(tile), f: 0, t: tile, d: [at], a: 1 };
  });
}

function layerInstances(sheet: AreaSheet, defs: Definitions, levelId: number, nextIid: () => string) {
  const { layers, image } = sheet;
  const objects = layers.flatMap(([, own]) => own);
  const terrain = sheet.terrain.map((marker) => ({ ...marker, shown: [] }));
  const entities: Record<string, MapObject[]> = {
    Entities: objects.filter((object) => object.class !== 'room' && object.class !== 'terrain'),
    Areas: [...objects.filter((object) => object.class === 'room'), ...terrain],
  };
  const collisions = () => Array.from(sheet.tiles.join(''), (tile) => (tile === '#' ? WALL_VALUE : 0));
  return defs.layers.map(({ identifier, type, uid, gridSize, tilesetDefUid }) => ({
    __identifier: identifier,
    __type: type,
    iid: nextIid(),
    levelId,
    layerDefUid: uid,
    seed: 0,
    __cWid: sheet.width,
    __cHei: sheet.height,
    __gridSize: gridSize,
    __opacity: 1,
    __pxTotalOffsetX: 0,
    __pxTotalOffsetY: 0,
    pxOffsetX: 0,
    pxOffsetY: 0,
    optionalRules: [],
    autoLayerTiles: [],
    __tilesetDefUid: tilesetDefUid,
    __tilesetRelPath: type === 'Tiles' ? image : null,
    overrideTilesetUid: null,
    visible: identifier !== 'Areas',
    intGridCsv: type === 'IntGrid' ? collisions() : [],
    gridTiles: type === 'Tiles' ? gridTiles(sheet) : [],
    entityInstances: (entities[identifier] ?? []).map((object) => entityInstance(sheet, defs, object, nextIid())),
  }));
}

function ldtkLevel(sheet: AreaSheet, defs: Definitions, uid: number, nextIid: () => string) {
  const { tileSize } = sheet.atlas;
  return {
    identifier: sheet.name,
    iid: nextIid(),
    uid,
    useAutoIdentifier: false,
    pxWid: sheet.width * tileSize,
    pxHei: sheet.height * tileSize,
    worldX: sheet.corner.x * tileSize,
    worldY: sheet.corner.y * tileSize,
    worldDepth: 0,
    __neighbours: [],
    externalRelPath: null,
    __smartColor: ENTITY_COLOUR,
    __bgColor: ROCK_COLOUR,
    bgColor: null,
    bgRelPath: null,
    __bgPos: null,
    bgPivotX: 0.5,
    bgPivotY: 0.5,
    fieldInstances: fieldInstances(defs.levelFields, sheet.properties),
    layerInstances: layerInstances(sheet, defs, uid, nextIid),
  };
}

function ldtkProject(sheet: Sheet) {
  const nextIid = instanceIds(sheet);
  let uid = 1;
  const defs = ldtkDefinitions(sheet.atlas, sheet.image, () => uid++);
  const sheets = sheet.floor.areas ? areaSheets(sheet) : [wholeAsArea(sheet, levelName(sheet))];
  const levels = sheets.map((own) => ldtkLevel(own, defs, uid++, nextIid));
  const { pxWid, pxHei } = levels[0]!;
  const { tileSize } = sheet.atlas;
  return {
    iid: nextIid(),
    dummyWorldIid: nextIid(),
    jsonVersion: VERSION,
    appBuildId: BUILD,
    nextUid: uid,
    identifierStyle: 'Free',
    levelNamePattern: 'Level_%idx',
    toc: [],
    flags: [],
    customCommands: [],
    worldLayout: 'Free',
    worldGridWidth: pxWid,
    worldGridHeight: pxHei,
    worlds: [],
    defaultLevelWidth: pxWid,
    defaultLevelHeight: pxHei,
    defaultPivotX: 0,
    defaultPivotY: 0,
    defaultGridSize: tileSize,
    defaultEntityWidth: tileSize,
    defaultEntityHeight: tileSize,
    bgColor: '#40465B',
    defaultLevelBgColor: ROCK_COLOUR,
    minifyJson: false,
    externalLevels: false,
    exportTiled: false,
    simplifiedExport: false,
    imageExportMode: 'None',
    exportLevelBg: true,
    backupOnSave: false,
    backupLimit: 10,
    defs,
    levels,
  };
}

export const ldtk: FloorFormat = {
  title: 'LDtk',
  field: 'ldtk',
  write: (sheet) => jsonBytes(ldtkProject(sheet)),
  readProperties: readBackProperties,
};
