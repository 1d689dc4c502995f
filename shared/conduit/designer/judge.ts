import { counted } from '../../documents/wording';
import { solutionFaults } from '../checks/rule-faults';
import { armCount, type DirectionMask } from '../masks';
import type { ConduitDifficulty } from '../options';
import { inspect } from '../play/inspect';
import { puzzleOf } from '../solver/puzzle';
import { findOtherSolution } from '../solver/search';
import { gradeOf } from '../solver/solve';
import { describeEmptyCells } from '../words';
import { FEWEST_ENTRIES, partsOfDesign, type BoardDesign } from '../design';

export type DesignVerdict =
  /** `cells` are those at fault. */
  | { kind: 'invalid'; reason: string; cells: number[] }
  /** Without a tier, not even hard reasoning finishes it. */
  | { kind: 'unique'; tier?: ConduitDifficulty }
  /** `cells` are those that lie another way in the `other` solution. */
  | { kind: 'ambiguous'; other: DirectionMask[]; cells: number[] }
  /** The search for a second solution reached its limit. */
  | { kind: 'undecided' };

const cellsWhere = (values: readonly number[], holds: (value: number, cell: number) => boolean): number[] =>
  values.flatMap((value, cell) => (holds(value, cell) ? cell : []));

/** The first thing to mend, in the order that a designer would. */
function flawOf(design: BoardDesign): { reason: string; cells: number[] } | undefined {
  const { masks, entries } = design;
  const empty = cellsWhere(masks, (mask) => mask === 0);
  if (empty.length > 0) return { reason: describeEmptyCells(empty.length), cells: [] };
  const ends = cellsWhere(masks, (mask) => armCount(mask) < 2);
  if (entries.length < FEWEST_ENTRIES) {
    return {
      reason: `It needs ${entries.length === 0 ? 'a source and ' : ''}an exit: lead a pipe across the frame.`,
      cells: ends,
    };
  }
  if (ends.length > 0) {
    return { reason: `It has ${counted(ends.length, 'dead end')}. Every piece needs two arms or more.`, cells: ends };
  }
  const board = partsOfDesign(design);
  const [fault] = solutionFaults(board);
  if (!fault) return undefined;
  const { brokenArms, flow } = inspect(board, masks);
  const broken = cellsWhere(brokenArms, (arms) => arms !== 0);
  return { reason: fault.message, cells: broken.length > 0 ? broken : cellsWhere(flow, (pressure) => pressure === 0) };
}

/** Whether a design is a valid board, whether it has one solution, and its tier. */
export function judgeDesign(design: BoardDesign): DesignVerdict {
  const flaw = flawOf(design);
  if (flaw) return { kind: 'invalid', ...flaw };
  const puzzle = puzzleOf(partsOfDesign(design));
  const tier = gradeOf(puzzle);
  if (tier) return { kind: 'unique', tier };
  const { other, gaveUp } = findOtherSolution(puzzle);
  if (other) return { kind: 'ambiguous', other, cells: cellsWhere(other, (mask, cell) => mask !== design.masks[cell]) };
  return { kind: gaveUp ? 'undecided' : 'unique' };
}
