import { holds, literalsOf, type Condition } from '../condition';
import type { EntityData, FloorPlan } from '../floor-data';
import { namesGivenBy, statesOf } from '../mechanics/things';
import type { LockNode } from './nodes';

/** Which nodes give each name and work each switch, in the order in which they were met. */
export class Givers {
  /** Once for each copy. */
  private readonly ofNames = new Map<string, LockNode[]>();
  private readonly ofSwitches = new Map<string, LockNode[]>();

  constructor(private readonly floor: FloorPlan) {}

  addName(name: string, node: LockNode): void {
    add(this.ofNames, name, node);
  }

  addThing(thing: EntityData, node: LockNode): void {
    if (thing.kind === 'switch') add(this.ofSwitches, thing.type, node);
    for (const name of namesGivenBy(thing)) this.addName(name, node);
  }

  /** All that bear on the condition, for better or worse. */
  all(condition: Condition): LockNode[] {
    return literalsOf(condition).flatMap(
      ({ atom }) => ('has' in atom ? this.ofNames.get(atom.has) : this.ofSwitches.get(atom.switch)) ?? [],
    );
  }

  /** Those met so far that it takes to meet the condition. None if it holds at the start, and no switch has `moved`. */
  awaited(condition: Condition, moved: ReadonlySet<string>): LockNode[] {
    const stateOf = (name: string): string => (moved.has(name) ? '' : statesOf(this.floor, name)[0]!);
    const atStart = { count: () => 0, stateOf };
    if (holds(condition, atStart)) return [];
    return literalsOf(condition).flatMap(({ atom, negated }) => {
      if (holds(atom, atStart) !== negated) return [];
      if ('has' in atom) return this.ofNames.get(atom.has)?.slice(0, atom.count ?? 1) ?? [];
      const sets = (node: LockNode): boolean =>
        node.kind === 'pickup' && (node.entity.sets === undefined || (node.entity.sets === atom.is) !== negated);
      return this.ofSwitches.get(atom.switch)?.findLast(sets) ?? [];
    });
  }
}

function add(lists: Map<string, LockNode[]>, name: string, node: LockNode): void {
  if (!lists.has(name)) lists.set(name, []);
  lists.get(name)!.push(node);
}
