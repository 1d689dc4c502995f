import type { ConduitDescriptor } from '../conduit/descriptor';
import type { ConduitOptions } from '../conduit/options';

export type PuzzleType = 'Sequence' | 'Combination' | 'Pattern' | 'Riddle' | 'Logic';

export interface SequenceData {
  requiredSequence: string[];
  resetOnWrongStep?: boolean;
  stepDescriptions?: Record<string, string>;
}

export interface CombinationData {
  solution: string;
  validCharacters?: string;
  caseSensitive?: boolean;
  separator?: string;
  alternateSolutions?: string[];
  showPartialFeedback?: boolean;
}

export interface PatternData {
  targetPattern: string;
  gridWidth: number;
  gridHeight: number;
  elements?: string[];
  acceptRotations?: boolean;
  acceptReflections?: boolean;
  showTargetPattern?: boolean;
}

export interface AnswerData {
  question?: string;
  acceptedAnswers: string[];
  correctMessage?: string;
  wrongMessage?: string;
}

export interface ConduitData extends ConduitOptions {
  /** The path of a board file, from the puzzle file. It takes the place of all the rest. */
  board?: string;
  /** Without it or a file, each dungeon seed gets a board of its own. */
  puzzleId?: string;
}

export interface PuzzleHint {
  order: number;
  text: string;
  revealDC?: number;
  revealAttribute?: string;
}

/** One entry of `puzzles.json`, with the base format's defaults filled in. */
export interface PuzzleDefinition {
  id: string;
  name: string;
  description: string;
  type: PuzzleType;
  difficulty: number;
  /** -1 is unlimited. */
  maxAttempts: number;
  canReset: boolean;
  /** Turns until a failed puzzle resets itself; -1 is never. */
  resetDelay: number;
  hasHints: boolean;
  keywords: string[];
  rewardId?: string;
  /** Spelt as the puzzle that it names spells its id. */
  prerequisiteId?: string;
  sequenceData?: SequenceData;
  combinationData?: CombinationData;
  patternData?: PatternData;
  riddleData?: AnswerData;
  logicData?: AnswerData;
  conduitData?: ConduitData;
  /** What the file that `conduitData.board` names holds. It is no key of the puzzle file. */
  conduitBoard?: ConduitDescriptor;
  hints?: PuzzleHint[];
}

/** Limited attempts and no reset: a player who runs out can never solve it. */
export function canFailForGood(puzzle: Pick<PuzzleDefinition, 'maxAttempts' | 'canReset'>): boolean {
  return puzzle.maxAttempts > 0 && !puzzle.canReset;
}

/** Ids, keywords, steps and answers are equal when this is. */
export function foldCase(text: string): string {
  return text.normalize('NFC').toLowerCase();
}

/** How a puzzle is played: by its data block, or without one by the tester's `pass` and `fail`. */
export type Mechanic = 'sequence' | 'combination' | 'pattern' | 'answer' | 'conduit' | 'manual';

export function mechanicOf(puzzle: PuzzleDefinition): Mechanic {
  if (puzzle.sequenceData) return 'sequence';
  if (puzzle.combinationData) return 'combination';
  if (puzzle.patternData) return 'pattern';
  if (puzzle.riddleData ?? puzzle.logicData) return 'answer';
  return puzzle.conduitData ? 'conduit' : 'manual';
}

/** Whether the puzzle shows one Conduit board on every floor. */
export const hasFixedBoard = ({ conduitData }: Pick<PuzzleDefinition, 'conduitData'>): boolean =>
  (conduitData?.board ?? conduitData?.puzzleId) !== undefined;

/** The id of the Conduit board that a puzzle shows on a floor with this seed. */
export function boardIdFor(
  puzzle: Pick<PuzzleDefinition, 'id' | 'conduitData' | 'conduitBoard'>,
  seed: string,
): string {
  return puzzle.conduitBoard?.puzzleId ?? puzzle.conduitData?.puzzleId ?? `${puzzle.id}@${seed}`;
}

/** A `conduitData` block as the board generator takes it. */
export function boardOptionsOf({ size, difficulty, branchBudget, entries }: ConduitData): ConduitOptions {
  const given = Object.entries({ size, difficulty, branchBudget, entries }).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given);
}
