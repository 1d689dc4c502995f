import * as v from 'valibot';
import { pacificDate } from '../../shared/conduit/dates';
import type { ConduitDescriptor } from '../../shared/conduit/descriptor';
import { CONDUIT_PROGRESS, resumePlay } from '../../shared/conduit/play/progress';
import type { ConduitGridState } from '../../shared/conduit/play/state';
import { keepLast, load, store } from './storage';

const EARLIER = `${CONDUIT_PROGRESS}:`;
/** A browser that has run out of room would store nothing of today's board. */
const MOST_EARLIER_BOARDS = 100;

/** An earlier board, even one left open past midnight, must not cost today's progress. */
export const progressKey = (puzzleId: string): string =>
  puzzleId === pacificDate(Date.now()) ? CONDUIT_PROGRESS : EARLIER + puzzleId;

export const loadProgress = (board: ConduitDescriptor): ConduitGridState | undefined =>
  resumePlay(board, load(progressKey(board.puzzleId))) ?? resumePlay(board, load(CONDUIT_PROGRESS));

/** Nor must today's board cost that of the last day played, which moves to a key of its own. */
function makeWayFor(today: string): void {
  const last = load(CONDUIT_PROGRESS);
  if (!v.is(v.object({ puzzleId: v.string() }), last) || last.puzzleId === today) return;
  // What is there already was played after midnight, and so is newer.
  if (load(EARLIER + last.puzzleId) === null) store(EARLIER + last.puzzleId, last);
  keepLast(EARLIER, MOST_EARLIER_BOARDS);
}

export function storeProgress(state: ConduitGridState): void {
  const key = progressKey(state.puzzleId);
  if (key === CONDUIT_PROGRESS) makeWayFor(state.puzzleId);
  store(key, state);
}
