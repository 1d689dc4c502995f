// The settings of a legend entry, each of which is written out or read from a field of the mark.
import { quoted } from '../../documents/wording';
import type { Condition, Heading, Point, Switches } from '../../floor/floor-data';
import { valuesIn, type Field, type Fields as Table, type ValuesOf } from '../../floor/mechanics/fields';
import { InputError } from '../../input-error';
import { parseCondition, spelt } from '../../query/condition-text';
import { QueryError } from '../../query/grammar';
import { tokenise } from '../../query/tokens';
import type { Fields, FieldValue } from '../drawing/drawing';
import { stateNamed } from './legend';
import type { LegendOf } from './written-rules';

/** The id or name of an object, or a tile. */
export type Target = string | Point;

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

/** The one of these names that is meant: itself, or else the only one that differs from it in letter case alone. */
export function fieldMeant(name: string, names: ReadonlySet<string> | Fields): string | undefined {
  if (names.has(name)) return name;
  const alike = [...names.keys()].filter((other) => other.toLowerCase() === name.toLowerCase());
  return alike.length === 1 ? alike[0] : undefined;
}

export const valueOfField = (name: string, fields: Fields): FieldValue | undefined =>
  fields.get(fieldMeant(name, fields) ?? name);

/** A condition's text, with something else in place of each `$field` that is outside quotes. */
export function withFields(text: string, fill: (setting: string) => string): string {
  const tokens = tokenise(text);
  return tokens.reduceRight((filled, { text: sign, start, end }, k) => {
    const next = tokens[k + 1];
    if (sign !== '$' || next?.start !== end) return filled;
    return filled.slice(0, start) + fill(`$${next.text}`) + filled.slice(next.end);
  }, text);
}

const isEmpty = (value: FieldValue): boolean => value === '' || value === false;
const flattened = (value: FieldValue): FieldValue[] => (Array.isArray(value) ? value.flatMap(flattened) : [value]);

type Written = string | number | boolean | null | undefined;

/** Reads the settings of one legend entry. A setting whose field is empty is off. */
export class Settings {
  constructor(
    private readonly fields: Fields,
    private readonly switches?: Switches,
  ) {}

  private all(setting: Written | string[]): FieldValue[] {
    const field = fieldNamedBy(setting);
    return flattened((field === undefined ? setting : valueOfField(field, this.fields)) ?? '').filter(
      (one) => !isEmpty(one),
    );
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

  private count(setting: Written, { title, usual }: Field): number | undefined {
    const value = this.one(setting);
    if (value === undefined || (value === true && usual !== undefined)) return value === undefined ? value : usual;
    if (/^\d{1,9}$/.test(String(value))) return Number(value);
    const noun = title.charAt(0).toLowerCase() + title.slice(1);
    throw new InputError(`The ${noun} ${quoted(String(value))} is not a whole number of 0 or more.`);
  }

  heading(setting: Written): Heading | undefined {
    const word = this.text(setting);
    if (word === undefined || /^none$/i.test(word)) return undefined;
    if (headingOf(word)) return headingOf(word);
    throw new InputError(`The heading ${quoted(word)} is none of n, e, s and w.`);
  }

  /** A field may list them in one text, as in `up, left`. An empty list allows none. */
  headings(setting: string | string[] | undefined): Heading[] | undefined {
    const words = this.all(setting).flatMap((value) =>
      typeof value === 'object' ? 'a point' : String(value).split(/[\s,]+/),
    );
    if (words.length === 0 && !Array.isArray(setting)) return undefined;
    return words.flatMap((word) => this.heading(word) ?? []);
  }

  /** A field holds the whole condition, or one word of it, as in `gem >= $count`. */
  condition(setting: Written): Condition | undefined {
    const field = fieldNamedBy(setting);
    const isWhole = field !== undefined && (fieldMeant(field, this.fields) !== undefined || /^[^\s<=>!]+$/.test(field));
    const text = isWhole ? this.conditionIn(field) : typeof setting === 'string' ? this.filledIn(setting) : undefined;
    try {
      return text === undefined ? undefined : parseCondition(text, this.switches);
    } catch (error) {
      if (!(error instanceof QueryError)) throw error;
      throw new InputError(`In the condition ${quoted(text!)}, at character ${error.span.start + 1}: ${error.message}`);
    }
  }

  /** A ticked box asks for its own name, and a list for all that it holds. */
  private conditionIn(field: string): string | undefined {
    const parts = this.all(`$${field}`).flatMap((value) => {
      if (typeof value === 'object') throw new InputError(`$${field} holds a point, and not a condition.`);
      return value === true ? spelt(field) : String(value).trim() || [];
    });
    return parts.length > 1 ? parts.map((part) => `(${part})`).join(' and ') : parts[0];
  }

  private filledIn(text: string): string {
    return withFields(text, (setting) => {
      const value = this.one(setting);
      if (value === undefined) throw new InputError(`The condition ${quoted(text)} reads ${setting}, which is empty.`);
      return /^\d+$/.test(String(value)) ? String(value) : spelt(stateNamed(value));
    });
  }

  private value(setting: Written, field: Field): unknown {
    if (field.names === 'state' && typeof setting === 'boolean') return stateNamed(setting);
    if (field.type === 'count') return this.count(setting, field);
    return field.type === 'name' ? this.text(setting) : this[field.type](setting);
  }

  /** The fields of a mechanic that these settings put to use. */
  values<Of extends Table>(table: Of, settings: LegendOf<Of>): ValuesOf<Of> {
    const written = settings as Record<string, Written>;
    const entries = Object.entries(table).map(([name, field]) => [name, this.value(written[field.legend], field)]);
    return valuesIn(table, Object.fromEntries(entries) as ValuesOf<Of>);
  }

  private figure(setting: Written): number {
    const value = this.one(setting);
    if (/^\s*-?\d+(?:\.\d*)?\s*$/.test(String(value))) return Number(value);
    const holds = value === undefined ? 'is empty' : `holds ${quoted(String(value))}`;
    throw new InputError(`${String(setting)} ${holds}, where a number is needed.`);
  }

  targets(setting: Written | readonly (number | string)[]): Target[] {
    if (setting && typeof setting === 'object') {
      const isOff = setting.every((part) => this.one(part) === undefined);
      return isOff ? [] : [{ x: this.figure(setting[0]), y: this.figure(setting[1]) }];
    }
    return this.all(setting).map((value) => (typeof value === 'object' ? (value as Point) : String(value)));
  }
}
