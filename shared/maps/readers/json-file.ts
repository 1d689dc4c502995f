// JSON that a program wrote, and a person or a merge may have broken since.
import { MAX_FILE_BYTES } from '../../documents/encoding';
import { parseDocument } from '../../documents/parse/parse-document';
import { plainJson } from '../../documents/shape';
import { InputError } from '../../input-error';
import { MapError } from '../drawing/problems';

/** A file of a size that people edit gets the editor's words for its slip, with the line and column. */
export function notJson(file: string, text: string, error: InputError, kind = 'This file'): MapError {
  // One that was cut off has no slip to point at.
  const isCutOff = !/[}\]`]$/.test(text.trimEnd()) && !/^\s*(?:```|\/[/*])/.test(text);
  if (isCutOff || text.length > MAX_FILE_BYTES) return new MapError({ file }, error.message);
  const { root, diagnostics } = parseDocument({ path: 'file.json', text, encoding: 'utf-8' });
  if (!diagnostics[0]) return new MapError({ file }, error.message);
  const { line, column, message } = diagnostics[0];
  // The editor lets these pass in a project's files.
  const strictly = `${kind} is strict JSON, with no comments or trailing commas.`;
  return new MapError({ file, line, column }, root || /^\s*\/[/*].*$/.test(text) ? strictly : message);
}

export function jsonIn(file: string, text: string): unknown {
  try {
    return plainJson(text);
  } catch (error) {
    throw error instanceof InputError ? notJson(file, text, error) : error;
  }
}
