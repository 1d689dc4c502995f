import { placeAt, type Place } from '../../../shared/floor/areas';
import type { FloorData } from '../../../shared/floor/floor-data';
import type { Stroke } from '../../../shared/paint/tools';
import type { LevelDetail } from '../../workspace/state/outline';
import { RepairList } from '../floor-view/repairs/repair-list';
import { chooseArea, paintCamera, usePaint } from './paint-store';
import { useSafePlaces } from './use-safe-places';

interface RepairStripProps {
  level: LevelDetail;
  /** Absent unless it is proved, and is what the text says. */
  floor?: FloorData;
  /** The one under way. */
  stroke?: Stroke;
}

function show(place: Place): void {
  if (place.area !== undefined && place.area !== usePaint.getState().area) chooseArea(place.area);
  paintCamera.show(place, 0.97, 0.3);
}

/** Always one height, as the verdict's strip is. */
export function RepairStrip({ level, floor, stroke }: RepairStripProps) {
  const dragged = stroke?.tool === 'move' && stroke.piece ? { ...stroke.piece, area: stroke.area } : undefined;
  const safe = useSafePlaces(level.problem === undefined ? level.spec : undefined, dragged);
  return (
    <div className="repair-strip">
      {safe ? (
        <p className="repairs-note">
          {safe.runs.length > 0
            ? `Green is where ${safe.name} leaves the floor completable.`
            : `No place was found where ${safe.name} leaves the floor completable.`}
        </p>
      ) : (
        floor &&
        floor.proof.verdict !== 'completable' && (
          <RepairList
            templatePath={level.templatePath}
            floor={floor}
            show={(tile) => show(placeAt(floor, tile))}
            isCompact
          />
        )
      )}
    </div>
  );
}
