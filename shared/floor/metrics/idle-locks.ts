import type { Obstacle, Obstacles, Token } from '../graph/obstacles';
import { NO_PORT, regionBeyond } from '../graph/play-graph';
import { zeros } from '../lists';
import type { ProvedPlayfield } from '../proof/prove';
import { AreaGraph } from '../graph/area-graph';

/** The locks that add nothing to a floor, by their place among its doors. */
export interface IdleLocks {
  /** Those that can be walked around. */
  bypassed: number[];
  /** Those others that can be reached only through another lock of the same unspent key. */
  repeated: number[];
}

export function idleLocksOf(proved: ProvedPlayfield): IdleLocks {
  const { playfield, obstacles, proof } = proved;
  const idle: IdleLocks = { bypassed: [], repeated: [] };
  const locks = obstacles.all.filter(({ door }) => door.keyTag !== undefined);
  if (locks.length === 0) return idle;

  const { graph, start } = playfield;
  const isTree = graph.connectionCount === graph.regionCount - 1 && proof.unreachableRegions.length === 0;
  // On a tree of corridors every lock is the only way to somewhere, and has a side that can be reached.
  let reachable = locks;
  if (!isTree || locks.some(({ door }) => door.region !== undefined)) {
    const areas = proved.areas ?? new AreaGraph(playfield, obstacles);
    const { guards, exits } = areas;
    const isGuard = zeros(guards.length);
    for (const guard of guards) if (guard) isGuard[guard.index] = 1;
    reachable = [];
    for (const lock of locks) {
      const node = areas.doorNodes[lock.index]!;
      if (!guards[node.index]) continue;
      if (isGuard[node.index] || exits.includes(node) || node.pickups.length > 0) reachable.push(lock);
      else idle.bypassed.push(lock.index);
    }
  }
  if (locks.length === 1) return idle;

  const lockCounts = zeros(obstacles.tokens.length);
  for (const { needs } of locks) for (const { index } of needs) lockCounts[index]!++;
  for (const token of obstacles.tokens) {
    if (token.kind !== 'key' || token.spent || lockCounts[token.index]! < 2) continue;
    const first = firstLocksOf(token, obstacles, start.region);
    for (const lock of reachable)
      if (lock.needs.includes(token) && !first.includes(lock)) idle.repeated.push(lock.index);
  }
  return idle;
}

/** The locks of a key that a player comes to who can open every door but those. */
function firstLocksOf(key: Token, obstacles: Obstacles, start: number): Obstacle[] {
  const { graph, beyond } = obstacles;
  const first: Obstacle[] = [];
  const seen = zeros(graph.regionCount);
  seen[start] = 1;
  const regions = [start];
  for (const region of regions) {
    ports: for (let port = graph.firstPort(region); port !== NO_PORT; port = graph.nextPort(port)) {
      if (beyond[port]) {
        for (const obstacle of obstacles.metAt(port)) {
          if (!obstacles.opensFrom(port, obstacle)) continue ports;
          if (!obstacle.needs.includes(key)) continue;
          first.push(obstacle);
          continue ports;
        }
      }
      if (seen[regionBeyond(graph, port)]!++ === 0) regions.push(regionBeyond(graph, port));
    }
  }
  return first;
}
