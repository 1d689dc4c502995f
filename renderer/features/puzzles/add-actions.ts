// Each of these is a text edit, so one undo takes it back.
import type { SourceFile, TextEdit } from '../../../shared/documents/types';
import type { PuzzleDefinition, PuzzleType } from '../../../shared/puzzles/definition';
import { planNewPuzzle } from '../../../shared/puzzles/file/puzzle-edits';
import { revealSpan } from '../../workspace/editing/main-editor';
import { analyseNow } from '../../workspace/analysis/analysis';
import { editFile } from '../../workspace/editing/edits';
import { selectPuzzle } from '../../workspace/editing/selection';
import { workspace } from '../../workspace/state/store';
import { playedIds } from '../playtest/stored-playtests';

async function currentPuzzles(path: string) {
  await analyseNow();
  return workspace().outline.puzzleFiles.find((file) => file.path === path)?.puzzles ?? [];
}

export async function addPuzzle(path: string, type: PuzzleType): Promise<void> {
  const taken = [...(await currentPuzzles(path)).map(({ id }) => id), ...playedIds(path)];
  editFile(path, (file) => planNewPuzzle(file, type, taken));
  selectPuzzle(path, (await currentPuzzles(path)).at(-1)?.id);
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
