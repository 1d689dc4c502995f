// A floor as an LDtk project of one level, or of one for each area of a world.
import { TERRAIN_PALETTES } from '../../picture/floor/palette';
import { jsonBytes } from '../archive';
import { hashedName, hashOf } from '../file-names';
import { areaSheets, wholeAsArea, type AreaSheet } from './area-sheets';
import type { FloorFormat } from './format';
import { jsonLine, listJson, objectJson } from './json-text';
import { ENTITY_COLOUR, ldtkDefinitions, type Definitions } from './ldtk-definitions';
import { collisionsJson, entityJson, fieldsJson, gridTilesJson, type Instance } from './ldtk-instances';
import { onceATileset, type Sheet } from './map-sheet';
import { readBackProperties } from './read-back';

const VERSION = '1.5.3';
const BUILD = 473703;
const ROCK_COLOUR = `#${TERRAIN_PALETTES.dark.rock.map((part) => part.toString(16).padStart(2, '0')).join('')}`;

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

function layersJson(sheet: AreaSheet, defs: Definitions, levelId: number, nextIid: () => string): string[] {
  const { layers, image } = sheet;
  const objects = layers.flatMap(([, own]) => own);
  const entities: Record<string, Instance[]> = {
    Entities: objects.filter((object) => object.class !== 'room' && object.class !== 'terrain'),
    Areas: [...objects.filter((object) => object.class === 'room'), ...sheet.terrain],
  };
  return defs.layers.map(({ identifier, type, uid, gridSize, tilesetDefUid }) =>
    objectJson(
      {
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
      },
      {
        intGridCsv: type === 'IntGrid' ? collisionsJson(sheet) : '[]',
        gridTiles: type === 'Tiles' ? gridTilesJson(sheet) : '[]',
        entityInstances: listJson(
          (entities[identifier] ?? []).map((object) => entityJson(sheet, defs, object, nextIid())),
        ),
      },
    ),
  );
}

function levelJson(sheet: AreaSheet, defs: Definitions, uid: number, nextIid: () => string): string {
  const { tileSize } = sheet.atlas;
  const level = {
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
  };
  return objectJson(level, {
    fieldInstances: fieldsJson(defs.levelFields, sheet.properties),
    layerInstances: listJson(layersJson(sheet, defs, uid, nextIid)),
  });
}

const definitionsOf = onceATileset(({ atlas, image }) => {
  let nextUid = 1;
  const defs = ldtkDefinitions(atlas, image, () => nextUid++);
  return { defs, nextUid, json: JSON.stringify(defs) };
});

function projectJson(sheet: Sheet): string {
  const nextIid = instanceIds(sheet);
  const { defs, nextUid, json } = definitionsOf(sheet);
  const sheets = sheet.floor.areas ? areaSheets(sheet) : [wholeAsArea(sheet, levelName(sheet))];
  const levels = sheets.map((own, k) => levelJson(own, defs, nextUid + k, nextIid));
  const { tileSize } = sheet.atlas;
  const [pxWid, pxHei] = [sheets[0]!.width * tileSize, sheets[0]!.height * tileSize];
  const project = {
    iid: nextIid(),
    dummyWorldIid: nextIid(),
    jsonVersion: VERSION,
    appBuildId: BUILD,
    nextUid: nextUid + levels.length,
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
  };
  return objectJson(project, { defs: json, levels: listJson(levels) });
}

export const ldtk: FloorFormat = {
  title: 'LDtk',
  field: 'ldtk',
  write: (sheet) => jsonLine(projectJson(sheet)),
  readProperties: readBackProperties,
};
