import { closeSync, fsyncSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';
import type { OutputFile } from '../../shared/bundle/archive';
import { packEntry } from './compression';

/** Nothing in it tells when or where the zip was made. */
const ZIP_ENTRY = {
  // Pictures too, since some readers refuse a stored entry whose size comes after it.
  compression: 8,
  // A zip holds local times.
  mtime: new Date(1980, 0, 1, 12),
  // Unix, with a plain file's mode.
  os: 3,
  attrs: 0o100644 * 0x10000,
};

/** Hands each of its files to `write`. */
export type Filler<Result> = (write: (file: OutputFile) => void) => Result | Promise<Result>;

export async function writeFolder<Result>(folder: string, fill: Filler<Result>): Promise<Result> {
  return fill(({ path, bytes }) => {
    const target = join(folder, path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, bytes, { flag: 'wx' });
  });
}

export async function writeZip<Result>(target: string, fill: Filler<Result>): Promise<Result> {
  const file = openSync(target, 'wx');
  try {
    const zip = new Zip((error, bytes) => {
      if (error) throw error;
      writeFileSync(file, bytes);
    });
    const result = await fill(({ path, bytes, packed = packEntry(bytes) }) => {
      const entry: ZipInputFile = { filename: path, size: bytes.length, crc: crc32(bytes), ...ZIP_ENTRY };
      zip.add(entry);
      entry.ondata!(null, packed as Uint8Array<ArrayBuffer>, true);
    });
    zip.end();
    fsyncSync(file);
    return result;
  } finally {
    closeSync(file);
  }
}
