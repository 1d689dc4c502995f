import type { Stats } from 'node:fs';
import { access, constants, open, readlink, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../shared/input-error';
import { UsageError } from '../terminal/exit-status';
import { codeOf, reasonFor, unlessMissing } from './file-errors';
import { temporaryPathIn } from './temporary-files';

const RENAME_RETRY_DELAYS_MS = [20, 80, 300, 1000];
const ANY_WRITE_BIT = 0o222;

/** An iterable is written piece by piece, so a long result need not fit in memory. */
type Content = Uint8Array | string | Iterable<Uint8Array | string> | AsyncIterable<Uint8Array | string>;

/** Follows symbolic links, also to a file that does not exist yet. */
async function finalTarget(path: string): Promise<string> {
  const real = await unlessMissing(realpath(path));
  if (real) return real;
  const link = await unlessMissing(readlink(path));
  return link ? finalTarget(resolve(await realpath(dirname(path)), link)) : path;
}

// A rename would replace a read-only file without complaint, and Perforce marks files that way on purpose.
async function ensureWritable(path: string, existing: Stats): Promise<void> {
  if ((existing.mode & ANY_WRITE_BIT) === 0) throw new Error('the file is read-only');
  await access(path, constants.W_OK);
}

async function writeTwin(path: string, content: Content, original: Stats | undefined): Promise<void> {
  const handle = await open(path, 'wx', original?.mode);
  try {
    const pieces = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
    for await (const piece of pieces) await handle.writeFile(piece);
    if (original) {
      // Only root may give a file away, and some disks keep neither owners nor modes.
      await handle
        .chown(original.uid, original.gid)
        .catch(() => handle.chown(-1, original.gid))
        .catch(() => undefined);
      await handle.chmod(original.mode).catch(() => undefined);
    }
    await handle.sync();
  } finally {
    await handle.close();
  }
}

// On Windows, a virus scanner or an indexer holds a file for a moment after each write.
export async function renamePatiently(from: string, to: string): Promise<void> {
  for (const delay of process.platform === 'win32' ? RENAME_RETRY_DELAYS_MS : []) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error))) throw error;
      await sleep(delay);
    }
  }
  await rename(from, to);
}

/**
 * Replaces a file in one step, keeping its mode and writing through symbolic links. A failure leaves the old file
 * and nothing else, and says why. `lastCheck` runs once the new bytes are on disk, and may call the write off.
 */
export async function writeFileSafely(
  path: string,
  content: Content,
  lastCheck?: () => Promise<boolean>,
): Promise<void> {
  let temporary: string | undefined;
  try {
    const existing = await unlessMissing(stat(path));
    // A device or a pipe, such as /dev/null, must not be replaced by a file.
    if (existing && !existing.isFile()) return await writeFile(path, content);
    if (existing) await ensureWritable(path, existing);

    const target = await finalTarget(path);
    temporary = await temporaryPathIn(dirname(target));
    await writeTwin(temporary, content, existing);
    if (!lastCheck || (await lastCheck())) await renamePatiently(temporary, target);
  } catch (error) {
    // These come from making the content, and are no fault of the disk.
    if (error instanceof InputError || error instanceof UsageError) throw error;
    throw new UsageError(`Cannot save ${basename(path)}: ${reasonFor(error)}.`, { cause: error });
  } finally {
    if (temporary) await rm(temporary, { force: true }).catch(() => undefined);
  }
}
