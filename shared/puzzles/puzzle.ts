import { clamp } from '../documents/values';
import { InputError } from '../input-error';
import type { PuzzleDefinition } from './definition';

export const PUZZLE_STATES = ['Unsolved', 'InProgress', 'Solved', 'Failed', 'Locked'] as const;
export type PuzzleState = (typeof PUZZLE_STATES)[number];

/** What play has changed about a puzzle. */
export interface PuzzleProgress {
  state: PuzzleState;
  attemptCount: number;
  turnsUntilReset?: number;
  hintsRevealed: number;
}

/**
 * One puzzle in play. Each method makes one transition, and returns false where the state does not allow it:
 *
 *     Locked ⇄ Unsolved → InProgress → Solved
 *                  ↑           ↓
 *                  └─────── Failed
 */
export class Puzzle {
  readonly difficulty: number;
  #state: PuzzleState = 'Unsolved';
  #attemptCount = 0;
  #turnsUntilReset: number | undefined;
  #hintsRevealed = 0;

  constructor(
    readonly definition: PuzzleDefinition,
    /** What solving it acts on, such as the doors that it seals. */
    readonly affectedObjectIds: readonly (string | number)[] = [],
  ) {
    if (!definition.id.trim()) throw new InputError('A puzzle needs an id.');
    if (!definition.name.trim()) throw new InputError(`The puzzle "${definition.id}" needs a name.`);
    this.difficulty = clamp(definition.difficulty, 1, 5);
  }

  get id(): string {
    return this.definition.id;
  }

  get name(): string {
    return this.definition.name;
  }

  get state(): PuzzleState {
    return this.#state;
  }

  /** Failed attempts since the last reset. */
  get attemptCount(): number {
    return this.#attemptCount;
  }

  /** `Infinity` when attempts are unlimited. */
  get attemptsRemaining(): number {
    const { maxAttempts } = this.definition;
    return maxAttempts < 0 ? Infinity : Math.max(maxAttempts - this.#attemptCount, 0);
  }

  /** Set while a failed puzzle counts down to its reset. */
  get turnsUntilReset(): number | undefined {
    return this.#turnsUntilReset;
  }

  get hintsRevealed(): number {
    return this.#hintsRevealed;
  }

  get hintCount(): number {
    return this.definition.hasHints ? (this.definition.hints?.length ?? 0) : 0;
  }

  get isSolvable(): boolean {
    return this.#state === 'Unsolved' || this.#state === 'InProgress';
  }

  get hasFailedForGood(): boolean {
    return this.#state === 'Failed' && !this.definition.canReset;
  }

  get progress(): PuzzleProgress {
    return {
      state: this.#state,
      attemptCount: this.#attemptCount,
      turnsUntilReset: this.#turnsUntilReset,
      hintsRevealed: this.#hintsRevealed,
    };
  }

  beginAttempt(): boolean {
    if (!this.isSolvable || this.attemptsRemaining === 0) return false;
    this.#state = 'InProgress';
    return true;
  }

  recordFailedAttempt(): boolean {
    if (this.#state !== 'InProgress') return false;
    this.#attemptCount++;
    if (this.attemptsRemaining === 0) this.#fail();
    return true;
  }

  solve(): boolean {
    return this.#move('InProgress', 'Solved');
  }

  reset(): boolean {
    if (!this.definition.canReset || !this.#move('Failed', 'Unsolved')) return false;
    this.#attemptCount = 0;
    this.#turnsUntilReset = undefined;
    return true;
  }

  /** Counts down the reset timer. True when that resets the puzzle. */
  tickReset(turns = 1): boolean {
    if (this.#turnsUntilReset === undefined) return false;
    this.#turnsUntilReset -= turns;
    return this.#turnsUntilReset <= 0 && this.reset();
  }

  revealHint(): boolean {
    if (this.#hintsRevealed >= this.hintCount) return false;
    this.#hintsRevealed++;
    return true;
  }

  lock(): boolean {
    return this.#move('Unsolved', 'Locked');
  }

  unlock(): boolean {
    return this.#move('Locked', 'Unsolved');
  }

  /** Takes up earlier progress, as far as it agrees with a definition that may have been edited since. */
  restore(saved: PuzzleProgress): void {
    const started = saved.state === 'InProgress' || saved.state === 'Failed';
    this.#state = started ? 'InProgress' : saved.state;
    this.#attemptCount = started || saved.state === 'Solved' ? saved.attemptCount : 0;
    this.#hintsRevealed = Math.min(saved.hintsRevealed, this.hintCount);
    this.#turnsUntilReset = undefined;
    if (started && this.attemptsRemaining === 0) this.#fail(saved.turnsUntilReset);
  }

  #fail(turnsLeft = Infinity): void {
    const { canReset, resetDelay } = this.definition;
    this.#state = 'Failed';
    // A delay of 0 still waits for the next turn.
    if (canReset && resetDelay >= 0) this.#turnsUntilReset = Math.max(Math.min(resetDelay, turnsLeft), 1);
  }

  #move(from: PuzzleState, to: PuzzleState): boolean {
    if (this.#state !== from) return false;
    this.#state = to;
    return true;
  }
}
