import type { ConduitDescriptor } from '../conduit/descriptor';
import type { Diagnostic, SourceFile } from '../documents/types';
import type { Art } from '../picture/art/art';
import type { CatalogueEntry } from '../picture/floor/catalogue-entry';
import type { PuzzleFile, PuzzleMention } from '../puzzles/file/entries';
import type { Template } from '../templates/template';

/** `broken` looks like ours, and did not parse; `other` is none of ours. */
export type FileKind = 'template' | 'puzzles' | 'catalogue' | 'board' | 'pins' | 'broken' | 'other';

export interface Catalogue {
  path: string;
  entries: CatalogueEntry[];
}

export interface Project {
  files: (SourceFile & { kind: FileKind })[];
  templates: Template[];
  puzzleFiles: PuzzleFile[];
  /** The board files that have no errors. */
  boards: { path: string; board: ConduitDescriptor }[];
  /** Each tileset that a template names, if it can be read. */
  tilesets: Art[];
  catalogues: Catalogue[];
  puzzleMentions: PuzzleMention[];
  diagnostics: Diagnostic[];
}
