// Gives each puzzle whose `conduitData` names a board file that board.
import type { ConduitDescriptor } from '../conduit/descriptor';
import { suggesterFor } from '../documents/nearest';
import { itemsOf, nodeAt, stringOf } from '../documents/nodes';
import { parseDocument } from '../documents/parse/parse-document';
import { asGuess, refusalFor, replaceWith, Report } from '../documents/report';
import type { SourceFile } from '../documents/types';
import { quoted, shown } from '../documents/wording';
import { InputError } from '../input-error';
import { pathFrom, pathTo } from '../maps/readers/map-files';
import { PUZZLE_CODES } from '../puzzles/file/codes';
import type { PuzzleEntry } from '../puzzles/file/entries';
import type { FileReading } from './read-file';
import type { Project } from './types';

/** The board files that a puzzle file names, for hosts that read ahead of the checks. */
export function boardFilesIn(file: SourceFile): string[] {
  if (!/"conduitData"/i.test(file.text) || !/"board"/i.test(file.text)) return [];
  const puzzles = itemsOf(nodeAt(parseDocument(file).root, 'puzzles'));
  const names = puzzles.flatMap((puzzle) => stringOf(nodeAt(puzzle, 'conduitData', 'board')) ?? []);
  return [...new Set(names.map((name) => pathFrom(file.path, name)))];
}

function whyUnusable({ kind, file, diagnostics }: FileReading): string {
  if (file.unreadable) return `cannot be read. ${file.unreadable.message}`;
  const error = diagnostics.find(({ severity }) => severity === 'error');
  const isBoard = kind === 'board' || kind === 'broken';
  return isBoard && error ? `cannot be played. Its line ${error.line}: ${error.message}` : 'is not a Conduit board.';
}

/** A puzzle whose board is missing or has errors loses its definition, so no floor is proved with it. */
export function withBoards(reading: FileReading, all: readonly FileReading[]): FileReading {
  const { file, puzzles } = reading;
  if (!puzzles?.puzzles.some(({ boardFile }) => boardFile)) return reading;
  const report = new Report(file);
  const byPath = new Map(all.map((other) => [other.file.path, other]));
  const suggest = suggesterFor(
    all.flatMap((other) => (other.kind === 'board' ? pathTo(file.path, other.file.path) : [])),
  );

  const link = (entry: PuzzleEntry): PuzzleEntry => {
    if (!entry.boardFile) return entry;
    const { definition, ...rest } = entry;
    const { name, span } = entry.boardFile;
    const named = byPath.get(pathFrom(file.path, name));
    if (named?.board) return definition ? { ...rest, definition: { ...definition, conduitBoard: named.board } } : rest;
    const near = named ? undefined : suggest(name);
    const message = named
      ? `The board ${quoted(name)} ${whyUnusable(named)}`
      : `The project has no board file ${quoted(name)}.${near ? ` Did you mean ${shown(near)}?` : ''}`;
    const fix = near ? asGuess(replaceWith(span, JSON.stringify(near))) : undefined;
    report.add(PUZZLE_CODES['unusable-board'], span, message, fix);
    return rest;
  };
  return {
    ...reading,
    puzzles: { ...puzzles, puzzles: puzzles.puzzles.map(link) },
    diagnostics: [...reading.diagnostics, ...report.diagnostics],
    dropped: reading.dropped + report.dropped,
  };
}

/** Throws an `InputError` that says why, if the file holds no sound board. */
export function boardAt({ boards, files, diagnostics }: Project, path: string): ConduitDescriptor {
  const found = boards.find((other) => other.path === path);
  if (found) return found.board;
  const errors = diagnostics.filter(({ file, severity }) => file === path && severity === 'error');
  if (errors.length > 0) throw refusalFor(`${path} has errors:`, errors);
  const isThere = files.some((file) => file.path === path);
  throw new InputError(isThere ? `${path} is not a Conduit board.` : `The project has no file ${path}.`);
}
