// The arrows that the graph shows while nothing is pointed at.
import { groupBy } from '../../documents/group-by';
import type { LockNode } from './nodes';

export interface Arrow {
  from: number;
  to: number;
  /** From a switch to a way that does not wait for it, such as a barrier that starts open. */
  mayShut: boolean;
}

/** A fan of arrows would bury the tree, so a node that has more of one kind shows them only when it is lit. */
const MOST_ARROWS = 2;

export function restingArrows(nodes: readonly LockNode[]): Arrow[] {
  const switchAt = (id: number): string | undefined => {
    const node = nodes[id]!;
    return node.kind === 'pickup' && node.entity.kind === 'switch' ? node.entity.type : undefined;
  };
  const arrows = nodes.flatMap(({ id: to, after, openers }) => {
    const awaited = new Set(after.map(switchAt));
    const others = [...groupBy(openers, switchAt)].filter(([name]) => name !== undefined && !awaited.has(name));
    return [
      ...after.map((from) => ({ from, to, mayShut: false })),
      // Of several things that work one switch, the one that is met nearest to the way.
      ...others.map(([, ids]) => ({ from: ids.findLast((id) => id < to) ?? ids[0]!, to, mayShut: true })),
    ];
  });
  const fans = groupBy(arrows, ({ from, mayShut }) => `${from} ${mayShut}`);
  return [...fans.values()].filter((fan) => fan.length <= MOST_ARROWS).flat();
}
