import type { Diagnostic, SourceFile } from '../documents/types';
import { folderOf } from '../maps/readers/map-files';
import { checkOverrides } from './check-overrides';
import { withBoards } from './link-boards';
import { linkTemplate, type Neighbours } from './link-template';
import { byPlace, listedDiagnostics, withDiagnostics, withListedErrors } from './listed-diagnostics';
import { CATALOGUE_FILES, isNamed, PUZZLES_FILE } from './paths';
import { withoutProgramSettings } from './program-settings';
import { ProjectMaps, type MapCache } from './project-maps';
import { readFile, rereadFile, type FileReading } from './read-file';
import type { Project } from './types';
import { isAboutYarl, isForYarl } from './yarl';

/** Pass the same one to every call: a file that has not changed is not parsed again. */
export interface AnalysisCache {
  files: Map<string, FileReading>;
  maps: MapCache;
  read: (file: SourceFile, before?: FileReading) => FileReading;
}

export const createAnalysisCache = (): AnalysisCache => ({
  files: new Map(),
  maps: new Map(),
  read: (file) => readFile(file),
});

/** Reads only the levels that changed. The spans in a project hold only until the next analysis. */
export const createTypingCache = (): AnalysisCache => ({ ...createAnalysisCache(), read: rereadFile });

export function readThrough(cache: AnalysisCache, file: SourceFile): FileReading {
  const kept = cache.files.get(file.path);
  const isSame =
    kept?.file.text === file.text &&
    kept.file.encoding === file.encoding &&
    kept.file.unreadable?.message === file.unreadable?.message;
  const reading = isSame ? { ...kept, file } : cache.read(file, kept);
  cache.files.set(file.path, reading);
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

/** What the nearest portcullis.json above a file says, of those that name a game. */
function statedGame(path: string, stating: FileReading[]): string | undefined {
  const above = stating.filter(({ file }) => path.startsWith(folderOf(file.path)));
  return above.toSorted((a, b) => b.file.path.length - a.file.path.length)[0]?.game;
}

function examine(files: SourceFile[], cache: AnalysisCache, outerGame?: string) {
  const alone = files.map((file) => readThrough(cache, file));
  const readings = alone.map((reading) => withBoards(reading, alone));
  const paths = new Set(files.map(({ path }) => path));
  for (const path of cache.files.keys()) if (!paths.has(path)) cache.files.delete(path);

  const neighbours = neighboursByFolder(readings);
  const stating = readings.filter(({ game }) => game !== undefined);
  const maps = new ProjectMaps(files, cache.maps);
  const links = readings.map((reading) => {
    if (!reading.levels) return undefined;
    const { path } = reading.file;
    const beside = neighbours.get(folderOf(path))!;
    const isYarl = isForYarl(path, statedGame(path, stating) ?? outerGame, beside.catalogue?.catalogue);
    return { ...linkTemplate(reading, beside, isYarl, maps), isYarl };
  });
  maps.forgetUnused();
  const found = readings.map((reading, k) => {
    const own = withoutProgramSettings(reading).filter((diagnostic) => links[k]?.isYarl || !isAboutYarl(diagnostic));
    return [...own, ...(links[k]?.diagnostics ?? [])].sort(byPlace);
  });
  return { readings, links, found, tilesets: [...maps.tilesets] };
}

/** For each file, its diagnostics with the fixable ones that are too many to list. */
export const diagnosticsToFix = (files: SourceFile[], cache: AnalysisCache): Diagnostic[][] =>
  examine(files, cache).found;

/**
 * Reads and checks a project's files. The result is plain data, and no input makes it throw.
 * Diagnostics come in the order of the files, and of the text within each.
 * `outerGame` is the game of a larger project that these files are part of.
 */
export function analyseProject(files: SourceFile[], cache = createAnalysisCache(), outerGame?: string): Project {
  const { readings, links, found, tilesets } = examine(files, cache, outerGame);
  const diagnostics = readings.flatMap(({ file, dropped }, k) =>
    listedDiagnostics(file.path, found[k]!, dropped + (links[k]?.dropped ?? 0)),
  );
  const listed = new Set(diagnostics);
  const project = {
    files: readings.map(({ file, kind }) => ({ ...file, kind })),
    templates: links.flatMap((link) => (link ? withListedErrors(link.template, listed) : [])),
    puzzleFiles: readings.flatMap(({ file, puzzles }) =>
      puzzles ? { path: file.path, puzzles: puzzles.puzzles } : [],
    ),
    boards: readings.flatMap(({ file, board }) => (board ? { path: file.path, board } : [])),
    tilesets,
    catalogues: readings.flatMap(({ file, catalogue }) => (catalogue ? { path: file.path, entries: catalogue } : [])),
    puzzleMentions: readings.flatMap(({ puzzles }, k) => puzzles?.mentions ?? links[k]?.mentions ?? []),
    diagnostics,
  };
  return withDiagnostics(
    project,
    readings.flatMap((reading) => checkOverrides(project, reading)),
  );
}
