import { useMemo, useState, type KeyboardEvent } from 'react';
import type { Point } from '../../../shared/floor/floor-data';
import { isWithin, spokenTile } from '../../../shared/floor/areas';
import { samePoint } from '../../../shared/floor/rules/directions';
import { hasModifier } from '../../../shared/key-press';
import type { Looks } from '../../../shared/picture/floor/looks';
import { marksIn } from '../../../shared/picture/floor/marks';
import type { CameraControl } from '../floor-view/canvas/camera-store';
import { FloorCanvas } from '../floor-view/canvas/floor-canvas';
import { isInSight, type Lens } from '../floor-view/canvas/lens';
import { ARROWS } from '../floor-view/canvas/use-gestures';
import { drawBlockers } from '../floor-view/overlays/annotations';
import { useInks } from '../floor-view/overlays/inks';
import {
  centreOf,
  circle,
  drawBadge,
  Overlay,
  pixelBox,
  strokeWithHalo,
  type Pen,
} from '../floor-view/overlays/overlay';
import { bendsOf, drawRoute } from '../floor-view/overlays/route';
import { tileOf } from '../floor-view/subjects';
import { doorName } from '../floor-view/wording';
import type { AreaControl } from '../floor-view/world/area-control';
import { useAreaScene } from '../floor-view/world/use-area-scene';
import type { Reading, Remark, Trial } from './try-map';
import { boundsOf } from '../../../shared/maps/drawing/cover';
import type { MapArt } from '../floor-view/art/use-map-art';
import { useUnderlay } from '../floor-view/art/use-underlay';

interface MapCanvasProps {
  trial: Trial;
  reading: Reading;
  remarks: Remark[];
  camera: CameraControl;
  areas: AreaControl;
  looks: Looks;
  /** The tiles of the name or the problem that is pointed at. */
  lit: readonly Point[];
  art?: MapArt;
  picked?: Point;
  /** Where the keyboard's cursor begins, in place of the start. */
  home?: Point;
  /** A click, or Enter. */
  onPlace: (tile: Point, withShift: boolean) => void;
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
  art,
  picked,
  home,
  onPlace,
}: MapCanvasProps) {
  const { sketch } = reading;
  const floor = made?.floor ?? sketch;
  const inks = useInks();
  const scene = useAreaScene(floor, areas.useArea(sketch), looks);
  const { width, height } = sketch;
  // The walls may be changing, and the art lies beyond the floor too.
  const whole = useMemo(() => ({ x: 0, y: 0, width, height }), [width, height]);
  const area = scene?.canvas.only ?? whole;
  const underlay = useUnderlay(art, sketch.tiles, scene?.canvas.only);
  const marks = useMemo(() => marksIn(floor, looks, area), [floor, looks, area]);
  const route = useMemo(() => bendsOf(made?.insight.route ?? []), [made]);
  const wayToLose = useMemo(() => bendsOf(made?.insight.stranding?.route ?? []), [made]);
  const [lastCursor, setCursor] = useState<Point>();
  const ifOnShow = (tile?: Point) => (tile && isWithin(area, tile) ? tile : undefined);
  const cursor = ifOnShow(lastCursor);

  function frame(pen: Pen, tiles: readonly Point[], colour: string, lens: Lens) {
    pen.beginPath();
    for (const tile of tiles) if (isInSight(tile, lens)) pen.rect(...pixelBox({ ...tile, width: 1, height: 1 }, lens));
    strokeWithHalo(pen, colour, inks.halo, 1.5 * lens.density, lens);
  }

  function drawOutlines(pen: Pen, lens: Lens) {
    pen.beginPath();
    for (const { points, isClosed } of reading.outlines) {
      const box = boundsOf(points);
      if (!isInSight(box, lens)) continue;
      if (box.width + box.height === 0) circle(pen, box.x * lens.scale, box.y * lens.scale, 3 * lens.density);
      // Chromium's `closePath` takes longer the more the path holds.
      const corners = isClosed ? [...points, points[0]!] : points;
      corners.forEach(({ x, y }, k) => pen[k === 0 ? 'moveTo' : 'lineTo'](x * lens.scale, y * lens.scale));
    }
    strokeWithHalo(pen, inks.muted, inks.halo, lens.density, lens);
  }

  function drawRoutes(pen: Pen, lens: Lens) {
    if (underlay?.planOpacity !== 0) drawOutlines(pen, lens);
    drawRoute(pen, route, inks.good, lens, inks);
    drawRoute(pen, wayToLose, inks.error, lens, inks);
  }

  function drawNotes(pen: Pen, lens: Lens, hovered?: Point) {
    scene?.drawOverMarks(pen, lens, inks);
    drawBlockers(pen, made?.blockers ?? [], lens, inks);
    for (const { tile, severity } of remarks.toReversed()) {
      if (!tile || severity === 'info' || !isInSight(tile, lens)) continue;
      drawBadge(pen, centreOf({ x: tile.x + 0.6, y: tile.y - 0.6 }, lens), '!', inks[severity], inks.halo, lens);
    }
    frame(pen, lit, inks.accent, lens);
    const aim = hovered ? tileOf(hovered) : cursor;
    if (picked) frame(pen, [picked], inks.warning, lens);
    if (aim) frame(pen, [aim], inks.text, lens);
  }

  function describe(tile: Point): string | undefined {
    if (scene && !ifOnShow(tile)) return undefined;
    const door = floor.doors.find((one) => samePoint(one, tile));
    const things = floor.entities.filter((one) => samePoint(one, tile)).map(({ kind, type }) => `${kind} ${type}`);
    const said = remarks.filter((remark) => remark.tile && samePoint(remark.tile, tile)).map(({ message }) => message);
    const phrases = [...(door ? [doorName(door)] : []), ...things, ...said];
    return isWithin(area, tile) ? [spokenTile(sketch, tile), ...phrases].join(' · ') : undefined;
  }

  function onKey(event: KeyboardEvent): boolean {
    if (hasModifier(event)) return false;
    const middle = tileOf({ x: area.x + area.width / 2, y: area.y + area.height / 2 });
    const from = cursor ?? ifOnShow(home) ?? ifOnShow(sketch.start) ?? middle;
    const arrow = ARROWS.get(event.key);
    if (arrow) {
      const stride = event.shiftKey ? STRIDE : 1;
      const to = {
        x: clamp(from.x + arrow.x * stride, area.x, area.width),
        y: clamp(from.y + arrow.y * stride, area.y, area.height),
      };
      setCursor(to);
      camera.show(to, 0.8);
      return true;
    }
    if (event.key !== 'Enter' && event.key !== ' ') return false;
    if (cursor) onPlace(cursor, event.shiftKey);
    else setCursor(from);
    return true;
  }

  return (
    <>
      <FloorCanvas
        label="The map"
        {...{ camera, marks, underlay, onKey }}
        {...(scene?.canvas ?? { area, terrain: made?.terrain ?? reading.terrain! })}
        underMarks={(lens) => <Overlay draw={(pen) => drawRoutes(pen, lens)} />}
        overMarks={(lens, hovered) => <Overlay draw={(pen) => drawNotes(pen, lens, hovered)} />}
        describe={(place) => describe(tileOf(place))}
        onPick={(place, withShift) => {
          setCursor(undefined);
          const exit = scene?.exitAt(place);
          if (exit) areas.visit(sketch, exit.to);
          else if (!scene || ifOnShow(place)) onPlace(tileOf(place), withShift);
        }}
      />
      <span className="import-cursor numeric" aria-live="polite">
        {cursor && describe(cursor)}
      </span>
    </>
  );
}
