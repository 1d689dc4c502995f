import { MapPin, Wrench } from 'lucide-react';
import { type MouseEvent, useEffect, useState } from 'react';
import { counted } from '../../../../shared/documents/wording';
import type { FloorData, Point } from '../../../../shared/floor/floor-data';
import type { LevelRepair } from '../../../../shared/project/repair/level-repair';
import { Unbroken } from '../../../base/ui/unbroken';
import { applyFix } from '../../../workspace/editing/edits';
import { focusCanvas } from '../canvas/focus';
import { showRepair } from './repair-marks';
import { useHeldBack } from './use-held-back';
import { useRepairs } from './use-repairs';
import './repairs.css';

interface RepairListProps {
  templatePath: string;
  /** It is not completable. */
  floor: FloorData;
  /** Brings the tile of the repair that is pointed at into sight. */
  show: (tile: Point) => void;
  /** For a strip of fixed height: closer together, and with no word on how the search stands once it has found one. */
  isCompact?: boolean;
}

/** A setting's path may break after its dots, but a file's name keeps its extension. */
const breakable = (text: string) =>
  text.split(/(?<=\.)(?=\w{6})/).flatMap((part, index) => [part, <wbr key={index} />]);

export function RepairList({ templatePath, floor, show, isCompact = false }: RepairListProps) {
  const { repairs, version, isDone, failure } = useRepairs(templatePath, floor);
  const { ref, count, showAll } = useHeldBack(repairs.length);
  const [hovered, setHovered] = useState<string>();
  const [focused, setFocused] = useState<string>();
  const named = (summary: string | undefined) => repairs.find((repair) => repair.summary === summary);
  const shown = named(hovered) ?? named(focused);
  useEffect(() => {
    showRepair(shown?.marks);
    return () => showRepair(undefined);
  }, [shown]);

  function point(remember: (summary: string) => void, { summary, marks: [first] }: LevelRepair) {
    remember(summary);
    if (first) show(first.kind === 'move-thing' ? first.to! : first.at);
  }

  function apply({ summary, edits }: LevelRepair, event: MouseEvent) {
    if (!edits) return;
    // The button is about to go, and Undo must still reach the template.
    focusCanvas(event.currentTarget.closest('.dungeon-body, .paint-view'));
    applyFix(templatePath, version, { title: summary, edits });
    setHovered(undefined);
  }

  const outcome =
    repairs.length > 0 ? 'Each has been proved.' : (failure ?? 'No repair of up to three edits was found.');
  const status = (
    <p className="repairs-note" ref={ref}>
      {count < repairs.length ? (
        <button type="button" onClick={showAll}>
          Show {counted(repairs.length - count, count > 0 ? 'more repair' : 'repair')}
        </button>
      ) : isDone ? (
        outcome
      ) : (
        'Looking for repairs…'
      )}
    </p>
  );
  const list = (
    <ul className="repairs" aria-label="Repairs" aria-busy={!isDone} data-compact={isCompact}>
      {repairs.slice(0, count).map((repair) => {
        const { summary, note, edits } = repair;
        const Icon = edits ? Wrench : MapPin;
        return (
          <li key={summary}>
            <button
              type="button"
              onClick={(event) => apply(repair, event)}
              onPointerEnter={() => point(setHovered, repair)}
              onPointerLeave={() => setHovered(undefined)}
              onFocus={() => point(setFocused, repair)}
              onBlur={() => setFocused(undefined)}
            >
              <Icon size={13} aria-hidden />
              <span>
                <Unbroken text={summary} /> {note && <small>{breakable(note)}</small>}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
  if (isCompact) return count > 0 ? list : status;
  return (
    <>
      {count > 0 && list}
      {status}
    </>
  );
}
