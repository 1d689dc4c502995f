import type { Obstacles, Token } from '../graph/obstacles';
import { NO_PORT, regionBeyond } from '../graph/play-graph';
import { zeros } from '../lists';
import type { ProvedPlayfield } from '../proof/prove';

/** The fewest rooms from any key or lever to a door that it opens: 0 if it lies in the room with the door. */
export function keyDistanceOf({ playfield, obstacles }: ProvedPlayfield): number {
  if (playfield.pickups.length === 0) return 0;
  const isDoor = zeros(playfield.graph.regionCount);
  for (const { region } of playfield.doors) if (region !== undefined) isDoor[region] = 1;
  const leavesRoom = (port: number): boolean =>
    playfield.leavesRoom?.(port) ?? isDoor[regionBeyond(playfield.graph, port)] === 0;
  let least = Infinity;
  for (const pickup of playfield.pickups) {
    for (const opener of obstacles.tokensOf(pickup)) {
      if (opener.kind === 'puzzle' || least === 0) continue;
      least = Math.min(least, roomsToDoor(opener, pickup.region, obstacles, leavesRoom, least));
    }
  }
  return least === Infinity ? 0 : least;
}

/** Gives up at `most`. */
function roomsToDoor(
  opener: Token,
  from: number,
  obstacles: Obstacles,
  leavesRoom: (port: number) => boolean,
  most: number,
): number {
  const { graph, beyond } = obstacles;
  const seen = zeros(graph.regionCount);
  for (let distance = 0, ring = [from]; ring.length > 0 && distance < most; distance++) {
    const next: number[] = [];
    for (const region of ring) {
      if (seen[region]!++ > 0) continue;
      for (let port = graph.firstPort(region); port !== NO_PORT; port = graph.nextPort(port)) {
        const met = beyond[port];
        if (met) for (const { needs } of met) if (needs.includes(opener)) return distance;
        const other = regionBeyond(graph, port);
        if (seen[other] === 0) (leavesRoom(port) ? next : ring).push(other);
      }
    }
    ring = next;
  }
  return Infinity;
}
