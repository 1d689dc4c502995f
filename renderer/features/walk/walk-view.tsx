import { Footprints, Pause, RotateCcw, RouteOff, Undo2, X } from 'lucide-react';
import { type MouseEvent, useEffect, useMemo, useRef } from 'react';
import { isSameValue } from '../../../shared/documents/values';
import { counted } from '../../../shared/documents/wording';
import { runCommand, useCommands } from '../../base/commands/registry';
import { levelTitle } from '../../../shared/templates/level-name';
import { focusCanvas, focusCanvasIfLost } from '../floor-view/canvas/focus';
import { ZoomButtons } from '../floor-view/canvas/zoom-buttons';
import { usePreview } from '../floor-view/preview/preview-store';
import { driveFloor } from '../playtest/floor-driver';
import { PuzzlePlayer } from '../puzzles/puzzle-player';
import { Button, IconButton } from '../../base/ui/controls';
import { Banner } from '../../base/ui/surfaces';
import { keyOf, WALK_ACTIONS } from './walk-actions';
import { walkCamera, WalkCanvas } from './walk-canvas';
import { WalkPanel } from './walk-panel';
import {
  restartWalk,
  runInWalk,
  setWalkOptions,
  showPuzzle,
  startWalk,
  toggleReplay,
  undoLoss,
  useWalk,
  type WalkSession,
} from './walk-store';
import { selectedLevel } from '../../workspace/state/level-titles';
import './walk.css';

const runForMessage = (line: string) => runInWalk(line).message;

/** Takes the place of the designer's canvas and inspector during a walk. */
export function WalkView({ session, active }: { session: WalkSession; active: boolean }) {
  const { walk, preview, setAside } = session;
  const { replaying, puzzleId } = useWalk();
  const latest = usePreview((state) => state.preview) ?? preview;
  // The floor stays as it was when the walk began, but its look follows the tileset and the catalogue.
  const shown = useMemo(
    () => ({ ...session, preview: { ...session.preview, looks: latest.looks } }),
    [session, latest.looks],
  );
  const outdated = latest.floor.seed !== preview.floor.seed || !isSameValue(latest.spec, preview.spec);
  const hasWalkthrough = preview.floor.proof.steps.length > 0;
  const canBeLost = preview.insight.stranding !== undefined;
  const body = useRef<HTMLDivElement>(null);
  // These disable or replace buttons, one of which may have the focus.
  const { canUndo, finished, lost } = walk;
  useEffect(() => focusCanvasIfLost(body.current), [canUndo, finished, lost, puzzleId, setAside]);

  function leavePuzzle() {
    showPuzzle(undefined);
    focusCanvas(body.current);
  }

  useEffect(
    () =>
      driveFloor({
        title: `${levelTitle(selectedLevel(walk.floor.level))}, seed ${walk.floor.seed}`,
        puzzles: () => walk.puzzles,
        run: runForMessage,
      }),
    [walk],
  );

  const when = () => active;
  useCommands([
    ...WALK_ACTIONS.map((action) => ({
      id: `walk.${action.command}`,
      title: `Walk: ${action.label}`,
      keyHint: keyOf(action, walk.floor.diagonal),
      when,
      run: () => runInWalk(action.command),
    })),
    { id: 'walk.undo', title: 'Walk: Undo', keyHint: 'U', when, run: () => runInWalk('undo') },
    { id: 'walk.restart', title: 'Walk: Restart', when, run: () => restartWalk(session) },
    {
      id: 'walk.replay',
      title: `Walk: ${replaying === 'walkthrough' ? 'Pause' : 'Replay'} the walkthrough`,
      when: () => active && hasWalkthrough,
      run: () => toggleReplay('walkthrough'),
    },
    {
      id: 'walk.replayStranding',
      title: `Walk: ${replaying === 'stranding' ? 'Stop' : 'Replay'} the way to lose`,
      when: () => active && canBeLost,
      run: () => toggleReplay('stranding'),
    },
    {
      id: 'walk.revealAdjacent',
      title: 'Walk: Toggle revealing secret doors beside the player',
      when,
      run: () => setWalkOptions(walk, { revealAdjacent: !walk.options.revealAdjacent }),
    },
  ]);

  /** After a click on a button, the arrow keys should still walk. */
  function returnFocus({ detail, target }: MouseEvent) {
    if (detail > 0 && target instanceof Element && target.closest('button, .check') && !target.closest('.walk-puzzle'))
      focusCanvas(body.current);
  }

  return (
    <div className="dungeon-body" ref={body} onClick={returnFocus}>
      <div className="dungeon-picture">
        <div className="dungeon-bar" role="toolbar" aria-label="Walk">
          <Button
            variant="quiet"
            icon={Undo2}
            title="Take back the last move (U)"
            data-repeats
            disabled={!walk.canUndo}
            onClick={() => runInWalk('undo')}
          >
            Undo
          </Button>
          <Button variant="quiet" icon={RotateCcw} disabled={!walk.canUndo} onClick={() => runCommand('walk.restart')}>
            Restart
          </Button>
          <Button
            variant="quiet"
            icon={replaying === 'walkthrough' ? Pause : Footprints}
            title={hasWalkthrough ? 'Follow the proof’s way to the stairs' : 'The proof has found no way to the stairs'}
            aria-pressed={replaying === 'walkthrough'}
            disabled={!hasWalkthrough}
            onClick={() => toggleReplay('walkthrough')}
          >
            Replay walkthrough
          </Button>
          {canBeLost && (
            <IconButton
              icon={RouteOff}
              label="Replay the way to lose"
              aria-pressed={replaying === 'stranding'}
              onClick={() => toggleReplay('stranding')}
            />
          )}
          <span className="spacer" />
          <ZoomButtons camera={walkCamera} />
        </div>
        <div className="dungeon-stage">
          <WalkCanvas session={shown} />
          <div className="dungeon-banners">
            {outdated && (
              <Banner tone="info" actions={<Button onClick={() => startWalk(latest)}>Walk the new floor</Button>}>
                The floor has changed since this walk began.
              </Banner>
            )}
            {setAside && (
              <Banner tone="info" actions={<Button onClick={() => startWalk(preview)}>Back to my walk</Button>}>
                This is a replay. Your own walk waits at turn {setAside.turn}.
              </Banner>
            )}
            {lost && (
              <Banner tone="error" actions={<Button onClick={() => undoLoss(walk)}>Undo the mistake</Button>}>
                You can no longer reach the stairs.
              </Banner>
            )}
            {walk.finished && <Banner tone="good">You reached the stairs in {counted(walk.turn, 'turn')}.</Banner>}
          </div>
        </div>
      </div>
      {puzzleId === undefined ? (
        <WalkPanel session={shown} />
      ) : (
        <aside
          className="dungeon-inspector walk-puzzle"
          aria-label="Puzzle"
          onKeyDown={({ key }) => key === 'Escape' && leavePuzzle()}
        >
          <PuzzlePlayer
            playtest={walk.puzzles}
            puzzleId={puzzleId}
            onCommand={runForMessage}
            actions={<IconButton icon={X} label="Leave the puzzle" onClick={leavePuzzle} />}
          />
        </aside>
      )}
    </div>
  );
}
