// Values as text that PyYAML, or a JSON reader, reads back as the same values.
import { InputError } from '../../input-error';
import { readPlainScalar } from '../parse/yaml-scalars';

type Scalar = string | number | boolean | null;

/** A number that is written with a point even when it is whole. */
export class Decimal {
  readonly #value: number;

  constructor(value: number) {
    this.#value = value;
  }

  toJSON(): number {
    return this.#value;
  }

  toString(): string {
    return formatNumber(this.#value).replace(/^-?\d+$/, '$&.0');
  }
}

/** A small block or list that stays on one line, in brackets, wherever it is written. */
export class OneLine {
  constructor(readonly value: unknown) {}

  toJSON(): unknown {
    return this.value;
  }
}

export const isCollection = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !(value instanceof Decimal || value instanceof OneLine);

/** PyYAML reads `1e-7` as text: an exponent needs a point before it. */
export function formatNumber(value: number): string {
  if (!Number.isFinite(value)) throw new InputError(`${value} cannot be written as a setting.`);
  return String(value).replace(/^(-?\d+)e/, '$1.0e');
}

/** JSON's escapes are YAML's too, but PyYAML wants a few more characters escaped. */
export const doubleQuoted = (text: string): string =>
  JSON.stringify(text).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Whether YAML reads the text as itself without quotes, in a block and inside brackets. */
const isSafeUnquoted = (text: string): boolean =>
  /^[\p{L}\p{N}_][\p{L}\p{N}_./ -]*(?<! )$/u.test(text) && readPlainScalar(text)?.type === 'string';

export function formatScalar(value: Scalar | Decimal, format: 'yaml' | 'json'): string {
  if (typeof value === 'number') return formatNumber(value);
  if (typeof value !== 'string') return String(value);
  return format === 'yaml' && isSafeUnquoted(value) ? value : doubleQuoted(value);
}

/** A `Map` keeps its keys' types, so that a level number is written without quotes. */
function pairsOf(block: object): [string | number, unknown][] {
  const pairs: [string | number, unknown][] = block instanceof Map ? [...block] : Object.entries(block);
  return pairs.filter(([, value]) => value !== undefined);
}

export const formatKey = (key: string | number, format: 'yaml' | 'json'): string =>
  formatScalar(format === 'json' ? String(key) : key, format);

/** On one line. */
export function formatFlow(value: unknown, format: 'yaml' | 'json'): string {
  if (value instanceof OneLine) return formatFlow(value.value, format);
  if (!isCollection(value)) return formatScalar((value ?? null) as Scalar | Decimal, format);
  if (Array.isArray(value)) return `[${value.map((item) => formatFlow(item, format)).join(', ')}]`;
  const pairs = pairsOf(value).map(([key, child]) => `${formatKey(key, format)}: ${formatFlow(child, format)}`);
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

/** Whether the value has anything to put on lines of its own. */
export const hasChildren = (value: unknown): value is object =>
  isCollection(value) && (Array.isArray(value) ? value : pairsOf(value)).length > 0;

/** The lines of a YAML block, where `unit` is one step of indentation. */
export function yamlLines(value: unknown, unit: string): string[] {
  if (!hasChildren(value)) return [formatFlow(value, 'yaml')];
  if (Array.isArray(value)) {
    return value.flatMap((item) => yamlLines(item, unit).map((line, k) => (k === 0 ? '- ' : '  ') + line));
  }
  return pairsOf(value).flatMap(([key, child]) => {
    const [name, lines] = [formatKey(key, 'yaml'), yamlLines(child, unit)];
    return hasChildren(child) ? [`${name}:`, ...lines.map((line) => unit + line)] : [`${name}: ${lines[0]}`];
  });
}

/** The lines of indented JSON. A list of plain values stays on one. */
export function jsonLines(value: unknown, unit: string): string[] {
  if (!hasChildren(value) || (Array.isArray(value) && !value.some(isCollection))) return [formatFlow(value, 'json')];
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const members = Array.isArray(value)
    ? value.map((item) => jsonLines(item, unit).join('\n'))
    : pairsOf(value).map(([key, child]) => `${formatKey(key, 'json')}: ${jsonLines(child, unit).join('\n')}`);
  const inner = members.join(',\n').split('\n');
  return [open!, ...inner.map((line) => unit + line), close!];
}
