import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { readRecord, writeRecord } from './records';

const KEPT = 10;
const RECENT = v.object({ folders: v.array(v.string()) });

const fileIn = (dataFolder: string) => join(dataFolder, 'recent-projects.json');
const readFolders = async (dataFolder: string) => (await readRecord(fileIn(dataFolder), RECENT))?.folders ?? [];

/** Latest first. A folder that is away, as on an unplugged drive, is left out but not forgotten. */
export async function recentProjects(dataFolder: string): Promise<string[]> {
  const folders = await readFolders(dataFolder);
  const found = await Promise.all(folders.map((folder) => stat(folder).catch(() => undefined)));
  return folders.filter((_, index) => found[index]?.isDirectory());
}

export async function rememberProject(dataFolder: string, folder: string): Promise<void> {
  const folders = [...new Set([folder, ...(await readFolders(dataFolder))])].slice(0, KEPT);
  // A project opens even where the data folder cannot be written.
  await writeRecord(fileIn(dataFolder), { folders }).catch(() => undefined);
}
