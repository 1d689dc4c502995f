import { dirname } from 'node:path';
import { encodeText, MAX_FILE_BYTES } from '../../shared/documents/encoding';
import { MAX_FILE_MEGABYTES } from '../../shared/documents/limits';
import type { HostEvent, SaveRequest, SaveResult, StoredFile } from '../../shared/host/host';
import { InputError } from '../../shared/input-error';
import { reasonFor, unlessMissing } from '../files/file-errors';
import { ensureFolder } from '../files/folders';
import { FolderWatcher } from './folder-watcher';
import { settledStampOf } from './stamps';
import { WatchedMaps } from './watched-maps';
import { readProjectFile, revisionOf } from '../files/project-files';
import { scanFolder, type Sightings } from '../files/scan-folder';
import { locateInProject } from '../files/project-paths';
import { Turns } from '../../shared/host/turns';
import { removeIfAbandoned } from '../files/temporary-files';
import { writeFileSafely } from '../files/write-file-safely';

/** Git and many editors delete a file before they write it anew, which must not close its tab. */
const REMOVAL_GRACE_MS = 400;
/** The window keeps a text model for each file, and thousands of a game's own would slow it down. */
const MOST_OTHER_FILES = 100;
/** Half a surrogate pair would be saved as a replacement character, and a zero makes a file binary. */
const NOT_TEXT = /[\0\p{Surrogate}]/u;

interface KnownFile {
  file: StoredFile;
  /** While this stays the same, the file need not be read again. */
  stamp?: string;
  missingSince?: number;
}

function encodeForSaving({ path, text, encoding }: SaveRequest): Uint8Array {
  const bad = text.search(NOT_TEXT);
  if (bad >= 0) {
    const line = text.slice(0, bad).split('\n').length;
    throw new InputError(`Cannot save ${path}: line ${line} holds a broken character. Delete it and save again.`);
  }
  const bytes = encodeText(text, encoding);
  if (bytes.length > MAX_FILE_BYTES) {
    throw new InputError(`Cannot save ${path}: it is over the limit of ${MAX_FILE_MEGABYTES} MB a file.`);
  }
  return bytes;
}

/**
 * The open project's files. Changes are found by comparing the folder with what was last seen of it, so the order in
 * which another program makes them does not matter; saves take turns with that, so they are never taken for news.
 */
export class ProjectFolder {
  readonly #path: string;
  readonly #emit: (event: HostEvent) => void;
  readonly #initialPath: string | undefined;
  readonly #turns = new Turns();
  readonly #known = new Map<string, KnownFile>();
  readonly #sightings: Sightings = new Map();
  readonly #maps: WatchedMaps;
  #watcher: FolderWatcher | undefined;

  constructor(realPath: string, emit: (event: HostEvent) => void, initialPath?: string) {
    this.#path = realPath;
    this.#initialPath = initialPath;
    this.#emit = emit;
    this.#maps = new WatchedMaps(realPath);
  }

  /** From the first listing on, changes are announced. */
  list(): Promise<{ files: StoredFile[]; overflow?: string }> {
    return this.#turns.take(async () => {
      const overflow = await this.#catchUp().catch((error: unknown) => {
        throw new InputError(`Cannot read ${this.#path}: ${reasonFor(error)}.`);
      });
      const present = [...this.#known.values()].filter(({ missingSince }) => !missingSince);
      return { files: present.map(({ file }) => file), overflow };
    });
  }

  readMaps(paths: string[]): Promise<StoredFile[]> {
    return this.#turns.take(() => this.#maps.read(paths));
  }

  save(request: SaveRequest): Promise<SaveResult> {
    return this.#turns.take(async () => {
      const { path, text, encoding, baseRevision } = request;
      const located = await locateInProject(this.#path, path);
      const bytes = encodeForSaving(request);
      const revision = revisionOf(bytes);

      let onDisk: StoredFile | undefined;
      const isAsExpected = async () => {
        onDisk = await readProjectFile(this.#path, path);
        return !onDisk || onDisk.revision === baseRevision;
      };
      if (await isAsExpected()) {
        if (onDisk?.unreadable) throw new InputError(`${path} was left as it is. ${onDisk.unreadable.message}`);
        // If the folder cannot be made, the write says why.
        if (baseRevision === null) await ensureFolder(dirname(located)).catch(() => undefined);
        await writeFileSafely(located, bytes, isAsExpected);
      }
      if (onDisk && onDisk.revision !== baseRevision) return { status: 'conflict', onDisk };
      this.#known.set(path, { file: { path, text, encoding, revision } });
      return { status: 'saved', revision };
    });
  }

  async close(): Promise<void> {
    await this.#turns.finish();
    this.#watcher?.close();
  }

  async #catchUp(): Promise<string | undefined> {
    const emit = this.#watcher ? this.#emit : () => undefined;
    const isInUse = (path: string) => path === this.#initialPath || this.#known.has(path);
    const scan = await unlessMissing(
      scanFolder(this.#path, { sightings: this.#sightings, mostOthers: MOST_OTHER_FILES, isInUse }),
    );
    for (const [path, stats] of scan?.files ?? []) {
      const [known, stamp] = [this.#known.get(path), settledStampOf(stats)];
      if (stamp && stamp === known?.stamp && !known.missingSince) continue;
      const file = await readProjectFile(this.#path, path);
      if (!file) continue;
      this.#known.set(path, { file, stamp });
      if (file.revision !== known?.file.revision || known.missingSince) emit({ type: 'file-changed', file });
    }
    for (const [path, known] of this.#known) {
      if (scan?.files.has(path)) continue;
      if (Date.now() - (known.missingSince ??= Date.now()) < REMOVAL_GRACE_MS) {
        this.#watcher?.lookAgain();
      } else {
        this.#known.delete(path);
        emit({ type: 'file-removed', path });
      }
    }
    const mapFolders = this.#maps.folders;
    if (await this.#maps.haveChanged()) emit({ type: 'maps-changed' });
    await Promise.all(scan?.temporaryFiles.map(removeIfAbandoned) ?? []);
    this.#watcher ??= new FolderWatcher(() => this.#turns.take(() => this.#catchUp()));
    this.#watcher.follow(new Set([...(scan?.folders ?? []), ...mapFolders]));
    return scan?.overflow;
  }
}
