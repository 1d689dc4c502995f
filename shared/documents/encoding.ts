import { fromByteArray, toByteArray } from 'base64-js';
import { isImageFile, MAX_FILE_MEGABYTES, megabytesFor } from './limits';
import { LineIndex } from './lines';
import type { SourceFile, TextEncoding } from './types';

export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;
export const mostBytesIn = (path: string): number => megabytesFor(path) * 1024 * 1024;
export const EXCERPT_BYTES = 64 * 1024;

const BYTE_ORDER_MARK = '\uFEFF';

const ADVICE = 'Save it as UTF-8 in the program that wrote it.';
const NOT_TEXT = `This file holds binary data, UTF-32, or UTF-16 without a byte-order mark. ${ADVICE}`;
const NOT_UTF_8 = `This line is not valid UTF-8: the file was probably saved as Latin-1 or Windows-1252 ("ANSI"). ${ADVICE}`;
const DAMAGED_UTF_16 = `This file is damaged UTF-16. ${ADVICE}`;

const startsWith = (bytes: Uint8Array, ...prefix: number[]): boolean => prefix.every((byte, k) => bytes[k] === byte);

/** Only a byte-order mark makes it anything but plain UTF-8. */
function encodingOf(bytes: Uint8Array): TextEncoding {
  if (startsWith(bytes, 0xef, 0xbb, 0xbf)) return 'utf-8-bom';
  if (startsWith(bytes, 0xff, 0xfe)) return 'utf-16le-bom';
  return startsWith(bytes, 0xfe, 0xff) ? 'utf-16be-bom' : 'utf-8';
}

/** The start of a file in any encoding, good enough to find ASCII words in. */
export const excerptOf = (bytes: Uint8Array): string =>
  new TextDecoder().decode(bytes.subarray(0, EXCERPT_BYTES)).replace(/[\0\uFFFD]/g, '');

function refusedFile(path: string, bytes: Uint8Array, code: string, message: string): SourceFile {
  return { path, text: '', encoding: encodingOf(bytes), unreadable: { code, message, excerpt: excerptOf(bytes) } };
}

export const tooLargeFile = (path: string, start: Uint8Array, mostBytes = mostBytesIn(path)): SourceFile =>
  refusedFile(
    path,
    start,
    'file-too-large',
    `This file is over the limit of ${mostBytes / 2 ** 20} MB a file. Split it up.`,
  );

function isSound(bytes: Uint8Array, label: string): boolean {
  try {
    new TextDecoder(label, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Never throws: bytes that are not text give a file marked `unreadable`. */
export function decodeFile(path: string, bytes: Uint8Array, mostBytes = mostBytesIn(path)): SourceFile {
  if (bytes.length > mostBytes) return tooLargeFile(path, bytes, mostBytes);
  if (isImageFile(path)) return { path, text: fromByteArray(bytes), encoding: 'utf-8' };
  const encoding = encodingOf(bytes);
  const label = encoding.replace('-bom', '');
  const text = new TextDecoder(label).decode(bytes);
  if (text.includes('\0')) return refusedFile(path, bytes, 'not-text', NOT_TEXT);
  // The decoder puts this sign for each bad byte, but a sound file may hold it too.
  const firstBad = text.indexOf('\uFFFD');
  if (firstBad < 0 || isSound(bytes, label)) return { path, text, encoding };
  const { line } = new LineIndex(text).positionAt(firstBad);
  const message = label === 'utf-8' ? NOT_UTF_8 : DAMAGED_UTF_16;
  return { path, text, encoding, unreadable: { code: 'not-text', message, line } };
}

/** What `decodeFile` was given. */
export const encodeFile = ({ path, text, encoding }: SourceFile): Uint8Array =>
  isImageFile(path) ? toByteArray(text) : encodeText(text, encoding);

export function encodeText(text: string, encoding: TextEncoding): Uint8Array {
  const marked = encoding.endsWith('-bom') ? BYTE_ORDER_MARK + text : text;
  if (encoding.startsWith('utf-8')) return new TextEncoder().encode(marked);

  const view = new DataView(new ArrayBuffer(marked.length * 2));
  const littleEndian = encoding === 'utf-16le-bom';
  for (let k = 0; k < marked.length; k++) view.setUint16(k * 2, marked.charCodeAt(k), littleEndian);
  return new Uint8Array(view.buffer);
}
