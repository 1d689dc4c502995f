import { closeSync, fstatSync, openSync, readdirSync, readFileSync, readSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { constants, crc32, inflateRawSync } from 'node:zlib';
import { isLitter, MAX_ENTRY_BYTES, type Archive } from '../../shared/bundle/archive';
import { openZip, type Unpacker } from '../../shared/bundle/zip-reader';
import { InputError } from '../../shared/input-error';
import { UsageError } from '../terminal/exit-status';
import { isMissing } from '../files/file-errors';

function* filesUnder(folder: string, prefix = ''): Generator<string> {
  for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
    const path = prefix + entry.name;
    if (isLitter(path)) continue;
    if (entry.isDirectory()) yield* filesUnder(folder, `${path}/`);
    else yield path;
  }
}

/** Undefined also where a file stands in the place of one of the path's folders. */
function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

function openFolder(folder: string): Archive {
  let paths: string[] | undefined;
  return {
    // Listed on demand, so that a large folder which is no bundle is turned down at once.
    get paths() {
      return (paths ??= [...filesUnder(folder)].toSorted());
    },
    read(path) {
      const stats = statsOf(join(folder, path));
      if (!stats?.isFile()) return undefined;
      if (stats.size > MAX_ENTRY_BYTES) throw new InputError(`${path} is larger than any file of a bundle.`);
      return readFileSync(join(folder, path));
    },
  };
}

const ZLIB: Unpacker = {
  // A buffer with a byte to spare is the only one that zlib needs.
  inflate: (packed, size) =>
    inflateRawSync(packed, {
      chunkSize: Math.max(size + 1, constants.Z_MIN_CHUNK),
      maxOutputLength: Math.max(size, 1),
    }),
  crc32,
};

/** Of a folder or a zip. */
export function openArchive(place: string): { archive: Archive; close(): void } {
  const stats = statSync(place);
  if (stats.isDirectory()) return { archive: openFolder(place), close() {} };
  // Opening a pipe would wait for ever, and a zip is read from its end.
  if (!stats.isFile()) throw new UsageError(`Cannot read ${place}: it is neither a plain file nor a folder.`);
  const file = openSync(place, 'r');
  const slice = (start: number, length: number) => {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(file, bytes, 0, length, start));
  };
  try {
    return { archive: openZip({ size: fstatSync(file).size, slice }, ZLIB), close: () => closeSync(file) };
  } catch (error) {
    closeSync(file);
    throw error;
  }
}

/** Opens it for the length of `work`. */
export function withArchive<Result>(place: string, work: (archive: Archive) => Result): Result {
  const opened = openArchive(place);
  try {
    return work(opened.archive);
  } finally {
    opened.close();
  }
}
