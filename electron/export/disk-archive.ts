import { closeSync, fstatSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isLitter, MAX_ENTRY_BYTES, type Archive } from '../../shared/bundle/archive';
import { openZip } from '../../shared/bundle/zip-reader';
import { InputError } from '../../shared/input-error';

function* filesUnder(folder: string, prefix = ''): Generator<string> {
  for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
    const path = prefix + entry.name;
    if (isLitter(path)) continue;
    if (entry.isDirectory()) yield* filesUnder(folder, `${path}/`);
    else yield path;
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
      const stats = statSync(join(folder, path), { throwIfNoEntry: false });
      if (!stats?.isFile()) return undefined;
      if (stats.size > MAX_ENTRY_BYTES) throw new InputError(`${path} is larger than any file of a bundle.`);
      return readFileSync(join(folder, path));
    },
  };
}

/** Opens a folder or a zip for the length of `work`. */
export function withArchive<Result>(place: string, work: (archive: Archive) => Result): Result {
  if (statSync(place).isDirectory()) return work(openFolder(place));
  const file = openSync(place, 'r');
  const slice = (start: number, length: number) => {
    const bytes = new Uint8Array(length);
    return bytes.subarray(0, readSync(file, bytes, 0, length, start));
  };
  try {
    return work(openZip({ size: fstatSync(file).size, slice }));
  } finally {
    closeSync(file);
  }
}
