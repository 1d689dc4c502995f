// Describes JSON once, for three uses: its type, its JSON Schema, and the check of what another program gives.
import * as v from 'valibot';
import { essenceOf } from '../nearest';
import { shaped, wholeNumber } from '../shape';
import { isObject } from '../values';
import { listed } from '../wording';
import type { Schema } from './schema';

/** What is `defaulted` is always written, though another program may leave it out. */
type Presence = 'required' | 'defaulted' | 'optional';

export interface Shape<Value = unknown, Given = Value, Is extends Presence = Presence> {
  schema: Schema;
  /** A valibot schema, untyped since the library's declarations name no package. */
  reader: unknown;
  presence: Is;
  /** Never set. It only carries the types. */
  types?: [Value, Given];
}

type Plain<Value, Given = Value> = Shape<Value, Given, 'required'>;
export type ValueOf<Of extends Shape> = NonNullable<Of['types']>[0];
export type GivenOf<Of extends Shape> = NonNullable<Of['types']>[1];

type Parts = Record<string, Shape>;
type KeysThatAre<Of extends Parts, Is> = { [Key in keyof Of]: Of[Key]['presence'] extends Is ? Key : never }[keyof Of];
type Flat<Type> = { [Key in keyof Type]: Type[Key] } & {};
type Fielded<Of extends Parts, Side extends 0 | 1, Absent> = Flat<
  { [Key in Exclude<keyof Of, KeysThatAre<Of, Absent>>]: NonNullable<Of[Key]['types']>[Side] } & {
    [Key in KeysThatAre<Of, Absent>]?: NonNullable<Of[Key]['types']>[Side];
  }
>;

export const shapeOf = <Value, Given = Value>(schema: Schema, reader: unknown): Plain<Value, Given> => ({
  schema,
  reader,
  presence: 'required',
});

const readerOf = ({ reader }: Shape) => reader as v.GenericSchema;

export const text = shapeOf<string>({ type: 'string' }, v.string());
export const name = shapeOf<string>({ type: 'string' }, v.pipe(v.string(), v.nonEmpty('a name')));
export const flag = shapeOf<boolean>({ type: 'boolean' }, v.boolean());

export const whole = (minimum: number, maximum?: number) =>
  shapeOf<number>({ type: 'integer', minimum, maximum }, wholeNumber(minimum, maximum));

export const choice = <const Word extends string>(words: readonly Word[]) =>
  shapeOf<Word>({ enum: [...words] }, v.picklist(words, listed(words, 'or')));

export const listOf = <Item extends Shape>(item: Item, most = Infinity, expected = 'a list') =>
  shapeOf<ValueOf<Item>[], GivenOf<Item>[]>(
    { type: 'array', items: item.schema },
    v.pipe(v.array(readerOf(item), expected), v.maxLength(most, `a list of at most ${most}`)),
  );

/** A list counts as an object in valibot, which would have `[1, 2]` lack its x. */
const anObject = (expected = 'an object') => v.custom<unknown>(isObject, expected);

/** Valibot passes over these keys, which would lose what they hold unseen. */
const plainKeys = v.rawCheck<unknown>(({ dataset: { value }, addIssue }) => {
  const key = Object.keys(value ?? {}).find((one) => ['__proto__', 'prototype', 'constructor'].includes(one));
  if (key) addIssue({ input: key, message: 'keyed by other names' });
});

/** An object whose keys are the user's. */
export const tableOf = <Item extends Shape>(item: Item) =>
  shapeOf<Record<string, ValueOf<Item>>, Record<string, GivenOf<Item>>>(
    { type: 'object', additionalProperties: item.schema },
    v.pipe(anObject(), plainKeys, v.record(v.string(), readerOf(item))),
  );

/** Other languages write null for what is absent. */
const orAbsent = (reader: v.GenericSchema) =>
  v.optional(
    v.pipe(
      v.nullable(reader),
      v.transform((value) => value ?? undefined),
    ),
  );

/** A game's own fields are passed over. One of ours in another spelling is not, as its rule would be lost unseen. */
function spellingOf(keys: string[]) {
  const byEssence = new Map(keys.map((key) => [essenceOf(key), key]));
  const known = new Set(keys);
  return v.rawCheck<unknown>(({ dataset: { value }, addIssue }) => {
    if (!isObject(value)) return;
    for (const key of Object.keys(value)) {
      const meant = known.has(key) ? undefined : byEssence.get(essenceOf(key));
      if (meant && !(meant in value)) addIssue({ input: key, message: `written with "${meant}"` });
    }
  });
}

export function objectOf<Of extends Parts>(parts: Of, expected?: string) {
  const entries = Object.entries(parts);
  const readers = entries.map(([key, part]) => {
    return [key, part.presence === 'required' ? readerOf(part) : orAbsent(readerOf(part))] as const;
  });
  return shapeOf<Fielded<Of, 0, 'optional'>, Fielded<Of, 1, 'optional' | 'defaulted'>>(
    {
      type: 'object',
      required: entries.flatMap(([key, { presence }]) => (presence === 'optional' ? [] : key)),
      properties: Object.fromEntries(entries.map(([key, { schema }]) => [key, schema])),
    },
    v.pipe(anObject(expected), spellingOf(Object.keys(parts)), v.object(Object.fromEntries(readers))),
  );
}

const part =
  <Is extends Presence>(presence: Is) =>
  <Of extends Shape>({ schema, reader }: Of, description: string): Shape<ValueOf<Of>, GivenOf<Of>, Is> => ({
    schema: { description, ...schema },
    reader,
    presence,
  });

export const required = part('required');
export const defaulted = part('defaulted');
export const optional = part('optional');

export const keysOf = ({ schema }: Shape): string[] => Object.keys(schema.properties ?? {});

/** Throws an `InputError` that names the first fault. */
export const readShape = <Of extends Shape>(shape: Of, input: unknown): GivenOf<Of> => shaped(readerOf(shape), input);
