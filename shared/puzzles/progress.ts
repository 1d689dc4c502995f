import * as v from 'valibot';
import { InputError } from '../input-error';
import { hashString } from '../random/hash-string';
import { PuzzleAttempt } from './attempt';
import { foldCase, type PuzzleDefinition } from './definition';
import { isStepAt } from './mechanics/sequence';
import { PUZZLE_STATES, type Puzzle, type PuzzleProgress } from './puzzle';

export const PLAYTEST_FORMAT_VERSION = 1;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const savedPuzzle = v.object({
  id: v.string(),
  state: v.picklist(PUZZLE_STATES),
  attemptCount: count,
  turnsUntilReset: v.optional(count),
  hintsRevealed: count,
  /** Of the puzzle that made this progress. */
  fingerprint: v.optional(v.number()),
  /** That puzzle has left its file, so another may take its id. */
  removed: v.optional(v.boolean()),
  attempt: v.optional(
    v.object({ startedAt: v.number(), steps: v.array(v.string()), input: v.string(), board: v.optional(v.unknown()) }),
  ),
});

const savedPlaytest = v.object({
  formatVersion: v.literal(PLAYTEST_FORMAT_VERSION),
  turn: count,
  selected: v.optional(v.string()),
  /** The puzzle whose hint waits for the tester to decide a check. */
  hintCheck: v.optional(v.string()),
  /** Only the puzzles that play has touched. */
  puzzles: v.array(savedPuzzle),
});

export type SavedPuzzle = v.InferOutput<typeof savedPuzzle>;

/** A playtest as plain JSON. It names puzzles by id and holds none of their definitions, so it outlives edits. */
export type PlaytestProgress = v.InferOutput<typeof savedPlaytest>;

export const FRESH_PLAYTEST: PlaytestProgress = { formatVersion: PLAYTEST_FORMAT_VERSION, turn: 0, puzzles: [] };

export function isNewerPlaytest(stored: unknown): boolean {
  return v.is(v.object({ formatVersion: v.pipe(v.number(), v.gtValue(PLAYTEST_FORMAT_VERSION)) }), stored);
}

/** Checks progress that comes from storage. */
export function readPlaytestProgress(stored: unknown): PlaytestProgress {
  if (isNewerPlaytest(stored)) throw new InputError('This playtest was saved by a newer release of Portcullis.');
  const result = v.safeParse(savedPlaytest, stored);
  if (result.success) return result.output;
  throw new InputError(`This saved playtest is damaged at ${v.getDotPath(result.issues[0]) ?? 'its root'}.`);
}

/** What a puzzle is, apart from its wording, its limits and its place among the others. */
function fingerprintOf(definition: PuzzleDefinition): number {
  const { type, name, sequenceData, combinationData, patternData, riddleData, logicData, conduitData } = definition;
  const solution = sequenceData ?? combinationData ?? patternData ?? riddleData ?? logicData ?? conduitData;
  return hashString(JSON.stringify([type, name, solution]));
}

/** A puzzle keeps its progress through any edit. Once it is removed, only the same puzzle gets that back, as by an undo. */
export const belongsTo = ({ removed, fingerprint }: SavedPuzzle, definition: PuzzleDefinition): boolean =>
  !removed || fingerprint === undefined || fingerprint === fingerprintOf(definition);

export function savePuzzle(puzzle: Puzzle, attempt: PuzzleAttempt | undefined): SavedPuzzle | undefined {
  const untouched = (puzzle.state === 'Unsolved' || puzzle.state === 'Locked') && puzzle.hintsRevealed === 0;
  if (untouched) return undefined;
  return {
    id: puzzle.id,
    ...puzzle.progress,
    fingerprint: fingerprintOf(puzzle.definition),
    attempt: attempt && {
      startedAt: attempt.startedAt,
      steps: [...attempt.completedSteps],
      input: attempt.currentInput,
      board: attempt.board,
    },
  };
}

const UNTOUCHED: PuzzleProgress = { state: 'Unsolved', attemptCount: 0, hintsRevealed: 0 };

/** Where a puzzle stands in a saved game, by today's prerequisites. A solved puzzle stays solved. */
export function progressOf(
  { id, prerequisiteId }: PuzzleDefinition,
  saved: ReadonlyMap<string, SavedPuzzle>,
): PuzzleProgress {
  const own = saved.get(foldCase(id)) ?? UNTOUCHED;
  if (own.state === 'Solved') return own;
  const isOpen = prerequisiteId === undefined || saved.get(foldCase(prerequisiteId))?.state === 'Solved';
  if (!isOpen) return { ...own, state: 'Locked' };
  return own.state === 'Locked' ? { ...own, state: 'Unsolved' } : own;
}

/** Steps are kept only while they still begin the required sequence. */
export function restoreAttempt(
  definition: PuzzleDefinition,
  saved: NonNullable<SavedPuzzle['attempt']>,
): PuzzleAttempt {
  const attempt = new PuzzleAttempt(definition.id, saved.startedAt);
  const { sequenceData } = definition;
  const stillRight =
    sequenceData &&
    saved.steps.length < sequenceData.requiredSequence.length &&
    saved.steps.every((step, position) => isStepAt(sequenceData, position, step));
  if (stillRight) for (const step of saved.steps) attempt.addStep(step);
  attempt.setInput(saved.input);
  attempt.board = saved.board;
  return attempt;
}
