// Completes `conduitData.board` in a puzzle file, from the project's board files.
import { getLocation } from 'jsonc-parser';
import { pathTo } from '../../../shared/maps/readers/map-files';
import { fileOfModel } from '../files/files';
import { boardPathsIn } from '../state/board-paths';
import { workspace } from '../state/store';
import { monaco, rangeOf } from '../text/monaco';

export function startBoardCompletion(): void {
  monaco.languages.registerCompletionItemProvider('json', {
    triggerCharacters: ['"', ' ', '/'],
    provideCompletionItems(model, position) {
      const [file, offset] = [fileOfModel(model), model.getOffsetAt(position)];
      if (!file) return undefined;
      const { path, isAtPropertyKey, previousNode: typed } = getLocation(file.buffer.text, offset);
      if (isAtPropertyKey || path.slice(2).join('.').toLowerCase() !== 'conduitdata.board') return undefined;
      const span =
        typed?.type === 'string'
          ? { start: typed.offset, end: typed.offset + typed.length }
          : { start: offset, end: offset };
      const suggestions = boardPathsIn(workspace().outline.kinds).map((board) => {
        const insertText = JSON.stringify(pathTo(file.path, board));
        return {
          label: { label: insertText, description: 'board' },
          kind: monaco.languages.CompletionItemKind.File,
          insertText,
          range: rangeOf(model, span),
        };
      });
      return { suggestions };
    },
  });
}
