import type { Obstacle, Obstacles } from '../graph/obstacles';
import { oppositePort, regionBeyond, type Playfield } from '../graph/play-graph';
import type { Proof } from './proof';

/** All that some order of play gets to. */
export interface Extent {
  includes(region: number): boolean;
  /** Asked only of a door along a connection, and only from a side that is reached. */
  passes(obstacle: Obstacle, port: number): boolean;
}

export function regionsOutside(extent: Pick<Extent, 'includes'>, { graph }: Playfield): number[] {
  const regions: number[] = [];
  for (let region = 0; region < graph.regionCount; region++)
    if (!extent.includes(region) && !graph.isPassage?.(region)) regions.push(region);
  return regions;
}

export function softlocked(extent: Extent, playfield: Playfield, obstacles: Obstacles): Proof {
  const { graph, doors } = playfield;
  const doorsByRegion = new Map(doors.map(({ region }, index) => [region, index]));
  const blocking = new Set<number | undefined>();
  for (let port = 0; port < 2 * graph.connectionCount; port++) {
    if (!extent.includes(graph.regionAt(port))) continue;
    // The far end of a link or a pit is no way back to where it begins.
    if (graph.crossingAt?.(oppositePort(port))?.link) continue;
    const region = regionBeyond(graph, port);
    if (!doorsByRegion.has(region)) blocking.add(obstacles.metAt(port).find((one) => !extent.passes(one, port))?.index);
    else if (!extent.includes(region)) blocking.add(doorsByRegion.get(region));
  }
  const blockedBy = doors.map((_, index) => index).filter((index) => blocking.has(index));
  return {
    verdict: 'softlocked',
    needsSearch: false,
    unreachableRegions: regionsOutside(extent, playfield),
    blockedBy,
    legs: () => [],
  };
}
