// The files that one file of a project depends on, found without a look at the rest of the folder.
import { readdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { StoredFile } from '../../shared/host/host';
import { folderOf } from '../../shared/maps/readers/map-files';
import { CATALOGUE_FILES, isNamed, PINS_FILE, PUZZLES_FILE } from '../../shared/project/paths';
import { ignoredBy, readSettings } from '../../shared/project/settings';
import { readProjectFile } from './project-files';

async function readNamed(root: string, prefix: string, names: string[]): Promise<StoredFile[]> {
  const present = (await readdir(join(root, prefix)).catch(() => [])).filter((name) => isNamed(name, ...names));
  const files = await Promise.all(present.sort().map((name) => readProjectFile(root, prefix + name)));
  return files.filter((file) => file !== undefined);
}

/** For `a/b/c.yaml`: the root's empty prefix, `a/` and `a/b/`. */
const foldersTo = (path: string): string[] => [
  '',
  ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1)),
];

/** The catalogue and puzzles beside `path`, unless they are ignored, and each portcullis.json from `root` down to it. */
export async function readCompanions(root: string, path: string): Promise<StoredFile[]> {
  const settings = (await Promise.all(foldersTo(path).map((prefix) => readNamed(root, prefix, [PINS_FILE])))).flat();
  const isIgnored = (file: StoredFile) =>
    settings.some((above) => ignoredBy(readSettings(above))(file.path.slice(folderOf(above.path).length)));
  const beside = await readNamed(root, folderOf(path), [...CATALOGUE_FILES, PUZZLES_FILE]);
  const companions = [...beside.filter((file) => !isIgnored(file)), ...settings];
  return companions.filter((file) => file.path.toLowerCase() !== path.toLowerCase());
}

/** The game that the nearest portcullis.json above `folder` states, so that a part is checked as the whole would be. */
export async function gameAbove(folder: string): Promise<string | undefined> {
  const parent = dirname(resolve(folder));
  if (parent === resolve(folder)) return undefined;
  return readSettings(await readProjectFile(parent, PINS_FILE)).game ?? gameAbove(parent);
}
