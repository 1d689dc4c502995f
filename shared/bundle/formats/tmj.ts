import validateMap from '../../../config/schemas/tiled-map.schema.json?first-error-validator';
import { jsonBytes } from '../archive';
import { ensureSchema, parseJson } from '../schema-check';
import type { FloorFormat } from './format';
import { tiledMap, type TiledProperties } from './tiled-map';

export const tmj: FloorFormat = {
  title: 'Tiled JSON',
  field: 'map',
  isOneMap: true,
  write: (sheet) => jsonBytes(tiledMap(sheet)),
  readProperties(path, bytes) {
    const map = parseJson(path, bytes);
    ensureSchema(path, map, validateMap);
    return new Map((map as { properties: TiledProperties }).properties.map(({ name, value }) => [name, value!]));
  },
};
