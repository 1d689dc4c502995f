// The keys, values, anchors and snippets that fit at a cursor in YAML, by its schema.
import { formatKey, formatScalar } from '../edit/format-value';
import { allowsType, type Schema } from '../schema/schema';
import type { Span, ValuePath } from '../types';
import { isObject } from '../values';
import { contextAt, type CursorContext } from './cursor-context';
import { shapesAt, shapesBelow, shapesOf } from './schema-shapes';
import { blockText, flowEntries, flowText, lineAt, valueText, withoutTabStops } from './snippets';

export interface Suggestion {
  kind: 'key' | 'value' | 'anchor' | 'snippet';
  label: string;
  detail?: string;
  description?: string;
  span: Span;
  /** With tab stops, and with each further line's whole indentation. */
  text: string;
  /** What the typed word is matched against, where that is not the label. */
  matches?: string;
}

type Snippet = NonNullable<Schema['defaultSnippets']>[number];

const snippetsOf = (shapes: Schema[]): Snippet[] => shapes.flatMap(({ defaultSnippets = [] }) => defaultSnippets);
const isScalar = (value: unknown) =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';

const snippet = ({ label, description }: Snippet, span: Span, text: string): Suggestion => ({
  kind: 'snippet',
  label,
  description,
  span,
  text,
});

/** What to write after a key's colon, so that the cursor is where its value goes. */
function valueOpening(shapes: Schema[], { inFlow, column, indent }: CursorContext): string {
  const allows = (...types: string[]) => shapes.some((shape) => types.some((type) => allowsType(shape, type)));
  if (allows('string', 'number', 'integer') || !allows('object', 'array')) return ' ';
  if (inFlow) return allows('object') ? ' { $0 }' : ' [$0]';
  return lineAt(column + indent) + (allows('object') ? '' : '- ');
}

/** A numbered key, such as a level's, gets the next free number: a second of the same would replace the first. */
function renumbered(body: object, taken: string[]): object {
  const next = taken.reduce((highest, key) => Math.max(highest, Number(key) || 0), 0) + 1;
  const renumber = (key: string) => key.replace(/^(\$\{\d+:)\d+\}$/, (_all, stop: string) => `${stop}${next}}`);
  return Object.fromEntries(Object.entries(body).map(([key, value]) => [renumber(key), value]));
}

function keySuggestions(root: Schema, context: CursorContext, map: ValuePath, taken: string[]): Suggestion[] {
  const { span, hasColon, isQuoted, inFlow, column, indent } = context;
  const shapes = shapesAt(root, map, context);
  const names = new Set(shapes.flatMap(({ properties = {} }) => Object.keys(properties)));
  const free = [...names]
    .filter((name) => !taken.includes(name))
    .map((name) => ({ name, values: shapesBelow(root, shapes, [name]) }));
  const nameOnly = hasColon || isQuoted;
  const keys = free.map(({ name, values }): Suggestion => {
    const text = nameOnly ? name : `${formatKey(name, 'yaml')}:${valueOpening(values, context)}`;
    return { kind: 'key', label: name, description: values[0]?.description, span, text };
  });
  if (nameOnly) return keys;

  const underKeys = free.flatMap(({ name, values }) =>
    snippetsOf(values).map((child) => ({ ...child, body: { [name]: child.body } })),
  );
  const blocks = [...snippetsOf(shapes), ...underKeys].flatMap((offer) => {
    if (!isObject(offer.body) || Object.keys(offer.body).some((key) => taken.includes(key))) return [];
    const body = renumbered(offer.body, taken);
    return snippet(offer, span, inFlow ? flowEntries(body) : blockText(body, column, indent));
  });
  return [...keys, ...blocks];
}

function scalarSuggestions(shapes: Schema[], { span, isQuoted }: CursorContext): Suggestion[] {
  return shapes.flatMap((shape) => {
    const booleans = allowsType(shape, 'boolean') ? [true, false].filter((value) => value !== shape.not?.const) : [];
    // Once a number is begun, the default is no likelier than any other. Ids have a list of their own.
    const usual = span.start === span.end && !shape['x-id'] ? [shape.default] : [];
    const values = new Set([...(shape.enum ?? []), shape.const, ...booleans, ...usual]);
    return [...values].filter(isScalar).map((value, place) => ({
      kind: 'value',
      label: String(value),
      detail: value === shape.default ? 'default' : undefined,
      description: shape.enumDescriptions?.[place],
      span,
      text: withoutTabStops(isQuoted ? String(value) : formatScalar(value, 'yaml')),
    }));
  });
}

function valueSuggestions(root: Schema, context: CursorContext, path: ValuePath, text: string): Suggestion[] {
  const { span, inFlow, isQuoted, blockColumn, indent } = context;
  const shapes = shapesAt(root, path, context);
  const scalars = scalarSuggestions(shapes, context);
  // After a dash, the snippets come with the keys.
  if (isQuoted || context.key) return scalars;
  const fromColon = { start: text.slice(0, span.start).trimEnd().length, end: span.end };
  const blocks = snippetsOf(shapes).map((offer) =>
    inFlow
      ? snippet(offer, span, flowText(offer.body))
      : snippet(offer, fromColon, valueText(offer.body, blockColumn, indent)),
  );
  if (!inFlow || typeof path.at(-1) !== 'number') return [...scalars, ...blocks];
  const inBraces = keySuggestions(root, context, path, []).filter(({ kind }) => kind === 'key');
  return [
    ...scalars,
    ...inBraces.map((key) => ({ ...key, text: `{ ${key.text.includes('$0') ? key.text : `${key.text}$0`} }` })),
    ...blocks,
  ];
}

/** What could follow a dash, with the dash. */
function itemSuggestions(root: Schema, context: CursorContext, list: ValuePath, text: string): Suggestion[] {
  const item = [...list, 0];
  const afterDash = { ...context, column: context.column + 2 };
  const dash = text[context.span.start] === '-' ? '- ' : '';
  const offers = [
    ...scalarSuggestions(shapesAt(root, item, context), context),
    ...keySuggestions(root, afterDash, item, []),
  ];
  return offers.map((offer) => ({
    ...offer,
    label: `- ${offer.label}`,
    matches: dash + offer.label,
    text: `- ${offer.text}`,
  }));
}

/** Those that stand for the same kind of thing come first. */
function anchorSuggestions(root: Schema, context: CursorContext, path: ValuePath): Suggestion[] {
  const kindAt = (place: ValuePath) => shapesBelow(root, shapesOf(root, root), place)[0];
  const wanted = kindAt(path);
  const latest = [...new Map(context.anchors.map((anchor) => [anchor.name, anchor])).values()];
  const misfit = (place: ValuePath) => Number(kindAt(place)?.properties !== wanted?.properties);
  return latest
    .sort((a, b) => misfit(a.path) - misfit(b.path))
    .map((anchor) => ({
      kind: 'anchor',
      label: `*${anchor.name}`,
      detail: anchor.path.slice(-2).join('.'),
      span: context.span,
      text: withoutTabStops(`*${anchor.name}`),
    }));
}

/** The likeliest first. It leaves matching them against the typed word to the editor. */
export function suggestionsAt(root: Schema, text: string, offset: number): Suggestion[] {
  const context = contextAt(text, offset);
  if (!context) return [];
  const { key, value, itemOf, span } = context;
  if (context.isAlias) return anchorSuggestions(root, context, value ?? itemOf ?? []);
  const offers = [
    ...(value ? valueSuggestions(root, context, value, text) : []),
    ...(key ? keySuggestions(root, context, key.map, key.taken) : []),
    ...(itemOf ? itemSuggestions(root, context, itemOf, text) : []),
  ];
  return offers.filter((offer) => offer.text !== text.slice(span.start, span.end));
}
