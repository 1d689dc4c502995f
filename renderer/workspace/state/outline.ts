import type { Diagnostic, Span } from '../../../shared/documents/types';
import type { MapProblem } from '../../../shared/maps/drawing/problems';
import type { Sketch } from '../../../shared/maps/legend/apply-legend';
import type { Expectation } from '../../../shared/templates/expectations';
import type { KeyJourney } from '../../../shared/templates/key-journeys';
import type { FloorSpec } from '../../../shared/templates/spec';
import type { Art } from '../../../shared/picture/art/art';
import type { CatalogueEntry } from '../../../shared/picture/floor/catalogue-entry';
import type { FileKind } from '../../../shared/project/types';
import type { PuzzleFile, PuzzleMention } from '../../../shared/puzzles/file/entries';
import type { PuzzleKey } from '../../../shared/puzzles/graph';
import type { WrittenSetting } from '../../../shared/templates/template';
import type { ArtPlace } from '../../../shared/maps/drawing/art-places';

/** Tells a level from those of every template. */
export const levelKey = (templatePath: string | undefined, level: number): string => `${level}:${templatePath}`;

export interface LevelOutline {
  level: number;
  name?: string;
  span: Span;
  /** Changes whenever its floors may have. No two levels have the same. */
  revision: number;
  /** False when an error touches it. */
  usable: boolean;
  /** Its features in a few words. */
  summary: string;
}

export interface TemplateOutline {
  path: string;
  isYarl: boolean;
  levels: LevelOutline[];
  puzzlesPath?: string;
  keyJourneys: KeyJourney[];
  puzzleKeys: PuzzleKey[];
}

/** The project without its bulk, which stays in the analysis worker. */
export interface Outline {
  kinds: Map<string, FileKind>;
  /** While a file does not parse, its last good outline stands, with spans that may be out of date. */
  templates: TemplateOutline[];
  puzzleFiles: PuzzleFile[];
  puzzleMentions: PuzzleMention[];
  diagnostics: Diagnostic[];
}

export interface LevelDetail {
  templatePath: string;
  level: number;
  /** As in `LevelOutline`. Absent for a level that the file does not name. */
  revision?: number;
  name?: string;
  expect?: Expectation[];
  /** The last good one while `problem` is set; the same object for as long as its content is. */
  spec?: FloorSpec;
  /** Why the text as it stands gives no floor. */
  problem?: string;
  mapProblems?: MapProblem[];
  /** As much as could be made of a map that has errors. */
  sketch?: Sketch;
  /** Where to find its map's own art. */
  artPlaces?: ArtPlace[];
  /** False for a level that the file does not name, which gets the defaults. */
  named: boolean;
  written: Record<string, WrittenSetting>;
  catalogue: CatalogueEntry[];
  art?: Art;
}

/** As the worker sends it. A tileset's pictures and a map are large, so they cross only when the window lacks them. */
export type LevelAnswer = Omit<LevelDetail, 'art' | 'spec'> & { art?: Art | 'held'; spec?: FloorSpec | 'held' };

export const EMPTY_OUTLINE: Outline = {
  kinds: new Map(),
  templates: [],
  puzzleFiles: [],
  puzzleMentions: [],
  diagnostics: [],
};
