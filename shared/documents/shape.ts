// Checks JSON that a program wrote. Such a file can be large, so it gets no tree of places: a path names the fault.
import * as v from 'valibot';
import { InputError } from '../input-error';
import { MAX_NESTING } from './limits';
import { isObject } from './values';
import { shown } from './wording';

const KINDS: Record<string, string> = {
  object: 'an object',
  loose_object: 'an object',
  record: 'an object',
  array: 'a list',
  string: 'text',
  number: 'a number',
  finite: 'a number',
  boolean: 'true or false',
};

const pathOf = ({ path }: v.BaseIssue<unknown>): string =>
  (path ?? [])
    .map(({ key }, k) => (typeof key === 'number' ? `[${key}]` : `${k ? '.' : ''}${shown(String(key))}`))
    .join('');

function described(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'string') return `"${shown(value)}"`;
  return isObject(value) ? 'an object' : shown(String(value));
}

/** Throws an `InputError` for the first fault. A schema's own message says what is expected, as in "a whole number". */
export function shaped<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const message = ({ type, expected }: v.BaseIssue<unknown>) => KINDS[type] ?? expected ?? 'something else';
  const result = v.safeParse(schema, value, { abortEarly: true, message });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const place = pathOf(issue) || 'The top level';
  throw new InputError(
    issue.input === undefined
      ? `${place} is missing.`
      : `${place} must be ${issue.message}, not ${described(issue.input)}.`,
  );
}

export const wholeNumber = (min: number, max = Number.MAX_SAFE_INTEGER) =>
  v.custom<number>(
    (value) => typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max,
    max === Number.MAX_SAFE_INTEGER ? `a whole number of ${min} or more` : `a whole number from ${min} to ${max}`,
  );

const [QUOTE, BACKSLASH, OPEN, CLOSE] = [0x22, 0x5c, 0x7b, 0x7d];
/** Turns a square bracket into a curly one. */
const CURL = 0x20;

/** How many brackets are open where the text ends. */
function openBrackets(text: string): number {
  let depth = 0;
  let isInText = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) isInText = !isInText;
    else if (isInText) at += Number(code === BACKSLASH);
    else if ((code | CURL) === CLOSE) depth--;
    else if ((code | CURL) === OPEN && ++depth > MAX_NESTING) {
      throw new InputError(`It is nested more than ${MAX_NESTING} deep.`);
    }
  }
  return depth;
}

/** `JSON.parse`, with an `InputError` for text that is cut short, endlessly nested or no JSON. */
export function plainJson(text: string): unknown {
  const open = openBrackets(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.trim() === '') throw new InputError('It is empty.');
    const place = /at position \d+(?: \(line \d+ column \d+\))?/.exec(String(error))?.[0];
    const isCut = open > 0 && (place === undefined || place.startsWith(`at position ${text.length}`));
    if (isCut) throw new InputError('It ends before its brackets are closed. Was it cut short?');
    throw new InputError(`It is not valid JSON${place ? `, ${place}` : ''}.`);
  }
}
