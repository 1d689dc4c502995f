// Reading the maps that templates name, and the files that those name in turn.
import { readdirSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { SourceFile } from '../../shared/documents/types';
import type { StoredFile } from '../../shared/host/host';
import { filesNamedBy, imagesNamedBy, mayBeMapFile } from '../../shared/maps/readers/map-files';
import { isProjectSearch, isTiledProject, pathFrom, projectSearchesFor } from '../../shared/maps/readers/map-files';
import { mapFormatOf } from '../../shared/maps/readers/read-areas';
import { boardFilesIn } from '../../shared/project/link-boards';
import { mapFilesIn, tilesetsIn } from '../../shared/templates/named-files';
import { readProjectFile } from './project-files';
import { isInside } from './project-paths';

/** Of all that one call reads. */
const LIMITS = { files: 5000, megabytes: 200 };

export type ReadOne = (path: string) => Promise<StoredFile | undefined>;

function refused(path: string, message: string): StoredFile {
  return { path, text: '', encoding: 'utf-8', unreadable: { code: 'cannot-read', message }, revision: message };
}

/** The path itself or, for a search for Tiled's project file, the one that it finds. */
export function pathFound(folder: string, path: string): string | undefined {
  if (!isProjectSearch(path)) return path;
  try {
    const [name] = readdirSync(dirname(resolve(folder, path)))
      .filter(isTiledProject)
      .sort();
    return name && pathFrom(path, name);
  } catch {
    // A folder that is missing, or may not be listed, has none.
    return undefined;
  }
}

/** For the command line, where a map may lie anywhere. */
export const anywhereFrom =
  (folder: string): ReadOne =>
  async (asked) => {
    const path = pathFound(folder, asked);
    if (path === undefined) return undefined;
    const file = await readProjectFile('', resolve(folder, path));
    return file && { ...file, path };
  };

function folderAround(folder: string, path: string): string {
  return isInside(folder, path) || dirname(folder) === folder ? folder : folderAround(dirname(folder), path);
}

/** For the window, which gets nothing from outside the project's folder, by a path or by a link. */
export const onlyInside =
  (folder: string): ReadOne =>
  async (asked) => {
    const home = await realpath(folder).catch(() => folder);
    const isOutside = async (path: string) => !isInside(home, await realpath(path).catch(() => path));
    if (isProjectSearch(asked) && (await isOutside(dirname(resolve(home, asked))))) return undefined;
    const path = pathFound(home, asked);
    if (path === undefined) return undefined;
    const written = resolve(home, path);
    const located = isInside(home, written) ? await realpath(written).catch(() => written) : written;
    if (isInside(home, located)) return anywhereFrom(home)(path);
    return refused(path, `It lies outside the project's folder. Open ${folderAround(home, located)} instead.`);
  };

/** Those that are there, with all that they name. What is no kind of map file is never opened. */
export async function readMapFiles(paths: Iterable<string>, readOne: ReadOne): Promise<StoredFile[]> {
  const wanted = new Set(paths);
  const files: StoredFile[] = [];
  let size = 0;
  for (const path of wanted) {
    if (!mayBeMapFile(path)) continue;
    const isTooMuch = files.length >= LIMITS.files || size > LIMITS.megabytes * 2 ** 20;
    const file = isTooMuch
      ? refused(path, `The project's maps are over the limit of ${LIMITS.files} files or ${LIMITS.megabytes} MB.`)
      : await readOne(path);
    if (!file || (file.path !== path && wanted.has(file.path))) continue;
    files.push(file);
    size += file.text.length;
    for (const named of filesNamedBy(file)) wanted.add(named);
    if (mapFormatOf(path, file.text) === 'tiled') for (const search of projectSearchesFor(path)) wanted.add(search);
  }
  return files;
}

/** The files, and after them the maps, the art and the boards that they name. */
export async function withMapFiles<File extends SourceFile>(files: File[], readOne: ReadOne) {
  const present = new Set(files.map(({ path }) => path));
  const tilesets = files.flatMap(tilesetsIn);
  const maps = await readMapFiles([...files.flatMap(mapFilesIn), ...files.flatMap(boardFilesIn), ...tilesets], readOne);
  const images = await readMapFiles(maps.filter(({ path }) => tilesets.includes(path)).flatMap(imagesNamedBy), readOne);
  return [...files, ...[...maps, ...images].filter(({ path }) => !present.has(path))];
}
