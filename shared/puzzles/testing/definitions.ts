import type { LogLevel } from '../../log/logger';
import type { PuzzleDefinition } from '../definition';

export function define(id: string, rest: Partial<PuzzleDefinition> = {}): PuzzleDefinition {
  return {
    id,
    name: `The ${id}`,
    description: `It looks like a ${id}.`,
    type: 'Logic',
    difficulty: 1,
    maxAttempts: -1,
    canReset: true,
    resetDelay: -1,
    hasHints: false,
    keywords: [],
    ...rest,
  };
}

export const BELLS = define('bells', {
  type: 'Sequence',
  maxAttempts: 2,
  sequenceData: { requiredSequence: ['low', 'high', 'low'], stepDescriptions: { mute: 'It has no clapper.' } },
  hasHints: true,
  hints: [
    { order: 2, text: 'End as you began.', revealDC: 12, revealAttribute: 'wits' },
    { order: 1, text: 'Begin low.' },
  ],
});
export const SAFE = define('safe', {
  type: 'Combination',
  difficulty: 3,
  maxAttempts: 2,
  resetDelay: 3,
  keywords: ['strongbox'],
  rewardId: 'ledger',
  combinationData: { solution: '418' },
});
export const SPHINX = define('sphinx', {
  type: 'Riddle',
  maxAttempts: 1,
  canReset: false,
  riddleData: { question: 'What falls and never lands?', acceptedAnswers: ['night'] },
});
export const GATE = define('gate', { prerequisiteId: 'safe' });

export function recordingLogger() {
  const lines: string[] = [];
  return { lines, log: (level: LogLevel, _source: string, message: string) => void lines.push(`${level}: ${message}`) };
}
