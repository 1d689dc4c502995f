import type { Diagnostic, SourceFile, Span } from '../documents/types';
import type { PuzzleDefinition } from '../puzzles/definition';
import type { LevelSettings } from '../templates/settings';

/** `broken` did not parse; `other` parsed, and is none of ours. */
export type FileKind = 'template' | 'puzzles' | 'catalogue' | 'board' | 'pins' | 'broken' | 'other';

export interface WrittenSetting {
  span: Span;
  line: number;
  /** The anchor that the value is shared through, if any. */
  anchor?: string;
}

export interface LevelEntry {
  level: number;
  /** From the level's number to the end of its block. */
  span: Span;
  /** Absent when an error touches the level. */
  settings?: LevelSettings;
  /** The errors that touch it, which may lie in a block that it shares. */
  errors?: Diagnostic[];
  /** Each key that the text holds, blocks included, by dotted path inside the level: `door_rules.styles.0.weight`. */
  written: Record<string, WrittenSetting>;
}

export interface Template {
  path: string;
  levels: LevelEntry[];
  /** The files found beside it. */
  puzzlesPath?: string;
  cataloguePath?: string;
}

export interface PuzzleEntry {
  /** Its place in the `puzzles` array. */
  index: number;
  /** As far as the text gives them, so that a puzzle with errors can still be listed. */
  id: string;
  name: string;
  span: Span;
  /** Absent when an error touches the puzzle. */
  definition?: PuzzleDefinition;
}

export interface PuzzleFile {
  path: string;
  puzzles: PuzzleEntry[];
}

export type Rgb = readonly [number, number, number];

export interface CatalogueEntry {
  id: string;
  /** The top-level key that holds it, such as `monsters` or `map_features`. */
  section: string;
  glyph?: string;
  colour?: Rgb;
  description?: string;
  /** Set on the map features that are doors, and on the items that are keys. */
  use?: 'door' | 'key';
  /** On a door: the key that the catalogue pairs it with. */
  requiredKey?: string;
}

export interface Catalogue {
  path: string;
  entries: CatalogueEntry[];
}

/** One place where a puzzle's id is written, without its quotes. */
export interface PuzzleMention {
  /** The puzzle file that the id belongs to. */
  puzzlesPath: string;
  id: string;
  file: string;
  span: Span;
  role: 'definition' | 'prerequisite' | 'level';
  /** Set when the role is `level`. */
  level?: number;
}

export interface Project {
  files: (SourceFile & { kind: FileKind })[];
  templates: Template[];
  puzzleFiles: PuzzleFile[];
  catalogues: Catalogue[];
  puzzleMentions: PuzzleMention[];
  diagnostics: Diagnostic[];
}
