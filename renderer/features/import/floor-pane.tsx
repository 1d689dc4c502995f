import { RotateCcw } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { capitalised } from '../../../shared/documents/wording';
import { placeAt, spokenTile, tileName } from '../../../shared/floor/areas';
import type { Point } from '../../../shared/floor/floor-data';
import { describeLack } from '../../../shared/floor/text/blockers';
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
import { Overview } from '../floor-view/world/overview';
import { ArtFader } from '../floor-view/art/art-fader';
import type { MapArt } from '../floor-view/art/use-map-art';
import { MapCanvas } from './map-canvas';
import type { Reading, Remark, Trial } from './try-map';

const ENDS = ['start', 'stairs'] as const;
/** What a click on the map does. */
type Tool = 'names' | 'walls' | (typeof ENDS)[number];

const HINTS = {
  names: 'Click a tile or an object to see its names and give it a role.',
  walls:
    'Click a tile to turn all of its kind from floor to wall, or back. Shift-click to do the same for all kinds in the box up to there.',
};

/** Until there are walls, the start and the stairs can wait. */
const firstTool = ({ format, sketch }: Reading): Tool | undefined =>
  format === 'text' || sketch.tiles.some((row) => row.includes('#')) ? undefined : 'names';

const SEVERITIES = ['error', 'warning', 'info'];

function remarksOn({ made, remarks }: Trial): Remark[] {
  const sorted = remarks.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  if (!made) return sorted;
  const { floor, insight, blockers } = made;
  const steps = insight.stranding?.steps ?? [];
  const shut = floor.doors.flatMap((door): Remark[] => {
    const lack = !insight.blockedBy.includes(door.id) && describeLack(floor, door);
    return lack
      ? [{ severity: 'warning', message: `The door at ${tileName(floor, door)} never opens. ${lack}`, tile: door }]
      : [];
  });
  return [
    ...blockers.map(({ tile, text }): Remark => ({ severity: 'error', message: text, tile })),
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
  art?: MapArt;
  picked?: Point;
  /** `flips` turns it, and all tiles like it, from floor to wall or back. `extending` is for Shift. */
  onPick: (tile: Point, flips: boolean, extending: boolean) => void;
  onChange: (change: MapSettings) => void;
}

/** The picture, its verdict and its problems. The start and the stairs are set here. */
export function FloorPane({ trial, reading, settings, pointed, art, picked, onPick, onChange }: FloorPaneProps) {
  const [camera] = useState(createCameraControl);
  const [areas] = useState(() => createAreaControl(camera));
  const [chosen, setChosen] = useState<Tool | undefined>(() => firstTool(reading));
  const [shownTile, setShownTile] = useState<Point>();
  const [refusal, setRefusal] = useState<string>();
  const pane = useRef<HTMLDivElement>(null);
  const { sketch, places } = reading;
  const tiles = { start: sketch.start, stairs: sketch.stairsDown };
  const isOverview = areas.useIsOverview(sketch);
  const looks = useMemo(() => looksFrom(trial.catalogue), [trial.catalogue]);
  const lacking = ENDS.find((end) => !tiles[end]);
  const tool = chosen ?? lacking ?? 'names';
  const placing = ENDS.find((end) => end === tool);
  function choose(next: Tool) {
    setChosen(chosen === next ? 'names' : next);
    focusCanvas(pane.current);
  }

  function place({ x, y }: Point, extending: boolean) {
    setShownTile(undefined);
    if (!placing) return sketch.tiles[y]?.[x] === undefined ? undefined : onPick({ x, y }, tool === 'walls', extending);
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
  // An end that lies in a wall is lacking too, and an error says so.
  const hasErrors = remarks.some(({ severity }) => severity === 'error');
  const standing =
    lacking && !hasErrors ? `The map has no ${lacking} yet.` : 'There is no verdict until the errors are mended.';
  return (
    <div className="import-floor" ref={pane}>
      <div className="import-bar">
        {(['names', 'walls'] as const).map((one) => (
          <Button key={one} aria-pressed={tool === one} title={HINTS[one]} onClick={() => choose(one)}>
            {capitalised(one)}
          </Button>
        ))}
        {ENDS.map((end) => (
          <span key={end} className="import-end">
            <Button aria-pressed={placing === end} title={`Choose the tile of the ${end}`} onClick={() => choose(end)}>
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
        {!isOverview && <ArtFader art={art} />}
        <ZoomButtons camera={isOverview ? areas.overviewCamera : camera} />
      </div>
      <AreaBar world={sketch} control={areas} />
      <div className="import-picture">
        {isOverview ? (
          <Overview
            world={trial.made?.floor ?? sketch}
            insight={trial.made?.insight}
            blockers={trial.made?.blockers}
            problems={trial.remarks}
            control={areas}
            looks={looks}
          />
        ) : (
          <MapCanvas
            {...{ trial, reading, remarks, camera, areas, looks, art, picked }}
            home={placing ? tiles[placing] : picked}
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
          {(tool === 'names' || tool === 'walls') && HINTS[tool]}
        </span>
      </p>
      <RemarkList remarks={remarks} onShow={show} />
    </div>
  );
}
