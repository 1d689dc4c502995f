import { useMemo } from 'react';
import { parseLatest } from '../../../shared/documents/edit/editable';
import { planChange } from '../../../shared/documents/edit/plan-change';
import { nodeAt } from '../../../shared/documents/nodes';
import { formValueOf } from '../../../shared/documents/schema/form-fields';
import { schemaAt, type Schema } from '../../../shared/documents/schema/schema';
import type { ValuePath } from '../../../shared/documents/types';
import { messageOf } from '../../../shared/input-error';
import { notify } from '../../base/ui/notices';
import { editFile } from '../editing/edits';
import { revealSpan } from '../editing/main-editor';
import { useFileText } from './use-file-text';

/**
 * The value at a place in a file, and a way to change it as one edit and one undo. The value is undefined where none
 * is written, and while the file does not parse. `root` is the file's schema.
 */
export function useWrittenValue(path: string, at: ValuePath, root: Schema): [unknown, (next: unknown) => void] {
  const text = useFileText(path);
  const tree = useMemo(
    () => (text === undefined ? undefined : parseLatest({ path, text, encoding: 'utf-8' }).root),
    [path, text],
  );
  const node = nodeAt(tree, ...at);
  const value = node && formValueOf(root, schemaAt(root, at), node);

  function write(next: unknown) {
    try {
      let start: number | undefined;
      editFile(path, (file) => {
        const edits = planChange(file, at, value, next);
        start = edits[0]?.start;
        return edits;
      });
      if (start !== undefined) revealSpan(path, { start, end: start }, { moveCursor: false });
    } catch (error) {
      notify('error', messageOf(error));
    }
  }
  return [value, write];
}
