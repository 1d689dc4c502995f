// Small versioned JSON files in the user's data folder. Each fact has its own file, so two editors at once cannot
// undo each other's writes, and a damaged file costs one fact.
import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import envPaths from 'env-paths';
import * as v from 'valibot';
import { InputError } from '../../shared/input-error';
import { reasonFor } from '../files/file-errors';
import { removeAbandonedIn } from '../files/temporary-files';
import { writeFileSafely } from '../files/write-file-safely';

const FORMAT_VERSION = 1;
const CURRENT = v.object({ formatVersion: v.literal(FORMAT_VERSION) });
const NEWER = v.object({ formatVersion: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) });

export const userDataFolder = (): string =>
  process.env.PORTCULLIS_DATA_DIR || envPaths('portcullis', { suffix: '' }).data;

/** A safe file name for any text. */
export const nameFor = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 24);

async function readJson(path: string): Promise<unknown> {
  try {
    return JSON.parse(await readFile(path, 'utf8'));
  } catch {
    return undefined;
  }
}

/** A record that is missing, damaged or from a newer release reads as absent. */
export async function readRecord<Value>(
  path: string,
  schema: v.GenericSchema<unknown, Value>,
): Promise<Value | undefined> {
  const stored = await readJson(path);
  const result = v.safeParse(schema, stored);
  return result.success && v.is(CURRENT, stored) ? result.output : undefined;
}

/** Null removes the record. One from a newer release is left as it is. */
export async function writeRecord(path: string, record: object | null): Promise<void> {
  if (v.is(NEWER, await readJson(path))) return;
  try {
    if (record === null) return await rm(path, { force: true });
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeFileSafely(path, JSON.stringify({ formatVersion: FORMAT_VERSION, ...record }));
  } catch (error) {
    throw new InputError(`Cannot write to ${dirname(path)}: ${reasonFor((error as Error).cause ?? error)}.`);
  }
}

export async function listRecords(folder: string): Promise<string[]> {
  await removeAbandonedIn(folder);
  const names = await readdir(folder).catch(() => []);
  return names.filter((name) => name.endsWith('.json'));
}
