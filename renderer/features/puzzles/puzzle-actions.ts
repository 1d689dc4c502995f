// Each of these is a text edit, so one undo takes it back.
import { planRemoveValue, planSetValue } from '../../../shared/documents/edit/edits';
import { puzzlesPathBeside } from '../../../shared/project/paths';
import type { SourceFile, TextEdit } from '../../../shared/documents/types';
import type { PuzzleDefinition, PuzzleType } from '../../../shared/puzzles/definition';
import { EMPTY_PUZZLE_FILE, planNewPuzzle } from '../../../shared/puzzles/file/puzzle-edits';
import { revealSpan } from '../../workspace/editing/main-editor';
import { analyseNow } from '../../workspace/analysis/analysis';
import { afterPendingValues, editFile, revealValue } from '../../workspace/editing/edits';
import { renamePuzzle } from '../../workspace/editing/rename-puzzle';
import { createFile, fileAt } from '../../workspace/files/files';
import { playedIds } from '../playtest/stored-playtests';
import { showSide } from './side-mode';
import { selectPuzzle } from '../../workspace/editing/selection';
import { workspace } from '../../workspace/state/store';

async function currentPuzzles(path: string) {
  await analyseNow();
  return workspace().outline.puzzleFiles.find((file) => file.path === path)?.puzzles ?? [];
}

export async function addPuzzle(path: string, type: PuzzleType): Promise<void> {
  const taken = [...(await currentPuzzles(path)).map(({ id }) => id), ...playedIds(path)];
  editFile(path, (file) => planNewPuzzle(file, type, taken));
  selectPuzzle(path, (await currentPuzzles(path)).at(-1)?.id);
  showSide('edit');
}

type Plan = (file: SourceFile, index: number, puzzle: PuzzleDefinition) => TextEdit[];

export async function addToPuzzle(path: string, puzzleId: string, plan: Plan): Promise<void> {
  const { index, definition } = (await currentPuzzles(path)).find(({ id }) => id === puzzleId) ?? {};
  if (index === undefined || !definition) return;
  let start = 0;
  editFile(path, (file) => {
    const edits = plan(file, index, definition);
    start = edits.at(-1)?.start ?? 0;
    return edits;
  });
  revealSpan(path, { start, end: start });
}

/** For a project that has no puzzle file yet. */
export async function addFirstPuzzle(type: PuzzleType): Promise<void> {
  const path = puzzlesPathBeside(workspace().selection.templatePath);
  if (!fileAt(path)) await createFile(path, EMPTY_PUZZLE_FILE);
  await addPuzzle(path, type);
}

export async function removePuzzle(path: string, index: number): Promise<void> {
  await analyseNow();
  editFile(path, (file) => planRemoveValue(file, ['puzzles', index]));
  selectPuzzle(path, undefined);
}

/** Without `firstId`, the puzzle waits for nothing. */
export async function setPrerequisite(path: string, index: number, firstId: string | undefined): Promise<void> {
  const place = ['puzzles', index, 'prerequisiteId'];
  editFile(path, (file) =>
    firstId === undefined ? planRemoveValue(file, place) : planSetValue(file, place, firstId).edits,
  );
  await revealValue(path, place);
}

export const changePuzzleId = (path: string, index: number, newId: string): Promise<void> =>
  afterPendingValues(async () => {
    const { span } = (await currentPuzzles(path))[index]!;
    const mention = workspace().outline.puzzleMentions.find(
      (one) => one.role === 'definition' && one.file === path && one.span.start >= span.start,
    );
    if (mention) await renamePuzzle(mention, newId.trim());
    selectPuzzle(path, (await currentPuzzles(path))[index]?.id, { reveal: false });
  });
