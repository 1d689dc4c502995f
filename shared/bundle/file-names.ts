import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

const PLAIN = /^[a-z0-9_-]{1,64}$/;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

export const isWindowsDevice = (name: string): boolean => WINDOWS_DEVICE.test(name);

export const hashOf = (bytes: Uint8Array): string => bytesToHex(sha256(bytes));

/** What is readable of the text, then a hash of all of it and of the variant. No plain name holds a `~`. */
export function hashedName(text: string, variant = ''): string {
  const words = text
    .normalize('NFKD')
    .replaceAll(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ['x'];
  // JSON keeps lone surrogates apart, which UTF-8 would not.
  const hash = hashOf(utf8ToBytes(JSON.stringify([text, variant])));
  return `${words.join('-').slice(0, 40)}~${hash.slice(0, 16)}`;
}

/** A name that every file system and URL takes, and that no other text gets, even where letter case is ignored. */
export const safeName = (text: string): string =>
  PLAIN.test(text) && !isWindowsDevice(text) ? text : hashedName(text);
