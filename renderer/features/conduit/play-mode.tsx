import { Copy, Lightbulb, RotateCcw, Timer, Trophy, Undo2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { adviceOf, takeHint } from '../../../shared/conduit/play/advice';
import { inspect } from '../../../shared/conduit/play/inspect';
import { shareText } from '../../../shared/conduit/play/share-text';
import { isSolved, masksOf, undoMove } from '../../../shared/conduit/play/state';
import { formatElapsed } from '../../../shared/conduit/words';
import { counted } from '../../../shared/documents/wording';
import { playScene } from '../../../shared/picture/board/board-play';
import { runCommand, useCommands } from '../../base/commands/registry';
import { Button, IconButton } from '../../base/ui/controls';
import { ask } from '../../base/ui/dialog-stack';
import { notify } from '../../base/ui/notices';
import { BoardCanvas } from './board-canvas';
import { HintList } from './hint-list';
import { Legend } from './legend';
import { ModeLayout, type ModeProps } from './mode-layout';
import { PlayableBoard } from './playable-board';
import { useSavePicture } from './save-picture';
import { useGame } from './use-game';

/** A hard deduction can rest on twenty others, which would push it out of sight, so they are folded. */
function AdviceCard({ reasons }: { reasons: readonly string[] }) {
  const earlier = reasons.slice(0, -1);
  return (
    <div className="conduit-card" role="status" aria-label="Next deduction">
      {earlier.length > 0 && (
        <details open={earlier.length === 1}>
          <summary className="muted">{`After ${counted(earlier.length, 'earlier step')}`}</summary>
          {earlier.map((reason, step) => (
            <p key={step}>{reason}</p>
          ))}
        </details>
      )}
      <p>{reasons.at(-1)}</p>
    </div>
  );
}

export function PlayMode({ board, active, litHint, onLightHint }: ModeProps) {
  // Showing one board's solution must not give away the next one's.
  const [revealed, setRevealed] = useState<typeof board>();
  if (revealed && revealed !== board) setRevealed(undefined);
  const showsSolution = revealed === board;
  const { state, update, restart } = useGame(board, active && !showsSolution);
  const solved = isSolved(state);
  const playing = !solved && !showsSolution;
  const advice = playing ? adviceOf(board, state) : undefined;
  const { flow, hintsMet } = inspect(board, masksOf(board, state));
  const solutionScene = useMemo(() => ({ litHints: litHint === undefined ? [] : [litHint] }), [litHint]);
  useSavePicture(active, board.puzzleId, board, showsSolution ? undefined : playScene(board, state));

  const confirmRestart = async () => {
    const question = {
      title: 'Start this board again?',
      message: 'Your moves, time and hints on it will be cleared.',
      choices: [{ value: 'restart', label: 'Start again' }],
    };
    if (!solved && state.moves.length > 0 && !(await ask(question))) return;
    setRevealed(undefined);
    restart();
  };
  const share = async () => {
    await navigator.clipboard.writeText(shareText(board, state));
    notify('good', 'Copied the result.');
  };
  const whilePlaying = () => active && playing;
  useCommands([
    {
      id: 'conduit.hint',
      title: 'Conduit: Hint',
      keyHint: 'H',
      when: whilePlaying,
      run: () => update(takeHint(board, state)),
    },
    {
      id: 'conduit.undo',
      title: 'Conduit: Undo the move',
      keyHint: 'U',
      when: whilePlaying,
      run: () => update(undoMove(board, state)),
    },
    { id: 'conduit.restart', title: 'Conduit: Start again', when: () => active, run: confirmRestart },
    {
      id: 'conduit.solution',
      title: 'Conduit: Show or hide the solution',
      when: () => active,
      run: () => setRevealed(showsSolution ? undefined : board),
    },
    { id: 'conduit.share', title: 'Conduit: Copy the share text', when: () => active, run: share },
  ]);

  const controls = (
    <>
      <div className="conduit-row">
        <Timer className="muted" size={15} aria-hidden />
        <span className="conduit-timer numeric" role="timer" aria-label="Time">
          {formatElapsed(state.elapsedMs)}
        </span>
        <span className="spacer" />
        <span className="muted numeric">
          {`Flow ${flow.filter(Boolean).length}/${flow.length} · ${counted(state.hintsUsed, 'hint')}`}
        </span>
      </div>
      <div className="conduit-row">
        <Button icon={Lightbulb} disabled={!playing} onClick={() => runCommand('conduit.hint')}>
          Hint
        </Button>
        <IconButton
          label="Undo the move"
          data-repeats
          icon={Undo2}
          disabled={!playing || state.moves.length === 0}
          onClick={() => runCommand('conduit.undo')}
        />
        <IconButton label="Start again" icon={RotateCcw} onClick={() => runCommand('conduit.restart')} />
        <span className="spacer" />
        <Button aria-pressed={showsSolution} onClick={() => runCommand('conduit.solution')}>
          Solution
        </Button>
      </div>
      {advice && <AdviceCard key={advice.cell} reasons={advice.reasons} />}
      {solved && (
        <div className="conduit-card" role="status" aria-label="Result">
          <h2 className="conduit-row tone-good">
            <Trophy size={15} aria-hidden /> Solved
          </h2>
          <p className="conduit-share">{shareText(board, state)}</p>
          <Button icon={Copy} onClick={() => runCommand('conduit.share')}>
            Copy to share
          </Button>
        </div>
      )}
    </>
  );
  const notes = (
    <>
      <HintList hints={board.directionalHints} met={showsSolution ? undefined : hintsMet} onLight={onLightHint} />
      <Legend />
    </>
  );
  return (
    <ModeLayout controls={controls} notes={notes}>
      {showsSolution ? (
        <BoardCanvas board={board} scene={solutionScene} aria-label="The solution" />
      ) : (
        <PlayableBoard board={board} state={state} onChange={update} litHint={litHint} />
      )}
    </ModeLayout>
  );
}
