// What it is worth to spend a key on a lock, as far as the shape of the floor tells.
import type { DominatorTree } from '../graph/dominator-tree';
import { fractions } from '../lists';
import type { Edge } from './position-graph';
import type { Quest } from './quest';
import { ALWAYS } from './requirement';
import { NO_SLOT } from './resources';
import type { Search } from './search';
import type { State } from './state';

/** It holds for every state that follows from `origin`. A player has never been behind a lock that is still shut. */
export class LockWorth {
  private readonly tree: DominatorTree;
  /** By the key: for each area, the most keys that the part which it guards can yield, less those that it costs. */
  private readonly yields = new Map<number, number[]>();

  constructor(
    private readonly search: Search,
    private readonly origin: State,
    private readonly quest: Quest,
  ) {
    this.tree = search.graph.areas.dominatorTree;
  }

  /** Whether the lock guards a key like its own, which lies right behind it for the taking. */
  refunds({ latch, to: door }: Edge, state: State): boolean {
    const { uses, avoids } = this.quest;
    if (door.area.obstacle !== latch!.obstacle) return false;
    for (const edge of door.edgesOut) {
      const { to, reversible, latch: further, requires } = edge;
      if (
        avoids?.(edge) ||
        !reversible ||
        further ||
        requires !== ALWAYS ||
        this.tree.guards[to.area.index] !== door.area
      )
        continue;
      for (const placed of to.items)
        if (placed.item.gives.includes(latch!.spends) && state.canUse(placed) && uses?.(placed.item, state) !== false)
          return true;
    }
    return false;
  }

  /** Whether the lock leads nowhere, and to nothing but keys that do not repay it. */
  isDeadEnd({ latch, to: { area } }: Edge): boolean {
    if (area.obstacle !== latch!.obstacle || this.tree.leadsOn[area.index] === 1) return false;
    if (!this.yields.has(latch!.spends)) this.yields.set(latch!.spends, this.yieldsOf(latch!.spends));
    return this.yields.get(latch!.spends)![area.index]! <= 0;
  }

  private yieldsOf(key: number): number[] {
    const { origin } = this;
    const { topDown, guards } = this.tree;
    const { items, latchOf } = this.search.graph.resources;
    this.search.budget.spend(topDown.length + items.length);
    const yields = fractions(guards.length);
    for (const { area } of this.quest.targets) yields[area.index] = Infinity;
    for (const item of items) {
      const isPlainKey = item.slot === NO_SLOT && item.gives.length === 1 && item.gives[0] === key;
      if (!origin.isDoneWith(item)) yields[item.area.index]! += isPlainKey ? 1 : Infinity;
    }
    for (let at = topDown.length - 1; at > 0; at--) {
      const { index, obstacle } = topDown[at]!;
      const latch = obstacle && latchOf[obstacle.index];
      if (latch?.spends === key && !origin.hasOpened(latch)) yields[index]!--;
      yields[guards[index]!.index]! += Math.max(0, yields[index]!);
    }
    return yields;
  }
}
