// Reading the maps that templates name, and the files that those name in turn.
import { readdirSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { remembered } from '../../shared/documents/remembered';
import type { SourceFile } from '../../shared/documents/types';
import type { StoredFile } from '../../shared/host/host';
import { filesNamedBy, imagesNamedBy, mayBeMapFile } from '../../shared/maps/readers/map-files';
import {
  isListing,
  isProjectSearch,
  listingOf,
  isTiledProject,
  pathFrom,
  projectSearchesFor,
} from '../../shared/maps/readers/map-files';
import { mapFormatOf } from '../../shared/maps/readers/read-areas';
import { boardFilesIn } from '../../shared/project/link-boards';
import { linkedAreasIn, mapFilesIn, tilesetsIn } from '../../shared/templates/named-files';
import { LinkedMaps, mayBeArea } from './linked-maps';
import { readProjectFile } from './project-files';
import { isInside } from './project-paths';

/** Of all that one call reads. */
const LIMITS = { files: 5000, megabytes: 200 };

const filesNamedIn = remembered(filesNamedBy);

export type ReadOne = (path: string) => Promise<StoredFile | undefined>;

function refused(path: string, message: string): StoredFile {
  return { path, text: '', encoding: 'utf-8', unreadable: { code: 'cannot-read', message }, revision: message };
}

function namesOnDisk(folder: string, beside: string): string[] {
  try {
    return readdirSync(dirname(resolve(folder, beside)));
  } catch {
    // A folder that is missing, or may not be listed, has none.
    return [];
  }
}

/** The path itself or, for a search for Tiled's project file, the one that it finds. */
export function pathFound(folder: string, path: string): string | undefined {
  if (!isProjectSearch(path)) return path;
  const [name] = namesOnDisk(folder, path).filter(isTiledProject).sort();
  return name && pathFrom(path, name);
}

export const listingOnDisk = (folder: string, path: string): SourceFile => listingOf(path, namesOnDisk(folder, path));

/** For the command line, where a map may lie anywhere. */
export const anywhereFrom =
  (folder: string): ReadOne =>
  async (asked) => {
    if (isListing(asked)) return { ...listingOnDisk(folder, asked), revision: '' };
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
    const isOfFolder = isProjectSearch(asked) || isListing(asked);
    if (isOfFolder && (await isOutside(dirname(resolve(home, asked))))) return undefined;
    const path = pathFound(home, asked);
    if (path === undefined) return undefined;
    const written = resolve(home, path);
    const located = isInside(home, written) ? await realpath(written).catch(() => written) : written;
    if (isInside(home, located)) return anywhereFrom(home)(path);
    return refused(path, `It lies outside the project's folder. Open ${folderAround(home, located)} instead.`);
  };

/**
 * Those that are there, with all that they name or may lead to. What is no kind of map file is never opened.
 * @param areas The names that a legend's links spell out.
 */
export async function readMapFiles(
  paths: Iterable<string>,
  readOne: ReadOne,
  areas: string[] = [],
): Promise<StoredFile[]> {
  const wanted = new Set(paths);
  const linked = new LinkedMaps(readOne, areas);
  const guessed = new Set<string>();
  const files: StoredFile[] = [];
  let size = 0;
  for (const path of wanted) {
    if (!mayBeMapFile(path)) continue;
    const isTooMuch = files.length >= LIMITS.files || size > LIMITS.megabytes * 2 ** 20;
    const file = isTooMuch
      ? refused(path, `The project's maps are over the limit of ${LIMITS.files} files or ${LIMITS.megabytes} MB.`)
      : await readOne(path);
    if (!file || (file.path !== path && wanted.has(file.path))) continue;
    if (guessed.has(path) && !mayBeArea(file)) continue;
    files.push(file);
    size += file.text.length;
    for (const named of filesNamedIn(file)) {
      // One that was only guessed at may have been passed over, and comes round again.
      if (guessed.delete(named) && !files.some((one) => one.path === named)) wanted.delete(named);
      wanted.add(named);
    }
    for (const other of await linked.after(file)) {
      if (!wanted.has(other)) guessed.add(other);
      wanted.add(other);
    }
    if (mapFormatOf(path, file.text) === 'tiled') for (const search of projectSearchesFor(path)) wanted.add(search);
  }
  return files;
}

/** The files, and after them the maps, the art and the boards that they name. */
export async function withMapFiles<File extends SourceFile>(files: File[], readOne: ReadOne) {
  const present = new Set(files.map(({ path }) => path));
  const tilesets = files.flatMap(tilesetsIn);
  const maps = await readMapFiles(
    [...files.flatMap(mapFilesIn), ...files.flatMap(boardFilesIn), ...tilesets],
    readOne,
    files.flatMap(linkedAreasIn),
  );
  const images = await readMapFiles(maps.filter(({ path }) => tilesets.includes(path)).flatMap(imagesNamedBy), readOne);
  return [...files, ...[...maps, ...images].filter(({ path }) => !present.has(path))];
}
