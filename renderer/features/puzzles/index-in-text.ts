import { parseLatest } from '../../../shared/documents/edit/editable';
import { itemsOf, nodeAt, stringOf } from '../../../shared/documents/nodes';
import type { SourceFile } from '../../../shared/documents/types';

/** Undefined while the file does not parse. */
export function writtenIds(file: SourceFile): string[] | undefined {
  const { root } = parseLatest(file);
  return root && itemsOf(nodeAt(root, 'puzzles')).map((node) => stringOf(nodeAt(node, 'id')) ?? '');
}

/**
 * Where the text has the puzzle that the checks list at `index`. They lag behind it, and one removal or undo moves all
 * that follow. Undefined if it is gone, or can no longer be told from another with its id.
 */
export function indexInText(file: SourceFile, listed: readonly { id: string }[], index: number): number | undefined {
  const before = listed.map(({ id }) => id);
  const now = writtenIds(file) ?? before;
  const isRenamed = now.length === before.length && !before.includes(now[index]!);
  if (isRenamed) return index;
  const placesIn = (ids: string[]) => ids.flatMap((id, place) => (id === before[index] ? place : []));
  const [was, is] = [placesIn(before), placesIn(now)];
  return was.length === is.length ? is[was.indexOf(index)] : undefined;
}
