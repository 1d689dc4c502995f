import CRC32 from 'crc-32';
import { decode, hasPngSignature, type DecodedPng } from 'fast-png';
import { zlibSync } from 'fflate';
import { InputError } from '../../input-error';
import { type Bitmap, createBitmap } from './bitmap';
import { PALETTE_SIZE, reduceColours } from './reduce-colours';
import { runsOf, type Runs } from './runs';

/** A small file can describe a vast picture. */
const MOST_PIXELS = 4096 * 8192;

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const COLOUR_TYPES = { indexed: 3, rgba: 6 };

/** Each gives the same for the same bytes. */
export interface Compressor {
  zlib(bytes: Uint8Array): Uint8Array;
  crc32(bytes: Uint8Array): number;
}

/** The window may not run WebAssembly. */
const IN_JAVASCRIPT: Compressor = {
  zlib: (bytes) => zlibSync(bytes, { level: 2, mem: 0 }),
  crc32: (bytes) => CRC32.buf(bytes),
};

export interface PngOptions {
  /** Merge colours until they are few. */
  reduce?: boolean;
  compressor?: Compressor;
}

type Chunk = [type: string, data: Uint8Array];

/**
 * A PNG of one byte a pixel where it is opaque and has few colours, and lossless unless it is reduced. fast-png's
 * encoder takes no other compressor, and copies pixels too slowly for an export.
 */
export function encodePng(
  bitmap: Bitmap,
  { reduce = false, compressor = IN_JAVASCRIPT }: PngOptions = {},
): Uint8Array<ArrayBuffer> {
  const runs = reduce ? reduceColours(runsOf(bitmap)) : runsOf(bitmap, PALETTE_SIZE);
  const palette = paletteOf(runs);
  const header = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, 8, palette ? COLOUR_TYPES.indexed : COLOUR_TYPES.rgba, 0, 0, 0);
  const view = new DataView(header.buffer);
  view.setUint32(0, bitmap.width);
  view.setUint32(4, bitmap.height);
  const chunks: Chunk[] = [['IHDR', header]];
  if (palette) chunks.push(['PLTE', palette]);
  const rows = scanlines(palette ? indicesOf(runs) : bitmap.data, bitmap.height);
  return fileOf([...chunks, ['IDAT', compressor.zlib(rows)], ['IEND', new Uint8Array()]], compressor);
}

/** Undefined unless the colours are few and opaque. */
function paletteOf({ colours }: Runs): Uint8Array | undefined {
  if (colours.length > PALETTE_SIZE) return undefined;
  const bytes = new Uint8Array(new Int32Array(colours).buffer);
  return colours.every((_, at) => bytes[at * 4 + 3] === 255) ? bytes.filter((_, at) => at % 4 < 3) : undefined;
}

function indicesOf({ numbers, ends }: Runs): Uint8Array {
  const length = ends.at(-1)!;
  // Four pixels at a time. The next run covers what goes too far.
  const view = new DataView(new ArrayBuffer(length + 3));
  const indices = new Uint8Array(view.buffer, 0, length);
  for (let run = 0, start = 0; run < ends.length; start = ends[run++]!) {
    const four = Math.imul(numbers[run]!, 0x01010101);
    for (let at = start, end = ends[run]!; at < end; at += 4) view.setInt32(at, four, true);
  }
  return indices;
}

/** Each row follows a 0, which says that it is not filtered. */
function scanlines(samples: Uint8Array | Uint8ClampedArray, height: number): Uint8Array {
  const length = samples.length / height;
  const rows = new Uint8Array(samples.length + height);
  for (let y = 0; y < height; y++) rows.set(samples.subarray(y * length, (y + 1) * length), y * (length + 1) + 1);
  return rows;
}

/** A chunk is its length, its type, its data and a checksum. */
function fileOf(chunks: Chunk[], compressor: Compressor): Uint8Array<ArrayBuffer> {
  const file = new Uint8Array(chunks.reduce((length, [, data]) => length + 12 + data.length, SIGNATURE.length));
  const view = new DataView(file.buffer);
  file.set(SIGNATURE);
  let at = SIGNATURE.length;
  for (const [type, data] of chunks) {
    const end = at + 8 + data.length;
    view.setUint32(at, data.length);
    file.set(new TextEncoder().encode(type), at + 4);
    file.set(data, at + 8);
    view.setInt32(end, compressor.crc32(file.subarray(at + 4, end)));
    at = end + 4;
  }
  return file;
}

function toBitmap({ width, height, data, depth, channels, palette, transparency }: DecodedPng): Bitmap {
  const bitmap = createBitmap(width, height);
  const most = 2 ** depth - 1;
  const rowBytes = Math.ceil((width * depth) / 8);
  const hasAlpha = channels % 2 === 0;
  const colours = hasAlpha ? channels - 1 : channels;
  const sampleAt = (x: number, y: number, channel: number): number => {
    if (depth >= 8) return data[(y * width + x) * channels + channel]!;
    return (data[y * rowBytes + ((x * depth) >> 3)]! >> (8 - depth - ((x * depth) & 7))) & most;
  };
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const listed = channels === 1 ? palette?.[sampleAt(x, y, 0)] : undefined;
      let isClear = transparency !== undefined;
      for (let channel = 0; channel < 3; channel++) {
        const sample = sampleAt(x, y, channel % colours);
        bitmap.data[at + channel] = listed?.[channel] ?? (sample * 255) / most;
        isClear &&= sample === transparency![channel % colours];
      }
      bitmap.data[at + 3] = hasAlpha ? (sampleAt(x, y, colours) * 255) / most : isClear ? 0 : (listed?.[3] ?? 255);
    }
  }
  return bitmap;
}

/** Takes every colour type and depth. Throws an `InputError` for anything but a whole PNG. */
export function decodePng(bytes: Uint8Array): Bitmap {
  if (bytes.length < 24 || !hasPngSignature(bytes)) throw new InputError('It is not a PNG image.');
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const [width, height] = [header.getUint32(16), header.getUint32(20)];
  if (width * height > MOST_PIXELS) throw new InputError(`It is ${width} × ${height} pixels, over 4096 × 8192.`);
  try {
    return toBitmap(decode(bytes, { checkCrc: true }));
  } catch {
    throw new InputError('The image is damaged, or was cut short.');
  }
}
