import { CircleSlash, ShieldCheck } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { isDate, pacificDate } from '../../../shared/conduit/dates';
import { refuseOptions } from '../../../shared/conduit/settings';
import { describeBoard } from '../../../shared/conduit/words';
import { counted } from '../../../shared/documents/wording';
import { pathFrom } from '../../../shared/maps/readers/map-files';
import { boardIdFor, boardOptionsOf } from '../../../shared/puzzles/definition';
import { useCommands } from '../../base/commands/registry';
import { logPhases } from '../../base/log/log-store';
import { Badge, Button } from '../../base/ui/controls';
import { Banner, EmptyState, Section } from '../../base/ui/surfaces';
import { useWorkspace, workspace } from '../../workspace/state/store';
import { openBoardFile, useBoardChoice } from './board-choice';
import { BoardFileView } from './board-file-view';
import { BoardId } from './board-id';
import { BoardOptions } from './board-options';
import { BoardSource, NewBoardButton } from './board-source';
import { BoardToolbar } from './board-toolbar';
import { ModeLayout } from './mode-layout';
import { MonthCalendar } from './month-calendar';
import { PhasesMode } from './phases-mode';
import { PlayMode } from './play-mode';
import { SolverMode } from './solver-mode';
import { useBoard } from './use-board';
import './conduit.css';

const BOARD_MODES = { play: PlayMode, phases: PhasesMode, solver: SolverMode };

const CLOCK_CHECK_MS = 1000;

const currentDate = (): string => pacificDate(Date.now());

function watchClock(onTick: () => void): () => void {
  const timer = setInterval(onTick, CLOCK_CHECK_MS);
  return () => clearInterval(timer);
}

/** The puzzle under the text's cursor, if it has a board. */
function useSelectedConduitPuzzle() {
  return useWorkspace(({ outline, selection }) => {
    const file = outline.puzzleFiles.find(({ path }) => path === selection.puzzlesPath);
    const puzzle = file?.puzzles.find(({ id }) => id === selection.puzzleId)?.definition;
    return puzzle?.conduitData ? puzzle : undefined;
  });
}

export function ConduitView({ active }: { active: boolean }) {
  const [{ file }] = useBoardChoice();
  const path = useWorkspace(({ files }) => (file !== undefined && files.has(file) ? file : undefined));
  return path === undefined ? (
    <GeneratedView active={active} />
  ) : (
    <BoardFileView key={path} path={path} active={active} />
  );
}

function GeneratedView({ active }: { active: boolean }) {
  const [choice, choose] = useBoardChoice();
  const date = useSyncExternalStore(watchClock, currentDate);
  // It moves on only when asked, so that midnight does not take a board from under a player.
  const [today, setToday] = useState(date);
  const openToday = () => {
    setToday(currentDate());
    choose({ id: undefined });
  };
  const [litHint, setLitHint] = useState<number>();
  const { id = today, options } = choice;
  const mode = choice.mode === 'design' ? 'play' : choice.mode;
  const { board, lastBoard, error: failure, pending } = useBoard(id, options);
  const error = refuseOptions(options) ?? failure;
  useEffect(() => {
    if (board) logPhases('conduit', describeBoard(board), board.phaseTrace);
  }, [board]);

  const puzzle = useSelectedConduitPuzzle();
  function openPuzzleBoard() {
    const { seed, puzzlesPath = '' } = workspace().selection;
    const data = puzzle?.conduitData;
    if (data?.board !== undefined) openBoardFile(pathFrom(puzzlesPath, data.board));
    else if (data) choose({ id: boardIdFor(puzzle, seed), options: boardOptionsOf(data) });
  }
  useCommands([
    {
      id: 'conduit.open-puzzle-board',
      title: 'Conduit: Open the selected puzzle’s board',
      when: () => active && puzzle !== undefined,
      run: openPuzzleBoard,
    },
  ]);

  function content() {
    if (error !== undefined) {
      const reset = <Button onClick={() => choose({ options: {} })}>Use the daily options</Button>;
      return (
        <ModeLayout>
          <EmptyState icon={CircleSlash} title="No board with these options" actions={reset}>
            {error}
          </EmptyState>
        </ModeLayout>
      );
    }
    if (!lastBoard) return <ModeLayout>{null}</ModeLayout>;
    if (mode !== 'month') {
      const Mode = BOARD_MODES[mode];
      return <Mode board={lastBoard} active={active} litHint={litHint} onLightHint={setLitHint} />;
    }
    return (
      <ModeLayout>
        <MonthCalendar
          date={isDate(id) ? id : undefined}
          today={date}
          options={options}
          active={active}
          onMove={(day) => choose({ id: day })}
          onOpen={(day) => choose({ id: day, mode: 'play' })}
        />
      </ModeLayout>
    );
  }

  const proved = lastBoard && (
    <Badge tone="good" icon={ShieldCheck} title={`Proved by ${lastBoard.metadata.difficulty} reasoning`}>
      Unique
    </Badge>
  );
  return (
    <>
      <BoardToolbar board={{ id, options }} mode={mode} hasBoard={error === undefined} active={active}>
        <BoardId id={id} active={active} onChoose={choose} onToday={openToday} />
      </BoardToolbar>
      <div className="conduit-view" aria-busy={pending}>
        {content()}
        <div className="conduit-options">
          {choice.id === undefined && date !== today && (
            <Banner tone="info" actions={<Button onClick={openToday}>Open today’s board</Button>}>
              This board’s day is over.
            </Banner>
          )}
          <Section title="Options" aside={proved}>
            <BoardOptions options={options} onChange={(changed) => choose({ options: changed })} />
            {lastBoard && (
              <p className="muted">
                {`${counted(lastBoard.metadata.junctions, 'junction')} · ${lastBoard.prefilledCells.length} prefilled`}
              </p>
            )}
            <BoardSource />
            <NewBoardButton shown={board} label="Design a board…" />
            {puzzle && (
              <Button onClick={openPuzzleBoard}>
                <span className="truncate">{`Open the board of ${puzzle.id}`}</span>
              </Button>
            )}
          </Section>
        </div>
      </div>
    </>
  );
}
