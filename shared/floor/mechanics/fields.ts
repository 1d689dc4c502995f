import type { Condition } from '../condition';
import type { Heading } from '../point';

interface FieldValues {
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
}

export type Fields = Record<string, Field>;

/** A field is absent where it is unused. */
export type ValuesOf<Of extends Fields> = { -readonly [Key in keyof Of]?: FieldValues[Of[Key]['type']] };

/** Those of the values that are in use. Empty text and `false` are how editors and other programs leave one out. */
export function valuesIn<Of extends Fields>(fields: Of, values: ValuesOf<Of>): ValuesOf<Of> {
  const used: ValuesOf<Of> = {};
  for (const name in fields) {
    const value: unknown = values[name];
    if (value !== undefined && value !== '' && value !== false) used[name] = values[name];
  }
  return used;
}
