import { Hourglass, Lightbulb, TimerReset } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { revealedHints } from '../../../shared/puzzles/console/describe';
import type { PuzzleConsole } from '../../../shared/puzzles/console/puzzle-console';
import type { Puzzle } from '../../../shared/puzzles/puzzle';
import { Button } from '../../base/ui/controls';
import { scrollIntoView } from '../../base/ui/scroll-into-view';
import { PassOrFail } from './controls/pass-or-fail';
import { PuzzleControls } from './controls/puzzle-controls';
import { TypeAndDifficulty } from './looks';
import { PuzzleStatus } from './puzzle-status';
import './puzzle-player.css';

interface PuzzlePlayerProps {
  /** Only read here. Render the player again whenever it has changed. */
  playtest: PuzzleConsole;
  puzzleId: string;
  /** Runs one console command, and gives what the player would read. */
  onCommand: (line: string) => string;
  /** A new number clears what was entered and not yet tried. */
  restarts?: number;
  /** Buttons for the heading. */
  actions?: ReactNode;
}

/** One puzzle with its controls and live state. It fills its parent, and is at its best about 290 px wide. */
export function PuzzlePlayer(props: PuzzlePlayerProps) {
  const puzzle = props.playtest.service.get(props.puzzleId);
  return puzzle && <Player key={puzzle.id} {...props} puzzle={puzzle} />;
}

function Player({ playtest, puzzle, onCommand, restarts, actions }: PuzzlePlayerProps & { puzzle: Puzzle }) {
  const { id, name, definition, state, hintCount, hintsRevealed } = puzzle;
  const [said, setSaid] = useState<{ message: string; turn: number }>();
  const frame = useRef<HTMLElement>(null);
  const checkedHint =
    playtest.hintCheck === puzzle && definition.hints?.find(({ order }) => order === hintsRevealed + 1);

  function reply(line: string) {
    if (playtest.selected !== puzzle || playtest.hintCheck) onCommand(`solve ${id}`);
    const turn = playtest.turn + 1;
    const message = onCommand(line);
    // A board shows its own turns, and needs no copy of itself in text.
    setSaid(definition.conduitData && puzzle.isSolvable ? undefined : { message, turn });
    // The controls are about to be disabled, which would drop the focus.
    if (!puzzle.isSolvable) frame.current?.focus();
  }

  function run(line: string) {
    setSaid(undefined);
    onCommand(line);
  }

  // A reply is shown until play moves on, here or in the console.
  const lastReply = said?.turn === playtest.turn && state !== 'Unsolved' ? said.message : undefined;
  // Not the refusal's "already solved": the console or a replay may have solved it this moment.
  const standing = state === 'Solved' ? `${name} is solved.` : playtest.service.refusalOf(puzzle)?.message;
  const message = lastReply ?? standing;
  return (
    <section ref={frame} tabIndex={-1} className="puzzle-player" aria-label={`Play ${name}`}>
      <header>
        <div className="spacer">
          <h2>{name}</h2>
          <TypeAndDifficulty {...definition} />
        </div>
        {actions}
      </header>
      <PuzzleStatus puzzle={puzzle} />
      <div className="puzzle-player-body">
        {definition.description && <p className="puzzle-description muted">{definition.description}</p>}
        <fieldset
          className="puzzle-controls"
          disabled={!puzzle.isSolvable}
          inert={!puzzle.isSolvable}
          data-state={state}
        >
          <PuzzleControls key={restarts} playtest={playtest} puzzle={puzzle} reply={reply} />
        </fieldset>
        {revealedHints(puzzle).map((text, index) => (
          <p key={index} className="puzzle-hint" ref={scrollIntoView}>
            <Lightbulb size={13} aria-label={`Hint ${index + 1}`} />
            {text}
          </p>
        ))}
      </div>
      <p className="puzzle-reply" role="status" data-state={state}>
        {message}
      </p>
      {checkedHint && (
        <div className="puzzle-check" role="group" aria-label="Hint check">
          <PassOrFail
            prompt={`The next hint needs a ${checkedHint.revealAttribute} check of DC ${checkedHint.revealDC}.`}
            onDecide={run}
          />
        </div>
      )}
      <footer className="puzzle-row">
        <Button
          icon={Lightbulb}
          disabled={hintsRevealed >= hintCount}
          title={hintCount === 0 ? 'The file holds no hints for it.' : undefined}
          onClick={() => run(`hint ${id}`)}
        >
          Hint{hintCount > 0 && ` ${hintsRevealed}/${hintCount}`}
        </Button>
        <Button icon={Hourglass} title="Let one turn pass" data-repeats onClick={() => run('wait')}>
          Wait
        </Button>
        <Button
          icon={TimerReset}
          title="Reset a failed puzzle"
          disabled={state !== 'Failed' || !definition.canReset}
          onClick={() => run(`reset ${id}`)}
        >
          Reset
        </Button>
      </footer>
    </section>
  );
}
