// The part of a legend's schema that follows from the mechanics' fields. `npm run docs:tables` writes it.
import type { Schema } from '../documents/schema/schema';
import { listed } from '../documents/wording';
import type { Field, Fields, FieldType } from '../floor/mechanics/fields';
import { COMPANIONS } from '../maps/legend/legend';

const OR_A_FIELD = '^\\$.+$';

const TYPES: Record<FieldType, Schema> = {
  name: { type: 'string', minLength: 1 },
  flag: { type: ['boolean', 'string'], pattern: OR_A_FIELD, 'x-expected': 'true or false, or a $field' },
  count: { type: ['integer', 'string'], minimum: 0, pattern: OR_A_FIELD, 'x-expected': 'a whole number, or a $field' },
  heading: { $ref: '#/$defs/legendHeading' },
  condition: { $ref: '#/$defs/condition' },
};

const settingSchema = ({ type, title, description, names }: Field): Schema => ({
  title,
  description,
  ...(names === 'state' ? { $ref: '#/$defs/state' } : TYPES[type]),
  ...(names === 'puzzle' && { 'x-id': 'puzzle' }),
});

export const settingSchemas = (fields: Fields): Record<string, Schema> =>
  Object.fromEntries(Object.values(fields).map((field) => [field.legend, settingSchema(field)]));

/** The settings that stand beside a role. One key may serve several roles, each in its own words. */
export function companionSchemas(): Record<string, Schema> {
  const schemas = [...COMPANIONS].map(([key, byRole]) => {
    const fields = [...new Set(byRole.values())];
    const uses = fields.map((field) => {
      const roles = [...byRole].flatMap(([role, own]) => (own === field ? role : []));
      return `${field.description} It stands beside ${listed(roles, 'or')}.`;
    });
    const title = fields.length > 1 ? undefined : fields[0]!.title;
    return [key, { ...settingSchema(fields[0]!), title, description: uses.join(' ') }] as const;
  });
  return Object.fromEntries(schemas);
}
