// Opening a lock commits a player who plays on to the end to picking up certain keys. A player can lose no more keys
// than there are locks which cannot each be matched with one such key of its own. Branches of the floor thus add up,
// and on a tree the bound is exact.
import { zeros } from '../lists';
import { Closure, type Assumptions } from './closure';
import type { Edge, Position } from './position-graph';
import { NO_RESOURCE } from './requirement';
import type { Item, Latch } from './resources';
import type { Search } from './search';
import type { State } from './state';

/** The sinks that the bound speaks of. */
export interface SinkTerms {
  /** A player at their entrance, with nothing that is not certain. */
  origin: State;
  /** The most that such a player may have and do. */
  utmost: Assumptions;
  /** Whether no sink holds the edge. */
  leavesSink: (edge: Edge) => boolean;
  /** Whether the item is sure to lie there still, if the sink holds all of this. */
  isUntouched: (item: Item, closure: Closure) => boolean;
}

export class KeyBound {
  /** By the latch's index. Undefined for a lock that is open in no sink. */
  private readonly keysOf: (Item[] | undefined)[] = [];
  private readonly closure: Closure;

  constructor(
    private readonly search: Search,
    private readonly terms: SinkTerms,
  ) {
    const { origin, utmost } = terms;
    const closure = (this.closure = new Closure(search));
    const locks = closure.run(origin, utmost).latches.filter(({ spends }) => spends !== NO_RESOURCE);
    const entries = locks.map(({ index }) =>
      search.graph.entriesOf[index]!.filter((edge) => closure.reached.has(edge.from) && closure.allows(edge)),
    );
    /** For each lock, those that cannot be left shut on the way to it. They come before it in `locks`. */
    const before = locks.map((): Latch[] => []);
    for (const shut of locks) {
      closure.run(origin, { ...utmost, opens: (latch) => latch !== shut });
      locks.forEach((lock, at) => lock !== shut && !closure.isOpen(lock) && before[at]!.push(shut));
    }
    locks.forEach((lock, at) => {
      const earlier = before[at]!.map(({ index }) => this.keysOf[index]);
      if (earlier.includes(undefined)) return;
      const own = this.keysWith(
        lock,
        before[at]!,
        entries[at]!.map(({ from }) => from),
      );
      search.budget.spend(earlier.reduce((sum, keys) => sum + keys!.length, 0) >> 2);
      this.keysOf[lock.index] =
        own && (own.isWhole ? own.keys : [...new Set([...own.keys, ...(earlier as Item[][]).flat()])]);
    });
  }

  mayOpen(lock: Latch): boolean {
    return this.keysOf[lock.index] !== undefined;
  }

  /** Those of one key's locks that are left without a key of their own. Keys that are `taken` are counted already. */
  unmatched(locks: readonly Latch[], key: number, isTaken: (item: Item) => boolean): Latch[] {
    const { items } = this.search.graph.resources;
    const owners: (Latch | undefined)[] = items.map(() => undefined);
    const visits = zeros(items.length);
    let [visit, work] = [1, items.length];
    const match = (lock: Latch): boolean => {
      const keys = this.keysOf[lock.index]!.filter((item) => item.gives.includes(key) && !isTaken(item));
      work += this.keysOf[lock.index]!.length;
      const isToBeHad = ({ index }: Item): boolean => {
        if (visits[index] === visit) return false;
        visits[index] = visit;
        return match(owners[index]!);
      };
      const found = keys.find(({ index }) => !owners[index]) ?? keys.find(isToBeHad);
      if (found) owners[found.index] = lock;
      return found !== undefined;
    };
    const short: Latch[] = [];
    for (const lock of locks) {
      if (match(lock)) visit++;
      else short.push(lock);
    }
    this.search.budget.spend(work);
    return short;
  }

  /** The keys in every sink where these locks are open, the last found first. Undefined if there is no such sink. */
  private keysWith(lock: Latch, before: readonly Latch[], sides: readonly Position[]) {
    const { closure, terms } = this;
    const open = new Set([lock, ...before]);
    const least: Assumptions = {
      opens: (latch) => latch.spends === NO_RESOURCE || open.has(latch),
      uses: ({ risky }) => !risky,
      stopsAt: terms.leavesSink,
    };
    const isRuledOut = (): boolean => closure.hasStopped || closure.wins;
    const keysFound = (): Item[] | undefined =>
      isRuledOut() ? undefined : closure.items.filter((item) => terms.isUntouched(item, closure)).reverse();

    closure.run(terms.origin, least);
    if (closure.isOpen(lock) || isRuledOut()) {
      const keys = keysFound();
      return keys && { keys, isWhole: before.every((latch) => closure.isOpen(latch)) };
    }
    // Several ways lead to the lock, so only what comes with each of its sides is certain.
    let keys: Item[] | undefined;
    for (const side of new Set(sides)) {
      closure.run(terms.origin, { ...least, waives: (latch) => open.has(latch) }, [side]);
      const found = keysFound();
      if (found) keys = keys ? keys.filter((item) => found.includes(item)) : found;
    }
    return keys && { keys, isWhole: false };
  }
}
