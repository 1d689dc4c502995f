// The values of a YAML or JSON document, each with its place in the text.
import type { Span, ValuePath } from './types';

interface NodeBase {
  /** Without the anchor, the tag or a trailing comment. For an alias, this is the anchored value's span. */
  span: Span;
  /** The anchor that this value declares, or that an alias reached it through. */
  anchor?: string;
  /** Where `*name` is written, when the value was reached through an alias. */
  alias?: Span;
  /** True when the parser reported an error in this value or inside it, such as a repeated key. */
  flawed?: boolean;
}

export interface ScalarNode extends NodeBase {
  kind: 'scalar';
  /** `3.0` is a float, though its `value` is that of `3`. A date's `value` is its text. */
  type: 'string' | 'int' | 'float' | 'bool' | 'null' | 'date';
  value: string | number | boolean | null;
  /** What was written, without quotes and escapes. */
  source: string;
  quoted: boolean;
}

export interface Entry {
  key: string | number;
  keyNode: ScalarNode;
  value: DocumentNode;
  /** Set when the entry came through a merge key: the anchor's name, or '' for a block written in place. */
  mergedFrom?: string;
}

export interface MapNode extends NodeBase {
  kind: 'map';
  /** What a reader sees: merge keys are applied, and of two equal keys the later is kept. */
  entries: Entry[];
  /** What the text holds, merge keys and repeats included. */
  written: Entry[];
  flow: boolean;
  /** In JSON, where the game finds a key in any letter case. */
  anyCase?: boolean;
}

export interface ListNode extends NodeBase {
  kind: 'list';
  items: DocumentNode[];
  flow: boolean;
}

export type DocumentNode = ScalarNode | MapNode | ListNode;

const SCANNED_ENTRIES = 16;
const indexes = new WeakMap<MapNode, Map<Entry['key'], Entry>>();

/** Of two keys that differ only in letter case, the game keeps the later. */
export function entryOf(node: DocumentNode | undefined, key: Entry['key']): Entry | undefined {
  if (node?.kind !== 'map') return undefined;
  const fold = (name: Entry['key']) => (node.anyCase ? String(name).toLowerCase() : name);
  const wanted = fold(key);
  if (node.entries.length <= SCANNED_ENTRIES) return node.entries.findLast((entry) => fold(entry.key) === wanted);
  if (!indexes.has(node)) indexes.set(node, new Map(node.entries.map((entry) => [fold(entry.key), entry])));
  return indexes.get(node)!.get(wanted);
}

export function nodeAt(node: DocumentNode | undefined, ...path: ValuePath): DocumentNode | undefined {
  let found = node;
  for (const step of path) {
    found = found?.kind === 'list' && typeof step === 'number' ? found.items[step] : entryOf(found, step)?.value;
  }
  return found;
}

export const itemsOf = (node: DocumentNode | undefined): DocumentNode[] => (node?.kind === 'list' ? node.items : []);

export const entriesOf = (node: DocumentNode | undefined): Entry[] => (node?.kind === 'map' ? node.entries : []);

export const stringOf = (node: DocumentNode | undefined): string | undefined =>
  node?.kind === 'scalar' && node.type === 'string' ? node.source : undefined;

export const numberOf = (node: DocumentNode | undefined): number | undefined =>
  node?.kind === 'scalar' && typeof node.value === 'number' ? node.value : undefined;

export const booleanOf = (node: DocumentNode | undefined): boolean | undefined =>
  node?.kind === 'scalar' && typeof node.value === 'boolean' ? node.value : undefined;

/** Where the value is written: for an alias, the alias itself. */
export const writtenSpan = (node: DocumentNode): Span => node.alias ?? node.span;

export const entrySpan = ({ keyNode, value }: Entry): Span => ({
  start: writtenSpan(keyNode).start,
  end: writtenSpan(value).end,
});

/** A scalar's span without its quotes. */
export function innerSpan(node: DocumentNode): Span {
  const { start, end } = node.span;
  return node.kind === 'scalar' && node.quoted ? { start: start + 1, end: end - 1 } : node.span;
}

export function plainValue(node: DocumentNode): unknown {
  if (node.kind === 'scalar') return node.value;
  if (node.kind === 'list') return node.items.map(plainValue);
  return Object.fromEntries(node.entries.map(({ key, value }) => [key, plainValue(value)]));
}
