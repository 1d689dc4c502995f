// Where a player could come to if every door were open and every condition held.
import { groupBy } from '../../documents/group-by';
import { remembered } from '../../documents/remembered';
import { hasTile } from '../area-reach';
import type { AreaData, FloorPlan, Point } from '../floor-data';
import { oppositePort, portsOf, regionBeyond } from '../graph/play-graph';
import { TileGraph } from '../graph/tile-graph';
import { pointOf } from '../tile';
import { stepsOverDrops, type TileTest } from './drops';

export class OpenFloor {
  readonly graph: TileGraph;
  readonly reached: ReadonlySet<number>;

  constructor(private readonly floor: FloorPlan) {
    const graph = (this.graph = new TileGraph(floor));
    const reached = (this.reached = new Set([this.regionOf(floor.start)]));
    for (const region of reached) for (const port of portsOf(graph, region)) reached.add(regionBeyond(graph, port));
  }

  readonly reaches: TileTest = (tile) => this.reached.has(this.regionOf(tile));

  regionOf({ x, y }: Point): number {
    return this.graph.grid.regionAt(x, y);
  }

  enters(area: AreaData): boolean {
    return hasTile(area, (x, y) => this.reaches({ x, y }));
  }

  /** The tiles from which a player who also crossed pits and ledges would come to a goal, back as far as an `edge`. */
  leadingTo(goals: readonly Point[], edge: TileTest): TileTest {
    const { graph } = this;
    const steps = stepsOverDrops(this.floor);
    for (let region = 0; region < graph.regionCount; region++) {
      for (const port of portsOf(graph, region))
        steps.push({ from: pointOf(graph.arrivalBy(oppositePort(port))), to: pointOf(graph.arrivalBy(port)) });
    }
    const stepsInto = groupBy(steps, ({ to }) => this.regionOf(to));
    const found = new Map(goals.map((goal) => [this.regionOf(goal), goal]));
    for (const [region, tile] of found) {
      if (!edge(tile)) for (const { from } of stepsInto.get(region) ?? []) found.set(this.regionOf(from), from);
    }
    return (tile) => found.has(this.regionOf(tile));
  }
}

/** Made once for each floor, which must not change afterwards. */
export const openFloorOf = remembered((floor: FloorPlan) => new OpenFloor(floor));
