// A tile layer's data, in each of Tiled's encodings.
import { toByteArray } from 'base64-js';
import { Gunzip, Unzlib } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { quoted } from '../../../documents/wording';
import { InputError } from '../../../input-error';
import type { TiledLayer, TiledMap } from './model';

type Unpacker = new (onData: (part: Uint8Array) => void) => { push(part: Uint8Array, isLast: boolean): void };

const UNPACKERS = new Map<string, Unpacker>([
  ['gzip', Gunzip],
  ['zlib', Unzlib],
  ['zstd', Unzstd],
]);
/** Fed in small parts, data that unpacks to far too much is stopped early. */
const PART_BYTES = 4096;
const LARGEST_WINDOW = 2 ** 25;

const damaged = () => new InputError('Its tile data is damaged.');
const wrongCount = (found: number | string, count: number) =>
  new InputError(`Its data holds ${found} tiles, where its size needs ${count}.`);

/** The memory that a Zstandard frame asks for before it gives a byte (RFC 8878, 3.1.1.1). */
function zstdWindow(bytes: Uint8Array): number {
  const flags = bytes[4] ?? 0;
  const isOneSegment = (flags & 0x20) !== 0;
  if (!isOneSegment) return 2 ** (10 + ((bytes[5] ?? 0) >> 3));
  const start = 5 + [0, 1, 2, 4][flags & 3]!;
  return bytes.subarray(start, start + (1 << (flags >> 6))).reduceRight((size, byte) => size * 256 + byte, 0);
}

function unpack(bytes: Uint8Array, compression: string, count: number): Uint8Array {
  const Unpacker = UNPACKERS.get(compression);
  if (!Unpacker) throw new InputError(`Its compression ${quoted(compression)} is none of gzip, zlib and zstd.`);
  if (compression === 'zstd' && zstdWindow(bytes) > LARGEST_WINDOW) throw damaged();
  const whole = new Uint8Array(count * 4);
  let length = 0;
  const unpacker = new Unpacker((part) => {
    if (length + part.length > whole.length) throw wrongCount(`over ${count}`, count);
    whole.set(part, length);
    length += part.length;
  });
  try {
    for (let at = 0; at < bytes.length; at += PART_BYTES) {
      unpacker.push(bytes.subarray(at, at + PART_BYTES), at + PART_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof InputError ? error : damaged();
  }
  return whole.subarray(0, length);
}

function fromBase64(text: string, compression: string | undefined, count: number): Uint32Array {
  const letters = text.replace(/\s+/g, '');
  if (letters.length % 4 !== 0 || /[^\w+/=]/.test(letters)) throw damaged();
  const packed = toByteArray(letters);
  const bytes = compression ? unpack(packed, compression, count) : packed;
  if (bytes.length !== count * 4) throw wrongCount(Math.floor(bytes.length / 4), count);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const gids = new Uint32Array(count);
  for (let k = 0; k < count; k++) gids[k] = view.getUint32(k * 4, true);
  return gids;
}

function fromList(list: unknown[], count: number): Uint32Array {
  if (list.length !== count) throw wrongCount(list.length, count);
  if (!list.every((gid): gid is number => typeof gid === 'number' && gid >>> 0 === gid)) throw damaged();
  return new Uint32Array(list);
}

function fromCsv(text: string, count: number): Uint32Array {
  if (/[^\d\s,]/.test(text)) throw damaged();
  const gids = new Uint32Array(count);
  let found = 0;
  let gid = -1;
  for (let at = 0; at <= text.length; at++) {
    const digit = text.charCodeAt(at) - 0x30;
    if (digit >= 0 && digit <= 9) gid = Math.max(gid, 0) * 10 + digit;
    else if (gid >= 0) {
      gids[found++] = gid;
      gid = -1;
    }
  }
  if (found !== count) throw wrongCount(found, count);
  return gids;
}

/** Exactly `count` global tile ids, with their flip flags. */
export function decodeTiles(
  data: string | unknown[],
  { encoding, compression }: TiledLayer,
  count: number,
): Uint32Array {
  if (typeof data !== 'string') return fromList(data, count);
  if (encoding === 'csv') return fromCsv(data, count);
  if (encoding === 'base64') return fromBase64(data, compression, count);
  throw new InputError(`Its encoding ${quoted(encoding ?? '')} is neither csv nor base64.`);
}

/** A layer of a finite map is one chunk. */
export function chunksOf(layer: TiledLayer, map: TiledMap): NonNullable<TiledLayer['chunks']> {
  const { width = map.width, height = map.height, data = [] } = layer;
  const isUnpainted = map.infinite && (typeof data === 'string' ? data.trim() : data).length === 0;
  return layer.chunks ?? (isUnpainted ? [] : [{ x: 0, y: 0, width, height, data }]);
}
