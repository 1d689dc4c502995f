import * as v from 'valibot';
import type { ConduitDescriptor } from '../descriptor';
import { resumePlay } from './progress';
import { PLAY_FORMAT_VERSION, type ConduitGridState } from './state';

const MOST_GAMES = 30;

const shelf = v.object({
  formatVersion: v.literal(PLAY_FORMAT_VERSION),
  games: v.array(v.object({ state: v.looseObject({ puzzleId: v.string(), boardHash: v.number() }) })),
});

const fromLaterRelease = v.object({ formatVersion: v.pipe(v.number(), v.gtValue(PLAY_FORMAT_VERSION)) });

/** A designer's games on several boards, latest first. */
type SavedGames = v.InferOutput<typeof shelf>;

const gamesIn = (stored: unknown): SavedGames['games'] => (v.is(shelf, stored) ? stored.games : []);

export function findSavedGame(stored: unknown, board: ConduitDescriptor): ConduitGridState | undefined {
  return gamesIn(stored)
    .map(({ state }) => (state.puzzleId === board.puzzleId ? resumePlay(board, state) : undefined))
    .find(Boolean);
}

/** What to store after a move. Undefined when a later release wrote `stored`, which must then be left alone. */
export function withSavedGame(stored: unknown, state: ConduitGridState): SavedGames | undefined {
  if (v.is(fromLaterRelease, stored)) return undefined;
  const others = gamesIn(stored).filter(
    (game) => game.state.puzzleId !== state.puzzleId || game.state.boardHash !== state.boardHash,
  );
  const games = [{ state: { ...state } }, ...others].slice(0, MOST_GAMES);
  return { formatVersion: PLAY_FORMAT_VERSION, games };
}
