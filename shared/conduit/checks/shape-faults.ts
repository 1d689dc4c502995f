import type { CellPosition, EdgePosition } from '../descriptor';
import { cellAtEdge, cellOf, gridOf, positionOf } from '../grid';
import { nameCell } from '../hints';
import { DIRECTIONS, EDGES, armCount, pipeTypeOf } from '../masks';
import { BOARD_CODES } from './codes';
import type { Fault, WrittenBoard, WrittenHint } from './written-board';

type Size = Pick<WrittenBoard, 'width' | 'height'>;

export const holdsCell = ({ width, height }: Size, { r, c }: CellPosition): boolean => r < height && c < width;

export const holdsLine = ({ width, height }: Size, { edge, index }: EdgePosition): boolean =>
  index < (edge === 'top' || edge === 'bottom' ? width : height);

const offBoard = ({ width, height }: Size, what: string): string =>
  `${what} is off this ${width}×${height} board. Rows and columns count from 0.`;

/** What keeps a descriptor from being read as a board at all. */
export function* shapeFaults(board: WrittenBoard): Generator<Fault> {
  const { width, height, solutionCells } = board;
  if (solutionCells.length !== width * height) {
    const message = `solutionCells has ${solutionCells.length} cells, but a ${width}×${height} board needs ${width * height}.`;
    yield { kind: BOARD_CODES['board-cell'], path: ['solutionCells'], message };
    return;
  }
  yield* cellFaults(board);
  yield* entryFaults(board);
  yield* prefillFaults(board);
  for (const [index, hint] of board.directionalHints.entries()) {
    const [key, message] = hintFault(board, hint) ?? [];
    if (key && message) yield { kind: BOARD_CODES['board-hint'], path: ['directionalHints', index, key], message };
  }
}

function* cellFaults(board: WrittenBoard): Generator<Fault> {
  const kind = BOARD_CODES['board-cell'];
  for (const [cell, piece] of board.solutionCells.entries()) {
    const path = ['solutionCells', cell];
    const { r, c } = positionOf(board, cell);
    const shape = pipeTypeOf(piece.connections);
    if (piece.r !== r || piece.c !== c) {
      const message = `solutionCells runs row by row, so this cell must be ${nameCell({ r, c })}, not ${nameCell(piece)}.`;
      yield { kind, path, message };
    } else if (armCount(piece.connections) < 2) {
      const message = `connections ${piece.connections} is a dead end. Every piece needs at least two arms.`;
      yield { kind, path: [...path, 'connections'], message };
    } else if (piece.pipeType !== shape) {
      const message = `pipeType is "${piece.pipeType}", but connections ${piece.connections} makes "${shape}".`;
      yield { kind, path: [...path, 'pipeType'], message };
    }
  }
}

function* entryFaults(board: WrittenBoard): Generator<Fault> {
  const kind = BOARD_CODES['board-entry'];
  for (const [order, entry] of board.entryPoints.entries()) {
    const path = ['entryPoints', order];
    const place = `${entry.edge} ${entry.index}`;
    if (!holdsLine(board, entry)) {
      yield { kind, path: [...path, 'index'], message: offBoard(board, `The entry at ${place}`) };
      continue;
    }
    if (board.entryPoints.slice(0, order).some(({ edge, index }) => edge === entry.edge && index === entry.index)) {
      yield { kind, path, message: `There is already an entry at ${place}.` };
    }
    const expected = {
      dir: DIRECTIONS[EDGES.indexOf(entry.edge)]!,
      ...positionOf(board, cellAtEdge(gridOf(board.width, board.height), entry)),
      role: order === 0 ? 'source' : 'exit',
    };
    for (const key of ['dir', 'r', 'c', 'role'] as const) {
      const [written, correct] = [entry[key], expected[key]];
      if (written === undefined || written === correct) continue;
      const which = key === 'role' ? `Entry ${order + 1} of the list` : `An entry at ${place}`;
      const message = `${which} must have ${key} ${JSON.stringify(correct)}, not ${JSON.stringify(written)}.`;
      yield { kind, path: [...path, key], message, correct };
    }
  }
}

function* prefillFaults(board: WrittenBoard): Generator<Fault> {
  const kind = BOARD_CODES['board-prefill'];
  const listed = new Set<number>();
  for (const [index, prefill] of board.prefilledCells.entries()) {
    const path = ['prefilledCells', index];
    if (!holdsCell(board, prefill)) {
      yield { kind, path, message: offBoard(board, `The prefilled cell at ${nameCell(prefill)}`) };
      continue;
    }
    const cell = cellOf(board, prefill);
    const { connections } = board.solutionCells[cell]!;
    if (listed.has(cell)) yield { kind, path, message: `prefilledCells already lists ${nameCell(prefill)}.` };
    listed.add(cell);
    if (prefill.connections === connections) continue;
    const message = `The prefilled cell at ${nameCell(prefill)} has connections ${prefill.connections}, but the solution has ${connections}.`;
    yield { kind, path: [...path, 'connections'], message };
  }
  for (const [cell, piece] of board.solutionCells.entries()) {
    if (piece.isPrefill === listed.has(cell)) continue;
    const listing = piece.isPrefill ? 'does not list' : 'lists';
    const message = `isPrefill is ${piece.isPrefill}, but prefilledCells ${listing} ${nameCell(positionOf(board, cell))}.`;
    yield { kind, path: ['solutionCells', cell, 'isPrefill'], message };
  }
}

export function hintFault(board: Size, hint: WrittenHint): [key: keyof WrittenHint, message: string] | undefined {
  const { type, value, pair } = hint;
  const { edge, index, r, c } = hint.target;
  if (pair && type !== 'flowMatch') return ['pair', `Only a flowMatch hint takes a pair; this one is ${type}.`];
  if (type === 'edgeCount') {
    if (edge === undefined || index === undefined) return ['target', 'An edgeCount target needs an edge and an index.'];
    if (!holdsLine(board, { edge, index })) return ['target', offBoard(board, `The line at ${edge} ${index}`)];
    return typeof value === 'number' ? undefined : ['value', 'The value of an edgeCount hint must be a whole number.'];
  }
  if (r === undefined || c === undefined) return ['target', `A ${type} target needs an r and a c.`];
  if (!holdsCell(board, { r, c })) return ['target', offBoard(board, `The cell at ${nameCell({ r, c })}`)];
  if (!DIRECTIONS.some((way) => way === value)) return ['value', `The value of a ${type} hint must be N, E, S or W.`];
  if (pair && !holdsCell(board, pair)) return ['pair', offBoard(board, `The cell at ${nameCell(pair)}`)];
  return pair?.r === r && pair.c === c ? ['pair', 'A pair must be a different cell from the target.'] : undefined;
}
