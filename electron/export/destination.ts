import { readdirSync, statSync } from 'node:fs';
import { isLitter, type Archive } from '../../shared/bundle/archive';
import { MANIFEST_PATH, readManifest } from '../../shared/bundle/manifest';
import { isDailySite } from '../../shared/daily/site';
import type { ExportRequest } from '../../shared/host/host';
import { InputError } from '../../shared/input-error';
import { withArchive } from './disk-archive';

export const isZipPath = (path: string): boolean => /\.zip$/i.test(path);

function ensureOnlyBundle(archive: Archive): void {
  const listed = new Set([MANIFEST_PATH, ...readManifest(archive).files.map(({ path }) => path)]);
  const added = archive.paths.find((path) => !listed.has(path));
  if (added) throw new InputError(`It holds ${added}, which is no part of the bundle and would be lost.`);
}

function ensureDailySite(archive: Archive): void {
  if (!isDailySite(archive)) throw new InputError('It is not empty, and is not a daily site.');
}

/** Why an export may not go there. It replaces only what an earlier export of its own kind wrote. */
export function refuseDestination(destination: string, target: ExportRequest['target']): string | undefined {
  const stats = statSync(destination, { throwIfNoEntry: false });
  if (!stats) return undefined;
  try {
    if (isZipPath(destination) ? !stats.isFile() : !stats.isDirectory()) {
      throw new InputError(isZipPath(destination) ? 'It is not a file.' : 'It is a file, not a folder.');
    }
    const isEmpty = stats.isFile() ? stats.size === 0 : readdirSync(destination).every(isLitter);
    if (!isEmpty) withArchive(destination, target === 'bundle' ? ensureOnlyBundle : ensureDailySite);
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `${destination} was left as it is. ${error.message} Choose another place.`;
  }
}
