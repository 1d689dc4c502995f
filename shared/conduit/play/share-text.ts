import { counted } from '../../documents/wording';
import type { ConduitDescriptor } from '../descriptor';
import { describeBoard, formatElapsed } from '../words';
import { isSolved, type ConduitGridState } from './state';

/** A result to paste to others. It gives nothing of the solution away. */
export function shareText(board: ConduitDescriptor, state: ConduitGridState): string {
  const time = formatElapsed(state.elapsedMs);
  const hints = state.hintsUsed === 0 ? 'no hints' : counted(state.hintsUsed, 'hint');
  return [
    describeBoard(board),
    isSolved(state) ? `💧 Solved in ${time} with ${hints}` : `🔧 Unsolved after ${time} with ${hints}`,
    `Clues: ${counted(board.prefilledCells.length, 'anchor')}`,
  ].join('\n');
}
