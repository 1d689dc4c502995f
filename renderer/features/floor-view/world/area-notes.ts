// What the canvas draws and tells of the areas beyond the one on show.
import { clamp } from '../../../../shared/documents/values';
import { spokenTile, areaAt, areasBeyond, isWithin, overlap, tileBeyond } from '../../../../shared/floor/areas';
import type { AreaData, FloorPlan, Point } from '../../../../shared/floor/floor-data';
import { samePoint } from '../../../../shared/floor/rules/directions';
import { markSize } from '../../../../shared/picture/floor/place-marks';
import type { Rectangle } from '../../../../shared/picture/raster/bitmap';
import { isInSight, type Lens } from '../canvas/lens';
import type { Inks } from '../overlays/inks';
import { centreOf, type Pen, pixelBox, setLabelFont } from '../overlays/overlay';

type Ground = Pick<FloorPlan, 'areas' | 'tiles' | 'links'>;

const isFloor = ({ tiles }: Ground, { x, y }: Point): boolean => tiles[y]?.[x] === '.';

/** A link's end or a step over the edge, and the area that it leads to. */
interface Exit extends Point {
  to: Point;
  name: string;
}

/** Links first. A step over the edge is at the tile beyond it. */
export function exitsOf(world: Ground, area: AreaData): Exit[] {
  const { x, y, width, height } = area;
  const steps = [
    ...Array.from({ length: width }, (_, k) => [
      { from: { x: x + k, y }, to: { x: x + k, y: y - 1 } },
      { from: { x: x + k, y: y + height - 1 }, to: { x: x + k, y: y + height } },
    ]),
    ...Array.from({ length: height }, (_, k) => [
      { from: { x, y: y + k }, to: { x: x - 1, y: y + k } },
      { from: { x: x + width - 1, y: y + k }, to: { x: x + width, y: y + k } },
    ]),
  ].flat();
  return [
    ...(world.links ?? []).filter(({ from, to }) => isWithin(area, from) && !isWithin(area, to)),
    ...steps.filter(({ from, to }) => isFloor(world, from) && isFloor(world, to)).map(({ to }) => ({ from: to, to })),
  ].map(({ from, to }) => ({ ...from, to, name: areaAt(world, to)!.name }));
}

export const exitAt = (exits: readonly Exit[], tile: Point): Exit | undefined =>
  exits.find((exit) => samePoint(exit, tile));

const LABEL_SIZE = 11;
/** In tiles. Exits to one area that lie as close as this share a label. */
const SHARED_WITHIN = 2;

/** Names where each exit leads. A name that would cover another is left out. */
export function drawExitNames(pen: Pen, exits: readonly Exit[], lens: Lens, inks: Inks): void {
  const size = LABEL_SIZE * lens.density;
  setLabelFont(pen, size);
  pen.lineJoin = 'round';
  pen.lineWidth = 4 * lens.density;
  pen.strokeStyle = inks.halo;
  pen.fillStyle = inks.text;
  const written: Rectangle[] = [];
  const lastTo = new Map<string, Point[]>();
  for (const exit of exits) {
    const earlier = lastTo.get(exit.name) ?? [];
    lastTo.set(exit.name, [exit, ...earlier.slice(0, 3)]);
    const follows = earlier.some(({ x, y }) => Math.abs(x - exit.x) + Math.abs(y - exit.y) <= SHARED_WITHIN);
    if (follows || !isInSight(exit, { ...lens, area: undefined })) continue;
    const { width } = pen.measureText(exit.name);
    const [middle, y] = centreOf(exit, lens);
    const isOnScreen = middle > lens.x && middle < lens.x + lens.width;
    const x = isOnScreen ? clamp(middle, lens.x + width / 2 + 2, lens.x + lens.width - width / 2 - 2) : middle;
    const gap = (markSize('link', lens.scale, lens.density) + size) / 2 + 7 * lens.density;
    const box = [y + gap, y - gap]
      .map((centre) => ({ x: x - width / 2, y: centre - size / 2, width, height: size }))
      .find((one) => one.y + size < lens.y + lens.height && !written.some((other) => overlap(one, other)));
    if (!box) continue;
    written.push(box);
    pen.strokeText(exit.name, x, box.y + size / 2);
    pen.fillText(exit.name, x, box.y + size / 2);
  }
}

/** The floor of the storey below, as rows of tiles that lie straight over it, on the plane of `area`. */
export function floorBelow(world: Ground, area: AreaData): Rectangle[] {
  return areasBeyond(world, area, -1).flatMap((below) => {
    const corner = tileBeyond(below, area, below);
    return world.tiles.slice(below.y, below.y + below.height).flatMap((row, y) =>
      Array.from(row.slice(below.x, below.x + below.width).matchAll(/\.+/g), (run) => ({
        x: corner.x + run.index,
        y: corner.y + y,
        width: run[0].length,
        height: 1,
      })),
    );
  });
}

/** A faint wash and a dot on each tile, which show on floor and on wall alike. */
export function drawFloorBelow(pen: Pen, runs: readonly Rectangle[], lens: Lens, inks: Inks): void {
  const inSight = runs.filter((run) => isInSight(run, { ...lens, area: undefined }));
  pen.save();
  pen.fillStyle = pen.strokeStyle = inks.accent;
  pen.beginPath();
  for (const run of inSight) pen.rect(...pixelBox(run, lens));
  pen.globalAlpha = 0.14;
  pen.fill();
  if (lens.scale >= 8 * lens.density) {
    pen.beginPath();
    for (const run of inSight) {
      const [x, y] = centreOf(run, lens);
      pen.moveTo(x, y);
      pen.lineTo(x + (run.width - 0.5) * lens.scale, y);
    }
    pen.setLineDash([0, lens.scale]);
    pen.lineCap = 'round';
    pen.lineWidth = 2.5 * lens.density;
    pen.globalAlpha = 0.55;
    pen.stroke();
  }
  pen.restore();
}

/** Where a pit on the tile would land. Undefined with no storey below the area. */
export function describeBelow(world: Ground, area: AreaData, tile: Point): string | undefined {
  const storeys = areasBeyond(world, area, -1);
  if (storeys.length === 0) return undefined;
  const below = storeys.find((other) => isWithin(other, tileBeyond(area, other, tile)));
  if (!below) return 'Below: nothing';
  const under = tileBeyond(area, below, tile);
  return `Below: ${isFloor(world, under) ? 'floor' : 'wall'} at ${spokenTile(world, under)}`;
}
