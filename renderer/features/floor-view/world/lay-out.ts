// Where each area lies in the overview. A ranked graph layout would draw a hundred maps in a row as a thread; this one
// keeps to a grid of about the pane's shape, and puts each area on the side where its way out lies, as a map would.
import { groupBy } from '../../../../shared/documents/group-by';
import type { AreaWay } from '../../../../shared/floor/area-ways';
import type { AreaData, Point } from '../../../../shared/floor/floor-data';
import type { Rectangle } from '../../../../shared/picture/raster/bitmap';

const CARD = { width: 6, height: 4.2 };
const PITCH = { x: 7.6, y: 5.8 };
/** In cells: what it costs to lie on the wrong side, and to make the grid larger than it need be. */
const SIDE_WEIGHT = 0.8;
const SPRAWL_WEIGHT = 100;

/** A step of length 1 towards where the way leads. */
function sideOf({ from, to, exit }: AreaWay, isTower: boolean): Point {
  if (isTower) return { x: 0, y: Math.sign((from.depth ?? 0) - (to.depth ?? 0)) };
  const [x, y] = [(exit.x + 0.5 - from.x) / from.width - 0.5, (exit.y + 0.5 - from.y) / from.height - 0.5];
  return Math.abs(x) >= Math.abs(y) ? { x: x < 0 ? -1 : 1, y: 0 } : { x: 0, y: Math.sign(y) };
}

class Grid {
  readonly cells = new Map<AreaData, Point>();
  private readonly taken = new Set<string>();
  private readonly most: Point;
  private bounds = { left: 0, top: 0, right: 0, bottom: 0 };

  constructor(count: number) {
    const side = Math.sqrt(count);
    this.most = { x: Math.ceil(side * 1.1) + 1, y: Math.max(4, Math.ceil(side * 1.05)) };
  }

  private grownTo({ x, y }: Point) {
    const { left, top, right, bottom } = this.bounds;
    return { left: Math.min(left, x), top: Math.min(top, y), right: Math.max(right, x), bottom: Math.max(bottom, y) };
  }

  private sprawls(cell: Point): boolean {
    const { left, top, right, bottom } = this.grownTo(cell);
    return right - left >= this.most.x || bottom - top >= this.most.y;
  }

  /** In the cheapest free cell, of those in the nearest rings about `near` that have one within the grid's size. */
  place(area: AreaData, near: Point, costOf: (cell: Point) => number): void {
    let best = { cell: near, cost: Infinity, reach: Infinity };
    for (let reach = 0; reach <= best.reach + 1; reach++) {
      for (let y = near.y - reach; y <= near.y + reach; y++) {
        const step = Math.abs(y - near.y) === reach ? 1 : 2 * reach;
        for (let x = near.x - reach; x <= near.x + reach; x += step) {
          if (this.taken.has(`${x} ${y}`)) continue;
          const sprawls = this.sprawls({ x, y });
          const cost = costOf({ x, y }) + (sprawls ? SPRAWL_WEIGHT * this.most.x : 0);
          if (cost < best.cost)
            best = { cell: { x, y }, cost, reach: sprawls ? Infinity : Math.min(reach, best.reach) };
        }
      }
    }
    this.cells.set(area, best.cell);
    this.taken.add(`${best.cell.x} ${best.cell.y}`);
    this.bounds = this.grownTo(best.cell);
  }
}

function onGrid(areas: readonly AreaData[], ways: readonly AreaWay[], first: AreaData): Map<AreaData, Point> {
  const isTower = ways.every(({ from, to }) => Math.abs((from.depth ?? 0) - (to.depth ?? 0)) === 1);
  const ends = ways.flatMap((way) => {
    const side = sideOf(way, isTower);
    return [
      { own: way.from, other: way.to, side },
      { own: way.to, other: way.from, side: { x: -side.x, y: -side.y } },
    ];
  });
  const endsOf = groupBy(ends, ({ own }) => own);
  const grid = new Grid(areas.length);

  function place(area: AreaData): void {
    const anchors = (endsOf.get(area) ?? []).flatMap(({ other, side }) => {
      const cell = grid.cells.get(other);
      return cell ? { cell, wanted: { x: cell.x - side.x, y: cell.y - side.y } } : [];
    });
    const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
    const origin = { x: 0, y: 0 };
    grid.place(area, anchors[0]?.cell ?? origin, (at) =>
      anchors.length === 0
        ? apart(at, origin)
        : anchors.reduce((sum, { cell, wanted }) => sum + apart(at, cell) + SIDE_WEIGHT * apart(at, wanted), 0) /
          anchors.length,
    );
  }

  for (const root of [first, ...areas]) {
    if (grid.cells.has(root)) continue;
    const queue = new Set([root]);
    for (const area of queue) {
      place(area);
      for (const { other } of endsOf.get(area) ?? []) queue.add(other);
    }
  }
  return grid.cells;
}

/** Areas that an editor placed keep their places and sizes. Others are cards of one size, beginning with `first`. */
export function layOutAreas(
  areas: readonly AreaData[],
  ways: readonly AreaWay[],
  first: AreaData,
): Map<AreaData, Rectangle> {
  if (areas.some(({ worldX, worldY }) => worldX || worldY)) return new Map(areas.map((area) => [area, area]));
  const cells = onGrid(areas, ways, first);
  return new Map(
    areas.map((area) => [area, { x: cells.get(area)!.x * PITCH.x, y: cells.get(area)!.y * PITCH.y, ...CARD }]),
  );
}
