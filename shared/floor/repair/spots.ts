import type { FloorPlan, Point } from '../floor-data';
import type { Area } from '../graph/area-graph';
import { WALL } from '../graph/tile-grid';
import { append, blanks } from '../lists';
import { allStairs } from '../rules/lookup';
import { terrainAt } from '../terrain';
import { distance, pointOf, tileAt } from '../tile';
import type { Trouble } from './trouble';

/** How many steps further off a tile may be, to be rid of each fault. */
const PENALTIES = { besideDoor: 4, inCorridor: 8, onTerrain: 16, taken: 1_000_000 };

const tilesTakenOn = (plan: FloorPlan): Point[] => [
  plan.start,
  ...allStairs(plan),
  ...plan.entities,
  ...(plan.links ?? []).flatMap(({ from, to }) => [from, to]),
];

/** Chooses the tile of an area on which a designer would put a thing. */
export class Spots {
  private readonly cellsOf: (number[] | undefined)[];
  private readonly taken: Set<number>;
  private readonly chosen = new Map<string, Point>();

  /** @param original What stood on the floor before any edit keeps its tile too. */
  constructor(
    private readonly trouble: Trouble,
    original: FloorPlan,
  ) {
    const { plan, playfield, areas } = trouble;
    const { grid } = playfield.graph;
    this.taken = new Set([plan, original].flatMap(tilesTakenOn).map(({ x, y }) => grid.cellAt(x, y)));
    this.cellsOf = blanks(areas.nodes.length);
    grid.regions.forEach((region, cell) => {
      if (region !== WALL && !this.isDoor(region) && !grid.passages.has(region))
        append(this.cellsOf, areas.nodeOf(region).index, cell);
    });
  }

  /** False for a door or a pit. */
  hasRoom(area: Area): boolean {
    return this.cellsOf[area.index] !== undefined;
  }

  /** A free tile in the open, as near as may be. Things share a tile only in an area that is full. */
  near(area: Area, point: Point): Point {
    const { grid } = this.trouble.playfield.graph;
    const key = `${area.index} ${point.x} ${point.y}`;
    if (this.chosen.has(key)) return this.chosen.get(key)!;
    const goal = tileAt(point.x, point.y);
    let [best, least] = [0, Infinity];
    for (const cell of this.cellsOf[area.index]!) {
      const steps = distance(grid.tileOf(cell), goal);
      const cost = steps < least ? steps + this.penaltyOf(cell) : steps;
      if (cost < least) [best, least] = [cell, cost];
    }
    const spot = pointOf(grid.tileOf(best));
    this.chosen.set(key, spot);
    return spot;
  }

  private isDoor(region: number): boolean {
    return region !== WALL && region < this.trouble.plan.doors.length;
  }

  private penaltyOf(cell: number): number {
    const { plan, playfield } = this.trouble;
    const { grid } = playfield.graph;
    const sides = grid.steps.slice(0, 4);
    const isOpen = (step: number): boolean => grid.regions[cell + step] !== WALL;
    const isInRoom = sides.some((step, side) => {
      const next = sides[(side + 1) % 4]!;
      return isOpen(step) && isOpen(next) && isOpen(step + next);
    });
    return (
      (sides.some((step) => this.isDoor(grid.regions[cell + step]!)) ? PENALTIES.besideDoor : 0) +
      (isInRoom ? 0 : PENALTIES.inCorridor) +
      (terrainAt(plan, pointOf(grid.tileOf(cell))) === undefined ? 0 : PENALTIES.onTerrain) +
      (this.taken.has(cell) ? PENALTIES.taken : 0)
    );
  }
}
