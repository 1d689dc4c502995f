import { listed } from '../documents/wording';
import { decodeFile } from '../documents/encoding';
import type { Diagnostic } from '../documents/types';
import type { FloorData } from '../dungeon/floor-data';
import { generateFloor, toFloorData } from '../dungeon/generate';
import { InputError } from '../input-error';
import { analyseProject } from '../project/analyse-project';
import { floorSpecFor } from '../project/floor-spec';
import type { PuzzleDefinition } from '../puzzles/definition';

export interface LoadedProject {
  /** What `portcullis validate` reports. */
  readonly diagnostics: Diagnostic[];
  readonly templates: { path: string; levels: number[] }[];
  /**
   * The floor that the editor shows. `template` is needed when there are several. Throws an `InputError` if the
   * level has errors; those of other levels do not matter.
   */
  generateFloor(level: number, seed: string | number, template?: string): FloorData;
  /** The puzzles that have no errors. `file` is needed when there are several puzzle files. */
  puzzles(file?: string): PuzzleDefinition[];
}

function choose<File extends { path: string }>(files: File[], path: string | undefined, kind: string): File {
  const [chosen, ...others] = files.filter((file) => path === undefined || file.path === path);
  if (chosen && others.length === 0) return chosen;
  if (files.length === 0) throw new InputError(`The project has no ${kind} that can be read. See its diagnostics.`);
  const paths = files.map((file) => file.path);
  throw new InputError(`Name the ${kind} to use: ${listed(paths, 'or')}.`);
}

/** Reads and validates a project's files, given by path as text or bytes. Mistakes in them become diagnostics. */
export function loadProject(files: Record<string, string | Uint8Array>): LoadedProject {
  const project = analyseProject(
    Object.entries(files).map(([path, content]) =>
      decodeFile(path.replaceAll('\\', '/'), typeof content === 'string' ? new TextEncoder().encode(content) : content),
    ),
  );
  return {
    diagnostics: project.diagnostics,
    templates: project.templates.map(({ path, levels }) => ({ path, levels: levels.map(({ level }) => level) })),
    generateFloor(level, seed, template) {
      if (!Number.isSafeInteger(level)) throw new InputError('A level is a whole number.');
      if (seed === '' || !['string', 'number'].includes(typeof seed)) {
        throw new InputError('A seed is a number, or any text but the empty one.');
      }
      const { path } = choose(project.templates, template?.replaceAll('\\', '/'), 'level template');
      return toFloorData(generateFloor(floorSpecFor(project, path, level), String(seed)));
    },
    puzzles(file) {
      if (file === undefined && project.puzzleFiles.length === 0) return [];
      const { puzzles } = choose(project.puzzleFiles, file?.replaceAll('\\', '/'), 'puzzle file');
      return puzzles.flatMap(({ definition }) => definition ?? []);
    },
  };
}
