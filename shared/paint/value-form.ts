// What can be set on a value of the legend. It follows from the mechanics' tables and the schema.
import { kindsOf, labelOf } from '../documents/schema/form-fields';
import { schemaAt, type Schema } from '../documents/schema/schema';
import { DOOR_FIELDS } from '../floor/mechanics/doors';
import type { Field } from '../floor/mechanics/fields';
import { compact } from '../floor/read-floor';
import { COMPANIONS, type LegendBlock, type LegendValue } from '../maps/legend/legend';
import { LEVELS_KEY, TEMPLATE_SCHEMA } from '../templates/template-schema';
import { blockOf, doorOf, thingOf } from './sheet';

export interface Setting {
  key: string;
  label: string;
  /** Of one kind of value: a text map has no `$fields`. */
  schema: Schema;
  /** Absent for a role's own name, and for what is no rule of play. */
  field?: Field;
}

export const STEP_KEYS = ['enter', 'leave'] as const;

function settingAt(path: string[], field?: Field, label?: string): Setting {
  const key = path.at(-1)!;
  const written = schemaAt(TEMPLATE_SCHEMA, [LEVELS_KEY, 1, 'map', 'legend', 'x', ...path])!;
  const title = label ?? field?.title ?? labelOf(key, written);
  const type = kindsOf(written)[0] === 'number' ? 'integer' : kindsOf(written)[0];
  const schema = { ...written, $ref: undefined, type, title, description: field?.description ?? written.description };
  return { key, label: title, schema: key === 'walkable' ? { ...schema, default: true } : schema, field };
}

/** The key that says what a value is, such as `door`, `item` or `terrain`. */
export function roleKeyOf(value: LegendValue): string | undefined {
  if (doorOf(value)) return 'door';
  return thingOf(value)?.kind ?? (['link', 'terrain', ...STEP_KEYS] as const).find((key) => key in blockOf(value));
}

function doorSettings(): Setting[] {
  const rules = Object.values<Field>(DOOR_FIELDS).map((field) => settingAt(['door', field.legend], field));
  const others = Object.keys(settingAt(['door']).schema.properties ?? {}).filter(
    (key) => !rules.some((rule) => rule.key === key),
  );
  return [...rules, ...others.map((key) => settingAt(['door', key]))];
}

/** None for a value such as `start`. Where a one-way link leads is no setting: it is dragged. */
export function settingsOfValue(value: LegendValue): Setting[] {
  const role = roleKeyOf(value);
  if (role === undefined) return [];
  if (role === 'door') return doorSettings();
  if (role === 'enter' || role === 'leave') return STEP_KEYS.map((key) => settingAt([key]));
  const isNamed = typeof blockOf(value)[role as keyof LegendBlock] === 'string';
  const companions = [...COMPANIONS].flatMap(([key, byRole]) =>
    byRole.has(role) ? settingAt([key], byRole.get(role)) : [],
  );
  return [...(isNamed ? [settingAt([role], undefined, 'Name')] : []), ...companions];
}

/** The block that holds a value's settings. */
export const settingsBlockOf = (value: LegendValue): Record<string, unknown> => ({
  ...(doorOf(value) ?? blockOf(value)),
});

/** The value with these settings, less those that say nothing. Undefined if it would lose its role. */
export function withSettings(value: LegendValue, block: Record<string, unknown>): LegendValue | undefined {
  const idle = settingsOfValue(value).filter(({ key, schema }) => block[key] === (schema.default ?? false));
  const said = compact({ ...block, ...Object.fromEntries(idle.map(({ key }) => [key, undefined])) });
  // A legend reads `$name` as a field, which no glyph has.
  if (Object.values(said).some((own) => own === '' || (typeof own === 'string' && own.startsWith('$'))))
    return undefined;
  if (doorOf(value)) return Object.keys(said).length > 0 ? { door: said } : 'door';
  return roleKeyOf(said) === undefined ? undefined : said;
}
