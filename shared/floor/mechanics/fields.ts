import type { Condition } from '../condition';
import type { Heading } from '../point';

export interface FieldValues {
  name: string;
  flag: boolean;
  count: number;
  heading: Heading;
  condition: Condition;
}

export type FieldType = keyof FieldValues;

/** One setting of a mechanic. Readers, writers, schemas and forms follow from these. */
export interface Field {
  type: FieldType;
  /** Its key in a legend. Its key in a floor's JSON, and in an exported map, is the one that it is listed under. */
  legend: string;
  title: string;
  description: string;
  /** What a name stands for, so that it can be completed and checked. */
  names?: 'key' | 'puzzle' | 'lever' | 'state' | 'anything';
  /** For a count: what a ticked box on a map stands for. */
  usual?: number;
  /** The first bundle format that has it. By default the newest. */
  since?: number;
}

export type Fields = Record<string, Field>;

/** A field is absent where it is unused. */
export type ValuesOf<Of extends Fields> = { -readonly [Key in keyof Of]?: FieldValues[Of[Key]['type']] };

/** Empty text and `false` are how editors and other programs leave a value out. */
export const isInUse = (value: unknown): boolean => value !== undefined && value !== '' && value !== false;

/** Those of the values that are in use. */
export function valuesIn<Of extends Fields>(fields: Of, values: ValuesOf<Of>): ValuesOf<Of> {
  const used: ValuesOf<Of> = {};
  for (const name in fields) if (isInUse(values[name])) used[name] = values[name];
  return used;
}

/** A copy in which each value of one type is changed, as when a room is turned. */
export function changingEach<Type extends FieldType, Values extends object>(
  type: Type,
  fields: Fields,
  values: Values,
  change: (value: FieldValues[Type]) => FieldValues[Type],
): Values {
  const copy = { ...values } as Record<string, FieldValues[Type] | undefined>;
  for (const name in fields) {
    const value = copy[name];
    if (value !== undefined && fields[name]!.type === type) copy[name] = change(value);
  }
  return copy as Values;
}
