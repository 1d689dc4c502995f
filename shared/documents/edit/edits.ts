// Changes to a YAML or JSON file as edits of its text, which leave every other byte alone.
// Each plan throws an `InputError` if the file does not parse, or if the change cannot be made safely.
import { InputError } from '../../input-error';
import { confirmEdits, openForEditing, parseLatest, type Editable } from './editable';
import { doubleQuoted, formatFlow, hasChildren, yamlLines } from './format-value';
import { lineEnd, lineStart } from '../lines';
import { entryOf, itemsOf, nodeAt, plainValue, writtenSpan, type DocumentNode, type Entry } from '../nodes';
import { deletion, insertion, Splicer, type Container } from './splicer';
import type { SourceFile, Span, TextEdit, ValuePath } from '../types';

export { applyEdits } from './editable';
export { formatNumber } from './format-value';

export interface PlannedValue {
  edits: TextEdit[];
  /** In the edited text. */
  valueSpan: Span;
  /** Set when the value lies under an anchor, so that the edit changes the anchor's other users too. */
  sharedAnchor?: string;
}

/** For an edit that may leave no one value to show. */
export type PlannedEdits = Pick<PlannedValue, 'edits'> & Partial<PlannedValue>;

/** The deepest value on a path that the text holds. */
interface Place {
  node: DocumentNode;
  entry?: Entry;
  parent?: Container;
  /** The steps that are not written. */
  missing: ValuePath;
  sharedAnchor?: string;
}

/** The block in whose text an entry stands, which for a merged one is not the block that was asked. */
function writerOf(node: DocumentNode, entry: Entry): Container | undefined {
  if (node.kind === 'scalar') return undefined;
  if (node.kind === 'map' && node.written.some(({ keyNode }) => keyNode === entry.keyNode)) return node;
  const merged =
    node.kind === 'map' ? node.written.filter(({ key }) => key === '<<').map(({ value }) => value) : node.items;
  return merged.map((source) => writerOf(source, entry)).find(Boolean);
}

function descend({ root, anchors }: Editable, path: ValuePath): Place {
  let place: Place = { node: root, missing: path };
  for (const step of path) {
    const [node, entry] = [nodeAt(place.node, step), entryOf(place.node, step)];
    if (!node) break;
    const ownAnchor = node.anchor !== undefined && anchors.get(node.anchor)?.used ? node.anchor : undefined;
    const sharedAnchor = ownAnchor ?? (entry?.mergedFrom || place.sharedAnchor);
    const parent = entry ? writerOf(place.node, entry) : (place.node as Container);
    place = { node, entry, parent, missing: place.missing.slice(1), sharedAnchor };
  }
  return place;
}

/** `value` inside new blocks for the last `count` steps of `path`. A number makes a list, but for a level's. */
function nested(path: ValuePath, count: number, value: unknown): unknown {
  let result = value;
  for (let k = path.length - 1; k >= path.length - count; k--) {
    const step = path[k]!;
    const isIndex = typeof step === 'number' && path[k - 1] !== 'level_overrides';
    if (isIndex && step > 0) throw noSuchItem(path.slice(0, k + 1));
    result = isIndex ? [result] : new Map([[step, result]]);
  }
  return result;
}

const noSuchItem = (path: ValuePath) => new InputError(`There is no ${path.join('.')}: the list is not that long.`);

/** Text keeps the kind of quotes that it had. */
function inlineText({ text, format }: Splicer, node: DocumentNode, value: unknown): string {
  if (typeof value !== 'string' || node.kind !== 'scalar' || !node.quoted) return formatFlow(value, format);
  const escaped = doubleQuoted(value);
  return text[node.span.start] === "'" && escaped === `"${value}"` ? `'${value.replaceAll("'", "''")}'` : escaped;
}

function replaceScalar(splicer: Splicer, { node, entry, parent }: Place, value: unknown): TextEdit[] {
  const { text } = splicer;
  const { start, end } = node.span;
  const isInBlock = entry && parent && !parent.flow && !node.alias;
  if (isInBlock && hasChildren(value)) {
    const lines = splicer.onNewLines(yamlLines(value, splicer.unit), splicer.indentOf(parent) + splicer.unit, start);
    const afterColon = text.slice(0, start).trimEnd().length;
    return [...(start < end ? [deletion(afterColon, end)] : []), insertion(lineEnd(text, end), lines)];
  }
  if (!parent && splicer.format === 'yaml' && start === end) {
    const lines = splicer.continued([...yamlLines(value, splicer.unit), ''], '', start);
    return [
      insertion(
        text.length,
        lineStart(text, text.length) === text.length ? lines : splicer.onNewLines([lines], '', start),
      ),
    ];
  }
  const lacksColon = entry && start === writtenSpan(entry.keyNode).end;
  const lead = start < end ? '' : lacksColon ? ': ' : text[start - 1] === ' ' ? '' : ' ';
  return [{ start, end, text: lead + inlineText(splicer, node, value) + (text[end] === '#' ? ' ' : '') }];
}

function replace(splicer: Splicer, place: Place, value: unknown): TextEdit[] {
  const { node } = place;
  if (node.kind === 'scalar') return replaceScalar(splicer, place, value);
  const { start, end } = node.span;
  if (node.flow) {
    const lines = splicer.flowLines(value, splicer.spansLines(node.span));
    return [{ start, end, text: splicer.continued(lines, splicer.marginAt(start), start) }];
  }
  if (!hasChildren(value) || Array.isArray(value) !== (node.kind === 'list')) {
    return [splicer.inPlaceOfBlock(node.span, formatFlow(value, 'yaml'))];
  }
  return [{ start, end, text: splicer.continued(yamlLines(value, splicer.unit), splicer.indentOf(node), start) }];
}

function write(splicer: Splicer, place: Place, path: ValuePath, value: unknown): TextEdit[] {
  const { node, missing } = place;
  const [step] = missing;
  if (step === undefined || node.kind === 'scalar') return replace(splicer, place, nested(path, missing.length, value));
  if (node.kind === 'list' && step !== node.items.length)
    throw noSuchItem(path.slice(0, path.length - missing.length + 1));

  const key = node.kind === 'map' ? step : undefined;
  const inner = nested(path, missing.length - 1, value);
  // `{}` under a key is only a placeholder, and a whole block reads better in its place.
  const isPlaceholder = node.kind === 'map' && node.written.length === 0 && !splicer.spansLines(node.span);
  if (isPlaceholder && place.parent?.flow === false && hasChildren(inner)) {
    return replaceScalar(splicer, place, new Map([[step, inner]]));
  }
  return splicer.add(node, key, inner);
}

const asJson = (value: unknown): string =>
  JSON.stringify(value ?? null, (_key, child: unknown) => (child instanceof Map ? Object.fromEntries(child) : child));

/** Sets a value, adding the blocks that lead to it. Through an alias or a merge key, it edits the anchored text. */
export function planSetValue(file: SourceFile, path: ValuePath, value: unknown): PlannedValue {
  const parsed = openForEditing(file);
  const place = descend(parsed, path);
  const edits = write(new Splicer(file.text, parsed.format), place, path, value);
  const root = confirmEdits(file, edits, `set ${path.join('.')}`, (edited) => {
    const node = nodeAt(edited, ...path);
    return node !== undefined && asJson(plainValue(node)) === asJson(value);
  });
  return { edits, valueSpan: nodeAt(root, ...path)!.span, sharedAnchor: place.sharedAnchor };
}

/** The anchor through which an edit at `path` would change other places too. */
export const sharedAnchorAt = (file: SourceFile, path: ValuePath): string | undefined =>
  descend(openForEditing(file), path).sharedAnchor;

/** Adds the list too, if it is absent. */
export function planAppendItem(file: SourceFile, listPath: ValuePath, value: unknown): TextEdit[] {
  const { length } = itemsOf(nodeAt(openForEditing(file).root, ...listPath));
  return planSetValue(file, [...listPath, length], value).edits;
}

/** The same for several items of a JSON list, at the cost of one. */
export function planAppendItems(file: SourceFile, listPath: ValuePath, values: readonly unknown[]): TextEdit[] {
  if (values.length === 0) return [];
  const parsed = openForEditing(file);
  const list = nodeAt(parsed.root, ...listPath);
  if (list?.kind !== 'list' || list.items.length === 0) return planSetValue(file, listPath, values).edits;
  const edits = new Splicer(file.text, parsed.format).addAllInBrackets(list, values);
  confirmEdits(file, edits, `add to ${listPath.join('.')}`);
  return edits;
}

/** Exchanges the item at `index` and the next. No edits if either is not there. */
export function planSwapItems(file: SourceFile, listPath: ValuePath, index: number): TextEdit[] {
  const parsed = openForEditing(file);
  const list = nodeAt(parsed.root, ...listPath);
  if (list?.kind !== 'list' || index < 0 || index + 1 >= list.items.length) return [];
  const values = list.items.map(plainValue);
  const swapped = values.toSpliced(index, 2, values[index + 1], values[index]);
  const edits = new Splicer(file.text, parsed.format).swap(list, index);
  confirmEdits(file, edits, `reorder ${listPath.join('.')}`, (edited) => {
    return asJson(itemsOf(nodeAt(edited, ...listPath)).map(plainValue)) === asJson(swapped);
  });
  return edits;
}

/** No edits if the value is not there. A block that loses its last member stays, as `{}` or `[]`. */
export function planRemoveValue(file: SourceFile, path: ValuePath): TextEdit[] {
  const parsed = openForEditing(file);
  const { node, entry, parent, missing } = descend(parsed, path);
  if (missing.length > 0 || !parent) return [];
  const index =
    parent.kind === 'list'
      ? parent.items.indexOf(node)
      : parent.written.findIndex(({ keyNode }) => keyNode === entry?.keyNode);
  const edits = new Splicer(file.text, parsed.format).remove(parent, index);
  confirmEdits(file, edits, `remove ${path.join('.')}`);
  return edits;
}

/**
 * Where a value is written, which for an alias is at its anchor. A block gives its key, and a value that is not
 * written gives its nearest parent that is. Undefined if there is none, or if the file does not parse.
 */
export function locateValue(file: SourceFile, path: ValuePath): Span | undefined {
  const parsed = parseLatest(file);
  if (!parsed.root) return undefined;
  const { node, entry, parent } = descend({ ...parsed, root: parsed.root }, path);
  if (!parent && path.length > 0) return undefined;
  const hasOwnText = node.kind === 'scalar' && node.span.start < node.span.end;
  return hasOwnText || !entry ? node.span : writtenSpan(entry.keyNode);
}
