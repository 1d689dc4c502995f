import CRC32 from 'crc-32';
import { inflateSync, strFromU8 } from 'fflate';
import { fromRandomAccessReader, RandomAccessReader, type Entry, type LocalFileHeader, type ZipFile } from 'yauzl';
import { InputError } from '../input-error';
import { isLitter, MAX_ENTRY_BYTES, sameBytes, type Archive } from './archive';

/** Bytes that can be read in pieces, so that a large zip need not be held whole. */
export interface ByteSource {
  size: number;
  /** Shorter than `length` at the end. */
  slice(start: number, length: number): Uint8Array;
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

const STORED = 0;
const DEFLATED = 8;
const DIRECTORY_HEADER = 'PK\x01\x02';
const END_RECORD = 'PK\x05\x06';
/** The last two give the length of the zip's comment. */
const END_RECORD_BYTES = 22;
/** The longest comment, and as much padding again. */
const TAIL_BYTES = 2 ** 17;

/** yauzl calls back as soon as its reader does, and ours never waits, so `readBundle` need not either. */
function answerOf<Value>(ask: (done: (error: Error | null, value: Value) => void) => void): Value {
  let answer: Value | undefined;
  ask((_error, value) => (answer = value));
  if (!answer) throw new Error('yauzl gave no answer.');
  return answer;
}

/** yauzl refuses bytes after the end record and its comment, but `tar` pads a zip that it writes to a pipe. */
function unpaddedSize(source: ByteSource): number {
  const start = Math.max(0, source.size - TAIL_BYTES);
  const tail = source.slice(start, source.size - start);
  const comment = strFromU8(tail, true).lastIndexOf(END_RECORD) + END_RECORD_BYTES;
  return Math.min(source.size, start + comment + tail[comment - 2]! + tail[comment - 1]! * 256);
}

function readDirectory(source: ByteSource): { zip: ZipFile; entries: Entry[] } {
  const reader = new RandomAccessReader();
  let readTo = 0;
  reader.read = (buffer, offset, length, position, done) => {
    const bytes = source.slice(position, length);
    buffer.set(bytes, offset);
    readTo = position + length;
    done(null, bytes.length);
  };
  const options = { lazyEntries: true, autoClose: false, decodeStrings: false, validateEntrySizes: false };
  try {
    const zip = answerOf<ZipFile>((done) => fromRandomAccessReader(reader, unpaddedSize(source), options, done));
    const entries: Entry[] = [];
    zip.on('entry', (next) => entries.push(next));
    while (entries.length < zip.entryCount) {
      const count = entries.length + 1;
      zip.readEntry();
      if (entries.length < count) throw new Error('yauzl gave no entry.');
      // A count that is too low would hide files, and without Zip64 it wraps round at 65,536.
      if (count === zip.entryCount && strFromU8(source.slice(readTo, 4), true) === DIRECTORY_HEADER) zip.entryCount++;
    }
    return { zip, entries };
  } catch {
    throw new InputError('The file is not a zip, or it is cut short or damaged.');
  }
}

function byPath(entries: Entry[]): Map<string, Entry> {
  const files = new Map<string, Entry>();
  const decoder = new TextDecoder();
  for (const entry of entries) {
    // Some tools write backslashes, and `tar` begins each name with `./`.
    const path = decoder
      .decode(entry.fileNameRaw)
      .replaceAll('\\', '/')
      .replace(/^\.\/(?=.)/, '');
    if (files.has(path)) throw new InputError(`The zip holds ${path} twice.`);
    if (!path.endsWith('/')) files.set(path, entry);
  }
  return files;
}

/** Zipping a folder by hand puts everything under the folder's name. */
function wrappingFolder(paths: string[]): string {
  const folder = /^[^/]+\//.exec(paths[0] ?? '')?.[0] ?? '';
  return paths.every((path) => path.startsWith(folder)) ? folder : '';
}

export function openZip(source: ByteSource, unpacker = PORTABLE): Archive {
  const { zip, entries } = readDirectory(source);
  const files = byPath(entries);
  const paths = [...files.keys()].filter((path) => !isLitter(path));
  const folder = wrappingFolder(paths);

  function unpack(path: string, entry: Entry): Uint8Array {
    const { compressionMethod: method, compressedSize, uncompressedSize: size } = entry;
    if (entry.isEncrypted()) throw new InputError(`${path} is protected by a password. Unzip the bundle first.`);
    if (size > MAX_ENTRY_BYTES) throw new InputError(`${path} is larger than any file of a bundle.`);
    if (method !== STORED && method !== DEFLATED) {
      throw new InputError(`${path} is compressed by a method other than Deflate. Unzip the bundle first.`);
    }
    try {
      if (compressedSize > MAX_ENTRY_BYTES) throw new Error('It is packed larger than it can be.');
      const header = answerOf<LocalFileHeader>((done) => zip.readLocalFileHeader(entry, done));
      const packed = source.slice(header.fileDataStart, compressedSize);
      const bytes = method === STORED ? packed : unpacker.inflate(packed, size);
      // The manifest has no hash of its own, and a game's reader refuses these faults whatever the hashes say.
      const isSound = bytes.length === size && unpacker.crc32(bytes) === entry.crc32;
      if (isSound && sameBytes(header.fileName, entry.fileNameRaw)) return bytes;
    } catch {
      // Whichever step failed, the cause is the same.
    }
    throw new InputError(`${path} is damaged inside the zip.`);
  }

  return {
    paths: paths.map((path) => path.slice(folder.length)).filter((path) => !isLitter(path)),
    read(path) {
      const entry = files.get(folder + path);
      return entry && unpack(path, entry);
    },
  };
}

export const openZipBytes = (bytes: Uint8Array): Archive =>
  openZip({ size: bytes.length, slice: (start, length) => bytes.subarray(start, start + length) });
