// Edits of whole levels. Each throws an `InputError` that says why, if it cannot be made.
import { applyEdits, confirmEdits, openForEditing, type Editable } from '../documents/edit/editable';
import { planSetValue } from '../documents/edit/edits';
import { formatFlow, formatKey, yamlLines } from '../documents/edit/format-value';
import { lineEnd } from '../documents/lines';
import {
  entryOf,
  entrySpan,
  itemsOf,
  nodeAt,
  plainValue,
  type DocumentNode,
  type Entry,
  type MapNode,
} from '../documents/nodes';
import { deletion, insertion, Splicer } from '../documents/edit/splicer';
import type { SourceFile, Span, TextEdit } from '../documents/types';
import { isSameValue } from '../documents/values';
import { InputError } from '../input-error';
import { ownEntryOf, writeInLevel } from './own-setting';
import { LEVELS_KEY } from './template-schema';

const DOOR_RULES = 'door_rules';
const NEW_LEVEL = { parameters: { max_rooms: 20 }, [DOOR_RULES]: { spawn_ratio: 0.5 } };

function levelEntry({ root, file }: Editable, level: number): Entry {
  const entry = entryOf(nodeAt(root, LEVELS_KEY), level);
  if (!entry) throw new InputError(`${file.path} has no level ${level}.`);
  return entry;
}

export function hasLevel(root: DocumentNode | undefined, level: number): boolean {
  const levels = nodeAt(root, LEVELS_KEY);
  return (entryOf(levels, level) ?? entryOf(levels, String(level))) !== undefined;
}

function ensureFree({ root, file }: Editable, level: number): void {
  if (!Number.isSafeInteger(level) || level < 0) throw new InputError('A level number is a whole number of 0 or more.');
  if (hasLevel(root, level)) throw new InputError(`${file.path} already has a level ${level}.`);
}

/** The index of the level to put a new one after: the last with a lower number, or -1 if it goes first. */
const placeFor = (levels: MapNode, level: number): number =>
  levels.written.findLastIndex(({ key }) => Number(key) < level);

/** Adds a level's lines in number order, set apart by a blank line if the file parts its levels so. */
function addInOrder(parsed: Editable, splicer: Splicer, level: number, lines: string[]): TextEdit[] {
  const { keyNode, value } = entryOf(parsed.root, LEVELS_KEY)!;
  const levels = value as MapNode;
  const { text } = splicer;
  const [first, second] = levels.written.map(entrySpan);
  const isTight = levels.flow || (second && !/\n\s*\n/.test(text.slice(first!.end, second.start)));
  const gap = isTight ? [] : [''];
  const index = placeFor(levels, level);
  if (index >= 0) return splicer.addLines(levels, [...gap, ...lines], index);

  const { start } = first!;
  if (levels.flow) return [insertion(start, `${splicer.continued(lines, splicer.marginAt(start), start)}, `)];
  // Straight under the key, so that a comment above the first level stays with it.
  const block = splicer.onNewLines([...lines, ...gap], splicer.indentOf(levels), keyNode.span.end);
  return [insertion(lineEnd(text, keyNode.span.end), block)];
}

/** Adds a level that is written afresh from its value. */
function addValueInOrder(parsed: Editable, level: number, value: unknown): TextEdit[] {
  const { file, root, format } = parsed;
  const levels = nodeAt(root, LEVELS_KEY);
  const goesLast = levels?.kind !== 'map' || (levels.flow && placeFor(levels, level) === levels.written.length - 1);
  if (goesLast) return planSetValue(file, [LEVELS_KEY, level], value).edits;
  const splicer = new Splicer(file.text, format);
  const lines = levels.flow
    ? under(`${formatKey(level, format)}: `, splicer.flowLines(value, splicer.spansLines(levels.span)))
    : yamlLines(new Map([[level, value]]), splicer.unit);
  return addInOrder(parsed, splicer, level, lines);
}

/** The outermost nodes that are written as an alias. */
const aliasesIn = (node: DocumentNode): DocumentNode[] =>
  node.alias
    ? [node]
    : (node.kind === 'map' ? node.written.map(({ value }) => value) : itemsOf(node)).flatMap(aliasesIn);

const isWithin = (inner: Span, outer: Span): boolean => inner.start >= outer.start && inner.end <= outer.end;

/**
 * An entry's text from its colon on, with its comments, as lines without `indent`. A copy may not repeat an anchor.
 * The aliases in `speltOut` give way to their values.
 */
function copyAfterKey(
  { file: { text }, anchors }: Editable,
  entry: Entry,
  indent: string,
  speltOut: DocumentNode[] = [],
): string[] {
  const span = { start: entry.keyNode.span.end, end: lineEnd(text, entrySpan(entry).end) };
  const marks = [...anchors.values()].map((anchor) => anchor.span).filter((mark) => isWithin(mark, span));
  const changes = [
    ...marks.map(({ start, end }) => deletion(start - (text[start - 1] === ' ' ? 1 : 0), end)),
    ...speltOut.map((node) => ({ ...node.alias!, text: formatFlow(plainValue(node), 'yaml') })),
  ].map((edit) => ({ ...edit, start: edit.start - span.start, end: edit.end - span.start }));
  const lines = applyEdits(text.slice(span.start, span.end), changes).split(/\r\n?|\n/);
  return lines.map((line, k) => (k > 0 && line.startsWith(indent) ? line.slice(indent.length) : line));
}

const under = (key: string, [first, ...rest]: string[]): string[] => [key + first, ...rest];

/** Adds a level in number order. By default it has rooms and doors to start from. */
export function planNewLevel(file: SourceFile, level: number, settings: object = NEW_LEVEL): TextEdit[] {
  const parsed = openForEditing(file);
  ensureFree(parsed, level);
  const edits = addValueInOrder(parsed, level, settings);
  confirmEdits(file, edits, `add level ${level}`, (root) => hasLevel(root, level));
  return edits;
}

const readsAs = (a: DocumentNode | undefined, b: DocumentNode): boolean =>
  a !== undefined && isSameValue(plainValue(a), plainValue(b));

/** Copies a level's text, comments included, under a new number and in number order. */
export function planDuplicateLevel(file: SourceFile, from: number, to: number): TextEdit[] {
  const parsed = openForEditing(file);
  const source = levelEntry(parsed, from);
  ensureFree(parsed, to);
  const levels = nodeAt(parsed.root, LEVELS_KEY) as MapNode;
  if (levels.flow || source.mergedFrom !== undefined) return addValueInOrder(parsed, to, plainValue(source.value));

  const splicer = new Splicer(file.text, parsed.format);
  // An alias cannot stand above its anchor.
  const next = levels.written[placeFor(levels, to) + 1];
  const tooEarly = aliasesIn(source.value).filter(
    ({ anchor }) => next && parsed.anchors.get(anchor!)!.span.start > entrySpan(next).start,
  );
  const lines = under(formatKey(to, 'yaml'), copyAfterKey(parsed, source, splicer.indentOf(levels), tooEarly));
  const edits = addInOrder(parsed, splicer, to, lines);
  confirmEdits(file, edits, `copy level ${from}`, (root) => readsAs(nodeAt(root, LEVELS_KEY, to), source.value));
  return edits;
}

/** The rules as the lines of a block: their own text where that stands alone, and else their value. */
function doorRuleLines(parsed: Editable, splicer: Splicer, level: MapNode, rules: Entry): string[] {
  const standsAlone = !level.flow && rules.mergedFrom === undefined && aliasesIn(rules.value).length === 0;
  if (standsAlone) return under(DOOR_RULES, copyAfterKey(parsed, rules, splicer.indentOf(level)));
  return yamlLines({ [DOOR_RULES]: plainValue(rules.value) }, splicer.unit);
}

function refuseIfShared({ anchors }: Editable, { key, value }: Entry, own: Entry | undefined): void {
  const inRules = [...anchors.values()].filter(({ span }) => own && isWithin(span, entrySpan(own)));
  const shared = [value.anchor === undefined ? undefined : anchors.get(value.anchor), ...inRules].find(
    (anchor) => anchor?.used,
  );
  if (shared) {
    throw new InputError(
      `Level ${key} shares its settings through &${shared.name}, so new door rules there would change other levels too. Make this change by hand.`,
    );
  }
}

function replaceDoorRules(parsed: Editable, target: Entry, rules: Entry, lines: string[]): TextEdit[] {
  if (!target.value.alias) refuseIfShared(parsed, target, ownEntryOf(target.value, DOOR_RULES));
  return writeInLevel(parsed, target, DOOR_RULES, plainValue(rules.value), lines);
}

/** Gives each of `toLevels` its own copy of a level's `door_rules`, in place of those it had. No other level changes. */
export function planCopyDoorRules(file: SourceFile, from: number, toLevels: readonly number[]): TextEdit[] {
  const parsed = openForEditing(file);
  const { value: level } = levelEntry(parsed, from);
  const rules = entryOf(level, DOOR_RULES);
  if (!rules || level.kind !== 'map') throw new InputError(`Level ${from} has no door_rules to copy.`);

  const splicer = new Splicer(file.text, parsed.format);
  const lines = doorRuleLines(parsed, splicer, level, rules);
  const hasThem = (root: DocumentNode, to: number) => readsAs(nodeAt(root, LEVELS_KEY, to, DOOR_RULES), rules.value);
  const edits = [...new Set(toLevels)]
    .filter((to) => !hasThem(parsed.root, to))
    .flatMap((to) => replaceDoorRules(parsed, levelEntry(parsed, to), rules, lines));
  confirmEdits(file, edits, 'copy the door rules', (root) => toLevels.every((to) => hasThem(root, to)));
  return edits;
}
