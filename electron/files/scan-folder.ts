// Finding a project's files among the others in a game's folder.
import type { Dirent, Stats } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { EXCERPT_BYTES, excerptOf, MAX_FILE_BYTES } from '../../shared/documents/encoding';
import type { StoredFile } from '../../shared/host/host';
import { isNamed, PINS_FILE } from '../../shared/project/paths';
import { looksLikeOurs } from '../../shared/project/recognise';
import { ignoredBy, readSettings } from '../../shared/project/settings';
import { UsageError } from '../terminal/exit-status';
import { reasonFor } from './file-errors';
import { readProjectFile, readStart } from './project-files';
import { isProjectFileName, isSkippedName } from './project-paths';
import { isTemporaryName } from './temporary-files';

const LIMITS = { files: 2000, folders: 5000, megabytes: 100 };
const BUNDLE_MARK = /^\s*\{\s*"format":\s*"portcullis-bundle"/;

interface FolderScan {
  /** By path inside the project, shallowest first. */
  files: Map<string, Stats>;
  /** Every folder in which a change could matter, those that links lead to included. */
  folders: Set<string>;
  temporaryFiles: string[];
  /** Set when a limit cut the scan short. */
  overflow?: string;
}

/** By path. Pass the same one to every scan, and only the files that changed are looked into. */
export type Sightings = Map<string, { stamp: string; isOurs: boolean }>;

interface ScanOptions {
  sightings?: Sightings;
  /** How many files to list that show no sign of being ours. */
  mostOthers?: number;
  /** Such a file is listed however many others there are. */
  isInUse?: (path: string) => boolean;
  limits?: typeof LIMITS;
}

type IsIgnored = (path: string) => boolean;

const excerptAt = async (path: string): Promise<string> => readStart(path, EXCERPT_BYTES).then(excerptOf, () => '');

async function isOursAt(located: string, path: string, stats: Stats, sightings: Sightings): Promise<boolean> {
  const stamp = [stats.ino, stats.size, stats.mtimeMs].join();
  if (sightings.get(path)?.stamp !== stamp) {
    sightings.set(path, { stamp, isOurs: looksLikeOurs({ path, text: await excerptAt(located) }) });
  }
  return sightings.get(path)!.isOurs;
}

async function isBundle(folder: string, entries: Dirent[]): Promise<boolean> {
  const hasManifest = entries.some((entry) => entry.name === 'manifest.json' && entry.isFile());
  return hasManifest && BUNDLE_MARK.test(await excerptAt(join(folder, 'manifest.json')));
}

/** Adds what the folder's own portcullis.json ignores to what those above it do. */
async function ignoredIn(folder: string, prefix: string, entries: Dirent[], above: IsIgnored): Promise<IsIgnored> {
  const settings = entries.find(({ name }) => isNamed(name, PINS_FILE));
  if (!settings) return above;
  const here = ignoredBy(readSettings(await readProjectFile(folder, settings.name)));
  return (path) => above(path) || here(path.slice(prefix.length));
}

/** Gives a function that counts a file in, or names the limit that it would break. */
function allowance(limits: typeof LIMITS): (stats: Stats) => string | undefined {
  let [files, bytes] = [0, 0];
  return ({ size }) => {
    const total = bytes + (size > MAX_FILE_BYTES ? 0 : size);
    if (files >= limits.files) return `${limits.files} template, puzzle and board files`;
    if (total > limits.megabytes * 2 ** 20) return `${limits.megabytes} MB of templates, puzzles and boards`;
    [files, bytes] = [files + 1, total];
    return undefined;
  };
}

/**
 * Goes breadth first, so that a limit drops the deepest files. Links to folders are not followed. A file with no sign
 * of being ours may be a template just begun, so such files are listed too, as far as an allowance of their own goes.
 */
export async function scanFolder(root: string, options: ScanOptions = {}): Promise<FolderScan> {
  const { sightings = new Map(), limits = LIMITS, mostOthers = limits.files, isInUse } = options;
  const scan: FolderScan = { files: new Map(), folders: new Set(), temporaryFiles: [] };
  const cutShort = (limit: string): FolderScan => ({
    ...scan,
    overflow: `${root} holds more than ${limit}, the limit for a project. Open the folder that holds the levels, or list the others under "ignore" in ${PINS_FILE}.`,
  });
  const [countOurs, countOther] = [allowance(limits), allowance({ ...limits, files: mostOthers })];
  const queue: [prefix: string, above: IsIgnored][] = [['', () => false]];
  for (const [visited, [prefix, above]] of queue.entries()) {
    if (visited >= limits.folders) return cutShort(`${limits.folders} folders`);
    const folder = join(root, prefix, '.');
    const reading = readdir(folder, { withFileTypes: true });
    const entries = await (prefix ? reading.catch(() => []) : reading);
    if (prefix && (await isBundle(folder, entries))) continue;

    scan.folders.add(folder);
    const isIgnored = await ignoredIn(folder, prefix, entries, above);
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const [located, path] = [join(folder, entry.name), prefix + entry.name];
      if (isTemporaryName(entry.name)) scan.temporaryFiles.push(located);
      if (isSkippedName(entry.name)) continue;
      if (entry.isDirectory() && !isIgnored(`${path}/`)) queue.push([`${path}/`, isIgnored]);
      const stats = isProjectFileName(path) && !isIgnored(path) && (await stat(located).catch(() => undefined));
      if (!stats || !stats.isFile()) continue;

      const isOurs = await isOursAt(located, path, stats, sightings);
      const brokenLimit = (isOurs ? countOurs : countOther)(stats);
      if (brokenLimit && isOurs) return cutShort(brokenLimit);
      if (brokenLimit && !isInUse?.(path)) continue;
      scan.files.set(path, stats);
      if (entry.isSymbolicLink()) scan.folders.add(dirname(await realpath(located).catch(() => located)));
    }
  }
  return scan;
}

/** The YAML and JSON files, but for those that are ignored, hidden, or in `node_modules` or an exported bundle. */
export async function listProjectFiles(folder: string): Promise<StoredFile[]> {
  const scan = await scanFolder(folder).catch((error: unknown) => {
    throw new UsageError(`Cannot read ${folder}: ${reasonFor(error)}.`);
  });
  if (scan.overflow) throw new UsageError(scan.overflow);
  const files: StoredFile[] = [];
  for (const path of scan.files.keys()) {
    const file = await readProjectFile(folder, path);
    if (file) files.push(file);
  }
  return files;
}
