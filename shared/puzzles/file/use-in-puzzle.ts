import { applyEdits, planAppendItem, planRemoveValue, planSetValue } from '../../documents/edit/edits';
import { editBetween } from '../../documents/edit/plan-change';
import type { SourceFile, TextEdit } from '../../documents/types';
import { foldCase, type ConduitData, type PuzzleDefinition } from '../definition';

const RIVAL_BLOCKS = ['logicData', 'patternData'] as const;

export const takesBoard = ({ type }: PuzzleDefinition): boolean => type === 'Logic' || type === 'Pattern';

/** A puzzle has one data block, so a board takes this one's place. */
export const rivalBlockOf = (puzzle: PuzzleDefinition) => RIVAL_BLOCKS.find((block) => puzzle[block]);

const withoutAbsent = (data: ConduitData): ConduitData =>
  Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined));

/** Writes `conduitData` into the puzzle at `index`. */
export function planUseBoard(file: SourceFile, index: number, puzzle: PuzzleDefinition, data: ConduitData): TextEdit[] {
  const rival = rivalBlockOf(puzzle);
  const removal = rival ? planRemoveValue(file, ['puzzles', index, rival]) : [];
  const cleared = applyEdits(file.text, removal);
  const { edits } = planSetValue({ ...file, text: cleared }, ['puzzles', index, 'conduitData'], withoutAbsent(data));
  return rival ? [editBetween(file.text, applyEdits(cleared, edits))] : edits;
}

/** Adds a Logic puzzle that holds the board. */
export function planNewBoardPuzzle(file: SourceFile, id: string, data: ConduitData): TextEdit[] {
  return planAppendItem(file, ['puzzles'], {
    id,
    name: 'The Conduit',
    description: 'A wall of loose pipes. Turn them until the water runs through them all.',
    type: 'Logic',
    conduitData: withoutAbsent(data),
  });
}

export function unusedPuzzleId(taken: readonly string[]): string {
  const folded = new Set(taken.map(foldCase));
  let id = 'conduit';
  for (let count = 2; folded.has(id); count++) id = `conduit-${count}`;
  return id;
}
