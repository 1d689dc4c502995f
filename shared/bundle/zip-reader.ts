// `readBundle` reads a file at once and without Node, and `verify` reads a zip too large to hold. No library does both.
import CRC32 from 'crc-32';
import { inflateSync } from 'fflate';
import { InputError } from '../input-error';
import { isLitter, MAX_ENTRY_BYTES, sameBytes, type Archive } from './archive';

/** Bytes that can be read in pieces, so that a large zip need not be held whole. */
export interface ByteSource {
  size: number;
  slice(start: number, length: number): Uint8Array;
}

interface Entry {
  name: Uint8Array;
  isEncrypted: boolean;
  method: number;
  crc: number;
  packedSize: number;
  size: number;
  offset: number;
}

export interface Unpacker {
  /** Gives at most `size` bytes. */
  inflate(packed: Uint8Array, size: number): Uint8Array;
  /** Unsigned. */
  crc32(bytes: Uint8Array): number;
}

const PORTABLE: Unpacker = {
  inflate: (packed, size) => inflateSync(packed, { out: new Uint8Array(size) }),
  crc32: (bytes) => CRC32.buf(bytes) >>> 0,
};

// From PKWARE's APPNOTE.
const LOCAL_HEADER = 0x04034b50;
const DIRECTORY_HEADER = 0x02014b50;
const DIRECTORY_END = 0x06054b50;
const ZIP64_END = 0x06064b50;
const ZIP64_LOCATOR = 0x07064b50;
const ZIP64_EXTRA = 1;
const ENCRYPTED_FLAG = 1;
const STORED = 0;
const DEFLATED = 8;
const LONGEST_COMMENT = 0xffff;
/** A field that holds this sends the reader to the Zip64 records. */
const FULL_32 = 0xffffffff;
const END_BYTES = 22;
const LOCATOR_BYTES = 20;

const damaged = () => new InputError('The file is not a zip, or it is cut short or damaged.');

class Fields {
  readonly bytes: Uint8Array;
  private readonly view: DataView;

  constructor(source: ByteSource, start: number, length: number) {
    if (start < 0 || start + length > source.size || length > MAX_ENTRY_BYTES) throw damaged();
    this.bytes = source.slice(start, length);
    this.view = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
  }

  number(at: number, width: 2 | 4 | 8): number {
    if (at < 0 || at + width > this.bytes.length) throw damaged();
    if (width === 8) return Number(this.view.getBigUint64(at, true));
    return width === 4 ? this.view.getUint32(at, true) : this.view.getUint16(at, true);
  }

  expect(at: number, signature: number): this {
    if (this.number(at, 4) !== signature) throw damaged();
    return this;
  }
}

function readDirectory(source: ByteSource): Fields {
  const tailLength = Math.min(source.size, LOCATOR_BYTES + END_BYTES + LONGEST_COMMENT);
  const tail = new Fields(source, source.size - tailLength, tailLength);
  let end = tailLength - END_BYTES;
  while (tail.number(end, 4) !== DIRECTORY_END) end--;

  const locator = end - LOCATOR_BYTES;
  if (locator < 0 || tail.number(locator, 4) !== ZIP64_LOCATOR) {
    return new Fields(source, tail.number(end + 16, 4), tail.number(end + 12, 4));
  }
  const wideEnd = new Fields(source, tail.number(locator + 8, 8), 56).expect(0, ZIP64_END);
  return new Fields(source, wideEnd.number(48, 8), wideEnd.number(40, 8));
}

function readEntries(directory: Fields): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  const decoder = new TextDecoder();
  for (let at = 0; at < directory.bytes.length;) {
    directory.expect(at, DIRECTORY_HEADER);
    const nameEnd = at + 46 + directory.number(at + 28, 2);
    const extraEnd = nameEnd + directory.number(at + 30, 2);
    let wide = nameEnd;
    while (wide + 4 <= extraEnd && directory.number(wide, 2) !== ZIP64_EXTRA) {
      wide += 4 + directory.number(wide + 2, 2);
    }
    wide += 4;
    // The Zip64 field holds, in this order, just the numbers that did not fit.
    const [size, packedSize, offset] = [24, 20, 42].map((field) => {
      const value = directory.number(at + field, 4);
      if (value !== FULL_32) return value;
      wide += 8;
      return directory.number(wide - 8, 8);
    }) as [number, number, number];

    const name = directory.bytes.subarray(at + 46, nameEnd);
    // Some tools write backslashes, and `tar` begins each name with `./`.
    const path = decoder
      .decode(name)
      .replaceAll('\\', '/')
      .replace(/^\.\/(?=.)/, '');
    if (entries.has(path)) throw new InputError(`The zip holds ${path} twice.`);
    const isEncrypted = (directory.number(at + 8, 2) & ENCRYPTED_FLAG) !== 0;
    const [method, crc] = [directory.number(at + 10, 2), directory.number(at + 16, 4)];
    if (!path.endsWith('/')) entries.set(path, { name, isEncrypted, method, crc, packedSize, size, offset });
    at = extraEnd + directory.number(at + 32, 2);
  }
  return entries;
}

function unpack(source: ByteSource, path: string, entry: Entry, unpacker: Unpacker): Uint8Array {
  const { name, isEncrypted, method, crc, packedSize, size, offset } = entry;
  if (isEncrypted) throw new InputError(`${path} is protected by a password. Unzip the bundle first.`);
  if (size > MAX_ENTRY_BYTES) throw new InputError(`${path} is larger than any file of a bundle.`);
  if (method !== STORED && method !== DEFLATED) {
    throw new InputError(`${path} is compressed by a method other than Deflate. Unzip the bundle first.`);
  }
  try {
    const header = new Fields(source, offset, 30 + name.length).expect(0, LOCAL_HEADER);
    const packed = new Fields(source, offset + 30 + header.number(26, 2) + header.number(28, 2), packedSize).bytes;
    const bytes = method === STORED ? packed : unpacker.inflate(packed, size);
    // The manifest has no hash of its own, and a game's reader refuses these faults whatever the hashes say.
    if (!sameBytes(header.bytes.subarray(30), name) || bytes.length !== size || unpacker.crc32(bytes) !== crc) {
      throw damaged();
    }
    return bytes;
  } catch {
    throw new InputError(`${path} is damaged inside the zip.`);
  }
}

/** Zipping a folder by hand puts everything under the folder's name. */
function wrappingFolder(paths: string[]): string {
  const folder = /^[^/]+\//.exec(paths[0] ?? '')?.[0] ?? '';
  return paths.every((path) => path.startsWith(folder)) ? folder : '';
}

export function openZip(source: ByteSource, unpacker = PORTABLE): Archive {
  const entries = readEntries(readDirectory(source));
  const paths = [...entries.keys()].filter((path) => !isLitter(path));
  const folder = wrappingFolder(paths);
  return {
    paths: paths.map((path) => path.slice(folder.length)).filter((path) => !isLitter(path)),
    read(path) {
      const entry = entries.get(folder + path);
      return entry && unpack(source, path, entry, unpacker);
    },
  };
}

export const openZipBytes = (bytes: Uint8Array): Archive =>
  openZip({ size: bytes.length, slice: (start, length) => bytes.subarray(start, start + length) });
