// No `--out` writes over a project's source. `main.ts` asks before any command runs.
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { isEditorMapFile } from '../../shared/documents/limits';
import type { SourceFile } from '../../shared/documents/types';
import { imagesNamedBy } from '../../shared/maps/readers/map-files';
import { mapFormatOf } from '../../shared/maps/readers/read-areas';
import { readFile } from '../../shared/project/read-file';
import { hasOurName, looksLikeOurs } from '../../shared/project/recognise';
import { boardFilesIn } from '../../shared/project/link-boards';
import { mapFilesIn, programFilesIn, tilesetsIn } from '../../shared/templates/named-files';
import { anywhereFrom, readMapFiles } from '../files/map-files';
import { readProjectFile } from '../files/project-files';
import { isProjectFileName } from '../files/project-paths';
import { UsageError } from '../terminal/exit-status';
import { readOwnFiles } from './load-project';

const realPathOf = (path: string): Promise<string | undefined> => realpath(path).catch(() => undefined);

/** What the command was given to read: its arguments that are called `file` or `path`. */
const inputsOf = (command: Command): string[] =>
  command.registeredArguments.flatMap((argument, k) =>
    ['file', 'path'].includes(argument.name())
      ? ((command.processedArgs[k] as string | string[] | undefined) ?? [])
      : [],
  );

/** A result begins with a heading in words, or as JSON. */
const RESULT_START = /^(?:.*\p{L}{2}[:,]? \S|[[{]\s*(?:"|$))/u;

/** A map or a floor that somebody drew or wrote, unlike the floors that commands print with their proofs. */
function isDrawn({ path, text }: SourceFile): boolean {
  const format = mapFormatOf(path, text);
  if (format === 'text') return /[@#]/.test(text) && !RESULT_START.test(text.trimStart().split('\n', 1)[0]!);
  return format !== undefined || (text.includes('"stairsDown"') && !text.includes('"proof"'));
}

/** Goes by the file itself, since it may belong to a project that the command never opens. */
async function isSource(path: string): Promise<boolean> {
  if (isEditorMapFile(path)) return true;
  const file = await readProjectFile(dirname(path), basename(path));
  if (file && isDrawn(file)) return true;
  if (!file || !(isProjectFileName(path) || looksLikeOurs(file))) return false;
  const { kind, board } = readFile(file);
  // A generated board is itself a result, and is made again from its id.
  return kind === 'other' ? hasOurName(path) : !board?.generatorVersion;
}

/** An image or a script looks like any other, so only the template or map that names it can tell. */
async function namedBy(path: string): Promise<string[]> {
  const { folder, files } = await readOwnFiles(path).catch(() => ({ folder: '', files: [] }));
  const first = files.flatMap((file) =>
    mapFormatOf(file.path, file.text) ? file.path : [...mapFilesIn(file), ...tilesetsIn(file), ...boardFilesIn(file)],
  );
  const maps = await readMapFiles(first, anywhereFrom(folder));
  const named = [...maps.flatMap((map) => [map.path, ...imagesNamedBy(map)]), ...files.flatMap(programFilesIn)];
  return named.map((name) => resolve(folder, name));
}

/** Any of them may be the template of a project that the command never opens. */
async function yamlFilesAbove(path: string): Promise<string[]> {
  const folder = dirname(path);
  if (folder === path) return [];
  const names = (await readdir(folder).catch(() => [])).filter((name) => /\.ya?ml$/i.test(name));
  return [...names.map((name) => resolve(folder, name)), ...(await yamlFilesAbove(folder))];
}

export async function refuseToReplaceSource(command: Command): Promise<void> {
  const { out, legend } = command.opts<{ out?: string; legend?: string }>();
  const target = out && (await realPathOf(out));
  if (!target || !(await stat(target)).isFile()) return;
  const given = inputsOf(command);
  const named: string[][] = [];
  for (const path of [...given, ...(await yamlFilesAbove(target))]) named.push(await namedBy(path));
  const inputs = await Promise.all([given, ...named, legend ?? []].flat().map(realPathOf));
  if (inputs.includes(target) || (await isSource(out)) || (await isSource(target))) {
    throw new UsageError(`--out would replace ${out}, which is part of the project. Choose another name.`);
  }
}
