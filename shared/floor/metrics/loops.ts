import type { FloorPlan, Point } from '../floor-data';
import { portsOf, regionBeyond } from '../graph/play-graph';
import type { TileGraph } from '../graph/tile-graph';
import { listOf } from '../lists';
import { tilesOfDoor } from '../rules/lookup';

/**
 * For each region, the patch or door that it counts as. Each tile of a warp, or of a divided door, is a region of its
 * own, and would else be a way of its own. A pit on which no player comes to stand has none.
 */
function hostsOf({ doors, links = [] }: FloorPlan, graph: TileGraph): Map<number, number> {
  const regionOf = ({ x, y }: Point): number => graph.grid.regionAt(x, y);
  const hosts = new Map(listOf(graph.regionCount, (region) => [region, region]));
  doors.forEach((door, index) => tilesOfDoor(door).forEach((tile) => hosts.set(regionOf(tile), index)));
  const pits = new Set(links.filter(({ forced }) => forced).map(({ from }) => regionOf(from)));

  const hostBeside = (pit: number): number | undefined =>
    portsOf(graph, pit)
      .filter((port) => !graph.crossingAt(port)?.link)
      .map((port) => hosts.get(regionBeyond(graph, port)))
      .find((host) => host !== undefined);
  for (const pit of pits) hosts.delete(pit);
  for (const [region, host] of hosts) {
    for (const port of portsOf(graph, region)) {
      const other = regionBeyond(graph, port);
      if (!hosts.has(other)) hosts.set(other, hostBeside(other) ?? host);
    }
  }
  return hosts;
}

/** How many pairs of neighbouring patches and doors there are beyond those that it takes to join them all. */
export function loopsOf(plan: FloorPlan, graph: TileGraph): number {
  const leaders = listOf(graph.regionCount, (region) => region);
  const leaderOf = (region: number): number => {
    for (; leaders[region] !== region; region = leaders[region]!) leaders[region] = leaders[leaders[region]!]!;
    return region;
  };
  const hosts = hostsOf(plan, graph);
  const pairs = new Set<number>();
  let loops = 0;
  for (const [region, host] of hosts) {
    for (const port of portsOf(graph, region)) {
      const other = hosts.get(regionBeyond(graph, port))!;
      const pair = Math.min(host, other) * graph.regionCount + Math.max(host, other);
      if (other === host || pairs.size === pairs.add(pair).size) continue;
      if (leaderOf(host) === leaderOf(other)) loops++;
      else leaders[leaderOf(host)] = leaderOf(other);
    }
  }
  return loops;
}
