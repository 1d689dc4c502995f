// Everything that can be learnt from one file alone, which is what a cache keeps.
import { checkBoard, isBoard } from '../conduit/checks/check-board';
import type { ConduitDescriptor } from '../conduit/descriptor';
import { parseDocument, type ParsedDocument } from '../documents/parse/parse-document';
import { YamlPieces } from '../documents/parse/yaml-pieces';
import { Report } from '../documents/report';
import type { Diagnostic, SourceFile } from '../documents/types';
import { isMapFileName } from '../maps/readers/map-files';
import type { CatalogueEntry } from '../picture/floor/catalogue-entry';
import type { PuzzleEntry, PuzzleMention } from '../puzzles/file/entries';
import { readPuzzleFile, reportFlavourText } from '../puzzles/file/read-puzzle-file';
import { isTemplate, readTemplate, type TemplateReading } from '../templates/read-template';
import { LEVELS_KEY } from '../templates/template-schema';
import type { WrittenSettings } from '../templates/written-settings';
import { isCatalogue, readCatalogue } from './catalogue';
import { PROJECT_CODES } from './codes';
import { CATALOGUE_FILES, isNamed, PINS_FILE } from './paths';
import { checkPins } from './pins';
import { hasTemplateName, isPuzzleFile, looksLikeOurs } from './recognise';
import { settingsIn } from './settings';
import type { FileKind } from './types';

export interface FileReading extends Partial<TemplateReading> {
  file: SourceFile;
  kind: FileKind;
  diagnostics: Diagnostic[];
  /** How many more were found than kept. */
  dropped: number;
  /** Absent when it has errors. */
  board?: ConduitDescriptor;
  catalogue?: CatalogueEntry[];
  /** As a portcullis.json states it. */
  game?: string;
  /** The mentions are the file's own: definitions and prerequisites. */
  puzzles?: { puzzles: PuzzleEntry[]; mentions: PuzzleMention[] };
  /** What `rereadFile` keeps for the next reading. */
  pieces?: YamlPieces;
}

type Content = Omit<FileReading, 'file' | 'diagnostics' | 'dropped'>;

/** Recognises a file by what it holds, and runs the checks of its kind. */
function readContent(parsed: ParsedDocument, report: Report): Content {
  const { root, file, format } = parsed;
  if (!root) return { kind: looksLikeOurs(file) ? 'broken' : 'other' };
  if (isNamed(file.path, PINS_FILE)) {
    checkPins(root, report);
    return { kind: 'pins', game: settingsIn(root).game };
  }
  if (isTemplate(root)) return { kind: 'template', ...readTemplate(parsed, report) };
  if (format === 'json' && isPuzzleFile(root, file.path))
    return { kind: 'puzzles', puzzles: readPuzzleFile(root, report) };
  if (format === 'json' && isBoard(root)) return { kind: 'board', board: checkBoard(root, report) };
  if (format === 'yaml' && (isNamed(file.path, ...CATALOGUE_FILES) || isCatalogue(root))) {
    return { kind: 'catalogue', catalogue: readCatalogue(root, report) };
  }
  if (hasTemplateName(file.path) && file.text.trim() === '')
    report.add(
      PROJECT_CODES['empty-template'],
      { start: 0, end: 0 },
      `This file is empty. Levels go under ${LEVELS_KEY}.`,
    );
  reportFlavourText(root, report);
  return { kind: 'other' };
}

/** A file that is none of ours is left alone, and nothing in the game's catalogue should stop a designer. */
function parserDiagnostics({ diagnostics }: ParsedDocument, kind: FileKind): Diagnostic[] {
  if (kind === 'other') return [];
  if (kind !== 'catalogue') return diagnostics;
  const { code, severity } = PROJECT_CODES['catalogue-repeat'];
  return diagnostics.map((diagnostic) =>
    diagnostic.code === 'duplicate-key' ? { ...diagnostic, code, severity } : diagnostic,
  );
}

export function readFile(file: SourceFile, pieces?: YamlPieces): FileReading {
  // A map is read with the legend of the level that names it.
  if (isMapFileName(file.path) && !looksLikeOurs(file)) return { file, kind: 'other', diagnostics: [], dropped: 0 };
  const parsed = parseDocument(file, pieces);
  const report = new Report(file);
  const content = readContent(parsed, report);
  const diagnostics = [...parserDiagnostics(parsed, content.kind), ...report.diagnostics];
  return { file, ...content, diagnostics, dropped: content.kind === 'other' ? 0 : parsed.dropped + report.dropped };
}

/** For a file that is being typed in: gives what `readFile` does, from only the levels that changed. Spoils `before`. */
export function rereadFile(file: SourceFile, before?: FileReading): FileReading {
  const pieces = before?.pieces ?? new YamlPieces(LEVELS_KEY);
  return { ...readFile(file, pieces), pieces };
}

/** Empty for a level that the file does not name. */
export const writtenIn = (reading: FileReading | undefined, level: number): WrittenSettings =>
  reading?.levels?.find(({ entry }) => entry.level === level)?.written() ?? {};
