import { RotateCcw } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { capitalised } from '../../../shared/documents/wording';
import { placeAt, spokenTile, tileName } from '../../../shared/floor/areas';
import type { Point } from '../../../shared/floor/floor-data';
import { describeBlockers, describeLack } from '../../../shared/floor/text/blockers';
import { describeStranding } from '../../../shared/floor/text/stranding';
import { looksFrom } from '../../../shared/picture/floor/looks';
import type { MapSettings } from '../../../shared/templates/map-settings';
import { Button, IconButton } from '../../base/ui/controls';
import { TONE_ICONS } from '../../base/ui/tone-icons';
import { lookOf, standingOf, VerdictBadge } from '../../base/ui/verdict-badge';
import { createCameraControl } from '../floor-view/canvas/camera-store';
import { focusCanvas } from '../floor-view/canvas/focus';
import { ZoomButtons } from '../floor-view/canvas/zoom-buttons';
import { AreaBar } from '../floor-view/world/area-bar';
import { createAreaControl } from '../floor-view/world/area-control';
import { Overview, overviewCamera } from '../floor-view/world/overview';
import { MapCanvas, type End } from './map-canvas';
import type { Reading, Remark, Trial } from './try-map';

const ENDS = ['start', 'stairs'] as const;
const SEVERITIES = ['error', 'warning', 'info'];

function remarksOn({ made, remarks }: Trial): Remark[] {
  const sorted = remarks.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  if (!made) return sorted;
  const { floor, insight } = made;
  const blockers = describeBlockers(floor, insight.blockedBy);
  const steps = insight.stranding?.steps ?? [];
  const shut = floor.doors.flatMap((door): Remark[] => {
    const lack = !insight.blockedBy.includes(door.id) && describeLack(floor, door);
    return lack
      ? [{ severity: 'warning', message: `The door at ${tileName(floor, door)} never opens. ${lack}`, tile: door }]
      : [];
  });
  return [
    ...blockers.map(({ door, text }): Remark => ({ severity: 'error', message: text, tile: door })),
    ...(steps.length > 0 ? [{ severity: 'warning' as const, message: describeStranding(floor, steps) }] : []),
    ...shut,
    ...sorted,
  ];
}

export function RemarkList({ remarks, onShow }: { remarks: Remark[]; onShow?: (tile: Point) => void }) {
  return (
    <ul className="import-remarks" aria-label="Problems of the map">
      {remarks.map(({ severity, message, tile }, index) => {
        const Icon = TONE_ICONS[severity];
        return (
          <li key={index}>
            <Icon size={14} className={`tone-${severity}`} aria-label={severity} />
            <span>
              {message}{' '}
              {tile && onShow && (
                <button type="button" className="link" onClick={() => onShow(tile)}>
                  Show
                </button>
              )}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

interface FloorPaneProps {
  trial: Trial;
  reading: Reading;
  settings: MapSettings;
  /** The name in the legend that is pointed at. */
  pointed?: string;
  onChange: (change: MapSettings) => void;
}

/** The picture, its verdict and its problems. The start and the stairs are set here. */
export function FloorPane({ trial, reading, settings, pointed, onChange }: FloorPaneProps) {
  const [camera] = useState(createCameraControl);
  const [areas] = useState(() => createAreaControl(camera));
  const [chosen, setChosen] = useState<End>();
  const [shownTile, setShownTile] = useState<Point>();
  const [refusal, setRefusal] = useState<string>();
  const pane = useRef<HTMLDivElement>(null);
  const { sketch, places } = reading;
  const tiles = { start: sketch.start, stairs: sketch.stairsDown };
  const isOverview = areas.useIsOverview(sketch);
  const looks = useMemo(() => looksFrom(trial.catalogue), [trial.catalogue]);
  const lacking = ENDS.find((end) => !tiles[end]);
  const placing = chosen ?? lacking;

  function place({ x, y }: Point) {
    setShownTile(undefined);
    if (!placing) return;
    const isFloor = sketch.tiles[y]?.[x] === '.';
    setRefusal(isFloor ? undefined : `${spokenTile(sketch, { x, y })} is not floor.`);
    if (!isFloor) return;
    const { area = reading.onlyArea, ...own } = placeAt(sketch, { x, y });
    onChange({ [placing]: [...(area === undefined ? [] : [area]), own.x, own.y] });
    setChosen(ENDS.find((end) => end !== placing && !tiles[end]) ?? placing);
  }

  function show(tile: Point) {
    setShownTile({ x: tile.x, y: tile.y });
    areas.visit(sketch, tile);
    camera.show(tile, 0.5);
  }

  const remarks = useMemo(() => remarksOn(trial), [trial]);
  const verdict = trial.made && standingOf(trial.made);
  const how = `Click a tile${sketch.areas ? ' in any area' : ''} for the ${placing}, or use the arrow keys and Enter.`;
  const standing = lacking ? `The map has no ${lacking} yet.` : 'There is no verdict until the errors are mended.';
  return (
    <div className="import-floor" ref={pane}>
      <div className="import-bar">
        {ENDS.map((end) => (
          <span key={end} className="import-end">
            <Button
              aria-pressed={placing === end}
              title={`Choose the tile of the ${end}`}
              onClick={() => {
                setChosen(chosen === end ? undefined : end);
                focusCanvas(pane.current);
              }}
            >
              {capitalised(end)}: {tiles[end] ? spokenTile(sketch, tiles[end]) : 'none'}
            </Button>
            {settings[end] && (
              <IconButton
                icon={RotateCcw}
                label={`Forget the chosen ${end}`}
                onClick={() => onChange({ [end]: undefined })}
              />
            )}
          </span>
        ))}
        <span className="spacer" />
        <ZoomButtons camera={isOverview ? overviewCamera : camera} />
      </div>
      <AreaBar world={sketch} control={areas} />
      <div className="import-picture">
        {isOverview ? (
          <Overview
            world={trial.made?.floor ?? sketch}
            insight={trial.made?.insight}
            problems={trial.remarks}
            control={areas}
            looks={looks}
          />
        ) : (
          <MapCanvas
            {...{ trial, reading, remarks, camera, areas, looks, placing }}
            lit={places.get(pointed ?? '') ?? (shownTile ? [shownTile] : [])}
            onPlace={place}
          />
        )}
      </div>
      <p className="import-verdict" role="status">
        {verdict && <VerdictBadge {...verdict} />}
        <span>
          {verdict ? lookOf(verdict).meaning : standing} {placing && refusal}{' '}
          {placing && (lacking ? <strong>{how}</strong> : !settings[placing] && how)}
        </span>
      </p>
      <RemarkList remarks={remarks} onShow={show} />
    </div>
  );
}
