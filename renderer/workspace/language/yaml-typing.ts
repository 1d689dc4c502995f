// Completion and Enter in YAML. Both are told from the text, so they answer at once and on a file that does not parse.
import type { Schema } from '../../../shared/documents/schema/schema';
import { newLineAt } from '../../../shared/documents/typing/new-line';
import { suggestionsAt, type Suggestion } from '../../../shared/documents/typing/suggestions';
import { monaco, rangeOf } from '../text/monaco';
import { NEXT_FIELD, SUGGEST_AGAIN } from '../text/suggestion-keys';

const { CompletionItemKind, CompletionItemInsertTextRule, CompletionTriggerKind } = monaco.languages;
const KINDS: Record<Suggestion['kind'], monaco.languages.CompletionItemKind> = {
  key: CompletionItemKind.Property,
  value: CompletionItemKind.Value,
  anchor: CompletionItemKind.Reference,
  snippet: CompletionItemKind.Snippet,
};
const NEW_LINE = 'portcullis.newLine';

function commandAfter({ kind, text }: Suggestion): monaco.languages.Command | undefined {
  if (kind === 'value' || kind === 'anchor') return NEXT_FIELD;
  const startsBlank = /\$1\b/.test(text);
  return kind === 'key' || startsBlank ? SUGGEST_AGAIN : undefined;
}

function itemOf(model: monaco.editor.ITextModel, offer: Suggestion, rank: number): monaco.languages.CompletionItem {
  return {
    label: { label: offer.label, description: offer.detail },
    kind: KINDS[offer.kind],
    documentation: offer.description,
    insertText: offer.text,
    insertTextRules: CompletionItemInsertTextRule.InsertAsSnippet | CompletionItemInsertTextRule.KeepWhitespace,
    filterText: offer.matches,
    sortText: String(rank).padStart(6, '0'),
    range: rangeOf(model, offer.span),
    command: commandAfter(offer),
  };
}

function startNewLine(): void {
  const editor = monaco.editor.getEditors().find((candidate) => candidate.hasTextFocus());
  const model = editor?.getModel();
  if (!editor || !model) return;
  const text = model.getValue();
  const lineAt = (column?: number) => (column === undefined ? '' : model.getEOL() + ' '.repeat(column));
  const newLines = (editor.getSelections() ?? [])
    .toSorted((a, b) => monaco.Range.compareRangesUsingStarts(a, b))
    .map((selection) =>
      newLineAt(text, {
        start: model.getOffsetAt(selection.getStartPosition()),
        end: model.getOffsetAt(selection.getEndPosition()),
      }),
    );
  const edits = newLines.map(({ span, column, closerColumn }) => ({
    range: rangeOf(model, span),
    text: lineAt(column) + lineAt(closerColumn),
  }));
  editor.trigger('keyboard', 'hideSuggestWidget', undefined);
  editor.pushUndoStop();
  editor.executeEdits('keyboard', edits, (written) =>
    written.map(({ range }, index) =>
      monaco.Selection.fromPositions({ lineNumber: range.startLineNumber + 1, column: newLines[index]!.column + 1 }),
    ),
  );
  editor.revealPosition(editor.getPosition()!, monaco.editor.ScrollType.Immediate);
}

export function startYamlTyping(schemaOf: (model: monaco.editor.ITextModel) => Schema | undefined): void {
  monaco.languages.registerCompletionItemProvider('yaml', {
    triggerCharacters: [' ', '*', '{', '['],
    provideCompletionItems(model, position, { triggerKind }) {
      const head = model.getLineContent(position.lineNumber).slice(0, position.column - 1);
      const isIndenting = triggerKind === CompletionTriggerKind.TriggerCharacter && head.trim() === '';
      const offers = isIndenting
        ? []
        : suggestionsAt(schemaOf(model) ?? {}, model.getValue(), model.getOffsetAt(position));
      // What fits depends on what is typed, so Monaco must ask again and not just filter.
      return { suggestions: offers.map((offer, rank) => itemOf(model, offer, rank)), incomplete: offers.length > 0 };
    },
  });
  monaco.editor.registerCommand(NEW_LINE, startNewLine);
  const takesSuggestion = 'suggestWidgetVisible && suggestWidgetHasFocusedSuggestion && suggestionMakesTextEdit';
  monaco.editor.addKeybindingRule({
    keybinding: monaco.KeyCode.Enter,
    command: NEW_LINE,
    when: `editorTextFocus && !editorReadonly && editorLangId == yaml && !(${takesSuggestion})`,
  });
}
