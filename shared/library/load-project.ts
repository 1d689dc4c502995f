import type { ConduitDescriptor } from '../conduit/descriptor';
import { listed } from '../documents/wording';
import { decodeFile } from '../documents/encoding';
import type { FloorData } from '../floor/floor-data';
import { sourceOf } from '../sources/source';
import type { Source } from '../sources/sourced-floor';
import { InputError } from '../input-error';
import { analyseProject } from '../project/analyse-project';
import { floorSpecFor } from '../project/floor-spec';
import { withProofs } from '../project/level-verdicts';
import { causesFirst } from '../project/listed-diagnostics';
import { boardAt } from '../project/link-boards';
import type { PuzzleDefinition } from '../puzzles/definition';
import { bytesOf, seedOf, type Bytes } from './arguments';
import { namesOf } from '../templates/level-name';

export interface Diagnostic {
  file: string;
  /** From 1. */
  line: number;
  /** From 1. */
  column: number;
  severity: 'error' | 'warning' | 'info';
  code: string;
  message: string;
}

export interface LoadedProject {
  /** What `portcullis validate` reports. */
  readonly diagnostics: Diagnostic[];
  readonly templates: { path: string; levels: number[]; levelNames?: Record<string, string> }[];
  /**
   * The floor that the editor shows. `template` is needed when there are several. Throws an `InputError` if the
   * level has errors; those of other levels do not matter.
   */
  generateFloor(level: number, seed: string | number, template?: string): FloorData;
  /** The puzzles that have no errors. `file` is needed when there are several puzzle files. */
  puzzles(file?: string): PuzzleDefinition[];
}

export interface ProjectBoards {
  /** The Conduit board in a file. Throws an `InputError` if it has errors. */
  board(file: string): ConduitDescriptor;
}

function choose<File extends { path: string }>(files: File[], path: string | undefined, kind: string): File {
  const [chosen, ...others] = files.filter((file) => path === undefined || file.path === path);
  if (chosen && others.length === 0) return chosen;
  if (files.length === 0) throw new InputError(`The project has no ${kind} that can be read. See its diagnostics.`);
  const paths = files.map((file) => file.path);
  throw new InputError(`Name the ${kind} to use: ${listed(paths, 'or')}.`);
}

function decodeFiles(files: Record<string, string | Bytes>) {
  if (Object.prototype.toString.call(files) !== '[object Object]') {
    throw new InputError('Give the files as an object of paths to their content, such as { "levels.yaml": text }.');
  }
  return Object.entries(files).map(([path, content]) => {
    const rule = `The content of ${path} must be text or bytes.`;
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : bytesOf(content, rule);
    return decodeFile(path.replaceAll('\\', '/'), bytes);
  });
}

/** Reads and validates a project's files, given by path as text or bytes. Mistakes in them become diagnostics. */
export function loadProject(files: Record<string, string | Bytes>): LoadedProject & ProjectBoards {
  const project = analyseProject(decodeFiles(files));
  let diagnostics: Diagnostic[] | undefined;
  /** Of the level that was asked for last, since preparing one can take longer than its floors. */
  let last: { path: string; level: number; source: Source } | undefined;
  return {
    // On demand, so that a game that only wants floors waits for no proofs.
    get diagnostics() {
      return (diagnostics ??= causesFirst(withProofs(project).diagnostics).map(
        ({ file, line, column, severity, code, message }) => ({
          file,
          line,
          column,
          severity,
          code,
          message,
        }),
      ));
    },
    templates: project.templates.map(({ path, levels }) => ({
      path,
      levels: levels.map(({ level }) => level),
      ...namesOf(levels),
    })),
    generateFloor(level, seed, template) {
      if (!Number.isSafeInteger(level)) throw new InputError('A level is a whole number.');
      const { path } = choose(project.templates, template?.replaceAll('\\', '/'), 'level template');
      if (last?.path !== path || last.level !== level)
        last = { path, level, source: sourceOf(floorSpecFor(project, path, level)) };
      // A copy, since floors share what the level fixes, and a game may change its own.
      return structuredClone(last.source(seedOf(seed)).data());
    },
    board: (file) => structuredClone(boardAt(project, String(file).replaceAll('\\', '/'))),
    puzzles(file) {
      if (file === undefined && project.puzzleFiles.length === 0) return [];
      const { puzzles } = choose(project.puzzleFiles, file?.replaceAll('\\', '/'), 'puzzle file');
      // A copy, since the floors depend on these.
      return structuredClone(puzzles.flatMap(({ definition }) => definition ?? []));
    },
  };
}
