// What the palette offers. The doors and the things follow from the tables of the mechanics.
import { capitalised, spoken } from '../../../shared/documents/wording';
import { ENTITY_KINDS, type EntityKind, type Switches } from '../../../shared/floor/floor-data';
import type { DoorMechanic } from '../../../shared/floor/mechanics/door-mechanic';
import { DOOR_MECHANICS } from '../../../shared/floor/mechanics/door-mechanics';
import type { Field } from '../../../shared/floor/mechanics/fields';
import { statesOf } from '../../../shared/floor/mechanics/things';
import type { Legend, LegendValue } from '../../../shared/maps/legend/legend';
import { interpretSheet } from '../../../shared/paint/read-sheet';
import { blockOf, cellKey, thingOf } from '../../../shared/paint/sheet';
import { TWO_WAY_LINK } from '../../../shared/paint/tools';
import { settingsBlockOf, settingsOfValue } from '../../../shared/paint/value-form';
import { nameOf } from '../../../shared/paint/value-name';
import type { CatalogueEntry } from '../../../shared/picture/floor/catalogue-entry';
import { suitsRole } from '../../../shared/project/catalogue';
import { spelt } from '../../../shared/query/condition-text';

export interface Swatch {
  label: string;
  value: LegendValue;
  /** For its tooltip, and for the search. */
  about?: string;
}

export interface SwatchGroup {
  title: string;
  swatches: Swatch[];
  /** Its names are long, so each has a line. */
  isWide?: boolean;
  startsClosed?: boolean;
}

/** The name that each kind of thing is painted with. A door that asks for one follows it. */
export type Names = Record<EntityKind, string>;

const FIRST_NAMES: Partial<Names> = {
  key: 'a',
  lever: 'gate',
  switch: 'crystal',
  item: 'gem',
  monster: 'guard',
  equipment: 'sword',
  feature: 'chest',
  trap: 'spikes',
};

export const namesFrom = (...preferred: Partial<Names>[]): Names =>
  Object.fromEntries(
    ENTITY_KINDS.map((kind) => [kind, [...preferred, FIRST_NAMES].find((some) => some[kind])?.[kind] ?? kind]),
  ) as Names;

export function namesIn(value: LegendValue): Partial<Names> {
  const [thing, block] = [thingOf(value), settingsBlockOf(value)];
  if (thing) return { [thing.kind]: thing.type };
  const named = settingsOfValue(value).filter(({ key, field }) => field?.names && block[key] !== undefined);
  return Object.fromEntries(named.map(({ key, field }) => [field!.names!, block[key]]));
}

/** The number keys choose these. */
export const GROUND: Swatch[] = [
  { label: 'Floor', value: 'floor' },
  { label: 'Wall', value: 'wall' },
  { label: 'Water', value: { terrain: 'water', walkable: false } },
  { label: 'Grass', value: { terrain: 'grass' } },
  { label: 'Chasm', value: { terrain: 'chasm', walkable: false } },
  { label: 'Lava', value: { terrain: 'lava', walkable: false } },
];

const EDGES: Swatch[] = [
  {
    label: 'Shallows',
    value: { terrain: 'shallow_water', while: 'flippers' },
    about: 'Terrain that is entered only while a condition holds.',
  },
  { label: 'Ledge', value: { leave: ['e', 's', 'w'] }, about: 'A drop onto this tile, which cannot be climbed.' },
  {
    label: 'Fence',
    value: { enter: ['n', 'e', 'w'], leave: ['e', 's', 'w'] },
    about: 'A thin wall along a side of the tile.',
  },
];

const START: Swatch = { label: 'Start', value: 'start' };
const STAIRS: Swatch = {
  label: 'Stairs',
  value: 'stairs',
  about: 'The way out. Each click adds one more: drag one with the Move tool. They may ask for a goal.',
};

const LINKS: Swatch[] = [
  { label: 'Two-way link', value: TWO_WAY_LINK, about: 'A ladder or a teleporter. Drag from end to end.' },
  { label: 'One-way link', value: { link: { to: [0, 0] } }, about: 'Drag from its start to its end.' },
  {
    label: 'Warp',
    value: { link: { to: [0, 0] }, forced: true },
    about: 'A step onto it leads away. Drag from its start to its end.',
  },
];

const PIT: Swatch = {
  label: 'Pit',
  value: { link: { area: 'below' }, forced: true },
  about: 'Drops the player to the same tile of the area below.',
};

function starterOf({ type, legend, names, usual }: Field, named: Names, state: string): unknown {
  if (type === 'condition') return legend === 'while' ? `${spelt(named.switch)} == ${spelt(state)}` : spelt(named.item);
  return { name: named[names as EntityKind] ?? names, flag: true, count: usual, heading: 'e' }[type];
}

/** One for each mechanic, and one more for each further setting that it has. */
function doorSwatches(named: Names, state: string): Swatch[] {
  return DOOR_MECHANICS.flatMap(({ title, fields }: DoorMechanic) => {
    const [main] = Object.values(fields) as [Field];
    return Object.values(fields).map((field) => ({
      label: field === main ? title : `${title} that ${field.title.toLowerCase()}`,
      value: { door: { [main.legend]: starterOf(main, named, state), [field.legend]: starterOf(field, named, state) } },
      about: field.description,
    }));
  });
}

export function ruleGroups(named: Names, switches: Switches, isRoom: boolean): SwatchGroup[] {
  // A barrier is open in the state that the first use of its switch sets.
  const [initial, next = initial!] = statesOf({ switches }, named.switch);
  const things = ENTITY_KINDS.map((kind) => ({ label: capitalised(kind), value: { [kind]: named[kind] } }));
  const plain: Swatch[] = [
    { label: 'Door', value: 'door' },
    { label: 'Doorway', value: 'doorway', about: 'A place where the level’s door rules may roll a door.' },
  ];
  return [
    { title: 'Ground', swatches: [...GROUND, ...EDGES] },
    { title: 'Ways in and out', swatches: isRoom ? [STAIRS, ...LINKS] : [START, STAIRS, ...LINKS, PIT] },
    { title: 'Doors', swatches: [...plain, ...doorSwatches(named, next)] },
    { title: 'Things', swatches: things },
  ];
}

const CATALOGUE_ROLES = [
  ['Door styles', 'door'],
  ['Monsters', 'monster'],
  ['Equipment', 'equipment'],
  ['Items', 'item'],
  ['Features', 'feature'],
  ['Traps', 'trap'],
] as const;

function catalogueValue(entry: CatalogueEntry, role: (typeof CATALOGUE_ROLES)[number][1]): LegendValue {
  if (role !== 'door') return { [entry.use === 'key' ? 'key' : role]: entry.id };
  return { door: { style: entry.id, ...(entry.requiredKey !== undefined && { key_tag: entry.requiredKey }) } };
}

export function projectGroups(catalogue: CatalogueEntry[], puzzleIds: string[]): SwatchGroup[] {
  const roleOf = (entry: CatalogueEntry) => CATALOGUE_ROLES.find(([, role]) => suitsRole(entry, role))?.[1];
  const listed = CATALOGUE_ROLES.map(([title, role]) => ({
    title,
    swatches: catalogue
      .filter((entry) => roleOf(entry) === role)
      .map((entry) => ({
        label: capitalised(spoken(entry.id)),
        value: catalogueValue(entry, role),
        about: entry.description,
      })),
  }));
  const puzzles = puzzleIds.map((puzzle) => ({ label: puzzle, value: { puzzle } }));
  return [{ title: 'Puzzles', swatches: puzzles }, ...listed].map((group) => ({
    ...group,
    isWide: true,
    startsClosed: true,
  }));
}

/** What the map's legend has beyond the usual swatches. A link has its own ends, and is not painted twice. */
export function legendGroup(legend: Legend, usual: SwatchGroup[]): SwatchGroup {
  const values = Object.values(legend)
    .flat()
    .filter((value) => value !== 'ignore' && blockOf(value).link === undefined);
  const own = new Map(values.map((value) => [cellKey([value]), value]));
  for (const { value } of usual.flatMap(({ swatches }) => swatches)) own.delete(cellKey([value]));
  const swatches = Array.from(own.values(), (value) => ({ label: nameOf(value), value }));
  return { title: 'On this map', swatches, isWide: true };
}

/** Every word must be somewhere in its name, its group's or what is said about it. */
export function matching(groups: SwatchGroup[], search: string): SwatchGroup[] {
  const words = spoken(search).toLowerCase().split(/\s+/);
  const matches = (...texts: (string | undefined)[]) =>
    words.every((word) => spoken(texts.join(' ')).toLowerCase().includes(word));
  return groups
    .map((group) => ({
      ...group,
      swatches: group.swatches.filter(({ label, about }) => matches(label, about, group.title)),
    }))
    .filter(({ swatches }) => swatches.length > 0);
}

/** The value alone in a scrap of corridor, read as any map is. */
export function sampleOf(value: LegendValue) {
  const x = blockOf(value).link === undefined ? value : { ...blockOf(value), link: { to: [1, 0] } };
  return interpretSheet({ rows: ['#.#', '#x#', '#.#'], legend: { x } }, false).sketch;
}
