import type { Switches } from '../floor/floor-data';
import type { DrawnMap } from '../maps/read-map';
import type { RoomDrawing } from '../maps/room-drawing';
import type { PuzzleDefinition } from '../puzzles/definition';
import type { GeneratorSettings } from './generator-block';
import type { KeyRule, LevelSettings } from './settings';

/** A game's own generator, and the template that it is shown. */
export interface ProgramSpec extends GeneratorSettings {
  /** Where it runs, from the project's folder. It ends in a slash, or is empty. */
  folder: string;
  template: { name: string; text: string };
  /** What that text gives. A slider or the tuner may have moved the spec's settings on from these. */
  settingsInText: LevelSettings;
  /** Whether a puzzles.json lies beside the template. Its floors may then name only the spec's puzzles. */
  hasPuzzlesFile?: boolean;
  /** The lines that it has given, by seed. Where many are kept, they are deflated. */
  answers?: ReadonlyMap<string, string | Uint8Array>;
}

/** With a seed, all that a floor depends on. Plain data, so it crosses to workers. */
export interface FloorSpec {
  level: number;
  settings: LevelSettings;
  /** The puzzles that the settings name, and their prerequisites. */
  puzzles: PuzzleDefinition[];
  /** What `settings.map` draws. */
  map?: DrawnMap;
  /** Present when a program makes the floors. */
  program?: ProgramSpec;
  /** Absent when the template has no `keys`. */
  keys?: KeyRule[];
  /** Those that the template and the level's drawn rooms declare, if any. */
  switches?: Switches;
  /** The keys that the gates of earlier levels make sure of. Absent when there are none. */
  carriedIn?: Record<string, number>;
  /** At most how many more a player may have picked up on earlier levels. Absent when there are none. */
  mayCarryIn?: Record<string, number>;
  /** The seed whose `door_overrides` are applied. `sourceOf` sets it, for that seed alone. */
  overriddenSeed?: string;
  /** For each entry of `special_rooms`, what its `map` draws. Absent when none has one. */
  roomDrawings?: (RoomDrawing | undefined)[];
}
