// A suggestion is taken only by choice. `EDITOR_OPTIONS` has the first part: a list that opens by itself has none chosen.
import { monaco } from './monaco';

export const SUGGEST_AGAIN = { id: 'editor.action.triggerSuggest', title: 'Suggest', arguments: [{ auto: true }] };
/** For a suggestion that is a whole value: taking it finishes a snippet's field. Elsewhere it does nothing. */
export const NEXT_FIELD = { id: 'portcullis.nextField', title: 'Next field' };

type Editor = monaco.editor.ICodeEditor;
type SnippetController = monaco.editor.IEditorContribution & { isInSnippet(): boolean };

const isInSnippet = (editor: Editor): boolean =>
  editor.getContribution<SnippetController>('snippetController2')?.isInSnippet() ?? false;
const isChoosing = (): boolean => document.querySelector('.suggest-widget.visible .monaco-list-row.focused') !== null;

const suggest = (editor: Editor): void =>
  editor.trigger('keyboard', SUGGEST_AGAIN.id, ...(SUGGEST_AGAIN.arguments as [object]));

/** Opens the list for the word that is being typed in this text, if one is. */
export function suggestAgain(model: monaco.editor.ITextModel): void {
  const editor = monaco.editor.getEditors().find((one) => one.getModel() === model && one.hasTextFocus());
  if (editor && model.getWordUntilPosition(editor.getPosition()!).word !== '') suggest(editor);
}

function goToNextField(): void {
  const editor = monaco.editor.getEditors().find(isInSnippet);
  if (!editor) return;
  editor.trigger('keyboard', 'jumpToNextSnippetPlaceholder', undefined);
  // A blank field waits for an id.
  if (isInSnippet(editor) && editor.getSelection()?.isEmpty()) suggest(editor);
}

/** The new line would become part of the field, and a Tab long after would jump to the next one. */
function endSnippet(editor: Editor): void {
  editor.trigger('keyboard', 'leaveSnippet', undefined);
  const { lineNumber } = editor.getPosition()!;
  // A field that is still selected is accepted as it stands.
  if (!editor.getSelection()!.isEmpty())
    editor.setPosition({ lineNumber, column: editor.getModel()!.getLineMaxColumn(lineNumber) });
}

export function startSuggestionKeys(): void {
  monaco.editor.registerCommand(NEXT_FIELD.id, goToNextField);
  monaco.editor.addKeybindingRules([
    {
      keybinding: monaco.KeyCode.Tab,
      command: NEXT_FIELD.id,
      when: 'textInputFocus && inSnippetMode && hasNextTabstop && !suggestWidgetHasFocusedSuggestion',
    },
    // Tab completes even with nothing chosen. JSON's lists cannot move on through a snippet, so there it does that instead.
    {
      keybinding: monaco.KeyCode.Tab,
      command: 'focusAndAcceptSuggestion',
      when: 'textInputFocus && suggestWidgetVisible && !suggestWidgetHasFocusedSuggestion && (!inSnippetMode || editorLangId == yaml)',
    },
  ]);
  monaco.editor.onDidCreateEditor((editor) =>
    editor.onKeyDown(({ browserEvent: { key }, ctrlKey, metaKey }) => {
      if (key === 'Enter' && isInSnippet(editor) && !isChoosing()) endSnippet(editor);
      // Typing on withdraws a choice. After Ctrl+Space, Monaco would go on choosing the nearest match: 30 for a typed 3.
      if (key.length === 1 && !ctrlKey && !metaKey && isChoosing())
        editor.trigger('keyboard', 'hideSuggestWidget', undefined);
    }),
  );
}
