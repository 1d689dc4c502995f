import * as v from 'valibot';
import type { ConduitDescriptor } from '../descriptor';
import { PLAY_FORMAT_VERSION, hashBoard, judged, startPlay, type ConduitGridState } from './state';

/** The storage key of a player's progress. */
export const CONDUIT_PROGRESS = 'CONDUIT_PROGRESS';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const savedState = v.object({
  formatVersion: v.literal(PLAY_FORMAT_VERSION),
  puzzleId: v.string(),
  boardHash: v.number(),
  cells: v.array(v.object({ rotation: v.picklist([0, 90, 180, 270]), isLocked: v.boolean() })),
  moves: v.array(v.object({ cell: count, action: v.picklist([1, -1, 'lock']) })),
  hintsUsed: count,
  hintedCell: v.optional(count),
  elapsedMs: count,
  solvedAt: v.optional(v.number()),
});

/** A stored state, if it is whole and belongs to this very board. Yesterday's, for one, gives undefined. */
export function resumePlay(board: ConduitDescriptor, stored: unknown): ConduitGridState | undefined {
  const parsed = v.safeParse(savedState, stored);
  if (!parsed.success) return undefined;
  const saved = parsed.output;
  const fresh = startPlay(board);
  const fits =
    saved.puzzleId === board.puzzleId &&
    saved.boardHash === hashBoard(board) &&
    saved.cells.length === fresh.cells.length &&
    saved.moves.every(({ cell }) => fresh.cells[cell]?.isClue === false) &&
    (saved.hintedCell ?? 0) < fresh.cells.length;
  if (!fits) return undefined;
  const cells = fresh.cells.map((piece, cell) => (piece.isClue ? piece : { ...piece, ...saved.cells[cell] }));
  return judged(board, { ...fresh, ...saved, cells }, 0);
}
