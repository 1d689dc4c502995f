import type { Condition } from '../condition';
import { namesGivenBy, statesOf } from '../mechanics/things';
import type { Playfield, Pickup } from './play-graph';

/** What a player might hold, and how each switch might stand, who never loses anything and can always go back. */
export class Hopes {
  private readonly counts: Map<string, number>;
  /** For each switch that has been reached, the states that it can be set to. */
  private readonly states = new Map<string, Set<string>>();

  constructor(private readonly floor: Pick<Playfield, 'switches' | 'carriedIn'>) {
    this.counts = new Map(Object.entries(floor.carriedIn ?? {}));
  }

  count(name: string): number {
    return this.counts.get(name) ?? 0;
  }

  use(thing: Omit<Pickup, 'region' | 'tile'>): void {
    const { kind, type, sets } = thing;
    for (const name of namesGivenBy(thing)) this.counts.set(name, this.count(name) + 1);
    if (kind !== 'switch') return;
    this.states.set(type, new Set([...(this.states.get(type) ?? []), ...(sets ? [sets] : statesOf(this.floor, type))]));
  }

  /** Only its "no" is certain. */
  mayHold(condition: Condition | undefined, negated = false): boolean {
    if (!condition) return true;
    if ('not' in condition) return this.mayHold(condition.not, !negated);
    if ('has' in condition) return negated || this.count(condition.has) >= (condition.count ?? 1);
    if ('switch' in condition) {
      const states = [statesOf(this.floor, condition.switch)[0], ...(this.states.get(condition.switch) ?? [])];
      return states.some((state) => (state === condition.is) !== negated);
    }
    const parts = 'all' in condition ? condition.all : condition.any;
    const isPossible = (part: Condition): boolean => this.mayHold(part, negated);
    return 'all' in condition === negated ? parts.some(isPossible) : parts.every(isPossible);
  }
}
