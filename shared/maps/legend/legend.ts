// A legend as it is written. Text that begins with `$` reads that field of the object.
import type { EntityKind, RoomData, Switches } from '../../floor/floor-data';
import type { DOOR_FIELDS } from '../../floor/mechanics/doors';
import type { Field } from '../../floor/mechanics/fields';
import { THING_FIELDS, THING_KINDS } from '../../floor/mechanics/things';
import { LINK_FIELDS, TERRAIN_FIELDS } from '../../floor/mechanics/ways';
import type { LegendOf } from './written-rules';

export const PLAIN_ROLES = ['wall', 'floor', 'start', 'stairs', 'door', 'doorway', 'ignore'] as const;

export interface DoorLegend extends LegendOf<typeof DOOR_FIELDS> {
  style?: string;
  /** Touching tiles are one door even where they stand one behind another. */
  deep?: boolean;
}

/** As a link's `to`: the link in that area which leads back to this one's. */
export const WAY_BACK = 'back';

/** It has `to`, `area` or both. */
export interface LinkLegend {
  /** A field that holds a point or refers to an object, or x and y, each a figure or a field. */
  to?: string | readonly (number | string)[];
  /** A name, `above` or `below`. */
  area?: string;
  pixels?: boolean;
}

/** `[x, y]`, or `[area, x, y]`. */
export type WrittenPlace = readonly (number | string)[];

type Rules = LegendOf<typeof THING_FIELDS> & LegendOf<typeof LINK_FIELDS> & LegendOf<typeof TERRAIN_FIELDS>;

/** It has one role, and the `COMPANIONS` of that role. */
export interface LegendBlock extends Partial<Record<Exclude<EntityKind, 'lever'>, string>>, Rules {
  door?: DoorLegend | null;
  lever?: string | { opens: string };
  link?: string | LinkLegend;
  terrain?: string;
  walkable?: boolean | string;
  /** These two are one role: the headings in which a step may come onto the tile, and go from it. */
  enter?: string | string[];
  leave?: string | string[];
}

const WALKABLE: Field = {
  type: 'flag',
  legend: 'walkable',
  title: 'Walkable',
  description: 'Whether the terrain can be walked on. It can, unless this is false.',
};

const FIELDS_BY_ROLE: [string, Field[]][] = [
  ...Object.entries(THING_KINDS).map(([kind, { fields }]): [string, Field[]] => [
    kind,
    fields.map((name) => THING_FIELDS[name]),
  ]),
  ['link', Object.values(LINK_FIELDS)],
  ['terrain', [WALKABLE, ...Object.values(TERRAIN_FIELDS)]],
];

/** The settings that are no role themselves, each with the roles that it may stand beside and what it is there. */
export const COMPANIONS = new Map<string, Map<string, Field>>();
for (const [role, fields] of FIELDS_BY_ROLE) {
  for (const field of fields) {
    COMPANIONS.set(field.legend, (COMPANIONS.get(field.legend) ?? new Map<string, Field>()).set(role, field));
  }
}

/** YAML reads `on` and `off` as true and false, and `2` as a number. */
export type WrittenState = string | number | boolean;
export type WrittenSwitches = Record<string, WrittenState[]>;

export const stateNamed = (state: WrittenState): string =>
  state === true ? 'on' : state === false ? 'off' : String(state);

export const switchesIn = (written: WrittenSwitches | null = {}): Switches =>
  Object.fromEntries(Object.entries(written ?? {}).map(([name, states]) => [name, states.map(stateNamed)]));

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
  /** These two override the map's own properties. */
  switches?: WrittenSwitches;
  goal?: string;
  /** These two override the map's own marks. */
  start?: WrittenPlace;
  stairs?: WrittenPlace;
  diagonal?: boolean;
  doorways?: 'marked' | 'auto';
  /** For their look, their names and the metrics. They come after any that the map marks. */
  rooms?: (Omit<RoomData, 'id'> & { area?: string })[];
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
