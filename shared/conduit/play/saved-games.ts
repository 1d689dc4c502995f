import * as v from 'valibot';
import type { ConduitDescriptor } from '../descriptor';
import { resumePlay } from './progress';
import { PLAY_FORMAT_VERSION, type ConduitGridState } from './state';

const MOST_GAMES = 12;

const shelf = v.object({
  formatVersion: v.literal(PLAY_FORMAT_VERSION),
  games: v.array(
    v.object({
      /** It was the day's board when it was played. */
      daily: v.boolean(),
      state: v.looseObject({ puzzleId: v.string(), boardHash: v.number() }),
    }),
  ),
});

const fromLaterRelease = v.object({ formatVersion: v.pipe(v.number(), v.gtValue(PLAY_FORMAT_VERSION)) });

/** A designer's games on several boards, latest first. */
export type SavedGames = v.InferOutput<typeof shelf>;

/**
 * A daily game goes stale when its day ends. A game on any other id, a past date included, does not.
 * `today` lags in a window left open overnight, so a later day's game stays.
 */
function currentGames(stored: unknown, today: string): SavedGames['games'] {
  return v.is(shelf, stored) ? stored.games.filter(({ daily, state }) => !daily || state.puzzleId >= today) : [];
}

export function findSavedGame(stored: unknown, board: ConduitDescriptor, today: string): ConduitGridState | undefined {
  return currentGames(stored, today)
    .map(({ state }) => (state.puzzleId === board.puzzleId ? resumePlay(board, state) : undefined))
    .find(Boolean);
}

/** What to store after a move. Undefined when a later release wrote `stored`, which must then be left alone. */
export function withSavedGame(stored: unknown, state: ConduitGridState, today: string): SavedGames | undefined {
  if (v.is(fromLaterRelease, stored)) return undefined;
  const others = currentGames(stored, today).filter(
    (game) => game.state.puzzleId !== state.puzzleId || game.state.boardHash !== state.boardHash,
  );
  const games = [{ daily: state.puzzleId === today, state: { ...state } }, ...others].slice(0, MOST_GAMES);
  return { formatVersion: PLAY_FORMAT_VERSION, games };
}
