import type { Area, AreaGraph } from '../graph/area-graph';
import { dominatorsFrom } from '../graph/dominators';
import type { Token } from '../graph/obstacles';
import { zeros } from '../lists';

/** Tells of a spent key that it cannot run short for a player who sets out from `root`, and who can go back for any key. */
export class KeySupply {
  private readonly dominators: (Area | undefined)[];

  constructor(
    private readonly areas: AreaGraph,
    root: Area,
  ) {
    this.dominators = root === areas.start ? areas.guards : dominatorsFrom(areas, root, ({ opens }) => opens);
  }

  /** Whether each lock has a key of its own: in hand, or for the taking where the player must pass to get to the lock. */
  suffices(key: Token, inHand: number): boolean {
    const { areas, dominators } = this;
    const { playfield, obstacles, nodes } = areas;
    const lying = zeros(nodes.length);
    for (const pickup of playfield.pickups)
      if (!pickup.needs && obstacles.tokenOf(pickup) === key) lying[areas.nodeOf(pickup.region).index]!++;
    for (const node of nodes) {
      let before = dominators[node.index];
      // A lock with a pit in it, or of several parts, is not just entered by its own node.
      if (node.waysIn.some(({ enters }) => enters.some((door) => door.spends === key && door !== node.obstacle)))
        return false;
      if (!before || node.obstacle?.spends !== key) continue;
      // Taking the nearest key is best: any lock that could use it can also use those before it.
      while (before && lying[before.index] === 0) before = dominators[before.index];
      if (before) lying[before.index]!--;
      else if (--inHand < 0) return false;
    }
    return true;
  }
}
