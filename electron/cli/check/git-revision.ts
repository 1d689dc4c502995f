// A project as a git revision holds it. The work tree and the index are left alone.
import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { decodeFile } from '../../../shared/documents/encoding';
import type { SourceFile } from '../../../shared/documents/types';
import { quoted } from '../../../shared/documents/wording';
import { isListing, listingOf } from '../../../shared/maps/readers/map-files';
import { readCompanions } from '../../files/companions';
import { codeOf } from '../../files/file-errors';
import { anywhereFrom, withMapFiles, type ReadOne } from '../../files/map-files';
import { readProjectFile, revisionOf } from '../../files/project-files';
import { isInside, isProjectFileName, isSkippedName } from '../../files/project-paths';
import { listProjectFiles } from '../../files/scan-folder';
import { UsageError } from '../../terminal/exit-status';
import type { LoadedProject } from '../load-project';

const MOST_OUTPUT_BYTES = 2 ** 30;

/** Rejects with what git said. */
function git(cwd: string, call: string[], input = ''): Promise<Buffer> {
  return new Promise((done, fail) => {
    const options = { cwd, encoding: 'buffer', maxBuffer: MOST_OUTPUT_BYTES } as const;
    const child = execFile('git', call, options, (error, output, complaint) => {
      if (!error) return done(output);
      fail(new UsageError(codeOf(error) === 'ENOENT' ? 'git is not installed' : String(complaint).trim()));
    });
    child.stdin!.on('error', () => undefined).end(input);
  });
}

async function treeOf(folder: string, revision: string): Promise<string> {
  const call = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{tree}`];
  const tree = await git(folder, call).catch(({ message }: UsageError) => {
    const reason = message || 'git has no such revision. In a shallow clone, fetch it first';
    throw new UsageError(
      `--against ${quoted(revision)} is no file or folder, and ${message && 'no revision: '}${reason}.`,
    );
  });
  return String(tree).trim();
}

/** The paths are from `folder`. Undefined for each that is no file in the tree. */
async function readBlobs(folder: string, tree: string, paths: string[]): Promise<(Buffer | undefined)[]> {
  const names = paths.map((path) => `${tree}:./${path}\n`).join('');
  const output = await git(folder, ['cat-file', '--batch=%(objecttype) %(objectsize)', '--follow-symlinks'], names);
  let at = 0;
  return paths.map(() => {
    const start = output.indexOf('\n', at) + 1;
    const [, kind, size] = /^([a-z]+) (\d+)\n$/.exec(output.toString('utf8', at, start)) ?? [];
    at = size === undefined ? start : start + Number(size) + 1;
    return kind === 'blob' ? output.subarray(start, at - 1) : undefined;
  });
}

const mayBeOurs = (path: string): boolean =>
  isProjectFileName(path) && !path.includes('\n') && !path.split(/[/\\]/).some(isSkippedName);

/** By way of a folder on disk, so that the same files count as in the project of today. */
async function ownFiles({ folder, named }: LoadedProject, tree: string): Promise<SourceFile[]> {
  const listing = await git(folder, ['ls-tree', '-z', '--name-only', ...(named === undefined ? ['-r'] : []), tree]);
  const paths = String(listing)
    .split('\0')
    .filter((path) => path === named || mayBeOurs(path));
  const blobs = await readBlobs(folder, tree, paths);
  const copy = await mkdtemp(join(tmpdir(), 'portcullis-against-'));
  try {
    for (const [k, path] of paths.entries()) {
      if (!blobs[k]) continue;
      await mkdir(dirname(join(copy, path)), { recursive: true });
      await writeFile(join(copy, path), blobs[k]);
    }
    if (named === undefined) return await listProjectFiles(copy);
    const own = await readProjectFile(copy, named);
    return own ? [own, ...(await readCompanions(copy, named))] : [];
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

/** The files of `loaded` at that revision, with their maps. Throws a `UsageError` if there is no such revision. */
export async function filesAtRevision(loaded: LoadedProject, revision: string): Promise<SourceFile[]> {
  const { folder } = loaded;
  const tree = await treeOf(folder, revision);
  const top = resolve(folder, String(await git(folder, ['rev-parse', '--show-cdup'])).trim());
  const readOne: ReadOne = async (path) => {
    const located = resolve(folder, path);
    // What lies outside the repository has no history.
    if (!isInside(top, located) || path.includes('\n')) return anywhereFrom(folder)(path);
    if (isListing(path)) {
      const inTree = `${relative(folder, dirname(located)).replaceAll(sep, '/') || '.'}/`;
      const paths = String(
        await git(folder, ['--literal-pathspecs', 'ls-tree', '-z', '--name-only', tree, '--', inTree]),
      );
      return {
        ...listingOf(
          path,
          paths.split('\0').map((one) => basename(one)),
        ),
        revision: '',
      };
    }
    const [bytes] = await readBlobs(folder, tree, [relative(folder, located).replaceAll(sep, '/')]);
    return bytes && { ...decodeFile(path, bytes), revision: revisionOf(bytes) };
  };
  return withMapFiles(await ownFiles(loaded, tree), readOne);
}
