// A save or an export is built beside its destination, under a name that says who is at work on it.
import { createHash, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, join } from 'node:path';
import { isRunning } from './is-running';

const TEMPORARY_NAME = /^\.portcullis-(?:([0-9a-f]{8})-(\d+)-)?[0-9a-f]{12}\.tmp$/;
const MACHINE = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
/** For a writer that cannot be asked after: one on another machine, or one whose id has been used again. */
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

/** In a temporary folder, where what is being replaced waits. While it is there, it may be the only copy. */
export const REPLACED_FOLDER = 'old';

export const isTemporaryName = (name: string): boolean => TEMPORARY_NAME.test(name);

async function isAbandoned(path: string): Promise<boolean> {
  const [, machine, pid] = TEMPORARY_NAME.exec(basename(path))!;
  if (machine === MACHINE && !(await isRunning(Number(pid)))) return true;
  return Date.now() - (await stat(path)).mtimeMs > ABANDONED_AFTER_MS;
}

/** Removes what a process that was killed in the middle of a write left behind. */
export async function removeIfAbandoned(path: string): Promise<void> {
  try {
    if ((await isAbandoned(path)) && !existsSync(join(path, REPLACED_FOLDER))) await rm(path, { recursive: true });
  } catch {
    // Its writer has finished with it, or it is not ours to remove.
  }
}

export async function removeAbandonedIn(folder: string): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  await Promise.all(names.filter(isTemporaryName).map((name) => removeIfAbandoned(join(folder, name))));
}

/** A fresh path in the folder. What killed writers left there is cleared away first. */
export async function temporaryPathIn(folder: string): Promise<string> {
  await removeAbandonedIn(folder);
  return join(folder, `.portcullis-${MACHINE}-${process.pid}-${randomBytes(6).toString('hex')}.tmp`);
}
