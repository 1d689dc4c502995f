// Each of these is a text edit, so one undo takes it back.
import { planRemoveValue, planSetValue } from '../../../shared/documents/edit/edits';
import { puzzlesPathBeside } from '../../../shared/project/paths';
import type { SourceFile, TextEdit, ValuePath } from '../../../shared/documents/types';
import { InputError } from '../../../shared/input-error';
import type { PuzzleDefinition, PuzzleType } from '../../../shared/puzzles/definition';
import { EMPTY_PUZZLE_FILE, planNewPuzzle } from '../../../shared/puzzles/file/puzzle-edits';
import { revealSpan } from '../../workspace/editing/main-editor';
import { analyseNow } from '../../workspace/analysis/analysis';
import { afterPendingValues, editFile, editInTurn, revealValue } from '../../workspace/editing/edits';
import { renamePuzzle } from '../../workspace/editing/rename-puzzle';
import { createFile, fileAt, requireFile } from '../../workspace/files/files';
import { playedIds } from '../playtest/stored-playtests';
import { indexInText, writtenIds } from './index-in-text';
import { showSide } from './side-mode';
import { selectPuzzle } from '../../workspace/editing/selection';
import { workspace } from '../../workspace/state/store';

const listedPuzzles = (path: string) =>
  workspace().outline.puzzleFiles.find((file) => file.path === path)?.puzzles ?? [];

async function currentPuzzles(path: string) {
  await analyseNow();
  return listedPuzzles(path);
}

/** Gives a way to find a puzzle that is listed now, once the edits before this one have moved it. */
function follow(path: string, index: number): () => number {
  const listed = listedPuzzles(path);
  return () => {
    const found = indexInText(requireFile(path).source, listed, index);
    if (found === undefined) throw new InputError(`${path} no longer has that puzzle.`);
    return found;
  };
}

export async function addPuzzle(path: string, type: PuzzleType): Promise<void> {
  await afterPendingValues(async () => {
    const taken = [...(await currentPuzzles(path)).map(({ id }) => id), ...playedIds(path)];
    editFile(path, (file) => planNewPuzzle(file, type, taken));
  });
  selectPuzzle(path, (await currentPuzzles(path)).at(-1)?.id);
  showSide('edit');
}

type Plan = (file: SourceFile, index: number, puzzle: PuzzleDefinition) => TextEdit[];

export function addToPuzzle(path: string, listedAt: number, plan: Plan): Promise<void> {
  const find = follow(path, listedAt);
  return afterPendingValues(async () => {
    const { index, definition } = (await currentPuzzles(path))[find()] ?? {};
    if (index === undefined || !definition) return;
    let start = 0;
    editFile(path, (file) => {
      const edits = plan(file, index, definition);
      start = edits.at(-1)?.start ?? 0;
      return edits;
    });
    revealSpan(path, { start, end: start });
  });
}

/** For a project that has no puzzle file yet. */
export async function addFirstPuzzle(type: PuzzleType): Promise<void> {
  const path = puzzlesPathBeside(workspace().selection.templatePath);
  if (!fileAt(path)) await createFile(path, EMPTY_PUZZLE_FILE);
  await addPuzzle(path, type);
}

export function removePuzzle(path: string, listedAt: number): Promise<void> {
  const find = follow(path, listedAt);
  selectPuzzle(path, undefined);
  return editInTurn(path, (file) => planRemoveValue(file, ['puzzles', find()]));
}

/** Without `firstAt`, the puzzle waits for nothing. */
export async function setPrerequisite(path: string, listedAt: number, firstAt: number | undefined): Promise<void> {
  const [find, findFirst] = [follow(path, listedAt), firstAt === undefined ? undefined : follow(path, firstAt)];
  let place: ValuePath = [];
  await editInTurn(path, (file) => {
    place = ['puzzles', find(), 'prerequisiteId'];
    return findFirst ? planSetValue(file, place, writtenIds(file)?.[findFirst()]).edits : planRemoveValue(file, place);
  });
  await revealValue(path, place);
}

export function changePuzzleId(path: string, listedAt: number, newId: string): Promise<void> {
  const find = follow(path, listedAt);
  return afterPendingValues(async () => {
    const { span } = (await currentPuzzles(path))[find()]!;
    const mention = workspace().outline.puzzleMentions.find(
      (one) => one.role === 'definition' && one.file === path && one.span.start >= span.start,
    );
    if (mention) await renamePuzzle(mention, newId.trim());
  });
}
