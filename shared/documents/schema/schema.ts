import type { ValuePath } from '../types';

/** The part of JSON Schema that our formats use, and our own `x-` notes. */
export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  /** A form's label, where the key does not make a good one. */
  title?: string;
  description?: string;
  type?: string | string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  not?: Schema;
  const?: unknown;
  enum?: unknown[];
  enumDescriptions?: string[];
  defaultSnippets?: { label: string; description?: string; body: unknown }[];
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  examples?: unknown[];
  multipleOf?: number;
  maxLength?: number;
  pattern?: string;
  minLength?: number;
  default?: unknown;
  /** What the value must be, in words, where its type does not say enough. */
  'x-expected'?: string;
  /** Marks `maximum` as a limit of Portcullis, and names what it counts. */
  'x-limit'?: string;
  /** The text is a condition. */
  'x-condition'?: boolean;
  /** The kind of thing that this id names. */
  'x-id'?: string;
  /** False on a setting that belongs to the game, and on a block of them. */
  'x-previewed'?: boolean;
  /** On a block that only Portcullis reads. An unknown key anywhere inside it is an error. */
  'x-strict'?: boolean;
  /** How the game Yarl treats the key, where that differs. */
  'x-yarl'?: string;
}

const resolved = new WeakMap<Schema, Schema>();

/** Follows a `#/$defs/…` reference. Keywords beside the reference win. */
export function resolveSchema(root: Schema, schema: Schema): Schema {
  if (schema.$ref === undefined) return schema;
  let result = resolved.get(schema);
  if (!result) {
    const { $ref, ...beside } = schema;
    result = { ...resolveSchema(root, root.$defs?.[$ref.replace('#/$defs/', '')] ?? {}), ...beside };
    resolved.set(schema, result);
  }
  return result;
}

/** The name as `known` spells it. An exact match comes first. */
export function matchIgnoringCase(name: string, known: readonly unknown[]): string | undefined {
  if (known.includes(name)) return name;
  const lowerCase = name.toLowerCase();
  return known.find((other): other is string => typeof other === 'string' && other.toLowerCase() === lowerCase);
}

/** The key as the schema spells it. Undefined for one that it does not list. */
export const knownKey = (parent: Schema | undefined, key: string | number): string | undefined =>
  matchIgnoringCase(String(key), Object.keys(parent?.properties ?? {}));

/** Undefined for a key that the schema does not describe. */
export function childSchema(root: Schema, parent: Schema, step: string | number): Schema | undefined {
  const { properties, additionalProperties, items } = parent;
  if (items && typeof step === 'number') return resolveSchema(root, items);
  if (properties && Object.hasOwn(properties, step)) return resolveSchema(root, properties[step]!);
  return typeof additionalProperties === 'object' ? resolveSchema(root, additionalProperties) : undefined;
}

export function schemaAt(root: Schema, path: ValuePath): Schema | undefined {
  return path.reduce<Schema | undefined>((schema, step) => schema && childSchema(root, schema, step), root);
}

export const allowsType = ({ type }: Schema, name: string): boolean =>
  Array.isArray(type) ? type.includes(name) : type === name;

export const isProbability = (schema: Schema): boolean =>
  allowsType(schema, 'number') && schema.minimum === 0 && schema.maximum === 1;
