import { existsSync } from 'node:fs';
import { mkdir, readdir, realpath, rm, stat } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { isLitter } from '../../shared/bundle/archive';
import { SITE_SETTINGS_PATH } from '../../shared/daily/site';
import type { ExportRequest } from '../../shared/host/host';
import { aloneIn, ensureFolder } from '../files/folders';
import { REPLACED_FOLDER, temporaryPathIn } from '../files/temporary-files';
import { renamePatiently } from '../files/write-file-safely';

type Move = [from: string, to: string];

async function nearestFolder(path: string): Promise<string> {
  const stats = await stat(path).catch(() => undefined);
  return stats?.isDirectory() || dirname(path) === path ? path : nearestFolder(dirname(path));
}

/** All of the moves, or none. */
async function moveAll(moves: Move[]): Promise<void> {
  const done: Move[] = [];
  try {
    for (const [from, to] of moves) {
      await ensureFolder(dirname(to));
      await renamePatiently(from, to);
      done.unshift([from, to]);
    }
  } catch (error) {
    for (const [from, to] of done) await renamePatiently(to, from);
    throw error;
  }
}

/** A hidden folder on the destination's own disk, where an export is built before it is moved into place. */
export class Staging {
  /** Where to write the zip or the folder. */
  readonly draft: string;

  private constructor(
    private readonly destination: string,
    private readonly folder: string,
  ) {
    this.draft = join(folder, 'new');
  }

  static async open(place: string): Promise<Staging> {
    // A link is written through, not replaced.
    const destination = await realpath(place).catch(() => resolve(place));
    const folder = await temporaryPathIn(await nearestFolder(destination));
    await mkdir(folder);
    return new Staging(destination, folder);
  }

  /** A folder that exists is refilled, since it may be a repository, a mount point or a shell's current folder. */
  async commit(target: ExportRequest['target']): Promise<void> {
    if (dirname(this.folder) !== this.destination) return moveAll([[this.draft, this.destination]]);
    await aloneIn(this.destination, () => this.refill(target));
  }

  discard(): Promise<void> {
    return rm(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  private async refill(target: ExportRequest['target']): Promise<void> {
    const [outgoing, incoming] = await (target === 'bundle' ? this.wholeBundle() : this.siteFiles());
    await moveAll([
      ...outgoing.map((path): Move => [join(this.destination, path), join(this.folder, REPLACED_FOLDER, path)]),
      ...incoming.map((path): Move => [join(this.draft, path), join(this.destination, path)]),
    ]);
  }

  private async wholeBundle(): Promise<[outgoing: string[], incoming: string[]]> {
    return [(await readdir(this.destination)).filter((name) => !isLitter(name)), await readdir(this.draft)];
  }

  /** File by file: a site's folder also holds its owner's settings and assets. */
  private async siteFiles(): Promise<[outgoing: string[], incoming: string[]]> {
    const isPresent = (path: string) => existsSync(join(this.destination, path));
    const incoming = (await readdir(this.draft, { recursive: true, withFileTypes: true }))
      .filter((entry) => entry.isFile())
      .map((entry) => relative(this.draft, join(entry.parentPath, entry.name)))
      .filter((path) => path !== SITE_SETTINGS_PATH || !isPresent(path));
    return [incoming.filter(isPresent), incoming];
  }
}
