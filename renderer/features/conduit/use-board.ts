import { useMemo } from 'react';
import type { ConduitDescriptor } from '../../../shared/conduit/descriptor';
import type { ConduitOptions } from '../../../shared/conduit/options';
import { boardIdFor, type PuzzleDefinition } from '../../../shared/puzzles/definition';
import { useAnswer } from '../../base/workers/use-answer';
import { WorkerClient } from '../../base/workers/worker-client';
import type { boardApi } from './board-api';
import BoardWorker from './board-worker?worker';

export const boardWorker = new WorkerClient<typeof boardApi>(() => new BoardWorker());

interface BoardResult {
  /** The board for these very arguments. */
  board?: ConduitDescriptor;
  /** The latest board made, to show while `pending`. */
  lastBoard?: ConduitDescriptor;
  error?: string;
  pending: boolean;
}

/** Generates a board off the UI thread. `options` need not keep its identity. */
export function useBoard(id: string | undefined, options: ConduitOptions = {}): BoardResult {
  const { size, difficulty, branchBudget, entries } = options;
  const ask = useMemo(
    () =>
      id === undefined
        ? undefined
        : () => boardWorker.call('generateBoard', id, { size, difficulty, branchBudget, entries }),
    [id, size, difficulty, branchBudget, entries],
  );
  const { value, last, error } = useAnswer(ask);
  return { board: value, lastBoard: last, error, pending: id !== undefined && !value && error === undefined };
}

/** The board that a puzzle shows on a seed: its file's, or a generated one. */
export function useBoardOf(puzzle: PuzzleDefinition | undefined, seed: string): Pick<BoardResult, 'board' | 'error'> {
  const { conduitData, conduitBoard } = puzzle ?? {};
  const generated = useBoard(
    puzzle && conduitData && !conduitBoard ? boardIdFor(puzzle, seed) : undefined,
    conduitData,
  );
  return conduitBoard ? { board: conduitBoard } : generated;
}
