import type { Condition } from '../condition';
import type { Obstacle } from '../graph/obstacles';
import { ALWAYS, atLeast, both, every, NEVER, NO_RESOURCE, some, type Requirement } from './requirement';
import { NO_SLOT, type Item, type Resources } from './resources';

/** What a slot holds for a dangerous item or latch. It is 0 before. */
export const DONE = 1;
export const FAILED = 2;

/** One way for the switches to stand and the dangerous things to have been used. Within it, nothing ever shuts. */
export class Layer {
  /** Of the dangerous resources. */
  private readonly counts: number[];
  /** A condition or an obstacle has one requirement, so that two edges can be seen to ask the same. */
  private readonly known = new Map<Condition | Obstacle, Requirement>();

  constructor(
    private readonly resources: Resources,
    readonly values: readonly number[],
  ) {
    const counts = (this.counts = resources.initial.slice());
    if (resources.dangerous.size === 0) return;
    for (const { slot, gives } of resources.items)
      if (values[slot] === DONE) for (const given of gives) counts[given]!++;
    for (const latch of resources.latches)
      if (values[latch.slot] === DONE) for (const spent of resources.spentBy(latch)) counts[spent]!--;
  }

  ofCondition(condition: Condition | undefined): Requirement {
    if (!condition) return ALWAYS;
    if (!this.known.has(condition)) this.known.set(condition, this.reduce(condition, false));
    return this.known.get(condition)!;
  }

  ofItem({ pickup, prerequisite }: Item): Requirement {
    return both(this.ofCondition(pickup.needs), prerequisite === NO_RESOURCE ? ALWAYS : this.holding(prerequisite, 1));
  }

  /** A key that the door uses up is not in it, unless that is dangerous. */
  ofOpening({ needs, once }: Obstacle): Requirement {
    let opening = this.ofCondition(once);
    for (const { index, spent } of needs)
      if (!spent || this.resources.dangerous.has(index)) opening = both(opening, this.holding(index, 1));
    return opening;
  }

  /** What every entry asks. A door that is no latch can be asked for its opening each time. */
  ofEntry(obstacle: Obstacle): Requirement {
    let entry = this.known.get(obstacle);
    if (!entry) {
      const opening = this.resources.latchOf[obstacle.index] ? ALWAYS : this.ofOpening(obstacle);
      this.known.set(obstacle, (entry = both(this.ofCondition(obstacle.always), opening)));
    }
    return entry;
  }

  hasDone({ slot }: { slot: number }): boolean {
    return slot !== NO_SLOT && this.values[slot] !== 0;
  }

  holds({ slot }: Item): boolean {
    return this.values[slot] === DONE;
  }

  private holding(resource: number, count: number, negated = false): Requirement {
    if (!this.resources.dangerous.has(resource)) return atLeast(resource, count);
    return this.counts[resource]! >= count === negated ? NEVER : ALWAYS;
  }

  private reduce(condition: Condition, negated: boolean): Requirement {
    const { resources } = this;
    if ('not' in condition) return this.reduce(condition.not, !negated);
    if ('has' in condition) return this.holding(resources.names.get(condition.has)!, condition.count ?? 1, negated);
    if ('switch' in condition) {
      const stands = resources.statesOf(condition.switch)[this.values[resources.switches.get(condition.switch)!]!];
      return (stands === condition.is) === negated ? NEVER : ALWAYS;
    }
    const parts = ('all' in condition ? condition.all : condition.any).map((part) => this.reduce(part, negated));
    return 'all' in condition === negated ? some(parts) : every(parts);
  }
}
