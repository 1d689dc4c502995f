// All that a legend could name on a map.
import type { Drawing, FieldValue, Label, Mark } from '../drawing/drawing';
import { TEXT_LEGEND } from './legend';
import { mainLabel, namesOf } from './names';
import { ownClassOf } from './vocabulary';

const MOST_VALUES = 50;
const MOST_KINDS = 16;

export interface Found extends Label {
  /** How many objects have this name, and how many painted tiles. */
  objects: number;
  tiles: number;
  /** True for what Portcullis exports, and for the glyphs that every text map knows. */
  needsNoLegend: boolean;
  /** Each field, with some of the values that it takes. Lists are spread out, and empty values left out. */
  fields: Record<string, Exclude<FieldValue, unknown[]>[]>;
}

export type Value = Found['fields'][string][number];
type Tally = Omit<Found, 'fields'> & { fields: Map<string, Set<Value>> };

/** The first of its fields that passes. */
export const fieldOf = ({ fields }: Found, test: (name: string, values: Value[]) => boolean): string | undefined =>
  Object.keys(fields).find((name) => test(name, fields[name]!));

const valuesIn = (value: FieldValue): Value[] =>
  Array.isArray(value) ? value.flatMap(valuesIn) : value === '' || value === false ? [] : [value];

/** In the order in which they are drawn, from the bottom layer up. An object with a class is not listed by its own name, its tile or its values. */
export function inventoryOf({ marks, patches, objects }: Drawing): Found[] {
  const tallies = new Map<string, Tally>();
  const note = (label: Label, mark: Mark, measure: 'objects' | 'tiles', count: number) => {
    const blank = { ...label, objects: 0, tiles: 0, needsNoLegend: true, fields: new Map() };
    const tally: Tally = tallies.get(label.name) ?? blank;
    tallies.set(label.name, tally);
    tally[measure] += count;
    tally.needsNoLegend &&=
      label.kind === 'glyph' ? Object.hasOwn(TEXT_LEGEND, label.name) : ownClassOf(mark) !== undefined;
    for (const [name, value] of mark.fields) {
      const values = tally.fields.get(name) ?? new Set();
      tally.fields.set(name, values);
      for (const one of valuesIn(value)) if (values.size < MOST_VALUES) values.add(one);
    }
  };
  const counts = new Uint32Array(marks.length + 1);
  for (const { cells } of patches) for (let k = 0; k < cells.length; k++) counts[cells[k]!]!++;
  marks.forEach((mark, k) => {
    if (counts[k + 1]) for (const label of namesOf(mark)) note(label, mark, 'tiles', counts[k + 1]!);
  });
  for (const object of objects) {
    const hasClass = ['class', 'entity'].includes(mainLabel(object)?.kind ?? '');
    const labels = namesOf(object).filter(({ kind }) => !hasClass || !['name', 'valued', 'tile'].includes(kind));
    for (const label of labels) note(label, object, 'objects', 1);
  }
  const propertyOf = (name: string) => name.slice(0, name.indexOf('='));
  const valueCounts = new Map<string, number>();
  for (const { name, kind } of tallies.values()) {
    if (kind === 'valued') valueCounts.set(propertyOf(name), (valueCounts.get(propertyOf(name)) ?? 0) + 1);
  }
  // A ticked box is listed by its plain name, and a property with many values holds text or figures.
  const isListed = ({ name, kind }: Label) =>
    kind !== 'valued' || (!/=true$/i.test(name) && valueCounts.get(propertyOf(name))! <= MOST_KINDS);
  return [...tallies.values()].filter(isListed).map(({ fields, ...rest }) => ({
    ...rest,
    fields: Object.fromEntries([...fields].map(([name, values]) => [name, [...values]])),
  }));
}
