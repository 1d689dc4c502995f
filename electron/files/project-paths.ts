// Which paths belong to a project.
import { realpath } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { InputError } from '../../shared/input-error';
import { mayBeMapFile } from '../../shared/maps/readers/map-files';
import { unlessMissing } from './file-errors';

const FORBIDDEN = process.platform === 'win32' ? /[\p{Cc}\\:*?"<>|]/u : /\0/;

export const isSkippedName = (name: string): boolean => name.startsWith('.') || name === 'node_modules';
export const isProjectFileName = (name: string): boolean => /\.(ya?ml|json)$/i.test(name);

function refusePlace(path: string): string | undefined {
  const names = path.split('/');
  if (isAbsolute(path) || names.includes('..')) return `${path} is outside the project.`;
  if (names.includes('') || FORBIDDEN.test(path)) return `"${path}" is not a valid file name.`;
  if (names.some(isSkippedName)) return `${path} is hidden or in node_modules, where the editor does not look.`;
  return undefined;
}

/** Why the editor would not list a file at this path, if it would not. */
export const refusePath = (path: string): string | undefined =>
  refusePlace(path) ?? (isProjectFileName(path) ? undefined : `${path} is not a .yaml, .yml or .json file.`);

/** Why a map, or a file that a map names, may not be put at this path. */
export const refuseMapPath = (path: string): string | undefined =>
  refusePlace(path) ?? (mayBeMapFile(path) ? undefined : `${path} is no map, tileset, template, level file or image.`);

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

async function nearestRealFolder(path: string): Promise<string> {
  const parent = dirname(path);
  return (await unlessMissing(realpath(parent))) ?? nearestRealFolder(parent);
}

/** A file may be a link to anywhere, as its owner made it so; a folder on the way to it may not lead out. */
export async function locateInProject(realFolder: string, path: string, refuse = refusePath): Promise<string> {
  const refusal = refuse(path);
  if (refusal) throw new InputError(refusal);
  if (!(await unlessMissing(realpath(realFolder)))) {
    throw new InputError(`Cannot save ${path}: the project's folder ${realFolder} has been moved or deleted.`);
  }
  const located = join(realFolder, path);
  if (!isInside(realFolder, await nearestRealFolder(located))) throw new InputError(`${path} is outside the project.`);
  return located;
}
