// Only text crosses between a game and the script, so no engine has to convert objects or catch exceptions.
import * as v from 'valibot';
import { shaped } from '../documents/shape';
import { isObject } from '../documents/values';
import { listed, quoted } from '../documents/wording';
import { InputError, messageOf } from '../input-error';

/** `what` names the argument in an error, such as "The move". */
export function readArgument<Value>(what: string, text: unknown, read: (value: unknown) => Value): Value {
  if (typeof text !== 'string') throw new InputError(`${what} must be given, as JSON text.`);
  try {
    return read(JSON.parse(text));
  } catch (error) {
    if (error instanceof SyntaxError) throw new InputError(`${what} is not JSON: ${quoted(text)}.`);
    throw error instanceof InputError ? new InputError(`${what} cannot be read. ${error.message}`) : error;
  }
}

/** Other languages write null for what is absent. */
const withoutNulls = (fields: object) =>
  Object.fromEntries(Object.entries(fields).filter(([, field]) => field !== null));

export function readFields<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  if (!isObject(value)) throw new InputError('It must be a JSON object.');
  return shaped(schema, withoutNulls(value));
}

/** A misspelt field is refused, since it would quietly give another floor or board. */
export function readRequest<Entries extends v.ObjectEntries>(
  entries: Entries,
  text: unknown,
): v.InferOutput<v.ObjectSchema<Entries, undefined>> {
  return readArgument('The request', text, (value) => {
    const stray = isObject(value) ? Object.keys(value).find((key) => !Object.hasOwn(entries, key)) : undefined;
    if (stray === undefined) return readFields(v.object(entries), value);
    throw new InputError(`It has ${quoted(stray)}, but may have only ${listed(Object.keys(entries))}.`);
  });
}

/** Gives the result as JSON text, or `{"error": …}`. It never throws. */
export function answering<Texts extends string[]>(work: (...texts: Texts) => unknown): (...texts: Texts) => string {
  return (...texts) => {
    try {
      return JSON.stringify(work(...texts));
    } catch (error) {
      const message = error instanceof InputError ? error.message : `The script failed: ${messageOf(error)}`;
      return JSON.stringify({ error: message });
    }
  };
}
