import { hashString } from '../../random/hash-string';
import { createSeededRandom, randomBelow } from '../../random/seeded-random';
import type { CellPosition, ConduitDescriptor } from '../descriptor';
import { rotateMask, type DirectionMask } from '../masks';
import { inspect } from './inspect';

export const PLAY_FORMAT_VERSION = 1;
const MAX_UNDO_MOVES = 1000;

type Rotation = 0 | 90 | 180 | 270;
/** 1 is a quarter turn clockwise. */
export type Turn = 1 | -1;

export interface ConduitPlayerCell extends CellPosition {
  /** Clockwise from the way that the piece lies in the solution. */
  rotation: Rotation;
  /** Prefilled: it never turns. */
  isClue: boolean;
  /** Locked by the player, who can unlock it. */
  isLocked: boolean;
  /** `broken` when an arm meets nothing; otherwise `valid` once the water reaches it. */
  status: 'unknown' | 'valid' | 'broken';
}

export interface Move {
  cell: number;
  action: Turn | 'lock';
}

/** Plain data, never changed in place. A function that has nothing to do returns the state that it was given. */
export interface ConduitGridState {
  formatVersion: number;
  puzzleId: string;
  /** Tells apart the boards that one id gives under other options or generator versions. */
  boardHash: number;
  /** Row by row. */
  cells: ConduitPlayerCell[];
  /** For undo, oldest first. */
  moves: Move[];
  hintsUsed: number;
  /** The cell that the last hint was about, until it lies right. */
  hintedCell?: number;
  elapsedMs: number;
  solvedAt?: number;
  /** The generator's phases and seeds, for debugging. */
  phaseSnapshot?: string;
}

export function hashBoard({ solutionCells, directionalHints }: ConduitDescriptor): number {
  const pieces = solutionCells.map(({ connections, isPrefill }) => (isPrefill ? -connections : connections));
  return hashString(JSON.stringify([pieces, directionalHints.map(({ target, value }) => [target, value])]));
}

/** The way that each piece lies now. */
export const masksOf = (board: ConduitDescriptor, { cells }: Pick<ConduitGridState, 'cells'>): DirectionMask[] =>
  cells.map(({ rotation }, cell) => rotateMask(board.solutionCells[cell]!.connections, rotation / 90));

export const isSolved = (state: ConduitGridState): boolean => state.solvedAt !== undefined;

export const canTurn = (state: ConduitGridState, cell: number): boolean =>
  !isSolved(state) && state.cells[cell]?.isClue === false && !state.cells[cell].isLocked;

const turned = (rotation: number, quarterTurns: number): Rotation =>
  ((rotation + 90 * quarterTurns + 360) % 360) as Rotation;

/** The board's own scramble, the same for every player and never already solved. */
export function startPlay(board: ConduitDescriptor): ConduitGridState {
  const random = createSeededRandom(board.seed + 1);
  const cells = board.solutionCells.map(({ r, c, isPrefill }): ConduitPlayerCell => {
    const quarterTurns = randomBelow(random, 4);
    const rotation = turned(0, isPrefill ? 0 : quarterTurns);
    return { r, c, rotation, isClue: isPrefill, isLocked: false, status: 'unknown' };
  });
  if (inspect(board, masksOf(board, { cells })).won) {
    const free = cells.find(({ isClue }, cell) => !isClue && board.solutionCells[cell]!.pipeType !== 'cross');
    if (free) free.rotation = turned(free.rotation, 1);
  }
  const state = {
    formatVersion: PLAY_FORMAT_VERSION,
    puzzleId: board.puzzleId,
    boardHash: hashBoard(board),
    cells,
    moves: [],
    hintsUsed: 0,
    elapsedMs: 0,
    phaseSnapshot: board.phaseTrace.map(({ phase, seed }) => `${phase}:${seed}`).join(' '),
  };
  return judged(board, state, 0);
}

/** Brings the statuses, the standing hint and the win up to date with the rotations. */
export function judged(board: ConduitDescriptor, state: ConduitGridState, now: number): ConduitGridState {
  const masks = masksOf(board, state);
  const { brokenArms, flow, won } = inspect(board, masks);
  const { hintedCell, solvedAt, ...rest } = state;
  const next: ConduitGridState = {
    ...rest,
    cells: state.cells.map((piece, cell) => ({
      ...piece,
      status: brokenArms[cell] ? 'broken' : flow[cell] ? 'valid' : 'unknown',
    })),
  };
  if (hintedCell !== undefined && masks[hintedCell] !== board.solutionCells[hintedCell]?.connections) {
    next.hintedCell = hintedCell;
  }
  if (won) next.solvedAt = solvedAt ?? now;
  return next;
}

function applied(cells: ConduitPlayerCell[], { cell, action }: Move): ConduitPlayerCell[] {
  const piece = cells[cell]!;
  return cells.with(
    cell,
    action === 'lock'
      ? { ...piece, isLocked: !piece.isLocked }
      : { ...piece, rotation: turned(piece.rotation, action) },
  );
}

function withMove(state: ConduitGridState, move: Move): ConduitGridState {
  return { ...state, cells: applied(state.cells, move), moves: [...state.moves, move].slice(-MAX_UNDO_MOVES) };
}

/** Turns the piece at `cell`, counted row by row. `now` becomes `solvedAt` if this move wins. */
export function turnPiece(
  board: ConduitDescriptor,
  state: ConduitGridState,
  cell: number,
  turn: Turn = 1,
  now = 0,
): ConduitGridState {
  return canTurn(state, cell) ? judged(board, withMove(state, { cell, action: turn }), now) : state;
}

export function toggleLock(state: ConduitGridState, cell: number): ConduitGridState {
  return isSolved(state) || state.cells[cell]?.isClue !== false ? state : withMove(state, { cell, action: 'lock' });
}

/** Takes back the last turn or lock. A win is final. */
export function undoMove(board: ConduitDescriptor, state: ConduitGridState): ConduitGridState {
  const last = state.moves.at(-1);
  if (!last || isSolved(state)) return state;
  const reverse: Move = { cell: last.cell, action: last.action === 'lock' ? 'lock' : last.action === 1 ? -1 : 1 };
  return judged(board, { ...state, cells: applied(state.cells, reverse), moves: state.moves.slice(0, -1) }, 0);
}

/** The timer stops at the win. */
export function addTime(state: ConduitGridState, ms: number): ConduitGridState {
  return isSolved(state) || ms <= 0 ? state : { ...state, elapsedMs: state.elapsedMs + Math.round(ms) };
}
