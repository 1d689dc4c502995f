import { remembered } from '../../documents/remembered';
import type { ConduitDescriptor } from '../descriptor';
import type { DirectionMask } from '../masks';
import { explainBoard, type Deduction } from '../solver/explain';
import { isSolved, masksOf, type ConduitGridState } from './state';

/** What the Hint button shows. */
interface Advice {
  cell: number;
  /** The way that the piece must lie. */
  mask: DirectionMask;
  /** A sentence a step; the last is about `cell`. */
  reasons: string[];
  evidence: number[];
  hints: number[];
}

const deductionsOf = remembered((board: ConduitDescriptor): Deduction[] => explainBoard(board));

/**
 * Counts a hint on the first deduction that the board does not show, so all that it reads lies right.
 * Asking again for the same one is free.
 */
export function takeHint(board: ConduitDescriptor, state: ConduitGridState): ConduitGridState {
  if (isSolved(state)) return state;
  const masks = masksOf(board, state);
  const step = deductionsOf(board).find(
    ({ cell, remaining }) => remaining.length === 1 && remaining[0] !== masks[cell],
  );
  if (!step || step.cell === state.hintedCell) return state;
  return { ...state, hintsUsed: state.hintsUsed + 1, hintedCell: step.cell };
}

/** The hint that stands until its piece lies right. */
export function adviceOf(board: ConduitDescriptor, { hintedCell, cells }: ConduitGridState): Advice | undefined {
  if (hintedCell === undefined) return undefined;
  const steps = deductionsOf(board);
  const last = steps.findLastIndex(({ cell }) => cell === hintedCell);
  if (last < 0) return undefined;
  // Steps that only narrow a piece leave no trace on the board, so the ones that lead here are told too.
  const chain = [steps[last]!];
  const settled = new Set<number>();
  for (const step of steps.slice(0, last).reverse()) {
    if (step.remaining.length === 1) settled.add(step.cell);
    const leadsHere = step.cell === hintedCell || chain.some(({ evidence }) => evidence.includes(step.cell));
    if (leadsHere && !settled.has(step.cell)) chain.unshift(step);
  }
  const lockNote = cells[hintedCell]!.isLocked ? ' You have locked it another way, so unlock it first.' : '';
  return {
    cell: hintedCell,
    mask: board.solutionCells[hintedCell]!.connections,
    reasons: chain.map((step) => step.reason + (step === steps[last] ? lockNote : '')),
    evidence: [...new Set(chain.flatMap(({ cell, evidence }) => [cell, ...evidence]))].filter(
      (cell) => cell !== hintedCell,
    ),
    hints: [...new Set(chain.flatMap(({ hints }) => hints))],
  };
}
