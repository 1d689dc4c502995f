/** The input is at fault, not the program: the message is written for the user, and needs no stack trace. */
export class InputError extends Error {
  override name = 'InputError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
