// The one editor that every tab shares. It lives outside React, so no failing panel can take it down.
import { create } from 'zustand';
import type { Span } from '../../../shared/documents/types';
import { fileAt } from '../files/files';
import { useWorkspace, workspace, type WorkspaceState } from '../state/store';
import { openTab } from '../state/tabs';
import { EDITOR_OPTIONS } from '../text/editor-look';
import { monaco, rangeOf } from '../text/monaco';
import { startSuggestionKeys } from '../text/suggestion-keys';

/** Marks the cursor moves that this module makes. */
const REVEAL = 'reveal';
const FLASH_MS = 1600;
const ROWS_KEY = /\brows"?:(?<!#.*)[ \t]*(?:[|[&#]|$)/m;

export const editorElement = document.createElement('div');
// Monaco hangs its menus here, beside the editor. The second class gives them the theme's colours.
editorElement.className = 'text-editor monaco-component';

export const useCursor = create<{ line: number; column: number }>(() => ({ line: 1, column: 1 }));

const viewStates = new Map<string, monaco.editor.ICodeEditorViewState | null>();
const cursorListeners = new Set<() => void>();
let editor: monaco.editor.IStandaloneCodeEditor;
let shownPath: string | undefined;
let flash: monaco.editor.IEditorDecorationsCollection;
let flashTimer: ReturnType<typeof setTimeout> | undefined;

function showActiveFile({ activePath, outline, files }: WorkspaceState): void {
  const model = fileAt(activePath)?.buffer.model ?? null;
  if (model !== editor.getModel()) {
    if (shownPath !== undefined) viewStates.set(shownPath, editor.saveViewState());
    shownPath = activePath;
    editor.setModel(model);
    editor.restoreViewState((activePath !== undefined && viewStates.get(activePath)) || null);
    publishCursor();
  }
  if (activePath === undefined) return;
  const readOnly = outline.kinds.get(activePath) === 'catalogue' || files.get(activePath)?.unreadable !== undefined;
  if (readOnly !== editor.getRawOptions().readOnly) editor.updateOptions({ readOnly });
}

/** Wrapped, the rows of a map are no picture. Monaco wraps all of a file or none of it. */
function wrapUnlessDrawn(): void {
  const wordWrap = ROWS_KEY.test(fileAt(shownPath)?.buffer.text ?? '') ? 'off' : EDITOR_OPTIONS.wordWrap;
  if (wordWrap !== editor.getRawOptions().wordWrap) editor.updateOptions({ wordWrap });
}

function publishCursor(): void {
  const { lineNumber: line = 1, column = 1 } = editor.getPosition() ?? {};
  useCursor.setState({ line, column });
}

export function startMainEditor(): void {
  startSuggestionKeys();
  editor = monaco.editor.create(editorElement, {
    ...EDITOR_OPTIONS,
    model: null,
    readOnlyMessage: { value: 'Portcullis only reads this file.' },
  });
  flash = editor.createDecorationsCollection();
  editor.onDidChangeCursorPosition(({ source, reason }) => {
    publishCursor();
    const { Explicit, NotSet, Paste } = monaco.editor.CursorChangeReason;
    const byUser = source !== REVEAL && source !== 'restoreState' && [Explicit, NotSet, Paste].includes(reason);
    if (byUser) cursorListeners.forEach((listen) => listen());
  });
  editor.onDidChangeModel(wrapUnlessDrawn);
  editor.onDidChangeModelContent(wrapUnlessDrawn);
  useWorkspace.subscribe(showActiveFile);
  showActiveFile(workspace());
}

export function onUserMovedCursor(listen: () => void): void {
  cursorListeners.add(listen);
}

export function cursorOffset(): number {
  const position = editor.getPosition();
  return (position && editor.getModel()?.getOffsetAt(position)) ?? 0;
}

export const hasTextFocus = (): boolean => editor.hasTextFocus();
export const focusEditor = (): void => editor.focus();

/** Opens the file, scrolls to the span's first line and flashes it. The focus stays where it is unless asked. */
export function revealSpan(path: string, span: Span, { focus = false, moveCursor = true } = {}): void {
  const model = fileAt(path)?.buffer.model;
  if (!model) return;
  openTab(path);
  const start = rangeOf(model, span).getStartPosition();
  if (moveCursor) editor.setPosition(start, REVEAL);
  const { Immediate } = monaco.editor.ScrollType;
  const wholeBlock = model.getPositionAt(span.end).lineNumber > start.lineNumber + 3;
  if (wholeBlock) editor.revealLineNearTop(start.lineNumber, Immediate);
  else editor.revealPositionInCenterIfOutsideViewport(start, Immediate);
  flash.set([{ range: monaco.Range.fromPositions(start), options: { isWholeLine: true, className: 'revealed-line' } }]);
  clearTimeout(flashTimer);
  flashTimer = setTimeout(() => flash.clear(), FLASH_MS);
  if (focus) editor.focus();
}

/** Undoes in the open tab without taking the focus from the control that made the edit. */
export function stepHistory(direction: 'undo' | 'redo'): void {
  if (!editor.getRawOptions().readOnly) void editor.getModel()?.[direction]();
}

export function runEditorAction(id: string): void {
  editor.focus();
  editor.trigger('command', id, undefined);
}
