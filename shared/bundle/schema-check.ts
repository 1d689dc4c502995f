import type { ValidateFunction } from 'ajv';
import { InputError } from '../input-error';

export function parseJson(path: string, bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw new InputError(`${path} is not valid JSON.`);
  }
}

/** A bundle is written by a program, so the first field at fault is all that its reader needs to hear. */
export function ensureSchema(path: string, value: unknown, validate: ValidateFunction): void {
  if (validate(value)) return;
  const { instancePath, keyword, params } = validate.errors![0]!;
  const keys = instancePath.split('/').slice(1);
  const fault =
    keyword === 'required'
      ? `${[...keys, params.missingProperty].join('.')} is missing`
      : `${keys.join('.') || 'the top level'} has a value that is not allowed there`;
  throw new InputError(`${path} does not fit its schema: ${fault}.`);
}
