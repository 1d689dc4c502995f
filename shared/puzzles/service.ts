import { isSolved, turnPiece } from '../conduit/play/state';
import { counted } from '../documents/wording';
import { SILENT_LOGGER, type Logger, type LogLevel } from '../log/logger';
import { PuzzleAttempt } from './attempt';
import { foldCase, mechanicOf } from './definition';
import { boardFor, playOn, refuseTurn, type BoardPlay, type TileTurn } from './mechanics/conduit';
import { judgeInput } from './mechanics/judge-input';
import type { Judgement } from './mechanics/judgement';
import { isStepAt } from './mechanics/sequence';
import type { Puzzle } from './puzzle';
import type { AttemptResult, HintResult, Refusal, RewardResult, SolveResult, StepResult } from './results';
import { PuzzleRoom } from './room';

export const LOG_SOURCE = 'puzzles';

export interface PuzzleServiceOptions {
  logger?: Logger;
  /** The time in milliseconds. It only stamps attempts: resets count turns. */
  clock?: () => number;
  /** Picks the board of each Conduit puzzle that has no `puzzleId`. */
  seed?: string;
}

const isCountingDown = ({ turnsUntilReset }: Puzzle): boolean => turnsUntilReset !== undefined;

/** The rules of play for a set of puzzles, wherever each of them stands. */
export class PuzzleService {
  /** Every puzzle, as if all stood in one room. */
  readonly everywhere: PuzzleRoom;
  readonly seed: string;
  readonly #byId: Map<string, Puzzle>;
  readonly #attempts = new Map<Puzzle, Map<string, PuzzleAttempt>>();
  readonly #rewarded = new Set<Puzzle>();
  /** Those that count down to a reset, so that a turn need not look at every puzzle. In the order of the file. */
  #countingDown: Puzzle[];
  readonly #logger: Logger;
  readonly #clock: () => number;

  constructor(
    puzzles: readonly Puzzle[],
    { logger = SILENT_LOGGER, clock = () => 0, seed = '1' }: PuzzleServiceOptions = {},
  ) {
    this.everywhere = new PuzzleRoom(puzzles);
    this.#byId = new Map(puzzles.map((puzzle) => [foldCase(puzzle.id), puzzle]));
    this.#countingDown = puzzles.filter(isCountingDown);
    this.seed = seed;
    this.#logger = logger;
    this.#clock = clock;
    // Puzzles restored as solved have paid out already.
    for (const puzzle of puzzles) if (puzzle.state === 'Solved') this.#rewarded.add(puzzle);
    this.updateLocks();
  }

  get(id: string): Puzzle | undefined {
    return this.#byId.get(foldCase(id));
  }

  currentAttempt(player: string, puzzle: Puzzle): PuzzleAttempt | undefined {
    return this.#attempts.get(puzzle)?.get(player);
  }

  /** Takes up an attempt from a saved game. */
  adoptAttempt(player: string, puzzle: Puzzle, attempt: PuzzleAttempt): void {
    if (puzzle.state !== 'InProgress') return;
    this.#attempts.set(puzzle, (this.#attempts.get(puzzle) ?? new Map<string, PuzzleAttempt>()).set(player, attempt));
  }

  beginAttempt(player: string, puzzle: Puzzle): AttemptResult {
    const current = this.currentAttempt(player, puzzle);
    if (!current) return this.#start(player, puzzle);
    this.#log('debug', `${player} resumed the attempt on ${puzzle.id}`);
    return { outcome: 'resumed', puzzle, attempt: current, message: `You return to ${puzzle.name}.` };
  }

  /** Tries a code, a pattern or an answer. Like every reply, it begins an attempt if none is open. */
  attemptSolve(player: string, puzzle: Puzzle, input: string): SolveResult {
    return this.#withAttempt(player, puzzle, (attempt) => {
      const judgement = judgeInput(puzzle.definition, input);
      if (judgement.verdict !== 'invalid') attempt.setInput(input);
      return this.#settle(player, puzzle, judgement);
    });
  }

  validateStep(player: string, puzzle: Puzzle, step: string): StepResult {
    return this.#withAttempt(player, puzzle, (attempt): StepResult => {
      const data = puzzle.definition.sequenceData;
      if (!data) return { outcome: 'invalid', puzzle, message: `${puzzle.name} has no steps to activate.` };
      const position = attempt.completedSteps.length;
      const correct = isStepAt(data, position, step);
      this.#log('debug', `Step "${step}" of ${puzzle.id} was ${correct ? 'right' : 'wrong'}`);
      if (correct) attempt.addStep(data.requiredSequence[position]!);
      const stepsRemaining = data.requiredSequence.length - attempt.completedSteps.length;
      const toGo = `${counted(stepsRemaining, 'step')} to go.`;
      if (stepsRemaining === 0)
        return this.#settle(player, puzzle, { verdict: 'right', message: 'The sequence is complete.' });
      if (correct) return { outcome: 'correct-step', puzzle, stepsRemaining, message: `Right step. ${toGo}` };
      if (data.resetOnWrongStep === false)
        return { outcome: 'wrong-step', puzzle, stepsRemaining, message: `Wrong step. ${toGo}` };
      attempt.reset();
      return this.#settle(player, puzzle, { verdict: 'wrong', message: 'Wrong step. The sequence starts again.' });
    });
  }

  /** A Conduit puzzle's board, as the player has left it. */
  boardPlay(player: string, puzzle: Puzzle): BoardPlay {
    return playOn(boardFor(puzzle.definition, this.seed), this.currentAttempt(player, puzzle)?.board);
  }

  rotateTile(player: string, puzzle: Puzzle, tile: TileTurn): StepResult {
    return this.#withAttempt(player, puzzle, (attempt): StepResult => {
      if (!puzzle.definition.conduitData)
        return { outcome: 'invalid', puzzle, message: `${puzzle.name} has no tiles to turn.` };
      const play = this.boardPlay(player, puzzle);
      const refusal = refuseTurn(play, tile);
      if (refusal) return { outcome: 'invalid', puzzle, message: refusal };
      const state = turnPiece(play.board, play.state, tile.r * play.board.width + tile.c, tile.turn, this.#clock());
      attempt.board = state;
      if (isSolved(state))
        return this.#settle(player, puzzle, { verdict: 'right', message: 'Water runs through every pipe.' });
      return { outcome: 'turned', puzzle, message: `You turn the tile at row ${tile.r}, column ${tile.c}.` };
    });
  }

  /** The tester's ruling on a puzzle that has no solution data. */
  decideAttempt(player: string, puzzle: Puzzle, passed: boolean): SolveResult {
    return this.#withAttempt(player, puzzle, () => {
      if (mechanicOf(puzzle.definition) !== 'manual') {
        return { outcome: 'invalid', puzzle, message: `${puzzle.name} has a solution, which decides the attempt.` };
      }
      const verdict = passed ? 'right' : 'wrong';
      return this.#settle(player, puzzle, { verdict, message: passed ? 'The attempt passes.' : 'The attempt fails.' });
    });
  }

  /** Reveals the next hint. One that needs a check stays hidden until `checkPassed` is true. */
  requestHint(player: string, puzzle: Puzzle, checkPassed?: boolean): HintResult {
    this.#log('debug', `${player} asked for a hint on ${puzzle.id}`);
    const { hintCount, name, definition } = puzzle;
    if (hintCount === 0) {
      const message = definition.hasHints
        ? `${name} has hints, but their text is not in the file.`
        : `${name} has no hints.`;
      return { outcome: 'no-hints', puzzle, message };
    }
    const hint = definition.hints?.find(({ order }) => order === puzzle.hintsRevealed + 1);
    if (!hint) return { outcome: 'all-revealed', puzzle, message: `You have seen every hint for ${name}.` };
    if (hint.revealDC && !checkPassed) {
      const check = `${hint.revealAttribute} check of DC ${hint.revealDC}`;
      return checkPassed === undefined
        ? { outcome: 'check-needed', puzzle, message: `Hint ${hint.order} needs a ${check}.` }
        : { outcome: 'check-failed', puzzle, message: `The ${check} fails, and the hint stays hidden.` };
    }
    puzzle.revealHint();
    const message = `Hint ${hint.order} of ${hintCount}: ${hint.text}`;
    return { outcome: 'revealed', puzzle, hint, hintsRevealed: puzzle.hintsRevealed, message };
  }

  /** Resets a failed puzzle at once, without waiting for its timer. */
  resetPuzzle(puzzle: Puzzle): boolean {
    if (!puzzle.reset()) return false;
    this.#log('info', `${puzzle.id} was reset by hand`);
    this.updateLocks();
    return true;
  }

  /** Lets turns pass, and gives the puzzles that reset. The turn in which a puzzle failed does not count for it. */
  processResets(turns = 1, justFailed?: Puzzle): Puzzle[] {
    const reset = this.#countingDown.filter((puzzle) => puzzle !== justFailed && puzzle.tickReset(turns));
    this.#countingDown = this.#countingDown.filter(isCountingDown);
    for (const puzzle of reset) this.#log('info', `${puzzle.id} has reset`);
    if (reset.length > 0) this.updateLocks();
    return reset;
  }

  /** Gives the puzzles that it unlocked. A prerequisite that is not in play counts as unsolved. */
  updateLocks(among: readonly Puzzle[] = this.everywhere.puzzles): Puzzle[] {
    const unlocked: Puzzle[] = [];
    for (const puzzle of among) {
      const { prerequisiteId } = puzzle.definition;
      if (prerequisiteId === undefined) continue;
      if (this.get(prerequisiteId)?.state !== 'Solved') {
        if (puzzle.lock()) this.#log('debug', `${puzzle.id} is locked until ${prerequisiteId} is solved`);
      } else if (puzzle.unlock()) {
        this.#log('debug', `${puzzle.id} is unlocked, since ${prerequisiteId} is solved`);
        unlocked.push(puzzle);
      }
    }
    return unlocked;
  }

  applyReward(player: string, puzzle: Puzzle): RewardResult {
    const { rewardId } = puzzle.definition;
    if (puzzle.state !== 'Solved') return { outcome: 'not-solved', puzzle, message: `Solve ${puzzle.name} first.` };
    if (!rewardId) return { outcome: 'no-reward', puzzle, message: `${puzzle.name} has no reward.` };
    if (this.#rewarded.has(puzzle)) {
      return { outcome: 'already-granted', puzzle, rewardId, message: `The reward ${rewardId} was already given.` };
    }
    this.#rewarded.add(puzzle);
    this.#log('info', `${player} earned ${rewardId} from ${puzzle.id}`);
    return { outcome: 'granted', puzzle, rewardId, message: `Reward: ${rewardId}.` };
  }

  /** Why the puzzle takes no attempt now. Undefined when it does. */
  refusalOf(puzzle: Puzzle): Refusal | undefined {
    const { name, state, definition } = puzzle;
    if (state === 'Solved') return { outcome: 'already-solved', puzzle, message: `${name} is already solved.` };
    if (state === 'Locked') {
      const first = this.get(definition.prerequisiteId ?? '')?.name ?? definition.prerequisiteId;
      return { outcome: 'locked', puzzle, message: `${name} is locked. Solve ${first} first.` };
    }
    if (puzzle.attemptsRemaining > 0) return undefined;
    return { outcome: 'no-attempts', puzzle, message: `${name} has no attempts left. ${resetOutlook(puzzle)}` };
  }

  #start(player: string, puzzle: Puzzle): AttemptResult {
    const refusal = this.refusalOf(puzzle);
    if (refusal) {
      const level = refusal.outcome === 'already-solved' ? 'debug' : 'warning';
      this.#log(level, `${player} attempted ${puzzle.id}, which is ${puzzle.state.toLowerCase()}`);
      return refusal;
    }
    const attempt = new PuzzleAttempt(puzzle.id, this.#clock());
    puzzle.beginAttempt();
    this.adoptAttempt(player, puzzle, attempt);
    this.#log('info', `${player} began an attempt on ${puzzle.id}`);
    return { outcome: 'started', puzzle, attempt, message: `You turn to ${puzzle.name}.` };
  }

  #withAttempt<Result>(player: string, puzzle: Puzzle, reply: (attempt: PuzzleAttempt) => Result): Result | Refusal {
    const current = this.currentAttempt(player, puzzle);
    if (current) return reply(current);
    const started = this.#start(player, puzzle);
    return 'attempt' in started ? reply(started.attempt) : started;
  }

  #settle(player: string, puzzle: Puzzle, { verdict, message }: Judgement): SolveResult {
    if (verdict === 'invalid') return { outcome: 'invalid', puzzle, message };
    if (verdict === 'right') {
      puzzle.solve();
      this.#closeAttempts(puzzle, player);
      this.#log('info', `${player} solved ${puzzle.id}`);
      return {
        outcome: 'solved',
        puzzle,
        unlocked: this.updateLocks(this.everywhere.waitingFor(puzzle)),
        message: `${message}\n${puzzle.name} is solved.`,
      };
    }
    puzzle.recordFailedAttempt();
    const { attemptsRemaining, name, definition } = puzzle;
    if (puzzle.state !== 'Failed') {
      const left =
        definition.maxAttempts > 0 ? `\nAttempts left: ${attemptsRemaining} of ${definition.maxAttempts}.` : '';
      return { outcome: 'incorrect', puzzle, attemptsRemaining, message: message + left };
    }
    this.#closeAttempts(puzzle);
    this.#countingDown = this.everywhere.puzzles.filter(isCountingDown);
    this.#log('info', `${player} failed ${puzzle.id}: no attempts are left`);
    return {
      outcome: 'failed',
      puzzle,
      attemptsRemaining,
      message: `${message}\n${name} has failed. ${resetOutlook(puzzle)}`,
    };
  }

  #closeAttempts(puzzle: Puzzle, winner?: string): void {
    for (const [player, attempt] of this.#attempts.get(puzzle) ?? []) attempt.complete(player === winner);
    this.#attempts.delete(puzzle);
  }

  #log(level: LogLevel, message: string): void {
    this.#logger.log(level, LOG_SOURCE, message);
  }
}

function resetOutlook({ definition, turnsUntilReset }: Puzzle): string {
  if (!definition.canReset) return 'It cannot be reset.';
  return turnsUntilReset === undefined
    ? 'It can be reset by hand.'
    : `It resets in ${counted(turnsUntilReset, 'turn')}.`;
}
