import type { CellPosition, ConduitDescriptor } from '../../conduit/descriptor';
import { generateBoard } from '../../conduit/generate';
import { rotateMask } from '../../conduit/masks';
import { resumePlay } from '../../conduit/play/progress';
import { judged, masksOf, startPlay, type ConduitGridState, type Turn } from '../../conduit/play/state';
import { InputError } from '../../input-error';
import { boardIdFor, boardOptionsOf, type PuzzleDefinition } from '../definition';

export interface BoardPlay {
  board: ConduitDescriptor;
  state: ConduitGridState;
}

export interface TileTurn extends CellPosition {
  turn: Turn;
}

const MOST_REMEMBERED = 32;
/** A hard board is slow to make, and every undo and every edit starts a new engine. */
const remembered = new Map<string, ConduitDescriptor>();

const keyOf = (puzzle: PuzzleDefinition, seed: string): string =>
  JSON.stringify([boardIdFor(puzzle, seed), boardOptionsOf(puzzle.conduitData ?? {})]);

/** Spares the engine making a board that a worker has made. */
export function rememberBoard(puzzle: PuzzleDefinition, seed: string, board: ConduitDescriptor): void {
  // A file's board is at hand already, and its id may be that of a generated one.
  if (puzzle.conduitBoard) return;
  remembered.set(keyOf(puzzle, seed), board);
  if (remembered.size > MOST_REMEMBERED) remembered.delete(remembered.keys().next().value!);
}

export function boardFor(puzzle: PuzzleDefinition, seed: string): ConduitDescriptor {
  if (puzzle.conduitBoard) return puzzle.conduitBoard;
  if (puzzle.conduitData?.board !== undefined) {
    throw new InputError(`The board of "${puzzle.id}" is not loaded. Take the puzzle from a project or a bundle.`);
  }
  const board =
    remembered.get(keyOf(puzzle, seed)) ??
    generateBoard(boardIdFor(puzzle, seed), boardOptionsOf(puzzle.conduitData ?? {}));
  rememberBoard(puzzle, seed, board);
  return board;
}

/** Stored play that belongs to another board, as after an edit or a change of seed, gives way to a new scramble. */
export function playOn(board: ConduitDescriptor, stored: unknown): BoardPlay {
  return { board, state: resumePlay(board, stored) ?? startPlay(board) };
}

export function wonState({ board, state }: BoardPlay): ConduitGridState {
  return judged(board, { ...state, cells: state.cells.map((cell) => ({ ...cell, rotation: 0 })) }, 0);
}

/** `2 3`, or `2 3 ccw` for the other way. */
export function parseTileTurn(text: string): TileTurn | undefined {
  const [, r, c, way] = /^(\d+)[\s,]+(\d+)(?:\s+(cw|ccw))?$/.exec(text.toLowerCase()) ?? [];
  return r === undefined ? undefined : { r: Number(r), c: Number(c), turn: way === 'ccw' ? -1 : 1 };
}

export const rotateCommand = ({ r, c, turn }: TileTurn): string => `rotate ${r} ${c}${turn === 1 ? '' : ' ccw'}`;

/** Why the tile cannot turn. Undefined when it can. */
export function refuseTurn({ board, state }: BoardPlay, { r, c }: CellPosition): string | undefined {
  const cell = c < board.width ? state.cells[r * board.width + c] : undefined;
  if (!cell)
    return `The board has no such tile. Rows run from 0 to ${board.height - 1}, and columns from 0 to ${board.width - 1}.`;
  return cell.isClue ? `The tile at row ${r}, column ${c} is prefilled, and does not turn.` : undefined;
}

export function winningTurns({ board, state }: BoardPlay): TileTurn[] {
  return masksOf(board, state).flatMap((mask, cell) => {
    const { r, c, connections } = board.solutionCells[cell]!;
    const quarters = [0, 1, 2, 3].findIndex((count) => rotateMask(mask, count) === connections);
    return quarters === 3
      ? [{ r, c, turn: -1 }]
      : Array.from({ length: quarters }, (): TileTurn => ({ r, c, turn: 1 }));
  });
}
