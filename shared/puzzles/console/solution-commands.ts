import type { PuzzleDefinition } from '../definition';
import { rotateCommand, winningTurns } from '../mechanics/conduit';
import { TESTER, type PuzzleConsole } from './puzzle-console';

/** The commands that solve a puzzle from where play stands, for replaying a walkthrough. */
export function solutionCommands(playtest: PuzzleConsole, puzzleId: string): string[] {
  const puzzle = playtest.service.get(puzzleId);
  if (!puzzle || puzzle.state === 'Solved') return [];
  if (puzzle.definition.conduitData) {
    return [`solve ${puzzle.id}`, ...winningTurns(playtest.service.boardPlay(TESTER, puzzle)).map(rotateCommand)];
  }
  const stepsDone = playtest.service.currentAttempt(TESTER, puzzle)?.completedSteps.length ?? 0;
  return [`solve ${puzzle.id}`, ...replies(puzzle.definition, stepsDone)];
}

function replies(definition: PuzzleDefinition, stepsDone: number): string[] {
  const { sequenceData, combinationData, patternData, riddleData, logicData } = definition;
  if (sequenceData) return sequenceData.requiredSequence.slice(stepsDone).map((step) => `activate ${step}`);
  if (combinationData) return [`input ${combinationData.solution}`];
  if (patternData) return [`input ${patternData.targetPattern}`];
  const answers = riddleData ?? logicData;
  return [answers ? `answer ${answers.acceptedAnswers[0]}` : 'pass'];
}
