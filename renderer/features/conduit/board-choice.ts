import * as v from 'valibot';
import { DIFFICULTIES } from '../../../shared/conduit/solver/solve';
import { readPersonal, usePersonal, writePersonal } from '../../workspace/state/personal-state';
import { showView } from '../../workspace/state/store';
import { openTab } from '../../workspace/state/tabs';

export const GENERATED_MODES = ['play', 'phases', 'solver', 'month'] as const;
export const FILE_MODES = ['design', 'play', 'solver'] as const;

const KEY = 'conduit.view';

const choiceSchema = v.object({
  formatVersion: v.literal(1),
  /** Absent while the view follows the day's board. */
  id: v.optional(v.string()),
  options: v.object({
    size: v.optional(v.number()),
    difficulty: v.optional(v.picklist(DIFFICULTIES)),
    branchBudget: v.optional(v.number()),
    entries: v.optional(v.picklist([2, 3])),
  }),
  /** A board file of the project, shown in place of the generated board. */
  file: v.optional(v.string()),
  mode: v.picklist([...GENERATED_MODES, ...FILE_MODES]),
});

export type BoardChoice = v.InferOutput<typeof choiceSchema>;

const DAILY_BOARD: BoardChoice = { formatVersion: 1, options: {}, mode: 'play' };

/** Which board the view shows, and how. It is remembered. */
export function useBoardChoice(): [BoardChoice, (changes: Partial<BoardChoice>) => void] {
  const [choice, setChoice] = usePersonal(KEY, choiceSchema, DAILY_BOARD);
  return [choice, (changes) => setChoice({ ...choice, ...changes })];
}

export function openBoardFile(file: string): void {
  const choice = readPersonal(KEY, choiceSchema) ?? DAILY_BOARD;
  if (choice.file !== file) writePersonal(KEY, { ...choice, file, mode: 'design' });
  showView('conduit');
  openTab(file);
}
