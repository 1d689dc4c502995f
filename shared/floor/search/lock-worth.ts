// What it is worth to spend a key on a lock, as far as the shape of the floor tells.
import type { Area, Way } from '../graph/area-graph';
import { dominatorsFrom } from '../graph/dominators';
import { zeros } from '../lists';
import type { Edge, Position } from './position-graph';
import { ALWAYS } from './requirement';
import { NO_SLOT, type Item } from './resources';
import type { Search } from './search';
import type { State } from './state';

/** It holds for every state that follows from `origin`. */
export class LockWorth {
  /** For each area, the last that every walk to it must pass. */
  private readonly guards: (Area | undefined)[];
  /** The areas that can be reached, each after its guard. */
  private readonly topDown: Area[];
  /** For each area, 1 if the part that it guards has a way on to somewhere else. */
  private readonly leadsOn: number[];
  /** By the key: for each area, the most keys that the part which it guards can yield, less those that it costs. */
  private readonly yields = new Map<number, number[]>();

  constructor(
    private readonly search: Search,
    private readonly origin: State,
    private readonly targets: readonly Position[],
  ) {
    const { areas, resources } = search.graph;
    const isOpen = ({ index }: { index: number }): boolean => {
      const latch = resources.latchOf[index];
      return !latch || origin.hasOpened(latch) || latch.slot !== NO_SLOT;
    };
    const root = origin.position.area;
    search.budget.spend(20 * areas.nodes.length);
    this.guards = dominatorsFrom(areas, root, ({ opens, enters }) => opens || enters.every(isOpen));
    const guarded = areas.nodes.map((): Area[] => []);
    for (const area of areas.nodes) guarded[this.guards[area.index]?.index ?? -1]?.push(area);
    const depths = zeros(areas.nodes.length);
    this.topDown = [root];
    for (const area of this.topDown) {
      for (const next of guarded[area.index]!) {
        depths[next.index] = depths[area.index]! + 1;
        this.topDown.push(next);
      }
    }
    this.leadsOn = zeros(areas.nodes.length);
    for (const { waysOut } of this.topDown) for (const way of waysOut) this.markWayOn(way, depths);
  }

  /** Whether the lock guards a key like its own, which lies right behind it for the taking. */
  refunds({ latch, to: door }: Edge, state: State, uses: (item: Item, state: State) => boolean): boolean {
    if (door.area.obstacle !== latch!.obstacle) return false;
    for (const { to, reversible, latch: further, requires } of door.edgesOut) {
      if (!reversible || further || requires !== ALWAYS || this.guards[to.area.index] !== door.area) continue;
      for (const placed of to.items)
        if (placed.item.gives.includes(latch!.spends) && state.canUse(placed) && uses(placed.item, state)) return true;
    }
    return false;
  }

  /** Whether the lock leads nowhere, and to nothing but keys that do not repay it. */
  isDeadEnd({ latch, to: { area } }: Edge): boolean {
    if (area.obstacle !== latch!.obstacle || this.leadsOn[area.index] === 1) return false;
    if (!this.yields.has(latch!.spends)) this.yields.set(latch!.spends, this.yieldsOf(latch!.spends));
    return this.yields.get(latch!.spends)![area.index]! <= 0;
  }

  /** Marks each area whose part the way leaves, unless it only goes back to the one place that the part is entered from. */
  private markWayOn({ from, to }: Way, depths: readonly number[]): void {
    const { guards } = this;
    if (depths[to.index] === 0 && to !== this.topDown[0]) return;
    for (let [left, entered] = [from, to]; left !== entered;) {
      this.search.budget.spend(1);
      if (depths[entered.index]! > depths[left.index]!) {
        entered = guards[entered.index]!;
        continue;
      }
      const isInside = (area: Area): boolean => guards[area.index] === left;
      const goesBack = guards[left.index] === to && left.waysIn.every((way) => way.from === to || isInside(way.from));
      if (!goesBack) this.leadsOn[left.index] = 1;
      left = guards[left.index]!;
    }
  }

  private yieldsOf(key: number): number[] {
    const { origin, topDown, guards } = this;
    const { items, latchOf } = this.search.graph.resources;
    this.search.budget.spend(topDown.length + items.length);
    const yields = zeros(guards.length);
    for (const { area } of this.targets) yields[area.index] = Infinity;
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
