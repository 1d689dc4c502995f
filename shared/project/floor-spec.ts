import { DOCUMENT_CODES } from '../documents/codes';
import { refusalFor } from '../documents/report';
import type { Diagnostic } from '../documents/types';
import { folderOf } from '../maps/readers/map-files';
import type { FloorSpec, ProgramSpec } from '../templates/spec';
import { puzzlesOn } from '../floor/floor-puzzles';
import { InputError } from '../input-error';
import type { RoomDrawing } from '../maps/room-drawing';
import type { Art } from '../picture/art/art';
import type { CatalogueEntry } from '../picture/floor/catalogue-entry';
import { foldCase, type PuzzleDefinition } from '../puzzles/definition';
import type { PuzzleEntry } from '../puzzles/file/entries';
import { arrivalAt } from '../templates/key-journeys';
import type { GeneratorSettings } from '../templates/generator-block';
import { DEFAULT_SETTINGS } from '../templates/resolve-level';
import type { LevelSettings } from '../templates/settings';
import type { Template } from '../templates/template';
import { TILESET_CODES } from '../templates/tileset-setting';
import { isCutShortNotice } from './listed-diagnostics';
import { parseErrorsIn } from './named-file';
import { fileNameOf, isNamed, PUZZLES_FILE } from './paths';
import { indexPuzzles } from './puzzle-ids';
import type { Project } from './types';
import { levelTitle } from '../templates/level-name';

export const errorsIn = (project: Project, path: string): Diagnostic[] =>
  project.diagnostics.filter(({ file, severity }) => file === path && severity === 'error');

/** Throws an `InputError` that says why, if the file is no template. */
export function templateAt(project: Project, path: string): Template {
  const template = project.templates.find((candidate) => candidate.path === path);
  if (template) return template;
  const kind = project.files.find((file) => file.path === path)?.kind;
  const errors = parseErrorsIn(project, path);
  if (errors.length > 0) throw refusalFor(`${path} cannot be read:`, errors);
  throw new InputError(
    kind ? `${path} is not a level template: it has no level_overrides.` : `The project has no file ${path}.`,
  );
}

/** In the order of their file. */
function puzzlesFor(
  settings: LevelSettings,
  all: PuzzleEntry[],
  drawings: (RoomDrawing | undefined)[],
): PuzzleDefinition[] {
  const named = [settings, ...settings.special_rooms].flatMap((scope) => [
    ...scope.puzzles,
    ...(scope.door_rules?.puzzle.ids ?? []),
  ]);
  const ofGates = settings.progression.gates.flatMap(({ puzzle, reward_of }) => puzzle ?? reward_of ?? []);
  const wanted = [...named, ...ofGates, ...drawings.flatMap((drawing) => (drawing ? puzzlesOn(drawing.plan) : []))];
  if (wanted.length === 0) return [];
  const byId = indexPuzzles(all);
  const found = new Set<PuzzleEntry>();
  for (const id of wanted) {
    const puzzle = byId.get(foldCase(id));
    if (!puzzle || found.has(puzzle)) continue;
    found.add(puzzle);
    if (puzzle.definition?.prerequisiteId !== undefined) wanted.push(puzzle.definition.prerequisiteId);
  }
  return [...found].sort((a, b) => a.span.start - b.span.start).flatMap(({ definition }) => definition ?? []);
}

const HIDING_NOTHING: string[] = [DOCUMENT_CODES['utf-16'].code, TILESET_CODES['bad-tileset'].code];

/** Errors outside every level, such as a misspelt `level_overrides`, may be hiding the one that was asked for. */
function refuseIfHidden(project: Project, template: Template, level: number): void {
  if (template.sharedErrors?.length) throw refusalFor(`Level ${level} has errors:`, template.sharedErrors);
  const placed = new Set(template.levels.flatMap(({ errors = [] }) => errors.map(({ span }) => span.start)));
  const loose = errorsIn(project, template.path).filter(
    ({ span, code }) => !placed.has(span.start) && !HIDING_NOTHING.includes(code),
  );
  // Such an error may also be among those that are too many to list.
  const notice = project.diagnostics.find((found) => found.file === template.path && isCutShortNotice(found));
  if (notice && placed.size > 0) loose.push(notice);
  if (loose.length > 0)
    throw refusalFor(`${template.path} does not name level ${level}, and has errors that may hide it:`, loose);
}

/** Undefined for a level that is drawn, or that Portcullis generates. */
export function generatorOf(template: Template, level: number): GeneratorSettings | undefined {
  const entry = template.levels.find((candidate) => candidate.level === level);
  return entry?.map ? undefined : (entry?.generator ?? template.generator);
}

function programFor(
  project: Project,
  template: Template,
  level: number,
  settingsInText: LevelSettings,
): ProgramSpec | undefined {
  const generator = generatorOf(template, level);
  if (!generator) return undefined;
  const { path, text } = project.files.find((file) => file.path === template.path)!;
  const folder = folderOf(path);
  const hasPuzzlesFile = project.files.some(
    (file) => folderOf(file.path) === folder && isNamed(file.path, PUZZLES_FILE),
  );
  return { ...generator, folder, template: { name: fileNameOf(path), text }, settingsInText, hasPuzzlesFile };
}

/**
 * What the generator needs for one level. A level that the file does not name gets the defaults.
 * Throws an `InputError` that lists the errors that touch the level; those of other levels do not stop it.
 */
export function floorSpecFor(project: Project, templatePath: string, level: number): FloorSpec {
  const template = templateAt(project, templatePath);
  const entry = template.levels.find((candidate) => candidate.level === level);
  if (!entry) refuseIfHidden(project, template, level);
  else if (!entry.settings) throw refusalFor(`${levelTitle(entry)} has errors:`, entry.errors ?? []);

  const settings = entry?.settings ?? DEFAULT_SETTINGS;
  const puzzles = project.puzzleFiles.find(({ path }) => path === template.puzzlesPath)?.puzzles ?? [];
  const { map, roomDrawings, switches = template.switches } = entry ?? {};
  const program = programFor(project, template, level, settings);
  return {
    level,
    settings,
    // A program may put any puzzle on its floors.
    puzzles: program
      ? puzzles.flatMap(({ definition }) => definition ?? [])
      : puzzlesFor(settings, puzzles, [map, ...(roomDrawings ?? [])]),
    ...(map && { map }),
    ...(roomDrawings && { roomDrawings }),
    ...(program && { program }),
    ...(template.keys.length > 0 && { keys: template.keys }),
    ...(switches && { switches }),
    ...arrivalAt(template, level),
  };
}

/** Empty when the template has no catalogue beside it. */
export function catalogueFor(project: Project, templatePath: string): CatalogueEntry[] {
  const template = project.templates.find(({ path }) => path === templatePath);
  return project.catalogues.find(({ path }) => path === template?.cataloguePath)?.entries ?? [];
}

/** Undefined where the level has no tileset, or one that cannot be read. */
export function artFor(project: Project, templatePath: string, level: number): Art | undefined {
  const template = project.templates.find(({ path }) => path === templatePath);
  const wanted = template?.levels.find((entry) => entry.level === level)?.tilesetPath ?? template?.tilesetPath;
  return project.tilesets.find(({ path }) => path === wanted);
}
