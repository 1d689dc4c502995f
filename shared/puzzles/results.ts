import type { PuzzleAttempt } from './attempt';
import type { PuzzleHint } from './definition';
import type { Puzzle } from './puzzle';

interface Result<Outcome extends string> {
  outcome: Outcome;
  puzzle: Puzzle;
  /** In words for the player. */
  message: string;
}

/** The puzzle's state allows no attempt. */
export type Refusal = Result<'locked' | 'no-attempts' | 'already-solved'>;

export type AttemptResult = (Result<'started' | 'resumed'> & { attempt: PuzzleAttempt }) | Refusal;

export type SolveResult =
  | (Result<'solved'> & { unlocked: Puzzle[] })
  | (Result<'incorrect' | 'failed'> & { attemptsRemaining: number })
  /** Not a reply that the puzzle takes, such as a letter on a dial of digits. It costs no attempt. */
  | Result<'invalid'>
  | Refusal;

/** A step that finishes the puzzle, or that clears a sequence's progress, settles the attempt. */
export type StepResult =
  (Result<'correct-step' | 'wrong-step'> & { stepsRemaining: number }) | Result<'turned'> | SolveResult;

export type HintResult =
  | (Result<'revealed'> & { hint: PuzzleHint; hintsRevealed: number })
  | Result<'check-needed' | 'check-failed' | 'all-revealed' | 'no-hints'>;

export type RewardResult =
  (Result<'granted' | 'already-granted'> & { rewardId: string }) | Result<'no-reward' | 'not-solved'>;
