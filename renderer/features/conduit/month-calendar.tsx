import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useCallback, useEffect, useMemo, useState } from 'react';
import { addDays, datesOfMonth } from '../../../shared/conduit/dates';
import type { ConduitDescriptor } from '../../../shared/conduit/descriptor';
import type { ConduitOptions } from '../../../shared/conduit/options';
import { counted } from '../../../shared/documents/wording';
import type { BoardPalette } from '../../../shared/picture/board/board-palette';
import { thumbnailShapes } from '../../../shared/picture/board/board-shapes';
import { useCommands } from '../../base/commands/registry';
import { IconButton } from '../../base/ui/controls';
import { attempt } from '../../base/ui/notices';
import { useElementSize } from '../../base/ui/use-element-size';
import { ShapesPicture } from './shapes-picture';
import { boardWorker } from './use-board';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
/** What a day's tile adds around its picture, in pixels. */
const TILE_TRIM = { width: 12, height: 26 };

/** One board at a time, so that a change of month or options never waits for the rest. */
function useBoards(dates: readonly string[], options: ConduitOptions): ConduitDescriptor[] {
  const [made, setMade] = useState({ dates, options, boards: [] as ConduitDescriptor[] });
  useEffect(() => {
    let wanted = true;
    const generate = async () => {
      const boards: ConduitDescriptor[] = [];
      for (const date of dates) {
        boards.push(await boardWorker.call('generateBoard', date, options));
        if (!wanted) return;
        setMade({ dates, options, boards: [...boards] });
      }
    };
    attempt(generate());
    return () => {
      wanted = false;
    };
  }, [dates, options]);
  return made.dates === dates && made.options === options ? made.boards : [];
}

function Thumbnail({ board, size }: { board: ConduitDescriptor; size: number }) {
  const shapes = useCallback((palette: BoardPalette) => thumbnailShapes(board, palette), [board]);
  return <ShapesPicture size={size} shapes={shapes} layout={{ scale: size / board.width, left: 0, top: 0 }} />;
}

interface MonthCalendarProps {
  /** The chosen day, whose month is shown. Without it, today's is. */
  date?: string;
  today: string;
  options: ConduitOptions;
  active: boolean;
  onMove: (date: string) => void;
  onOpen: (date: string) => void;
}

export function MonthCalendar({ date, today, options, active, onMove, onOpen }: MonthCalendarProps) {
  const first = `${(date ?? today).slice(0, 8)}01`;
  const dates = useMemo(() => datesOfMonth(first), [first]);
  const boards = useBoards(dates, options);
  const [measure, { width, height }] = useElementSize();
  const blanks = (new Date(first).getUTCDay() + 6) % 7;
  const weeks = Math.ceil((blanks + dates.length) / 7);
  const size = Math.max(16, Math.floor(Math.min(width / 7 - TILE_TRIM.width, height / weeks - TILE_TRIM.height)));
  const title = new Date(first).toLocaleDateString('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' });

  const turnPage = (days: number) => () => onMove(`${(addDays(first, days) ?? first).slice(0, 8)}01`);
  const [back, forward] = [turnPage(-1), turnPage(dates.length)];
  useCommands([
    { id: 'conduit.previous-month', title: 'Conduit: Previous month', when: () => active, run: back },
    { id: 'conduit.next-month', title: 'Conduit: Next month', when: () => active, run: forward },
  ]);

  return (
    <div className="conduit-calendar">
      <div className="conduit-row">
        <IconButton label="Previous month" data-repeats icon={ChevronLeft} onClick={back} />
        <h2 className="spacer">{title}</h2>
        <IconButton label="Next month" data-repeats icon={ChevronRight} onClick={forward} />
      </div>
      <div className="conduit-weekdays muted" aria-hidden>
        {WEEKDAYS.map((day) => (
          <span key={day}>{day}</span>
        ))}
      </div>
      <div
        ref={measure}
        className="conduit-days"
        role="group"
        aria-label={title}
        aria-busy={boards.length < dates.length}
      >
        {dates.map((day, index) => {
          const board = boards[index];
          return (
            <button
              key={day}
              type="button"
              style={{ gridColumn: ((blanks + index) % 7) + 1 }}
              aria-label={day}
              aria-current={day === today ? 'date' : undefined}
              aria-pressed={day === date}
              title={
                board && `${day}: ${board.entryPoints.length} entries, ${counted(board.metadata.junctions, 'junction')}`
              }
              onClick={() => onOpen(day)}
            >
              <span className="numeric">{index + 1}</span>
              {board ? <Thumbnail board={board} size={size} /> : <span style={{ height: size }} />}
            </button>
          );
        })}
      </div>
    </div>
  );
}
