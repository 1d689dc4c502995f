import { useEffect, useState } from 'react';
import { inspect } from '../../../../shared/conduit/play/inspect';
import { masksOf } from '../../../../shared/conduit/play/state';
import { TESTER, type PuzzleConsole } from '../../../../shared/puzzles/console/puzzle-console';
import { playOn, rememberBoard, rotateCommand, wonState } from '../../../../shared/puzzles/mechanics/conduit';
import type { Puzzle } from '../../../../shared/puzzles/puzzle';
import { HintList } from '../../conduit/hint-list';
import { PlayableBoard } from '../../conduit/playable-board';
import { useBoardOf } from '../../conduit/use-board';

interface ConduitControlProps {
  playtest: PuzzleConsole;
  puzzle: Puzzle;
  reply: (command: string) => void;
}

export function ConduitControl({ playtest: { service }, puzzle, reply }: ConduitControlProps) {
  const { definition } = puzzle;
  const { board, error } = useBoardOf(definition, service.seed);
  const [litHint, setLitHint] = useState<number>();
  useEffect(() => board && rememberBoard(definition, service.seed, board), [definition, service.seed, board]);
  if (!board) return <p className="puzzle-board muted">{error ?? 'Making the board…'}</p>;

  const play = playOn(board, service.currentAttempt(TESTER, puzzle)?.board);
  const state = puzzle.state === 'Solved' ? wonState(play) : play.state;
  return (
    <>
      <div className="puzzle-board">
        <PlayableBoard
          turnsOnly
          board={board}
          state={state}
          litHint={litHint}
          onChange={(_next, move) => {
            if (!move || move.action === 'lock') return;

            reply(rotateCommand({ ...state.cells[move.cell]!, turn: move.action }));
          }}
        />
      </div>
      <HintList
        hints={board.directionalHints}
        met={inspect(board, masksOf(board, state)).hintsMet}
        onLight={setLitHint}
      />
    </>
  );
}
