// A condition as JSON.
import * as v from 'valibot';
import type { Schema } from '../documents/schema/schema';
import { shapeOf } from '../documents/schema/shapes';
import { wholeNumber } from '../documents/shape';
import { isObject } from '../documents/values';
import { MAX_CONDITION_DEPTH, MAX_COUNT, type Condition } from './condition';

const REFERENCE = { $ref: '#/$defs/condition' };

const form = (properties: Record<string, Schema>, required = Object.keys(properties)): Schema => ({
  type: 'object',
  required,
  properties,
  additionalProperties: false,
});
const parts = (description: string): Schema => ({ description, type: 'array', items: REFERENCE, minItems: 1 });

export const CONDITION_SCHEMA: Schema = {
  anyOf: [
    form(
      {
        has: { description: 'A name that the player must hold.', type: 'string' },
        count: { description: 'How many of it. 1 by default.', type: 'integer', minimum: 0, maximum: MAX_COUNT },
      },
      ['has'],
    ),
    form({
      switch: { description: 'The name of a switch.', type: 'string' },
      is: { description: 'The state that it must be in.', type: 'string' },
    }),
    form({ all: parts('Each of these must hold.') }),
    form({ any: parts('One of these must hold.') }),
    form({ not: { description: 'This must not hold.', ...REFERENCE } }),
  ],
};

const NAME = v.pipe(v.string(), v.nonEmpty('a name'));
const NO_CONDITION = v.never('a condition, which is an object with has, switch, all, any or not');

/** A stray key is refused, since a slip such as `cuont` would change the rule unseen. */
function only<Entries extends v.ObjectEntries>(entries: Entries) {
  const keys = Object.keys(entries);
  const noOthers = v.rawCheck<unknown>(({ dataset: { value }, addIssue }) => {
    const stray = Object.keys(value as object).find((key) => !keys.includes(key));
    if (stray !== undefined) addIssue({ input: stray, message: `written with only ${keys.join(' and ')}` });
  });
  return v.pipe(v.unknown(), noOthers, v.object(entries));
}

const HOLDING = v.pipe(
  only({ has: NAME, count: v.nullish(wholeNumber(0, MAX_COUNT)) }),
  v.transform(({ has, count }) => (typeof count === 'number' ? { has, count } : { has })),
);
const SWITCH_STATE = only({ switch: NAME, is: NAME });

function readerAt(depth: number): v.GenericSchema {
  if (depth > MAX_CONDITION_DEPTH) return v.never(`nested at most ${MAX_CONDITION_DEPTH} deep`);
  const inner = readerAt(depth + 1);
  // A list of one says what its part says, and is written so as text.
  const joined = (key: string) =>
    v.pipe(
      only({ [key]: v.pipe(v.array(inner), v.minLength(1, 'at least one condition long')) }),
      v.transform((whole) => (whole[key]!.length === 1 ? whole[key]![0] : whole)),
    );
  const forms = Object.entries({
    has: HOLDING,
    switch: SWITCH_STATE,
    all: joined('all'),
    any: joined('any'),
    not: only({ not: inner }),
  });
  return v.lazy((input) => forms.find(([key]) => isObject(input) && key in input)?.[1] ?? NO_CONDITION);
}

export const CONDITION = shapeOf<Condition>(REFERENCE, readerAt(0));
