import validateMap from '../../../config/schemas/tiled-map.schema.json?first-error-validator';
import { ensureSchema, parseJson } from '../schema-check';
import type { FloorFormat } from './format';
import { jsonLine, objectJson } from './json-text';
import { onceATileset } from './map-sheet';
import { tiledMap, tiledTileset, type TiledProperties } from './tiled-map';

const tilesetsJson = onceATileset((sheet) => JSON.stringify([tiledTileset(sheet)]));

export const tmj: FloorFormat = {
  title: 'Tiled JSON',
  field: 'map',
  isOneMap: true,
  write(sheet) {
    const { layers, ...map } = tiledMap(sheet);
    return jsonLine(objectJson(map, { tilesets: tilesetsJson(sheet), layers: JSON.stringify(layers) }));
  },
  readProperties(path, bytes) {
    const map = parseJson(path, bytes);
    ensureSchema(path, map, validateMap);
    return new Map((map as { properties: TiledProperties }).properties.map(({ name, value }) => [name, value]));
  },
};
