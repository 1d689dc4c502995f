// What importing a map needs of the disk: the maps that a project has, and a place for one from outside.
import { open, readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { encodeFile, mostBytesIn } from '../../shared/documents/encoding';
import { megabytesFor } from '../../shared/documents/limits';
import type { ListedKind, NewFile } from '../../shared/host/host';
import { InputError } from '../../shared/input-error';
import { mapFormatOf } from '../../shared/maps/readers/read-areas';
import { codeOf, reasonFor } from '../files/file-errors';
import { ensureFolder } from '../files/folders';
import { isSkippedName, locateInProject, refuseMapPath } from '../files/project-paths';

const MOST_FOLDERS = 5000;

const IS_NAMED_AS: Record<ListedKind, (name: string) => boolean> = {
  map: (name) => mapFormatOf(name) !== undefined,
  tileset: (name) => /\.ts[xj]$/i.test(name),
};

/** The shallowest first. Links are not followed, so none leads out of the project. */
export async function listMaps(realFolder: string, kind: ListedKind = 'map'): Promise<string[]> {
  const folders = [''];
  const maps: string[] = [];
  for (const folder of folders) {
    const entries = await readdir(join(realFolder, folder), { withFileTypes: true }).catch(() => []);
    for (const entry of entries.filter(({ name }) => !isSkippedName(name))) {
      if (entry.isDirectory() && folders.length < MOST_FOLDERS) folders.push(`${folder}${entry.name}/`);
      if (entry.isFile() && IS_NAMED_AS[kind](entry.name)) maps.push(folder + entry.name);
    }
  }
  return maps;
}

async function prepare(realFolder: string, { path, text, encoding }: NewFile) {
  const bytes = encodeFile({ path, text, encoding });
  if (bytes.length > mostBytesIn(path)) throw new InputError(`${path} is over the limit of ${megabytesFor(path)} MB.`);
  return { path, bytes, located: await locateInProject(realFolder, path, refuseMapPath) };
}

export async function addMaps(realFolder: string, files: NewFile[]): Promise<void> {
  const prepared = await Promise.all(files.map((file) => prepare(realFolder, file)));
  const made: string[] = [];
  for (const { path, bytes, located } of prepared) {
    try {
      await ensureFolder(dirname(located));
      const handle = await open(located, 'wx');
      made.push(located);
      await handle.writeFile(bytes).finally(() => handle.close());
    } catch (error) {
      await Promise.all(made.map((one) => rm(one, { force: true })));
      const reason = codeOf(error) === 'EEXIST' ? 'another file is in its place' : reasonFor(error);
      throw new InputError(`Cannot copy ${path}: ${reason}. No file was copied.`);
    }
  }
}
