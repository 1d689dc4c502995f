import { Puzzle } from 'lucide-react';
import { Activity, useMemo, useRef, useState } from 'react';
import { withCommas } from '../../../shared/documents/limits';
import { foldCase } from '../../../shared/puzzles/definition';
import { PUZZLE_TYPES } from '../../../shared/puzzles/file/puzzle-edits';
import { waitingFor } from '../../../shared/puzzles/prerequisites';
import { neighbourhood, puzzleGraph, type GraphNode, type PuzzleNode } from '../../../shared/puzzles/graph';
import { useCommands } from '../../base/commands/registry';
import { PlaytestButtons } from '../playtest/playtest-buttons';
import {
  restartPuzzle,
  runPlaytestCommand,
  usePlaytest,
  whyUnreadable,
  type OpenPlaytest,
} from '../playtest/playtest-store';
import { revealSpan } from '../../workspace/editing/main-editor';
import { attempt } from '../../base/ui/notices';
import { focusInside } from '../../base/ui/focus-inside';
import { Button } from '../../base/ui/controls';
import { Banner, EmptyState, Toolbar } from '../../base/ui/surfaces';
import { selectLevel, selectPuzzle } from '../../workspace/editing/selection';
import { useWorkspace } from '../../workspace/state/store';
import { AddButtons } from './add-buttons';
import { GraphPane } from './graph/graph-pane';
import type { Links } from './graph/use-linking';
import { TYPE_ICONS } from './looks';
import { Obstacle } from './obstacle';
import { addFirstPuzzle, removePuzzle, setPrerequisite } from './puzzle-actions';
import { SelectedPuzzle } from './selected-puzzle';
import { showSide } from './side-mode';
import './puzzles-view.css';

/** More would be slow to lay out and too small to read. */
const MOST_NODES = 120;

export function PuzzlesView({ active }: { active: boolean }) {
  const open = usePlaytest((state) => state.open);
  const unreadable = useWorkspace((state) => whyUnreadable(state.outline));
  if (open) {
    return (
      <Activity mode={active ? 'visible' : 'hidden'}>
        <PuzzleFileView key={open.path} {...open} />
      </Activity>
    );
  }
  if (unreadable) return <Obstacle title={`${unreadable.file} gives no puzzles`} cause={unreadable} />;
  return (
    <EmptyState
      icon={Puzzle}
      title="No puzzles yet"
      actions={PUZZLE_TYPES.map((type) => (
        <Button key={type} icon={TYPE_ICONS[type]} onClick={() => attempt(addFirstPuzzle(type))}>
          {type}
        </Button>
      ))}
    >
      Puzzles live in a puzzles.json beside the level template. They can seal doors, unlock each other and give rewards.
      Choose a type for the first.
    </EmptyState>
  );
}

function PuzzleFileView(open: OpenPlaytest) {
  const { path, playtest } = open;
  const outline = useWorkspace((state) => state.outline);
  const puzzleId = useWorkspace((state) => state.selection.puzzleId);
  const whole = useMemo(() => puzzleGraph(outline, path), [outline, path]);
  const puzzles = useMemo(() => whole.nodes.filter((node): node is PuzzleNode => node.kind === 'puzzle'), [whole]);
  // Two puzzles may have one id by mistake, and each must still be reachable.
  const [pickedKey, setPickedKey] = useState<string>();
  const named = puzzles.filter(({ entry }) => entry.id === puzzleId);
  const selected = named.find(({ key }) => key === pickedKey) ?? named[0];
  const graph = useMemo(
    () => (whole.nodes.length > MOST_NODES ? neighbourhood(whole, selected?.key ?? '', MOST_NODES) : whole),
    [whole, selected],
  );

  function pick(node: GraphNode) {
    setPickedKey(node.key);
    if (node.kind === 'level') {
      const { file, level = 1, span } = node.mention;
      selectLevel(file, level, { reveal: false });
      revealSpan(file, span);
    } else if (node.kind === 'key') selectLevel(node.templatePath, node.level);
    else {
      const { id, span } = node.kind === 'puzzle' ? node.entry : node.giver;
      selectPuzzle(path, id, { reveal: false });
      revealSpan(path, span);
    }
  }

  const entries = useMemo(() => puzzles.map(({ entry }) => entry), [puzzles]);
  const links: Links = {
    refuse({ entry: first }, { entry: next }) {
      if (first.id === '') return 'A puzzle needs an id before another can wait for it.';
      const closesCircle = waitingFor(next.id, entries).has(foldCase(first.id));
      return closesCircle ? `${first.name} already waits for ${next.name}, so neither would ever unlock.` : undefined;
    },
    set: (first, next) => attempt(setPrerequisite(path, next.entry.index, first?.entry.index)),
  };

  const body = useRef<HTMLDivElement>(null);
  function remove() {
    // The puzzle's controls go with it, and with the last one so does the graph.
    if (body.current?.contains(document.activeElement))
      focusInside(body.current.closest('.pane')!.querySelector('.toolbar'));
    return selected && removePuzzle(path, selected.entry.index);
  }

  const step = (by: number) => pick(puzzles.at(((selected?.entry.index ?? -1) + by) % puzzles.length)!);
  const id = selected?.entry.definition?.id ?? '';
  const [hasPuzzles, isPlayable] = [() => puzzles.length > 0, () => id !== ''];
  useCommands([
    { id: 'puzzles.next', title: 'Puzzles: Next puzzle', when: hasPuzzles, run: () => step(1) },
    { id: 'puzzles.previous', title: 'Puzzles: Previous puzzle', when: hasPuzzles, run: () => step(-1) },
    {
      id: 'puzzles.edit',
      title: 'Puzzles: Edit this puzzle',
      when: () => selected !== undefined,
      run: () => showSide('edit'),
    },
    {
      id: 'puzzles.play',
      title: 'Puzzles: Play this puzzle',
      when: () => selected !== undefined,
      run: () => showSide('play'),
    },
    {
      id: 'puzzles.remove',
      title: 'Puzzles: Remove this puzzle',
      when: () => selected !== undefined,
      run: remove,
    },
    {
      id: 'puzzles.hint',
      title: 'Puzzles: Reveal a hint',
      when: isPlayable,
      run: () => runPlaytestCommand(`hint ${id}`),
    },
    {
      id: 'puzzles.reset',
      title: 'Puzzles: Reset this failed puzzle',
      when: isPlayable,
      run: () => runPlaytestCommand(`reset ${id}`),
    },
    {
      id: 'puzzles.restart-one',
      title: 'Puzzles: Restart this puzzle',
      when: isPlayable,
      run: () => restartPuzzle(id),
    },
  ]);

  const isStale = outline.kinds.get(path) === 'broken';
  const solved = playtest.room.puzzles.filter(({ state }) => state === 'Solved').length;
  const stateOf = (node: GraphNode) =>
    node.kind === 'puzzle' && node.entry.definition ? playtest.service.get(node.entry.id)?.state : undefined;
  return (
    <>
      <Toolbar label="Puzzles">
        {outline.puzzleFiles.length > 1 && (
          <select
            className="input"
            aria-label="Puzzle file"
            value={path}
            onChange={(event) => selectPuzzle(event.target.value, undefined)}
          >
            {outline.puzzleFiles.map((file) => (
              <option key={file.path}>{file.path}</option>
            ))}
          </select>
        )}
        <AddButtons path={path} selected={selected?.entry} disabled={isStale} />
        <span className="spacer" />
        <span className="muted numeric">
          {withCommas(solved)} of {withCommas(puzzles.length)} solved
        </span>
        <PlaytestButtons {...open} />
      </Toolbar>
      {isStale && <Banner tone="warning">{path} does not parse, so this is its last good state.</Banner>}
      {graph !== whole && (
        <Banner tone="info">The graph shows the part of this large file that is near the selected puzzle.</Banner>
      )}
      {puzzles.length === 0 ? (
        <EmptyState icon={Puzzle} title={`${path} has no puzzles`}>
          Add one with the button above.
        </EmptyState>
      ) : (
        <div ref={body} className="puzzles-view">
          <div className="puzzles-split">
            <GraphPane graph={graph} selectedKey={selected?.key} stateOf={stateOf} onPick={pick} links={links} />
            <div className="puzzles-side">
              <SelectedPuzzle path={path} node={selected} entries={entries} playtest={playtest} />
            </div>
          </div>
        </div>
      )}
    </>
  );
}
