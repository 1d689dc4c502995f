import { confirmEdits, openForEditing } from '../documents/edit/editable';
import { applyEdits, planRemoveValue, planSetValue } from '../documents/edit/edits';
import { formatFlow } from '../documents/edit/format-value';
import { editBetween } from '../documents/edit/plan-change';
import { insertion, Splicer } from '../documents/edit/splicer';
import { lineBreakAt, lineStart } from '../documents/lines';
import { entryOf, nodeAt, stringOf, writtenSpan, type MapNode } from '../documents/nodes';
import type { SourceFile, TextEdit } from '../documents/types';
import { NAME_KEY } from './level-name';
import { LEVELS_KEY, settingSchema } from './template-schema';

export const LONGEST_NAME = settingSchema([NAME_KEY])!.maxLength!;

function withFirstEntry(splicer: Splicer, block: MapNode, entry: string): TextEdit[] {
  const { alias, flow, written } = block;
  if (alias) return [{ ...alias, text: `{ ${entry}, <<: ${splicer.text.slice(alias.start, alias.end)} }` }];
  const { start } = writtenSpan(written[0]!.keyNode);
  if (flow) return [insertion(start, `${entry}, `)];
  // Above any comments, which belong to the key that was first.
  const above = splicer.text.slice(0, lineStart(splicer.text, start)).split(/(?<=\n)/);
  const end = above.slice(0, above.findLastIndex((line) => !/^\s*(?:#|$)/.test(line)) + 1).join('').length;
  return [insertion(end, splicer.indentOf(block) + entry + lineBreakAt(splicer.text, start))];
}

/** Names a level, on its first line, and leaves alone any block that it borrows. A blank name takes the name away. */
export function planLevelName(file: SourceFile, level: number, written: string): TextEdit[] {
  const name = written.trim();
  const path = [LEVELS_KEY, level, NAME_KEY];
  const { root, format } = openForEditing(file);
  const block = nodeAt(root, LEVELS_KEY, level);
  const entry = entryOf(block, NAME_KEY);
  if (name === (entry ? stringOf(entry.value) : '')) return [];
  const isOwn = entry && entry.mergedFrom === undefined && !block?.alias;
  if (isOwn && name === '') return planRemoveValue(file, path);
  if (isOwn || block?.kind !== 'map' || (!block.alias && block.written.length === 0))
    return planSetValue(file, path, name).edits;

  const edits = withFirstEntry(new Splicer(file.text, format), block, `${NAME_KEY}: ${formatFlow(name, format)}`);
  confirmEdits(file, edits, `name level ${level}`, (edited) => stringOf(nodeAt(edited, ...path)) === name);
  return edits;
}

/** The edits and the new level's name as one, so that one undo takes back both. */
export function thenName(file: SourceFile, edits: TextEdit[], level: number, name: string): TextEdit[] {
  const added = { ...file, text: applyEdits(file.text, edits) };
  const naming = planLevelName(added, level, name);
  return naming.length === 0 ? edits : [editBetween(file.text, applyEdits(added.text, naming))];
}
