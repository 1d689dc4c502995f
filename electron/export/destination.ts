import { readdirSync, statSync } from 'node:fs';
import { isLitter, type Archive } from '../../shared/bundle/archive';
import { MANIFEST_PATH, readManifest } from '../../shared/bundle/manifest';
import { isDailySite } from '../../shared/daily/site';
import type { ExportRequest } from '../../shared/host/host';
import { InputError } from '../../shared/input-error';
import { UsageError } from '../terminal/exit-status';
import { withArchive } from './disk-archive';
import { sha256 } from './sha256';

export const isZipPath = (path: string): boolean => /\.zip$/i.test(path);

function ensureOnlyBundle(archive: Archive): void {
  const hashes = new Map(readManifest(archive).files.map((file) => [file.path, file.sha256]));
  const present = archive.paths.filter((path) => path !== MANIFEST_PATH);
  const added = present.find((path) => !hashes.has(path));
  if (added) throw new InputError(`It holds ${added}, which is no part of the bundle and would be lost.`);
  const edited = present.find((path) => {
    const bytes = archive.read(path);
    return bytes && sha256(bytes) !== hashes.get(path);
  });
  if (edited) throw new InputError(`Its ${edited} has been changed since the export, and the change would be lost.`);
}

function ensureDailySite(archive: Archive): void {
  if (!isDailySite(archive)) throw new InputError('It is not empty, and is not a daily site.');
}

/** An export replaces only what an earlier one of its own kind wrote. Anything else is a `UsageError`. */
export function ensureReplaceable(destination: string, target: ExportRequest['target']): void {
  const stats = statSync(destination, { throwIfNoEntry: false });
  if (!stats) return;
  try {
    if (isZipPath(destination) ? !stats.isFile() : !stats.isDirectory()) {
      throw new InputError(isZipPath(destination) ? 'It is not a file.' : 'It is a file, not a folder.');
    }
    const isEmpty = stats.isFile() ? stats.size === 0 : readdirSync(destination).every(isLitter);
    if (!isEmpty) withArchive(destination, target === 'bundle' ? ensureOnlyBundle : ensureDailySite);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new UsageError(`${destination} was left as it is. ${error.message} Choose another place.`);
  }
}
