import { MapPin, Wrench } from 'lucide-react';
import { type MouseEvent, useEffect, useState } from 'react';
import type { FloorData } from '../../../../shared/floor/floor-data';
import type { LevelRepair } from '../../../../shared/project/repair/level-repair';
import { applyFix } from '../../../workspace/editing/edits';
import type { CameraControl } from '../canvas/camera-store';
import { focusCanvas } from '../canvas/focus';
import { showRepair } from './repair-marks';
import { useRepairs } from './use-repairs';
import './repairs.css';

interface RepairListProps {
  templatePath: string;
  /** It is not completable. */
  floor: FloorData;
  /** Brings a repair that is out of sight into it. */
  camera?: CameraControl;
  /** In one row, each cut short until it is pointed at. */
  isCompact?: boolean;
}

export function RepairList({ templatePath, floor, camera, isCompact = false }: RepairListProps) {
  const { repairs, version, isDone, failure } = useRepairs(templatePath, floor);
  const [hovered, setHovered] = useState<string>();
  const [focused, setFocused] = useState<string>();
  const named = (summary: string | undefined) => repairs.find((repair) => repair.summary === summary);
  const shown = named(hovered) ?? named(focused);
  useEffect(() => {
    showRepair(shown?.marks);
    const [first] = shown?.marks ?? [];
    if (first) camera?.show(first.to ?? first.at, 0.9, 0.5);
    return () => showRepair(undefined);
  }, [shown, camera]);

  function apply({ summary, edits }: LevelRepair, event: MouseEvent) {
    if (!edits) return;
    // The button is about to go, and Undo must still reach the template.
    focusCanvas(event.currentTarget.closest('.dungeon-body, .paint-view'));
    applyFix(templatePath, version, { title: summary, edits });
    setHovered(undefined);
  }

  if (repairs.length === 0) {
    const words = isDone ? (failure ?? 'No repair of up to three edits was found.') : 'Looking for repairs…';
    return <p className="repairs-note">{words}</p>;
  }
  return (
    <ul className="repairs" aria-label="Repairs" aria-busy={!isDone} data-compact={isCompact}>
      {repairs.map((repair) => {
        const { summary, note, edits } = repair;
        const Icon = edits ? Wrench : MapPin;
        return (
          <li key={summary}>
            <button
              type="button"
              onClick={(event) => apply(repair, event)}
              onPointerEnter={() => setHovered(summary)}
              onPointerLeave={() => setHovered(undefined)}
              onFocus={() => setFocused(summary)}
              onBlur={() => setFocused(undefined)}
            >
              <Icon size={13} aria-hidden />
              <span>
                {summary} {note && <small>{note}</small>}
              </span>
            </button>
          </li>
        );
      })}
      {isCompact && shown && (
        <li className="repairs-whole" aria-hidden>
          {shown.summary} <small>{shown.note}</small>
        </li>
      )}
    </ul>
  );
}
