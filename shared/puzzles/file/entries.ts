import type { Span } from '../../documents/types';
import type { PuzzleDefinition } from '../definition';

export interface PuzzleEntry {
  /** Its place in the `puzzles` array. */
  index: number;
  /** As far as the text gives them, so that a puzzle with errors can still be listed. */
  id: string;
  name: string;
  prerequisiteId?: string;
  span: Span;
  /** What its `conduitData.board` says. */
  boardFile?: { name: string; span: Span };
  /** Absent when an error touches the puzzle. */
  definition?: PuzzleDefinition;
}

export interface PuzzleFile {
  path: string;
  puzzles: PuzzleEntry[];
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
  levelName?: string;
  /** Set when the id is in a field of this map file. The span is then where the template names the map. */
  mapFile?: string;
}
