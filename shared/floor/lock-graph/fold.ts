// A world has hundreds of warps, and nearly all of them open nothing.
import type { LockNode } from './nodes';

/** Without the free ways that lead to nothing new and cannot strand the player. What is left keeps its order. */
export function withoutIdleWays(nodes: readonly LockNode[]): LockNode[] {
  const needed = new Set(nodes.flatMap(({ joins }) => joins ?? []));
  const kept = nodes.toReversed().filter((node) => {
    const { id, kind, part, parent, condition, joins, rooms, losingSteps } = node;
    const isFree = (kind === 'link' || kind === 'ledge') && !condition;
    const tells = needed.has(id) || rooms.length > 0 || losingSteps.length > 0;
    const isIdle = isFree && !tells && (part === 'unreachable' || (joins !== undefined && part !== 'main'));
    if (!isIdle && parent !== undefined) needed.add(parent);
    return !isIdle;
  });
  const ids = new Map(kept.reverse().map(({ id }, index) => [id, index]));
  const renamed = (list: number[]): number[] => list.map((id) => ids.get(id)!);
  return kept.map((node, id) => ({
    ...node,
    id,
    parent: ids.get(node.parent ?? -1),
    joins: ids.get(node.joins ?? -1),
    openers: renamed(node.openers),
    after: renamed(node.after),
  }));
}
