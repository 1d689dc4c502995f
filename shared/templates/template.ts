import type { Diagnostic, Span } from '../documents/types';
import type { Switches } from '../floor/floor-data';
import type { MapProblem } from '../maps/drawing/problems';
import type { Sketch } from '../maps/legend/apply-legend';
import type { DrawnMap } from '../maps/read-map';
import type { RoomDrawing } from '../maps/room-drawing';
import type { PuzzleKey } from '../puzzles/graph';
import type { CampaignKeys } from './key-journeys';
import type { Expectation } from './expectations';
import type { GeneratorSettings } from './generator-block';
import type { LevelSettings } from './settings';
import type { ArtPlace } from '../maps/drawing/art-places';

export interface WrittenSetting {
  span: Span;
  line: number;
  /** The anchor that the value is shared through, if any. */
  anchor?: string;
}

export interface LevelEntry {
  level: number;
  name?: string;
  /** What its `expect` states, in the order of the text. */
  expect?: Expectation[];
  /** From the level's number to the end of its block. */
  span: Span;
  /** Absent when an error touches the level. */
  settings?: LevelSettings;
  /** What `settings.map` draws. */
  map?: DrawnMap;
  mapProblems?: MapProblem[];
  /** In place of a `map` that has errors: as much as could be made of it. */
  sketch?: Sketch;
  artPlaces?: ArtPlace[];
  /** For each entry of `special_rooms`, what its `map` draws. Absent when none has one. */
  roomDrawings?: (RoomDrawing | undefined)[];
  /** Those that the template and the level's drawn rooms declare. */
  switches?: Switches;
  /** The path of its own tileset. */
  tilesetPath?: string;
  /** Its own, and not the template's. */
  generator?: GeneratorSettings;
  /** The errors that touch it, which may lie in a block that it shares. */
  errors?: Diagnostic[];
}

export interface Template extends CampaignKeys {
  path: string;
  /** Whether it is written for the game Yarl. */
  isYarl: boolean;
  levels: LevelEntry[];
  switches?: Switches;
  puzzleKeys: PuzzleKey[];
  /** The path of the tileset beside the levels. */
  tilesetPath?: string;
  /** For the levels that have no map or generator of their own. */
  generator?: GeneratorSettings;
  /** Those in the blocks beside the levels. They touch every level, named or not. */
  sharedErrors?: Diagnostic[];
  /** The files found beside it. */
  puzzlesPath?: string;
  cataloguePath?: string;
  /** The maps and tilesets that it names and the files that they need, whether or not those are there. */
  mapPaths: string[];
}
