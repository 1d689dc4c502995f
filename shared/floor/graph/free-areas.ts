import type { Obstacles } from '../graph/obstacles';
import { NO_PORT, regionBeyond } from '../graph/play-graph';
import { wholes, zeros } from '../lists';

/**
 * Numbers the areas: the largest sets of regions among which a player with nothing can go back and forth. These are the
 * strongly connected components of the ways that ask nothing, found as Tarjan finds them.
 */
export function freeAreas({ graph, beyond }: Obstacles): { areaOf: number[]; areaCount: number } {
  const areaOf = wholes(graph.regionCount, -1);
  const seenAt = zeros(graph.regionCount);
  const lowest = zeros(graph.regionCount);
  const nextPorts = zeros(graph.regionCount);
  const unsettled: number[] = [];
  const path: number[] = [];
  let seenCount = 0;
  let areaCount = 0;
  const visit = (region: number): void => {
    seenAt[region] = lowest[region] = ++seenCount;
    nextPorts[region] = graph.firstPort(region);
    unsettled.push(region);
    path.push(region);
  };

  for (let first = 0; first < graph.regionCount; first++) {
    if (seenAt[first] === 0) visit(first);
    while (path.length > 0) {
      const region = path[path.length - 1]!;
      const port = nextPorts[region]!;
      if (port !== NO_PORT) {
        nextPorts[region] = graph.nextPort(port);
        const other = regionBeyond(graph, port);
        if (beyond[port] || graph.crossingAt?.(port)?.condition) continue;
        if (seenAt[other] === 0) visit(other);
        else if (areaOf[other] === -1) lowest[region] = Math.min(lowest[region]!, seenAt[other]!);
        continue;
      }
      path.pop();
      if (lowest[region] === seenAt[region]) {
        while (areaOf[region] === -1) areaOf[unsettled.pop()!] = areaCount;
        areaCount++;
      } else {
        const parent = path[path.length - 1]!;
        lowest[parent] = Math.min(lowest[parent]!, lowest[region]!);
      }
    }
  }
  return { areaOf, areaCount };
}
