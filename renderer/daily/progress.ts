import { pacificDate } from '../../shared/conduit/dates';
import type { ConduitDescriptor } from '../../shared/conduit/descriptor';
import { CONDUIT_PROGRESS, resumePlay } from '../../shared/conduit/play/progress';
import type { ConduitGridState } from '../../shared/conduit/play/state';
import { load, store } from './storage';

/** An earlier board, even one left open past midnight, must not cost today's progress. */
export const progressKey = (puzzleId: string): string =>
  puzzleId === pacificDate(Date.now()) ? CONDUIT_PROGRESS : `${CONDUIT_PROGRESS}:${puzzleId}`;

export const loadProgress = (board: ConduitDescriptor): ConduitGridState | undefined =>
  resumePlay(board, load(progressKey(board.puzzleId))) ?? resumePlay(board, load(CONDUIT_PROGRESS));

export const storeProgress = (state: ConduitGridState): void => store(progressKey(state.puzzleId), state);
