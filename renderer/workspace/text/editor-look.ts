import { themeColour, useTheme, type Theme } from '../state/theme';
import { monaco } from './monaco';

export const EDITOR_OPTIONS = {
  automaticLayout: true,
  fixedOverflowWidgets: true,
  fontFamily: "'JetBrains Mono Variable', ui-monospace, monospace",
  fontSize: 11.5,
  lineHeight: 18,
  lineNumbersMinChars: 3,
  lineDecorationsWidth: 0,
  minimap: { enabled: false, showMarkSectionHeaders: false, showRegionSectionHeaders: false },
  padding: { top: 6 },
  scrollBeyondLastLine: false,
  scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10, useShadows: false },
  // Above a level that was just revealed, it would show the heading of the level before.
  stickyScroll: { enabled: false },
  quickSuggestions: { other: true, strings: true, comments: false },
  // A list that opens by itself has nothing chosen, so Enter stays a new line.
  // Once any of these is given, Monaco takes the second to be true unless it is told.
  suggest: { selectionMode: 'never', snippetsPreventQuickSuggestions: false },
  acceptSuggestionOnCommitCharacter: false,
  wordBasedSuggestions: 'off',
  wordWrap: 'on',
  wrappingIndent: 'indent',
  // Nothing here provides these, but each would look for work at every key.
  inlineSuggest: { enabled: false },
  inlayHints: { enabled: 'off' },
  parameterHints: { enabled: false },
  colorDecorators: false,
  codeLens: false,
  hideCursorInOverviewRuler: true,
  // Both would offer to rewrite characters that are the user's own.
  unusualLineTerminators: 'off',
  unicodeHighlight: { ambiguousCharacters: false },
} satisfies monaco.editor.IStandaloneEditorConstructionOptions;

const SYNTAX_TOKENS = {
  type: '--syntax-key',
  'string.key.json': '--syntax-key',
  string: '--syntax-string',
  'string.yaml': '--syntax-string',
  'string.value.json': '--syntax-string',
  number: '--syntax-number',
  keyword: '--syntax-keyword',
  'keyword.json': '--syntax-keyword',
  namespace: '--syntax-keyword',
  comment: '--text-faint',
};

const SURFACE_TOKENS = {
  'editor.background': '--bg-editor',
  'editor.foreground': '--text',
  'editor.lineHighlightBackground': '--bg-hover',
  'editorLineNumber.foreground': '--text-faint',
  'editorLineNumber.activeForeground': '--text',
  'editorIndentGuide.background1': '--border',
  'editorIndentGuide.activeBackground1': '--border-strong',
  'editorWidget.background': '--bg-raised',
  'editorWidget.border': '--border-strong',
  'editorError.foreground': '--error',
  'editorWarning.foreground': '--warning',
  'editorInfo.foreground': '--info',
  'editorOverviewRuler.border': '--bg-editor',
  focusBorder: '--accent',
};

/** With an opacity in hex. Monaco's own tints are too strong to read coloured text on. */
const TINT_TOKENS = [
  ['diffEditor.insertedLineBackground', '--good', '1a'],
  ['diffEditor.insertedTextBackground', '--good', '24'],
  ['diffEditor.removedLineBackground', '--error', '14'],
  ['diffEditor.removedTextBackground', '--error', '1f'],
] as const;

function applyEditorTheme(theme: Theme): void {
  const colours = Object.entries(SURFACE_TOKENS).map(([surface, token]) => [surface, themeColour(token)] as const);
  const tints = TINT_TOKENS.map(([surface, token, opacity]) => [surface, themeColour(token) + opacity] as const);
  monaco.editor.defineTheme(theme, {
    base: theme === 'dark' ? 'vs-dark' : 'vs',
    inherit: true,
    rules: Object.entries(SYNTAX_TOKENS).map(([token, colour]) => ({ token, foreground: themeColour(colour) })),
    colors: { ...Object.fromEntries([...colours, ...tints]), 'editor.lineHighlightBorder': '#00000000' },
  });
  monaco.editor.setTheme(theme);
}

export async function startEditorLook(): Promise<void> {
  applyEditorTheme(useTheme.getState());
  useTheme.subscribe(applyEditorTheme);
  // Monaco measures its font once, so the font must be there first.
  await document.fonts.load(`${EDITOR_OPTIONS.fontSize}px ${EDITOR_OPTIONS.fontFamily}`).catch(() => undefined);
}
