// What a player meets in one part of a floor.
import type { Obstacle, Obstacles, Token } from '../../floor/graph/obstacles';
import { NO_PORT } from '../../floor/graph/play-graph';
import { Reach } from '../../floor/graph/reach';

/** For each way out of a region that is reached, the obstacles on it. */
export function obstaclesAround({ regions }: Reach, { graph, beyond }: Obstacles): Obstacle[][] {
  const found: Obstacle[][] = [];
  for (const region of regions) {
    for (let port = graph.firstPort(region); port !== NO_PORT; port = graph.nextPort(port)) {
      const met = beyond[port];
      if (met) found.push(met);
    }
  }
  return found;
}

/** All that a player can come up against who sets out from this room, in the order of the doors. */
export function locksFrom(room: number, obstacles: Obstacles): Obstacle[] {
  const reach = new Reach(obstacles, room).grant(obstacles.tokens);
  const met = new Set<Obstacle>();
  for (const inRow of obstaclesAround(reach.spread(), obstacles)) for (const obstacle of inRow) met.add(obstacle);
  return obstacles.all.filter((obstacle) => met.has(obstacle));
}

/** What it takes to open them, with the prerequisites of the puzzles. */
export function tokensFor(locks: readonly Obstacle[]): Token[] {
  const tokens = new Set(locks.flatMap(({ needs }) => needs));
  for (const { prerequisite } of tokens) if (prerequisite) tokens.add(prerequisite);
  return [...tokens];
}
