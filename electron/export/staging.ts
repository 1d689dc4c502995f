import { mkdir, mkdtemp, readdir, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { isLitter } from '../../shared/bundle/archive';

/** Chooses what becomes of an entry that the destination folder already has. */
export type Policy = (name: string, isWrittenAgain: boolean) => 'keep' | 'remove';

export const replaceAll: Policy = (name) => (isLitter(name) ? 'keep' : 'remove');

const statOf = (path: string) => stat(path).catch(() => undefined);

async function nearestFolder(path: string): Promise<string> {
  const stats = await statOf(path);
  return stats?.isDirectory() || dirname(path) === path ? path : nearestFolder(dirname(path));
}

/** All of the moves, or none. */
async function moveAll(moves: [from: string, to: string][]): Promise<void> {
  const done: typeof moves = [];
  try {
    for (const move of moves) {
      await rename(...move);
      done.unshift(move);
    }
  } catch (error) {
    for (const [from, to] of done) await rename(to, from);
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
    return new Staging(destination, await mkdtemp(join(await nearestFolder(destination), '.portcullis-')));
  }

  async commit(policy: Policy): Promise<void> {
    if (dirname(this.folder) === this.destination) return this.refill(policy);
    await mkdir(dirname(this.destination), { recursive: true });
    await rename(this.draft, this.destination);
  }

  discard(): Promise<void> {
    return rm(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  /** The folder itself stays, since it may be a repository, a mount point or a shell's current folder. */
  private async refill(policy: Policy): Promise<void> {
    const [fresh, present] = await Promise.all([readdir(this.draft), readdir(this.destination)]);
    const removed = present.filter((name) => policy(name, fresh.includes(name)) === 'remove');
    const added = fresh.filter((name) => removed.includes(name) || !present.includes(name));
    const old = join(this.folder, 'old');
    await mkdir(old);
    await moveAll([
      ...removed.map((name): [string, string] => [join(this.destination, name), join(old, name)]),
      ...added.map((name): [string, string] => [join(this.draft, name), join(this.destination, name)]),
    ]);
  }
}
