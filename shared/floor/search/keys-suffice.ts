import type { AreaGraph } from '../graph/area-graph';
import { dominatorsFrom } from '../graph/dominators';
import { zeros } from '../lists';

/**
 * Whether no key can run short on a floor of simple pickups where every way leads back: each lock has a key of its own,
 * carried in or in a place that the player must pass to get to that lock.
 */
export function keysSuffice(areas: AreaGraph): boolean {
  const { ground, obstacles, nodes } = areas;
  const dominators = dominatorsFrom(areas, areas.start, ({ opens }) => opens);
  return obstacles.tokens.every((token) => {
    if (!token.spent) return true;
    const lying = zeros(nodes.length);
    for (const pickup of ground.pickups)
      if (obstacles.tokenOf(pickup) === token) lying[areas.nodeOf(pickup.region).index]!++;
    let carried = obstacles.carried.find(([key]) => key === token)?.[1] ?? 0;
    for (const node of nodes) {
      let before = dominators[node.index];
      if (!before || node.obstacle?.spends !== token) continue;
      // Taking the nearest key is best: any lock that could use it can also use those before it.
      while (before && lying[before.index] === 0) before = dominators[before.index];
      if (before) lying[before.index]!--;
      else if (--carried < 0) return false;
    }
    return true;
  });
}
