import { applyEdits, planAppendItem, planSetValue } from '../../documents/edit/edits';
import { editBetween } from '../../documents/edit/plan-change';
import type { SourceFile, TextEdit } from '../../documents/types';
import { foldCase, type PuzzleDefinition, type PuzzleType } from '../definition';

export const EMPTY_PUZZLE_FILE = '{\n  "puzzles": []\n}\n';

/** A small solution of each type, which plays as it is. */
export const STARTERS: Record<PuzzleType, Partial<PuzzleDefinition>> = {
  Sequence: { sequenceData: { requiredSequence: ['first', 'second', 'third'] } },
  Combination: { combinationData: { solution: '1234' } },
  Pattern: { patternData: { targetPattern: '#.#.#.#.#', gridWidth: 3, gridHeight: 3, elements: ['.', '#'] } },
  Riddle: { riddleData: { question: 'What has keys and opens nothing?', acceptedAnswers: ['piano', 'a piano'] } },
  Logic: { logicData: { acceptedAnswers: ['the left door'] } },
};

export const PUZZLE_TYPES = Object.keys(STARTERS) as PuzzleType[];

export function planNewPuzzle(file: SourceFile, type: PuzzleType, takenIds: readonly string[]): TextEdit[] {
  const taken = new Set(takenIds.map(foldCase));
  let number = 1;
  while (taken.has(foldCase(`${type}-${number}`))) number++;
  const id = foldCase(`${type}-${number}`);
  const puzzle = { id, name: `${type} ${number}`, description: 'What the player sees.', type, ...STARTERS[type] };
  return planAppendItem(file, ['puzzles'], puzzle);
}

export function planNewSolution(file: SourceFile, index: number, { type }: PuzzleDefinition): TextEdit[] {
  const [[key, block]] = Object.entries(STARTERS[type]) as [[string, unknown]];
  return planSetValue(file, ['puzzles', index, key], block).edits;
}

/** Switches `hasHints` on too. */
export function planNewHint(file: SourceFile, index: number, { hints = [] }: PuzzleDefinition): TextEdit[] {
  // Both changes may fall in the same place, so the second is planned on the result of the first.
  const flagged = applyEdits(file.text, planSetValue(file, ['puzzles', index, 'hasHints'], true).edits);
  const hint = { order: hints.length + 1, text: 'Look closer.' };
  const edits = planAppendItem({ ...file, text: flagged }, ['puzzles', index, 'hints'], hint);
  return [editBetween(file.text, applyEdits(flagged, edits))];
}
