import { zeros } from '../lists';
import type { Area, Areas, Way } from './area';

/** Which area guards which: what lies in an area's part is first come to only through that area. */
export class DominatorTree {
  /** The areas that can be reached, each after its guard. */
  readonly topDown: Area[];
  /** For each area, 1 if its part has a way on to somewhere else. */
  readonly leadsOn: number[];

  constructor(
    { nodes, start }: Areas,
    readonly guards: (Area | undefined)[],
  ) {
    const guarded = nodes.map((): Area[] => []);
    for (const area of nodes) if (guards[area.index]) guarded[guards[area.index]!.index]!.push(area);
    const depths = zeros(nodes.length);
    this.topDown = [start];
    for (const area of this.topDown) {
      for (const next of guarded[area.index]!) {
        depths[next.index] = depths[area.index]! + 1;
        this.topDown.push(next);
      }
    }
    this.leadsOn = zeros(nodes.length);
    for (const { waysOut } of this.topDown) {
      for (const way of waysOut) if (way.to === start || guards[way.to.index]) this.markWayOn(way, depths);
    }
  }

  /** Marks each area whose part the way leaves, unless it only goes back to the one place that the part is entered from. */
  private markWayOn({ from, to }: Way, depths: readonly number[]): void {
    const { guards } = this;
    let [left, entered] = [from, to];
    while (left !== entered) {
      if (depths[entered.index]! > depths[left.index]!) {
        entered = guards[entered.index]!;
        continue;
      }
      const part = left;
      left = guards[part.index]!;
      const goesBack = left === to && part.waysIn.every((way) => way.from === to || guards[way.from.index] === part);
      if (!goesBack) this.leadsOn[part.index] = 1;
    }
  }
}
