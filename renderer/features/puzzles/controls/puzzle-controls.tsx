import { TESTER, type PuzzleConsole } from '../../../../shared/puzzles/console/puzzle-console';
import { judgeInput } from '../../../../shared/puzzles/mechanics/judge-input';
import type { Puzzle } from '../../../../shared/puzzles/puzzle';
import { ConduitControl } from './conduit-control';
import { Dials } from './dials';
import { PassOrFail } from './pass-or-fail';
import { PatternGrid } from './pattern-grid';
import { ReplyBox } from './reply-box';
import { SequenceSteps } from './sequence-steps';

/** Past this many dials or cells, typing is the better control. */
const MOST_SYMBOLS = 400;

interface PuzzleControlsProps {
  playtest: PuzzleConsole;
  puzzle: Puzzle;
  reply: (command: string) => void;
}

/** The controls that fit a puzzle's data block. Each of them makes the command that a player would type. */
export function PuzzleControls({ playtest, puzzle, reply }: PuzzleControlsProps) {
  const { sequenceData, combinationData, patternData, riddleData, logicData, conduitData } = puzzle.definition;
  const input = (text: string) => reply(`input ${text}`);
  const answers = riddleData ?? logicData;
  const attempt = playtest.service.currentAttempt(TESTER, puzzle);
  const isSolved = puzzle.state === 'Solved';
  if (sequenceData) {
    const done = isSolved ? sequenceData.requiredSequence : (attempt?.completedSteps ?? []);
    return <SequenceSteps data={sequenceData} done={done} onStep={(step) => reply(`activate ${step}`)} />;
  }
  const solution = combinationData?.solution ?? patternData?.targetPattern ?? '';
  if (solution.length > MOST_SYMBOLS) {
    return <ReplyBox label="Every symbol, in order" action="Try" onReply={input} />;
  }
  const entry = {
    standing: isSolved ? solution : (attempt?.currentInput ?? ''),
    hasSolved: (text: string) => isSolved && judgeInput(puzzle.definition, text).verdict === 'right',
    onInput: input,
  };
  if (combinationData) return <Dials data={combinationData} {...entry} />;
  if (patternData) return <PatternGrid data={patternData} {...entry} />;
  if (conduitData) return <ConduitControl playtest={playtest} puzzle={puzzle} reply={reply} />;
  if (!answers) return <PassOrFail prompt="It has no solution data, so you decide each attempt." onDecide={reply} />;
  return (
    <>
      {answers.question && <p className="puzzle-question">{answers.question}</p>}
      <ReplyBox label="Your answer" action="Answer" onReply={(text) => reply(`answer ${text}`)} />
    </>
  );
}
