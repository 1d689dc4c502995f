// Plain JavaScript can pass anything, and a wrong argument must not quietly give another floor or board.
import { InputError } from '../input-error';

export type Bytes = Uint8Array | ArrayBuffer;

/** `rule` is the message for anything that is not bytes. */
export function bytesOf(value: Bytes, rule: string): Uint8Array {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  // Unlike `instanceof`, this knows a buffer from another frame.
  if (Object.prototype.toString.call(value) === '[object ArrayBuffer]') return new Uint8Array(value);
  throw new InputError(rule);
}

export function seedOf(seed: string | number): string {
  if (typeof seed === 'string' ? seed !== '' : Number.isFinite(seed)) return String(seed);
  throw new InputError('A seed is a number, or any text but the empty one.');
}
