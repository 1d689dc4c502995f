// Levels may share their text through anchors. These edits give one level a setting that is its alone.
import { openForEditing, type Editable } from '../documents/edit/editable';
import { planSetValue } from '../documents/edit/edits';
import { formatFlow, formatKey } from '../documents/edit/format-value';
import { deletion, insertion, Splicer } from '../documents/edit/splicer';
import { lineEnd } from '../documents/lines';
import { entriesOf, entryOf, entrySpan, nodeAt, plainValue } from '../documents/nodes';
import type { DocumentNode, Entry, MapNode } from '../documents/nodes';
import type { SourceFile, TextEdit } from '../documents/types';
import { isSameValue } from '../documents/values';
import { LEVELS_KEY } from './template-schema';

/** Not one that the level takes through a merge key. */
export const ownEntryOf = (level: DocumentNode, name: string): Entry | undefined =>
  entriesOf(level).find(({ key, mergedFrom }) => key === name && mergedFrom === undefined);

/** Writes a setting in the level's own text, and not where an alias leads. `lines` are its key and value as a block. */
export function writeInLevel(
  parsed: Editable,
  target: Entry,
  name: string,
  value: unknown,
  lines: string[],
): TextEdit[] {
  const { value: level } = target;
  const splicer = new Splicer(parsed.file.text, parsed.format);
  const levels = nodeAt(parsed.root, LEVELS_KEY) as MapNode;
  const flowText = `${formatKey(name, parsed.format)}: ${formatFlow(value, parsed.format)}`;
  // A level that is an alias keeps the rest of what it shares, through a merge key.
  if (level.alias) {
    if (levels.flow) return [{ ...level.alias, text: `{ <<: *${level.anchor}, ${flowText} }` }];
    const indent = splicer.indentOf(levels) + splicer.unit;
    const block = splicer.onNewLines([`<<: *${level.anchor}`, ...lines], indent, level.alias.end);
    return [deletion(level.alias.start - 1, level.alias.end), insertion(lineEnd(splicer.text, level.alias.end), block)];
  }
  if (level.kind !== 'map' || level.written.length === 0) {
    return planSetValue(parsed.file, [LEVELS_KEY, target.key, name], value).edits;
  }
  const own = ownEntryOf(level, name);
  if (!own) return splicer.addLines(level, level.flow ? [flowText] : lines);
  const { start, end } = entrySpan(own);
  if (level.flow) return [{ start, end, text: flowText }];
  return [{ start, end: lineEnd(splicer.text, end), text: splicer.continued(lines, splicer.indentOf(level), start) }];
}

export function listOfLevel(root: DocumentNode, level: Entry['key'], name: string): unknown[] {
  const list = nodeAt(root, LEVELS_KEY, level, name);
  return list?.kind === 'list' ? list.items.map(plainValue) : [];
}

/** Gives a level this list, an item to a line, unless it has it already. */
export function planLevelList(file: SourceFile, level: Entry['key'], name: string, items: unknown[]): TextEdit[] {
  const parsed = openForEditing(file);
  if (isSameValue(listOfLevel(parsed.root, level, name), items)) return [];
  const target = entryOf(nodeAt(parsed.root, LEVELS_KEY), level);
  if (!target) return planSetValue(file, [LEVELS_KEY, level, name], items).edits;
  const { unit } = new Splicer(file.text, parsed.format);
  const lines = items.map((item) => `${unit}- ${formatFlow(item, parsed.format)}`);
  return writeInLevel(parsed, target, name, items, [items.length > 0 ? `${name}:` : `${name}: []`, ...lines]);
}
