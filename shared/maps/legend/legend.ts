// A legend as it is written. Text that begins with `$` reads that field of the object.
import type { EntityKind, RoomData } from '../../floor/floor-data';

export const PLAIN_ROLES = ['wall', 'floor', 'start', 'stairs', 'door', 'doorway', 'ignore'] as const;

export interface DoorLegend {
  style?: string;
  key_tag?: string;
  consumes_key?: boolean | string;
  search_dc?: number | string;
  puzzle?: string;
  lever?: string;
  one_way?: string;
  shortcut?: string;
  /** Touching tiles are one door even where they stand one behind another. */
  deep?: boolean;
}

/** It has one role, and `grants` or `walkable` beside the role that they belong to. */
export interface LegendBlock extends Partial<Record<Exclude<EntityKind, 'lever'>, string>> {
  door?: DoorLegend | null;
  grants?: string;
  lever?: string | { opens: string };
  link?: string | { to: string | readonly number[] };
  terrain?: string;
  walkable?: boolean | string;
}

export type LegendValue = (typeof PLAIN_ROLES)[number] | LegendBlock;
/** A list puts all its values on one tile, such as a key and the grass that it lies on. */
export type LegendEntry = LegendValue | LegendValue[];
export type Legend = Record<string, LegendEntry>;

/** The key for every glyph that the legend does not name, or for every tile that nothing named covers. */
export const DEFAULT_KEY = 'default';

/** How a drawing is read, wherever it comes from. The keys are those of a template's `map` block. */
export interface MapOptions {
  legend?: Legend;
  /** Names that mean nothing, unless the legend gives what has them a role. A `*` stands for any text. */
  ignore?: readonly (string | number)[];
  /** As x and y. These two override the map's own marks. */
  start?: readonly number[];
  stairs?: readonly number[];
  diagonal?: boolean;
  doorways?: 'marked' | 'auto';
  /** For their look, their names and the metrics. They come after any that the map marks. */
  rooms?: Omit<RoomData, 'id'>[];
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('');

/** What a text map starts from. */
export const TEXT_LEGEND: Record<string, LegendValue> = {
  '#': 'wall',
  ' ': 'wall',
  '.': 'floor',
  '@': 'start',
  '<': 'start',
  '>': 'stairs',
  '+': 'door',
  '?': 'doorway',
  ...Object.fromEntries(LETTERS.map((key) => [key, { key }])),
  ...Object.fromEntries(LETTERS.map((key_tag) => [key_tag.toUpperCase(), { door: { key_tag } }])),
};

export const entryIn = (legend: Legend, name: string): LegendEntry | undefined =>
  Object.hasOwn(legend, name) ? legend[name] : undefined;
