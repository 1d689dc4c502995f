import { MousePointerClick, Pencil, Play, RotateCcw, Trash2 } from 'lucide-react';
import type { PuzzleConsole } from '../../../shared/puzzles/console/puzzle-console';
import type { PuzzleEntry } from '../../../shared/puzzles/file/entries';
import type { PuzzleNode } from '../../../shared/puzzles/graph';
import { runCommand } from '../../base/commands/registry';
import { runPlaytestCommand, usePlaytest } from '../playtest/playtest-store';
import { IconButton, Segmented } from '../../base/ui/controls';
import { EmptyState } from '../../base/ui/surfaces';
import { PuzzleForm } from './form/puzzle-form';
import { Obstacle } from './obstacle';
import { PuzzlePlayer } from './puzzle-player';
import { showSide, useSideMode } from './side-mode';

const MODES = [
  { value: 'play', label: 'Play', icon: Play },
  { value: 'edit', label: 'Edit', icon: Pencil },
] as const;

interface SelectedPuzzleProps {
  path: string;
  node: PuzzleNode | undefined;
  entries: PuzzleEntry[];
  playtest: PuzzleConsole;
}

export function SelectedPuzzle({ path, node, entries, playtest }: SelectedPuzzleProps) {
  const mode = useSideMode();
  if (!node) {
    return (
      <EmptyState icon={MousePointerClick} title="Pick a puzzle to play or edit">
        Click it in the graph, or put the cursor in its text. Drag from one puzzle to another to set a prerequisite.
      </EmptyState>
    );
  }
  return (
    <>
      <div className="puzzles-modes">
        <Segmented label="The selected puzzle" value={mode} options={MODES} onChange={showSide} />
        {mode === 'edit' && (
          <IconButton icon={Trash2} label="Remove this puzzle" onClick={() => runCommand('puzzles.remove')} />
        )}
      </div>
      {mode === 'edit' ? (
        <PuzzleForm key={node.key} path={path} node={node} entries={entries} />
      ) : (
        <PlayedPuzzle node={node} playtest={playtest} />
      )}
    </>
  );
}

function PlayedPuzzle({ node, playtest }: { node: PuzzleNode; playtest: PuzzleConsole }) {
  const restarts = usePlaytest((state) => state.restarts);
  if (!node.entry.definition) {
    return (
      <Obstacle title="This puzzle has errors" cause={node.problems.find(({ severity }) => severity === 'error')} />
    );
  }
  return (
    <PuzzlePlayer
      playtest={playtest}
      puzzleId={node.entry.id}
      restarts={restarts}
      onCommand={runPlaytestCommand}
      actions={
        <IconButton icon={RotateCcw} label="Restart this puzzle" onClick={() => runCommand('puzzles.restart-one')} />
      }
    />
  );
}
