import { draftFrom, partsOf } from '../generator/draft';
import { gridOf } from '../grid';
import { masksOf, turnPiece } from '../play/state';

export const solutionOf = (board): number[] => board.solutionCells.map(({ connections }) => connections);

export const ids = (count: number): string[] => Array.from({ length: count }, (_, index) => `board ${index * 37}`);

/** A descriptor around masks given row by row. Entries are `[cell, side]`. */
export function boardFrom(rows: number[][], entries: [number, number][], { hints = [], locked = [] } = {}) {
  const network = {
    grid: gridOf(rows[0].length, rows.length),
    masks: rows.flat(),
    entries: entries.map(([cell, side]) => ({ cell, side })),
  };
  const parts = partsOf({ ...draftFrom(network), hints, locked });
  return { puzzleId: 'made-up', seed: 1, ...parts, phaseTrace: [], metadata: {} };
}

/** Four tees in a block, which can pair up side by side or one above the other. */
export const twoWayBoard = (clues = {}) =>
  boardFrom(
    [
      [6, 10, 10, 10, 12],
      [3, 10, 12, 6, 9],
      [6, 10, 11, 11, 12],
      [3, 10, 14, 14, 9],
      [6, 10, 9, 3, 10],
    ],
    [
      [20, 2],
      [24, 1],
    ],
    clues,
  );

/** Turns one piece until it lies as asked. */
export function layPiece(board, state, cell: number, mask: number, now = 0) {
  for (let turns = 0; turns < 3 && masksOf(board, state)[cell] !== mask; turns++) {
    state = turnPiece(board, state, cell, 1, now);
  }
  return state;
}

export const layAll = (board, state, masks = solutionOf(board), now = 0) =>
  masks.reduce((laid, mask, cell) => layPiece(board, laid, cell, mask, now), state);
