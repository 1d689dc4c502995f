import { messageOf } from '../input-error';
import type { Database } from './bindings';
import { FASTER_PLAYERS, PLAYERS_OF_DAY, TALLY_DAY, TALLY_SCHEMA } from './tallies';
import {
  CLAIM_WINDOW_MS,
  Rejection,
  type Leaderboard,
  type Player,
  type RankedScore,
  type Score,
  type Standing,
} from './wire';

/** Plain statements, which any tool can split at their semicolons. The tallies, with their triggers, are the Worker's own. */
export const SCHEMA = [
  `CREATE TABLE IF NOT EXISTS conduit_scores (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  puzzle_id TEXT NOT NULL,
  anon_id TEXT NOT NULL,
  time_ms INTEGER NOT NULL,
  hints_used INTEGER DEFAULT 0,
  initials TEXT CHECK (length(initials) <= 3),
  created_at DATETIME DEFAULT CURRENT_TIMESTAMP,
  UNIQUE (puzzle_id, anon_id)
)`,
  'CREATE INDEX IF NOT EXISTS conduit_scores_by_time ON conduit_scores (puzzle_id, time_ms)',
];

type Query = [sql: string, ...values: (string | number)[]];

/** Gives each query's rows. A database gets the tables that it lacks here, so that a deployment needs no further step. */
async function transact<Rows extends unknown[][]>(db: Database, ...queries: Query[]): Promise<Rows> {
  const run = () => db.batch(queries.map(([sql, ...values]) => db.prepare(sql).bind(...values)));
  const outcomes = await run().catch(async (error: unknown) => {
    if (!messageOf(error).includes('no such table')) throw error;
    await db.batch([...SCHEMA, ...TALLY_SCHEMA].map((sql) => db.prepare(sql)));
    return run();
  });
  return outcomes.map(({ results }) => results) as Rows;
}

/** UTC in the form that SQLite writes, so that two times compare as text. */
const sqliteTime = (instant: number) => new Date(instant).toISOString().replace('T', ' ').replace('Z', '');

const earliestClaimable = (now: number) => sqliteTime(now - CLAIM_WINDOW_MS);

/** The columns of a `RankedScore`, for the row `own`. */
const RANKED_SCORE = `
  1 + ${FASTER_PLAYERS} AS rank,
  time_ms AS timeMs, initials, hints_used AS hintsUsed`;

const countOfPlayers = (puzzleId: string): Query => [`SELECT ${PLAYERS_OF_DAY} AS total`, puzzleId];

/** The unique key settles which of a player's submissions was first, however many arrive at once. */
export async function recordScore(db: Database, score: Score, now: number): Promise<Standing> {
  const { puzzleId, anonId, timeMs, hintsUsed } = score;
  const [, , [own], [{ total }]] = await transact<[[], [], [RankedScore & { canClaim: number }], [{ total: number }]]>(
    db,
    [
      `INSERT INTO conduit_scores (puzzle_id, anon_id, time_ms, hints_used, created_at) VALUES (?, ?, ?, ?, ?)
       ON CONFLICT (puzzle_id, anon_id) DO NOTHING`,
      puzzleId,
      anonId,
      timeMs,
      hintsUsed,
      sqliteTime(now),
    ],
    [TALLY_DAY, puzzleId],
    [
      `SELECT ${RANKED_SCORE}, created_at >= ? AS canClaim
       FROM conduit_scores AS own WHERE puzzle_id = ? AND anon_id = ?`,
      earliestClaimable(now),
      puzzleId,
      anonId,
    ],
    countOfPlayers(puzzleId),
  );
  return { ...own, percentile: Math.floor(((total - own.rank) * 100) / total), total, canClaim: own.canClaim === 1 };
}

export async function readLeaderboard(db: Database, puzzleId: string): Promise<Leaderboard> {
  const [, top3, [{ total }]] = await transact<[[], RankedScore[], [{ total: number }]]>(
    db,
    [TALLY_DAY, puzzleId],
    [
      `SELECT ${RANKED_SCORE} FROM conduit_scores AS own
       WHERE puzzle_id = ? ORDER BY time_ms, id LIMIT 3`,
      puzzleId,
    ],
    countOfPlayers(puzzleId),
  );
  return { top3, total };
}

export async function claimInitials(db: Database, player: Player, initials: string, now: number): Promise<void> {
  const { puzzleId, anonId } = player;
  const [claimed, scores] = await transact<[unknown[], unknown[]]>(
    db,
    [
      'UPDATE conduit_scores SET initials = ? WHERE puzzle_id = ? AND anon_id = ? AND created_at >= ? RETURNING id',
      initials,
      puzzleId,
      anonId,
      earliestClaimable(now),
    ],
    ['SELECT id FROM conduit_scores WHERE puzzle_id = ? AND anon_id = ?', puzzleId, anonId],
  );
  if (scores.length === 0) throw new Rejection(404, `This anonId has no score for ${puzzleId}.`);
  if (claimed.length === 0) {
    throw new Rejection(403, `Initials can be claimed for ${CLAIM_WINDOW_MS / 60_000} minutes after a score.`);
  }
}
