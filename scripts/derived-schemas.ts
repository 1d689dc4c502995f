// The schemas, and the parts of schemas, that follow from the core's own descriptions.
import { FLOOR_SCHEMA } from '../shared/floor/proof-shape';

/** By file: what it should hold, given what it holds. */
export const DERIVED_SCHEMAS: Record<string, (written: { $defs?: object }) => object> = {
  'config/schemas/floor.schema.json': () => FLOOR_SCHEMA,
};
