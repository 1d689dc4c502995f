// D1 limits the rows that are read, so players are counted ahead by spans of time, and not by scanning a day's scores.

/** In milliseconds. An hour holds about a hundred wide spans, and a wide span 64 narrow ones. */
const [WIDE, NARROW] = [32_768, 512];
const WIDTHS = `(SELECT ${WIDE} AS width UNION ALL SELECT ${NARROW})`;

const isTallied = (day: string) => `EXISTS (SELECT 1 FROM conduit_tallies WHERE puzzle_id = ${day})`;

/** Triggers keep the tallies true, also when the site's owner corrects a score by hand. */
export const TALLY_SCHEMA = [
  `CREATE TABLE IF NOT EXISTS conduit_tallies (
  puzzle_id TEXT NOT NULL,
  width INTEGER NOT NULL,
  span INTEGER NOT NULL,
  players INTEGER NOT NULL,
  PRIMARY KEY (puzzle_id, width, span)
) WITHOUT ROWID`,
  `CREATE TRIGGER IF NOT EXISTS conduit_score_added AFTER INSERT ON conduit_scores
WHEN ${isTallied('new.puzzle_id')}
BEGIN
  INSERT INTO conduit_tallies SELECT new.puzzle_id, width, new.time_ms / width, 1 FROM ${WIDTHS} WHERE true
  ON CONFLICT DO UPDATE SET players = players + 1;
END`,
  `CREATE TRIGGER IF NOT EXISTS conduit_score_removed AFTER DELETE ON conduit_scores
BEGIN
  DELETE FROM conduit_tallies WHERE puzzle_id = old.puzzle_id;
END`,
  `CREATE TRIGGER IF NOT EXISTS conduit_score_changed AFTER UPDATE OF puzzle_id, time_ms ON conduit_scores
BEGIN
  DELETE FROM conduit_tallies WHERE puzzle_id IN (old.puzzle_id, new.puzzle_id);
END`,
];

/**
 * Counts the day `?1` if it has no tallies: it is new, was corrected, or was stored by an earlier release.
 * The test is part of the key, since as a condition beside it SQLite would still read every score.
 */
export const TALLY_DAY = `
  INSERT INTO conduit_tallies
  SELECT puzzle_id, width, time_ms / width AS span, count(*) FROM conduit_scores CROSS JOIN ${WIDTHS}
  WHERE puzzle_id = (SELECT ?1 WHERE NOT ${isTallied('?1')}) GROUP BY width, span`;

const playersIn = (day: string, width: number, spans = 'true') =>
  `(SELECT coalesce(sum(players), 0) FROM conduit_tallies WHERE puzzle_id = ${day} AND width = ${width} AND ${spans})`;

export const PLAYERS_OF_DAY = playersIn('?1', WIDE);

/** How many beat the row `own`: whole wide spans, then narrow ones, then the few scores within its own. */
export const FASTER_PLAYERS = `
  ${playersIn('own.puzzle_id', WIDE, `span < own.time_ms / ${WIDE}`)} +
  ${playersIn('own.puzzle_id', NARROW, `span >= own.time_ms / ${WIDE} * ${WIDE / NARROW} AND span < own.time_ms / ${NARROW}`)} +
  (SELECT count(*) FROM conduit_scores
   WHERE puzzle_id = own.puzzle_id AND time_ms >= own.time_ms / ${NARROW} * ${NARROW} AND time_ms < own.time_ms)`;
