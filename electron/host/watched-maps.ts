import { stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { StoredFile } from '../../shared/host/host';
import { isListing } from '../../shared/maps/readers/map-files';
import { listingOnDisk, onlyInside, pathFound, readMapFiles, type ReadOne } from '../files/map-files';
import { isInside } from '../files/project-paths';
import { settledStampOf, stampOf } from './stamps';

const stampAt = async (path: string): Promise<string> =>
  isListing(path) ? listingOnDisk('', path).text : stat(pathFound('', path) ?? path).then(stampOf, () => 'missing');

/** The map files that the window has asked for since the last change to any. They are read, and never written. */
export class WatchedMaps {
  readonly #folder: string;
  readonly #stamps = new Map<string, string>();
  #lastRead = new Map<string, { stamp: string; file: StoredFile }>();

  constructor(realFolder: string) {
    this.#folder = realFolder;
  }

  get folders(): string[] {
    return [...this.#stamps.keys()].map((path) => dirname(path));
  }

  read(paths: string[]): Promise<StoredFile[]> {
    const readOne = this.#unlessUnchanged(onlyInside(this.#folder));
    return readMapFiles(paths, async (path) => {
      const located = resolve(this.#folder, path);
      // The first stamp stays, since another page may still hold the file as it was then.
      const isNew = isInside(this.#folder, located) && !this.#stamps.has(located);
      if (isNew) this.#stamps.set(located, await stampAt(located));
      return readOne(path);
    });
  }

  /** A save of one map of a world reads no other again. Only the files of the last reading are kept. */
  #unlessUnchanged(readOne: ReadOne): ReadOne {
    const before = this.#lastRead;
    const now = (this.#lastRead = new Map());
    return async (path) => {
      const located = resolve(this.#folder, path);
      const stamp = isInside(this.#folder, located) && (await stat(located).then(settledStampOf, () => undefined));
      if (!stamp) return readOne(path);
      const known = before.get(path);
      const file = known?.stamp === stamp ? known.file : await readOne(path);
      if (file && !file.unreadable) now.set(path, { stamp, file });
      return file;
    };
  }

  /** After a change, each page asks anew for those that it still needs. */
  async haveChanged(): Promise<boolean> {
    for (const [path, stamp] of this.#stamps) {
      if ((await stampAt(path)) === stamp) continue;
      this.#stamps.clear();
      return true;
    }
    return false;
  }
}
