import schema from '../../../config/schemas/puzzles.schema.json';
import { allowsType, childSchema, knownKey, type Schema } from '../../documents/schema/schema';
import type { Entry } from '../../documents/nodes';

export const PUZZLES_SCHEMA = schema as Schema;

export const HINT_ATTRIBUTES: readonly string[] = schema.$defs.hint.properties.revealAttribute.examples;

/** The game reads `null` as "not given" for optional text, lists and blocks, but fails on it for a number or a flag. */
export function isHarmlessNull(parent: Schema | undefined, { key, value }: Entry): boolean {
  const name = value.kind === 'scalar' && value.type === 'null' ? knownKey(parent, key) : undefined;
  if (!parent || name === undefined || parent.required?.includes(name)) return false;
  const own = childSchema(PUZZLES_SCHEMA, parent, name)!;
  return !allowsType(own, 'integer') && !allowsType(own, 'boolean');
}
