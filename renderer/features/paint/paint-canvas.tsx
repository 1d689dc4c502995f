import { useMemo } from 'react';
import { inArea, isWithin, onPlane } from '../../../shared/floor/areas';
import type { Point } from '../../../shared/floor/floor-data';
import { samePoint } from '../../../shared/floor/rules/directions';
import type { Piece } from '../../../shared/paint/pieces';
import type { SheetReading } from '../../../shared/paint/read-sheet';
import { boxOfSelection } from '../../../shared/paint/selection';
import { cellAt, sizeOf, thingsOf } from '../../../shared/paint/sheet';
import { boxBetween } from '../../../shared/paint/tile-shapes';
import { selectionAfter } from '../../../shared/paint/tools';
import { nameOf } from '../../../shared/paint/value-name';
import { wiresFrom } from '../../../shared/paint/wires';
import type { Looks } from '../../../shared/picture/floor/looks';
import type { Rectangle } from '../../../shared/picture/raster/bitmap';
import { FloorCanvas } from '../floor-view/canvas/floor-canvas';
import type { Lens } from '../floor-view/canvas/lens';
import { drawBlockers, drawEntrances, drawLinks, drawRoomNames } from '../floor-view/overlays/annotations';
import { useInks } from '../floor-view/overlays/inks';
import { Overlay, type Pen, pixelBox, strokeWithHalo } from '../floor-view/overlays/overlay';
import { outOfReachWashes } from '../floor-view/overlays/regions';
import { bendsOf, drawRoute } from '../floor-view/overlays/route';
import type { JudgedFloor } from '../floor-view/preview/preview-api';
import { useRepairMarks } from '../floor-view/repairs/repair-marks';
import { tileOf } from '../floor-view/subjects';
import { boundsOf, drawBelow, pictureOf } from './area-picture';
import { type Hand, pickUp } from './hand';
import { onPaintKey } from './paint-keys';
import { Easel, Handles } from './paint-nodes';
import { paintCamera, showPage, usePaint } from './paint-store';
import { useSafeShade } from './use-safe-places';

/** In tiles, beyond the right and the bottom, where the map can grow. */
const ROOM_TO_GROW = 2;

interface PaintCanvasProps {
  label: string;
  pieces: readonly Piece[];
  /** With the stroke that is under way. */
  reading: SheetReading;
  explained?: JudgedFloor;
  looks: Looks;
  hand: Hand;
}

export function PaintCanvas({ label, pieces, reading, explained, looks, hand }: PaintCanvasProps) {
  const { sketch, doorways, problems } = reading;
  const { sheet, strokes, cursor, moveCursor, piece } = hand;
  const isMoving = usePaint((state) => state.tool === 'move');
  const inks = useInks();
  const [drawSafePlaces, drawRepair] = [useSafeShade(inks), useRepairMarks(inks)];
  const { width, height } = useMemo(() => sizeOf(sheet), [sheet]);
  const area = useMemo(
    () => ({ x: 0, y: 0, width: width + ROOM_TO_GROW, height: height + ROOM_TO_GROW }),
    [width, height],
  );
  const { terrain, marks } = useMemo(() => pictureOf(sketch, sheet.area, looks), [sketch, sheet.area, looks]);
  const drawOutOfReach = useMemo(() => explained && outOfReachWashes(explained, inks.error), [explained, inks.error]);
  const bounds = boundsOf(sketch, sheet.area);
  const below = sheet.below?.at(-1);
  const selection = usePaint((state) => state.selection);
  const wires = useMemo(
    () => (piece ? wiresFrom(sheet, piece.things).filter((end) => end.area === sheet.area) : []),
    [sheet, piece],
  );

  function frame(pen: Pen, box: Point & Partial<Rectangle>, colour: string, thickness: number, lens: Lens) {
    pen.beginPath();
    pen.rect(...pixelBox({ width: 1, height: 1, ...box }, lens));
    strokeWithHalo(pen, colour, inks.halo, thickness * lens.density, lens);
  }

  /** Draws what the reading and the proof place on the world's plane, as far as it lies in this area. */
  function onOwnPart(pen: Pen, lens: Lens, draw: (lens: Lens) => void) {
    if (!sketch.areas) return draw(lens);
    const [x, y, across, down] = pixelBox(bounds, lens);
    pen.save();
    pen.translate(-x, -y);
    pen.beginPath();
    pen.rect(x, y, across, down);
    pen.clip();
    draw({ ...lens, x: lens.x + x, y: lens.y + y });
    pen.restore();
  }

  function drawUnderMarks(pen: Pen, ownLens: Lens) {
    frame(pen, { ...bounds, x: 0, y: 0 }, inks.border, 1, ownLens);
    if (below) drawBelow(pen, sketch, below.area!, ownLens, inks);
    onOwnPart(pen, ownLens, (lens) => {
      if (explained) {
        drawOutOfReach?.(pen, lens);
        const route = explained.insight.stranding?.route.filter(([x, y]) => isWithin(bounds, { x, y }));
        drawRoute(pen, bendsOf(route ?? []), inks.error, lens, inks);
      }
      drawSafePlaces(pen, lens);
      drawRoomNames(pen, sketch.rooms, lens, inks);
      drawEntrances(pen, doorways, lens, inks);
    });
  }

  function drawOverMarks(pen: Pen, lens: Lens, hovered?: Point) {
    onOwnPart(pen, lens, (onWorld) => drawBlockers(pen, explained?.blockers ?? [], onWorld, inks));
    for (const { tile, severity } of problems) {
      if (tile && (!sketch.areas || isWithin(bounds, tile)))
        frame(pen, inArea(bounds, tile), severity === 'error' ? inks.error : inks.warning, 2, lens);
    }
    onOwnPart(pen, lens, (onWorld) => drawRepair(pen, onWorld));
    if (hovered) frame(pen, tileOf(hovered), inks.text, 1, lens);
    const { current } = strokes;
    const [first = cursor, last = cursor] = [current?.path[0], current?.path.at(-1)];
    if (!current) drawLinks(pen, cursor, wires, lens, inks);
    else if (current.tool === 'link' && current.area === sheet.area) drawLinks(pen, first, [last], lens, inks);
    const held = current ? selectionAfter(current) : selection;
    if (held) frame(pen, boxOfSelection(held), inks.text, 1.5, lens);
    const isBoxing = current?.tool === 'rectangle' || (current?.tool === 'select' && !held);
    frame(
      pen,
      isBoxing ? boxBetween(first, last) : isMoving && !current && piece ? piece : cursor,
      inks.accent,
      2,
      lens,
    );
  }

  function describe(place: Point): string | undefined {
    if (strokes.current) return undefined;
    const tile = tileOf(place);
    const problem = problems.find((found) => found.tile && samePoint(found.tile, onPlane(bounds, tile)));
    const namesOn = (rows: string[]) =>
      thingsOf(cellAt({ ...sheet, rows }, tile))
        .map(nameOf)
        .join(', ');
    const under = below && namesOn(below.rows);
    return problem?.message ?? (namesOn(sheet.rows) || (under ? `Below: ${under}` : undefined));
  }

  function choose(tile: Point) {
    moveCursor(tile);
    if (isMoving && cellAt(sheet, tile).some((value) => value !== 'floor' && value !== 'wall')) showPage('tile');
  }

  return (
    <FloorCanvas
      {...{ label, area, terrain, marks, describe }}
      takesFocus
      camera={paintCamera}
      cursor={isMoving ? undefined : 'crosshair'}
      underMarks={(lens) => <Overlay draw={(pen) => drawUnderMarks(pen, lens)} />}
      overMarks={(lens, hovered) => (
        <>
          <Overlay draw={(pen) => drawOverMarks(pen, lens, hovered)} />
          {isMoving ? (
            <Handles {...{ lens, strokes, pieces }} onTile={choose} />
          ) : (
            <Easel {...{ lens, strokes }} onTile={moveCursor} />
          )}
        </>
      )}
      onPick={(place) => choose(tileOf(place))}
      onMenu={(place) => pickUp(hand, tileOf(place))}
      onKey={(event) => onPaintKey(event, hand)}
    />
  );
}
