import type { ConduitDescriptor } from '../conduit/descriptor';
import { generateBoard as generate } from '../conduit/generate';
import type { ConduitOptions } from '../conduit/options';
import { InputError } from '../input-error';

/**
 * The board for an id, which is any text; a daily board's id is its date.
 * Throws an `InputError` that says what would work when the options cannot be met.
 */
export function generateBoard(id: string, options?: ConduitOptions): ConduitDescriptor {
  if (typeof id !== 'string') throw new InputError('The id of a board is text, such as "2026-02-07".');
  return generate(id, options ?? {});
}
