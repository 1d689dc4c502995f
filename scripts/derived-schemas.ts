// The schemas, and the parts of schemas, that follow from the core's own descriptions.
import { DOOR_FIELDS } from '../shared/floor/mechanics/doors';
import { FLOOR_SCHEMA } from '../shared/floor/proof-shape';
import { companionSchemas, settingSchemas } from '../shared/templates/legend-schema';

type Part = [path: string[], value: object];

const ENTRY = ['$defs', 'legendEntry', 'properties'];
const under = (path: string[], values: Record<string, object>): Part[] =>
  Object.entries(values).map(([key, value]) => [[...path, key], value]);

export const DERIVED_SCHEMAS: Record<string, Part[]> = {
  'config/schemas/floor.schema.json': [[[], FLOOR_SCHEMA]],
  'config/schemas/level-templates.schema.json': [
    ...under([...ENTRY, 'door', 'properties'], settingSchemas(DOOR_FIELDS)),
    ...under(ENTRY, companionSchemas()),
  ],
};

export const writtenAt = (text: string, path: string[]): unknown =>
  path.reduce<unknown>((outer, key) => (outer as Record<string, unknown>)[key], JSON.parse(text));
