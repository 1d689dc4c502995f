// Where a player could come to if every door were open and every condition held.
import { areaAt } from '../areas';
import type { AreaData, FloorPlan } from '../floor-data';
import { portsOf, regionBeyond } from '../graph/play-graph';
import { placeOf } from '../graph/survey';
import { TileGraph } from '../graph/tile-graph';
import { allStairs } from '../rules/lookup';

/** Undefined if such a player comes to any stairs. `closedArea` is that of the stairs, if nothing leads into it. */
export function stairsCutOff(floor: FloorPlan): { closedArea?: AreaData } | undefined {
  const graph = new TileGraph(floor);
  const regions = [placeOf(graph, floor.start).region];
  const reached = new Set(regions);
  for (const region of regions) {
    for (const port of portsOf(graph, region)) {
      const beyond = regionBeyond(graph, port);
      if (!reached.has(beyond)) regions.push(beyond);
      reached.add(beyond);
    }
  }
  if (allStairs(floor).some((stairs) => reached.has(placeOf(graph, stairs).region))) return undefined;
  const area = areaAt(floor, floor.stairsDown);
  if (!area) return {};
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) if (reached.has(graph.grid.regionAt(x, y))) return {};
  }
  return { closedArea: area };
}
