// What one mark means, once its legend entry has read its fields.
import { quoted } from '../../documents/wording';
import { ENTITY_KINDS, type DoorRule, type EntityKind, type Heading, type Point } from '../../floor/floor-data';
import { DEFAULT_SEARCH_DC } from '../../floor/read-floor';
import { InputError } from '../../input-error';
import type { Fields, FieldValue } from '../drawing/drawing';
import type { DoorLegend, LegendBlock, LegendEntry, LegendValue } from './legend';

/** The id or name of an object, or a tile. */
export type Target = string | Point;

export type Role =
  | { is: 'wall' | 'floor' | 'start' | 'stairs' | 'doorway' | 'nothing' }
  | { is: 'door'; door: DoorRule & { style?: string }; isDeep?: boolean }
  | { is: 'entity'; kind: EntityKind; type: string; grants?: string }
  | { is: 'wired-lever'; opens: Target[] }
  | { is: 'link'; name: string }
  | { is: 'link-to'; to: Target[] }
  | { is: 'terrain'; name: string; walkable: boolean }
  | { is: 'room'; special?: string; secret?: boolean };

const HEADING_WORDS: Record<Heading, RegExp> = {
  n: /^(?:n|north|up|top)$/i,
  e: /^(?:e|east|right)$/i,
  s: /^(?:s|south|down|bottom)$/i,
  w: /^(?:w|west|left)$/i,
};

export const headingOf = (word: string): Heading | undefined =>
  (['n', 'e', 's', 'w'] as const).find((heading) => HEADING_WORDS[heading].test(word));

export const fieldNamedBy = (setting: unknown): string | undefined =>
  typeof setting === 'string' && /^\$./.test(setting) ? setting.slice(1) : undefined;

const isEmpty = (value: FieldValue): boolean => value === '' || value === false;
const flattened = (value: FieldValue): FieldValue[] => (Array.isArray(value) ? value.flatMap(flattened) : [value]);

type Written = string | number | boolean | null | undefined;

/** Reads the settings of one legend entry. A setting whose field is empty is off. */
class Settings {
  constructor(private readonly fields: Fields) {}

  private all(setting: Written): FieldValue[] {
    const field = fieldNamedBy(setting);
    return flattened((field === undefined ? setting : this.fields.get(field)) ?? '').filter((one) => !isEmpty(one));
  }

  private one(setting: Written): string | number | boolean | undefined {
    const [value, ...more] = this.all(setting);
    if (more.length === 0 && typeof value !== 'object') return value;
    throw new InputError(
      `${String(setting)} holds ${more.length > 0 ? 'several values' : 'a point'}, and not one name.`,
    );
  }

  /** A ticked box has no text of its own, so it gives the name of its field. */
  text(setting: Written): string | undefined {
    const value = this.one(setting);
    return value === true ? fieldNamedBy(setting) : value?.toString();
  }

  flag(setting: Written): boolean {
    return ![undefined, 0, 'false'].includes(this.one(setting) as string);
  }

  searchDc(setting: Written): number | undefined {
    const value = this.one(setting);
    if (value === undefined || value === true) return value && DEFAULT_SEARCH_DC;
    if (/^\d{1,9}$/.test(String(value))) return Number(value);
    throw new InputError(`The search DC ${quoted(String(value))} is not a whole number of 0 or more.`);
  }

  heading(setting: Written): Heading | undefined {
    const word = this.text(setting);
    if (word === undefined || /^none$/i.test(word)) return undefined;
    if (headingOf(word)) return headingOf(word);
    throw new InputError(`The heading ${quoted(word)} is none of n, e, s and w.`);
  }

  targets(setting: Written | readonly number[]): Target[] {
    if (setting && typeof setting === 'object') return [{ x: setting[0]!, y: setting[1]! }];
    return this.all(setting).map((value) => (typeof value === 'object' ? (value as Point) : String(value)));
  }
}

function doorRole(written: DoorLegend, read: Settings): Role {
  const door = {
    style: read.text(written.style),
    keyTag: read.text(written.key_tag),
    consumesKey: read.flag(written.consumes_key),
    searchDc: read.searchDc(written.search_dc),
    puzzleId: read.text(written.puzzle),
    leverId: read.text(written.lever),
    oneWay: read.heading(written.one_way),
    shortcut: read.heading(written.shortcut),
  };
  return { is: 'door', door, isDeep: written.deep };
}

function blockRole(block: LegendBlock, read: Settings): Role | undefined {
  const { door, lever, link, terrain, walkable = true } = block;
  if (door !== undefined) return doorRole(door ?? {}, read);
  if (lever && typeof lever === 'object') return { is: 'wired-lever', opens: read.targets(lever.opens) };
  if (link && typeof link === 'object') return { is: 'link-to', to: read.targets(link.to) };
  const name = read.text(link ?? terrain);
  if (name !== undefined) return link ? { is: 'link', name } : { is: 'terrain', name, walkable: read.flag(walkable) };

  const kind = ENTITY_KINDS.find((candidate) => block[candidate] !== undefined);
  const type = kind && read.text(block[kind] as string);
  if (!kind || type === undefined) return undefined;
  return { is: 'entity', kind, type, grants: kind === 'puzzle' ? read.text(block.grants) : undefined };
}

/** Throws an `InputError` for a field whose value does not suit its setting. */
export function roleOf(value: LegendValue, fields: Fields): Role {
  if (value === 'door') return { is: 'door', door: {} };
  if (value === 'ignore') return { is: 'nothing' };
  return typeof value === 'string' ? { is: value } : (blockRole(value, new Settings(fields)) ?? { is: 'nothing' });
}

export const rolesOf = (entry: LegendEntry, fields: Fields): Role[] =>
  [entry].flat().map((value) => roleOf(value, fields));
