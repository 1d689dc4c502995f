// One area of a world, in its own coordinates, and the faint picture of the one below it.
import { areaNamed, inArea, isWithin } from '../../../shared/floor/areas';
import type { Point } from '../../../shared/floor/floor-data';
import { beside, HEADINGS } from '../../../shared/floor/rules/directions';
import type { Area } from '../../../shared/maps/drawing/drawing';
import type { Sketch } from '../../../shared/maps/legend/apply-legend';
import { terrainWithin } from '../../../shared/picture/floor/area-terrain';
import type { Looks } from '../../../shared/picture/floor/looks';
import { marksIn } from '../../../shared/picture/floor/marks';
import type { Mark } from '../../../shared/picture/floor/place-marks';
import type { Terrain } from '../../../shared/picture/floor/terrain';
import type { Lens } from '../floor-view/canvas/lens';
import type { Inks } from '../floor-view/overlays/inks';
import { centreOf, circle, type Pen, pixelBox } from '../floor-view/overlays/overlay';

/** Where the area lies on the sketch's plane. */
export const boundsOf = (sketch: Sketch, area: string | undefined): Area =>
  (area !== undefined && areaNamed(sketch, area)) || { x: 0, y: 0, width: sketch.width, height: sketch.height };

const within = <Placed extends Point>(bounds: Area, all: readonly Placed[]): Placed[] =>
  all.filter((one) => isWithin(bounds, one)).map((one) => ({ ...one, ...inArea(bounds, one) }));

export function pictureOf(sketch: Sketch, area: string | undefined, looks: Looks): { terrain: Terrain; marks: Mark[] } {
  const bounds = boundsOf(sketch, area);
  const marks = within(bounds, marksIn(sketch, looks, bounds));
  for (const mark of marks) mark.neighbour &&= within(bounds, [mark.neighbour])[0];
  return { terrain: { ...terrainWithin(sketch, looks, bounds), origin: undefined }, marks };
}

/** The floor of the area below as a tint with a dashed edge, and a ring for each thing on it. */
export function drawBelow(pen: Pen, sketch: Sketch, below: string, lens: Lens, inks: Inks): void {
  const bounds = boundsOf(sketch, below);
  const { scale, density } = lens;
  const isOpen = ({ x, y }: Point) =>
    isWithin({ ...bounds, x: 0, y: 0 }, { x, y }) && sketch.tiles[bounds.y + y]![bounds.x + x] === '.';
  const open: Point[] = [];
  for (let y = Math.max(0, Math.floor(lens.y / scale)); y < bounds.height && y * scale < lens.y + lens.height; y++) {
    for (let x = Math.max(0, Math.floor(lens.x / scale)); x < bounds.width && x * scale < lens.x + lens.width; x++)
      if (isOpen({ x, y })) open.push({ x, y });
  }
  pen.save();
  pen.fillStyle = pen.strokeStyle = inks.accent;
  pen.globalAlpha = 0.1;
  for (const tile of open) pen.fillRect(...pixelBox({ ...tile, width: 1, height: 1 }, lens));

  pen.beginPath();
  for (const tile of open) {
    for (const next of HEADINGS.map((heading) => beside(tile, heading)).filter((other) => !isOpen(other))) {
      const [x, y] = [Math.max(tile.x, next.x), Math.max(tile.y, next.y)];
      pen.moveTo(x * scale, y * scale);
      pen.lineTo((x + Number(next.x === tile.x)) * scale, (y + Number(next.y === tile.y)) * scale);
    }
  }
  const { entities, doors, start, stairsDown, otherStairs = [] } = sketch;
  const things = [...entities, ...doors, start, stairsDown, ...otherStairs].filter((one) => one !== undefined);
  for (const thing of within<Point>(bounds, things)) circle(pen, ...centreOf(thing, lens), scale / 4);
  pen.globalAlpha = 0.6;
  pen.lineWidth = 1.5 * density;
  pen.setLineDash([3 * density, 3 * density]);
  pen.stroke();
  pen.restore();
}
