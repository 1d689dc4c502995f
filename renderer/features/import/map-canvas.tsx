import { useMemo, useState, type KeyboardEvent } from 'react';
import type { Point } from '../../../shared/floor/floor-data';
import { isWithin, spokenTile } from '../../../shared/floor/areas';
import { hasModifier } from '../../../shared/key-press';
import type { Looks } from '../../../shared/picture/floor/looks';
import { marksOf } from '../../../shared/picture/floor/marks';
import type { CameraControl } from '../floor-view/canvas/camera-store';
import { FloorCanvas } from '../floor-view/canvas/floor-canvas';
import { isInSight, type Lens } from '../floor-view/canvas/lens';
import { ARROWS } from '../floor-view/canvas/use-gestures';
import { drawBlockers } from '../floor-view/overlays/annotations';
import { useInks } from '../floor-view/overlays/inks';
import { centreOf, drawBadge, Overlay, pixelBox, strokeWithHalo, type Pen } from '../floor-view/overlays/overlay';
import { bendsOf, drawRoute } from '../floor-view/overlays/route';
import { sameTile, tileOf } from '../floor-view/subjects';
import { doorName } from '../floor-view/wording';
import type { AreaControl } from '../floor-view/world/area-control';
import { useAreaScene } from '../floor-view/world/use-area-scene';
import type { Reading, Remark, Trial } from './try-map';

export type End = 'start' | 'stairs';

interface MapCanvasProps {
  trial: Trial;
  reading: Reading;
  remarks: Remark[];
  camera: CameraControl;
  areas: AreaControl;
  looks: Looks;
  /** The tiles of the name or the problem that is pointed at. */
  lit: readonly Point[];
  /** What a click or Enter puts on a tile. */
  placing?: End;
  onPlace: (tile: Point) => void;
}

const STRIDE = 5;
const clamp = (value: number, first: number, size: number): number =>
  Math.max(first, Math.min(first + size - 1, value));

/** The floor so far, with its route and its problems. */
export function MapCanvas({
  trial: { made },
  reading,
  remarks,
  camera,
  areas,
  looks,
  lit,
  placing,
  onPlace,
}: MapCanvasProps) {
  const { sketch } = reading;
  const floor = made?.floor ?? sketch;
  const inks = useInks();
  const scene = useAreaScene(floor, areas.useArea(sketch), looks);
  const area = scene?.canvas.only ?? reading.area;
  const bounds = scene?.canvas.only ?? { x: 0, y: 0, width: sketch.width, height: sketch.height };
  const marks = useMemo(() => marksOf(floor, looks), [floor, looks]);
  const route = useMemo(() => bendsOf(made?.insight.route ?? []), [made]);
  const wayToLose = useMemo(() => bendsOf(made?.insight.stranding?.route ?? []), [made]);
  const [lastCursor, setCursor] = useState<Point>();
  const ifOnShow = (tile?: Point) => (tile && isWithin(bounds, tile) ? tile : undefined);
  const cursor = ifOnShow(lastCursor);

  function frame(pen: Pen, tiles: readonly Point[], colour: string, lens: Lens) {
    pen.beginPath();
    for (const tile of tiles) if (isInSight(tile, lens)) pen.rect(...pixelBox({ ...tile, width: 1, height: 1 }, lens));
    strokeWithHalo(pen, colour, inks.halo, 1.5 * lens.density, lens);
  }

  function drawRoutes(pen: Pen, lens: Lens) {
    drawRoute(pen, route, inks.good, lens, inks);
    drawRoute(pen, wayToLose, inks.error, lens, inks);
  }

  function drawNotes(pen: Pen, lens: Lens, hovered?: Point) {
    const blockers = floor.doors.filter(({ id }) => made?.insight.blockedBy.includes(id));
    scene?.drawOverMarks(pen, lens, inks);
    drawBlockers(pen, blockers, lens, inks);
    for (const { tile, severity } of remarks.toReversed()) {
      if (!tile || severity === 'info' || !isInSight(tile, lens)) continue;
      drawBadge(pen, centreOf({ x: tile.x + 0.6, y: tile.y - 0.6 }, lens), '!', inks[severity], inks.halo, lens);
    }
    frame(pen, lit, inks.accent, lens);
    const aim = hovered ? tileOf(hovered) : cursor;
    if (placing && aim) frame(pen, [aim], inks.text, lens);
  }

  function describe(tile: Point): string | undefined {
    if (scene && !ifOnShow(tile)) return undefined;
    const door = floor.doors.find((one) => sameTile(one, tile));
    const things = floor.entities.filter((one) => sameTile(one, tile)).map(({ kind, type }) => `${kind} ${type}`);
    const said = remarks.filter((remark) => remark.tile && sameTile(remark.tile, tile)).map(({ message }) => message);
    const phrases = [...(door ? [doorName(door)] : []), ...things, ...said];
    return phrases.length > 0 || placing ? [spokenTile(sketch, tile), ...phrases].join(' · ') : undefined;
  }

  function onKey(event: KeyboardEvent): boolean {
    if (!placing || hasModifier(event)) return false;
    const middle = tileOf({ x: area.x + area.width / 2, y: area.y + area.height / 2 });
    const from =
      cursor ?? ifOnShow(placing === 'stairs' ? sketch.stairsDown : undefined) ?? ifOnShow(sketch.start) ?? middle;
    const arrow = ARROWS.get(event.key);
    if (arrow) {
      const stride = event.shiftKey ? STRIDE : 1;
      const to = {
        x: clamp(from.x + arrow.x * stride, bounds.x, bounds.width),
        y: clamp(from.y + arrow.y * stride, bounds.y, bounds.height),
      };
      setCursor(to);
      camera.show(to, 0.8);
      return true;
    }
    if (event.key !== 'Enter' && event.key !== ' ') return false;
    if (cursor) onPlace(cursor);
    else setCursor(from);
    return true;
  }

  return (
    <>
      <FloorCanvas
        label="The map"
        {...{ camera, marks, onKey }}
        {...(scene?.canvas ?? { area, terrain: made?.terrain ?? reading.terrain! })}
        underMarks={(lens) => <Overlay draw={(pen) => drawRoutes(pen, lens)} />}
        overMarks={(lens, hovered) => <Overlay draw={(pen) => drawNotes(pen, lens, hovered)} />}
        describe={(place) => describe(tileOf(place))}
        onPick={(place) => {
          setCursor(undefined);
          const exit = scene?.exitAt(place);
          if (exit) areas.visit(sketch, exit.to);
          else if (!scene || ifOnShow(place)) onPlace(tileOf(place));
        }}
      />
      <span className="import-cursor numeric" aria-live="polite">
        {placing && cursor && describe(cursor)}
      </span>
    </>
  );
}
