import type { Diagnostic, SourceFile } from '../documents/types';
import { linkTemplate, type Neighbours } from './link-template';
import { listedDiagnostics, withListedErrors } from './listed-diagnostics';
import { CATALOGUE_FILES, folderOf, isNamed, PUZZLES_FILE } from './paths';
import { readFile, type FileReading } from './read-file';
import type { Project } from './types';

/** Pass the same one to every call: a file that has not changed is not parsed again. */
export type AnalysisCache = Map<string, FileReading>;

export const createAnalysisCache = (): AnalysisCache => new Map();

function readThrough(cache: AnalysisCache, file: SourceFile): FileReading {
  const kept = cache.get(file.path);
  const isSame =
    kept?.file.text === file.text &&
    kept.file.encoding === file.encoding &&
    kept.file.unreadable?.message === file.unreadable?.message;
  const reading = isSame ? { ...kept, file } : readFile(file);
  cache.set(file.path, reading);
  return reading;
}

function neighboursByFolder(readings: FileReading[]): Map<string, Neighbours> {
  const byFolder = new Map<string, Neighbours>();
  for (const reading of readings) {
    const { path } = reading.file;
    const neighbours = byFolder.get(folderOf(path)) ?? {};
    if (isNamed(path, ...CATALOGUE_FILES)) neighbours.catalogue ??= reading;
    if (isNamed(path, PUZZLES_FILE)) neighbours.puzzles ??= reading;
    byFolder.set(folderOf(path), neighbours);
  }
  return byFolder;
}

const byPlace = (a: Diagnostic, b: Diagnostic): number => a.span.start - b.span.start;

function examine(files: SourceFile[], cache: AnalysisCache) {
  const readings = files.map((file) => readThrough(cache, file));
  const paths = new Set(files.map(({ path }) => path));
  for (const path of cache.keys()) if (!paths.has(path)) cache.delete(path);

  const neighbours = neighboursByFolder(readings);
  const links = readings.map(
    (reading) => reading.levels && linkTemplate(reading, neighbours.get(folderOf(reading.file.path))!),
  );
  const found = readings.map(({ diagnostics }, k) => [...diagnostics, ...(links[k]?.diagnostics ?? [])].sort(byPlace));
  return { readings, links, found };
}

/** For each file, its diagnostics with the fixable ones that are too many to list. */
export const diagnosticsToFix = (files: SourceFile[], cache: AnalysisCache): Diagnostic[][] =>
  examine(files, cache).found;

/**
 * Reads and checks a project's files. The result is plain data, and no input makes it throw.
 * Diagnostics come in the order of the files, and of the text within each.
 */
export function analyseProject(files: SourceFile[], cache = createAnalysisCache()): Project {
  const { readings, links, found } = examine(files, cache);
  const diagnostics = readings.flatMap(({ file, dropped }, k) =>
    listedDiagnostics(file.path, found[k]!, dropped + (links[k]?.dropped ?? 0)),
  );
  const listed = new Set(diagnostics);
  return {
    files: readings.map(({ file, kind }) => ({ ...file, kind })),
    templates: links.flatMap((link) => (link ? withListedErrors(link.template, listed) : [])),
    puzzleFiles: readings.flatMap(({ file, puzzles }) =>
      puzzles ? { path: file.path, puzzles: puzzles.puzzles } : [],
    ),
    catalogues: readings.flatMap(({ file, catalogue }) => (catalogue ? { path: file.path, entries: catalogue } : [])),
    puzzleMentions: readings.flatMap(({ puzzles }, k) => puzzles?.mentions ?? links[k]?.mentions ?? []),
    diagnostics,
  };
}
