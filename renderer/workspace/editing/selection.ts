// Text and picture point at each other: the cursor picks what is previewed, and a pick reveals its text.
import type { Span } from '../../../shared/documents/types';
import { cursorOffset, onUserMovedCursor, revealSpan } from './main-editor';
import { analyseNow, isAnalysed } from '../analysis/analysis';
import { useWorkspace, watch, workspace, type Selection, type WorkspaceState } from '../state/store';

/** Of a move of the cursor and a pick, each of which may wait for a check, only the later one counts. */
let cursorMoved = false;
let awaitedReveal: (() => void) | undefined;

/** Spans from before the last edit would put the cursor in another entry, so this waits for fresh ones. */
function revealEntry(path: string, find: () => { span: Span } | undefined): void {
  const reveal = () => {
    const entry = awaitedReveal === reveal && find();
    if (entry) revealSpan(path, entry.span);
  };
  cursorMoved = false;
  awaitedReveal = reveal;
  if (isAnalysed(path)) reveal();
  else void analyseNow().then(reveal);
}

function select(change: Partial<Selection>): void {
  const { selection } = workspace();
  const differs = Object.entries(change).some(([key, value]) => selection[key as keyof Selection] !== value);
  if (differs) useWorkspace.setState({ selection: { ...selection, ...change } });
}

/** False for the level that stays on show until a newly chosen one arrives. */
export function isSelected({ templatePath, level }: Pick<Selection, 'templatePath' | 'level'>): boolean {
  const { selection } = workspace();
  return templatePath === selection.templatePath && level === selection.level;
}

export const selectSeed = (seed: string): void => select({ seed });

/** Selects a level, and shows its text unless told not to. */
export function selectLevel(templatePath: string, level: number, { reveal = true } = {}): void {
  select({ templatePath, level });
  const template = () => workspace().outline.templates.find(({ path }) => path === templatePath);
  if (reveal) revealEntry(templatePath, () => template()?.levels.find((entry) => entry.level === level));
}

/** Selects a puzzle, or none, and shows its text unless told not to. */
export function selectPuzzle(puzzlesPath: string, puzzleId: string | undefined, { reveal = true } = {}): void {
  select({ puzzlesPath, puzzleId });
  const file = () => workspace().outline.puzzleFiles.find(({ path }) => path === puzzlesPath);
  if (reveal) revealEntry(puzzlesPath, () => file()?.puzzles.find(({ id }) => id === puzzleId));
}

export const isPreviewLocked = (state: WorkspaceState): boolean => state.previewLocked || state.previewHolds > 0;

export const togglePreviewLock = (): void =>
  useWorkspace.setState(({ previewLocked }) => ({ previewLocked: !previewLocked }));

/** Keeps the preview from following the cursor until the returned function is called. */
export function holdPreview(): () => void {
  const change = (by: number) => useWorkspace.setState(({ previewHolds }) => ({ previewHolds: previewHolds + by }));
  change(1);
  return () => change(-1);
}

/** The entry that holds the offset. Blank lines after an entry count as its own: that is where it grows. */
function entryAt<Entry extends { span: Span }>(entries: Entry[], offset: number): Entry | undefined {
  return entries.findLast(({ span }) => span.start <= offset);
}

function followCursor(): void {
  const { activePath: path, outline, selection } = workspace();
  if (!cursorMoved || path === undefined || !isAnalysed(path)) return;
  cursorMoved = false;
  if (isPreviewLocked(workspace())) return;
  const offset = cursorOffset();
  const levels = outline.templates.find((template) => template.path === path)?.levels;
  const level = levels && (entryAt(levels, offset) ?? (path === selection.templatePath ? undefined : levels[0]));
  if (level) select({ templatePath: path, level: level.level });
  const puzzles = outline.puzzleFiles.find((file) => file.path === path)?.puzzles;
  if (puzzles) select({ puzzlesPath: path, puzzleId: entryAt(puzzles, offset)?.id });
}

export function selectAtCursor(): void {
  cursorMoved = true;
  awaitedReveal = undefined;
  followCursor();
}

export function startFollowingCursor(): void {
  onUserMovedCursor(selectAtCursor);
  watch((state) => state.analysedVersions, followCursor);
}
