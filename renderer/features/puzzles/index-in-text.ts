import { parseLatest } from '../../../shared/documents/edit/editable';
import { itemsOf, nodeAt, stringOf } from '../../../shared/documents/nodes';
import type { SourceFile } from '../../../shared/documents/types';
import { placeNow } from '../../workspace/state/merge-analysis';

/** Undefined while the file does not parse. */
export function writtenIds(file: SourceFile): string[] | undefined {
  const { root } = parseLatest(file);
  return root && itemsOf(nodeAt(root, 'puzzles')).map((node) => stringOf(nodeAt(node, 'id')) ?? '');
}

/** Where the text has the puzzle that the checks list at `index`. They lag, and a removal or an undo moves the rest. */
export function indexInText(file: SourceFile, listed: readonly { id: string }[], index: number): number | undefined {
  const before = listed.map(({ id }) => id);
  return placeNow(before, index, writtenIds(file) ?? before);
}
