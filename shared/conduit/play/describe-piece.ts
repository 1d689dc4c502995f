import { capitalised } from '../../documents/wording';
import type { ConduitDescriptor } from '../descriptor';
import { nameCell } from '../hints';
import { nameArms } from '../words';
import { masksOf, type ConduitGridState } from './state';

const STATUS_WORDS = { broken: 'has a broken join', valid: 'carries water', unknown: 'is dry' };

/** What a sighted player sees in a cell, for a screen reader. */
export function describePiece(board: ConduitDescriptor, state: ConduitGridState, cell: number): string {
  const piece = state.cells[cell]!;
  const hold = piece.isClue ? 'prefilled ' : piece.isLocked ? 'locked ' : '';
  const shape = `${hold}${board.solutionCells[cell]!.pipeType}`;
  return `${capitalised(nameCell(piece))}: ${shape}, ${nameArms(masksOf(board, state)[cell]!)}. It ${STATUS_WORDS[piece.status]}.`;
}
