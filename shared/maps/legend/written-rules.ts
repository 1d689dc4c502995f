// A mechanic's fields as a legend and as an exported map spell them. `settings.ts` reads both.
import type { Fields, FieldValues, ValuesOf } from '../../floor/mechanics/fields';
import { conditionText } from '../../query/condition-text';

interface WrittenValues {
  name: string;
  flag: boolean | string;
  count: number | string;
  heading: string;
  condition: string;
}

/** The settings of a legend that stand for these fields. */
export type LegendOf<Of extends Fields> = {
  -readonly [Key in keyof Of as Of[Key]['legend']]?: WrittenValues[Of[Key]['type']];
};

export const writtenValue = (value: FieldValues[keyof FieldValues] | undefined) =>
  typeof value === 'object' ? conditionText(value) : value;

function written<Of extends Fields>(fields: Of, values: ValuesOf<Of>, keyOf: (name: string) => string) {
  const used = Object.keys(fields).filter((name) => values[name] !== undefined);
  return Object.fromEntries(used.map((name) => [keyOf(name), writtenValue(values[name])]));
}

export const legendOf = <Of extends Fields>(fields: Of, values: ValuesOf<Of>) =>
  written(fields, values, (name) => fields[name]!.legend) as LegendOf<Of>;

export const propertiesOf = <Of extends Fields>(fields: Of, values: ValuesOf<Of>) =>
  written(fields, values, (name) => name);

/** The settings that read back what `propertiesOf` wrote. */
export const readingProperties = <Of extends Fields>(fields: Of) =>
  Object.fromEntries(Object.entries(fields).map(([name, { legend }]) => [legend, `$${name}`])) as LegendOf<Of>;
