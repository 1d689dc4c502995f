// What a form needs to know of a schema: its fields, their labels and kinds, and a value to start each with.
import { plainValue, type DocumentNode } from '../nodes';
import { capitalised } from '../wording';
import { childSchema, knownKey, type Schema } from './schema';

export type ValueKind = 'string' | 'number' | 'boolean' | 'array' | 'object';

/** `maxAttempts` and `max_attempts` are both "Max attempts". */
export function labelOf(key: string, schema?: Schema): string {
  const words = key.replaceAll('_', ' ').replaceAll(/(?<=[a-z])(?=[A-Z])/g, ' ');
  return schema?.title ?? capitalised(words.replaceAll(/\b[A-Z](?=[a-z])/g, (letter) => letter.toLowerCase()));
}

/** The kinds of value that a schema allows, the usual one first. None if it does not say. */
export function kindsOf({ type = [], enum: choices }: Schema): ValueKind[] {
  const types = [type].flat().filter((name) => name !== 'null');
  if (types.length === 0 && choices) return ['string'];
  return [...new Set(types.map((name) => (name === 'integer' ? 'number' : name) as ValueKind))];
}

export function kindOfValue(value: unknown): ValueKind | undefined {
  if (value === undefined || value === null) return undefined;
  return Array.isArray(value) ? 'array' : (typeof value as ValueKind);
}

/** The least that the schema asks for. */
export function starterFor(root: Schema, schema: Schema, kind = kindsOf(schema)[0]): unknown {
  if (kindOfValue(schema.default) === kind) return schema.default;
  if (schema.enum && kindOfValue(schema.enum[0]) === kind) return schema.enum[0];
  const starterOf = (step: string | number) => starterFor(root, childSchema(root, schema, step) ?? {});
  switch (kind) {
    case 'number':
      return schema.minimum ?? 0;
    case 'boolean':
      return false;
    case 'array':
      return Array.from({ length: schema.minItems ?? 0 }, (_, index) => starterOf(index));
    case 'object':
      return Object.fromEntries((schema.required ?? []).map((key) => [key, starterOf(key)]));
    default:
      return schema.examples?.[0] ?? '';
  }
}

/** Why the text is no number that the schema allows. Undefined when it is one. */
export function refuseNumber({ type, minimum, maximum }: Schema, text: string): string | undefined {
  const isWhole = ![type].flat().includes('number');
  const isWritten = (isWhole ? /^-?\d{1,15}$/ : /^-?(?:\d{1,15}\.?\d*|\.\d+)$/).test(text);
  if (isWritten && Number(text) >= (minimum ?? -Infinity) && Number(text) <= (maximum ?? Infinity)) return undefined;
  const bounds = [minimum !== undefined && ` from ${minimum}`, maximum !== undefined && ` up to ${maximum}`];
  return `Give a ${isWhole ? 'whole ' : ''}number${bounds.filter(Boolean).join('')}.`;
}

/** A node's value, with its keys spelt as the schema does where the file's format allows any letter case. */
export function formValueOf(root: Schema, schema: Schema | undefined, node: DocumentNode): unknown {
  if (!schema || node.kind === 'scalar') return plainValue(node);
  if (node.kind === 'list') return node.items.map((item) => formValueOf(root, childSchema(root, schema, 0), item));
  return Object.fromEntries(
    node.entries.map(({ key, value }) => {
      const name = (node.anyCase && knownKey(schema, key)) || key;
      return [name, formValueOf(root, childSchema(root, schema, name), value)];
    }),
  );
}
