// A branch-and-bound search for a sink. It decides what is open in one, and never in which order: a player who opens only
// those locks gets there, or runs dry sooner. Each sink that it finds is then played into, so a loss is always real.
import { OutOfBudget, STATE_COST } from './budget';
import { Closure } from './closure';
import { distancesTo } from './distances';
import type { Restrictions } from './history';
import type { KeyBound } from './key-bound';
import { playInto } from './play-into';
import type { Edge } from './position-graph';
import { PositionSet } from './position-set';
import { NO_RESOURCE } from './requirement';
import type { Latch } from './resources';
import type { Search } from './search';
import { Sink, type Choice } from './sink';
import type { State } from './state';

/** Past this many sinks that could be neither played into nor ruled out, the search gives up. */
const MOST_DOUBTS = 12;

/** Each decision takes a few calls of the stack. */
const MOST_DECISIONS = 800;

export class SinkSearch {
  /** How many sinks it met that it could neither play into nor rule out. */
  doubts = 0;
  private readonly sink: Sink;
  /** Locks beyond the frontier of which it is decided whether they are open in the sink. */
  private readonly aims = new Map<Latch, boolean>();
  private readonly tried = new Set<string>();
  private distancesOut: number[] | undefined;
  private bound: KeyBound | undefined;
  /** No play arrived at the last sink. The same may be true of all that share its earlier decisions. */
  private wasUnreachable = false;

  /**
   * @param conflicts For each lock, how often a decision on it was ruled out at once. The worst is decided first.
   * @param drop The sinks' entrance, or else they hold the start.
   */
  constructor(
    private readonly search: Search,
    private readonly conflicts: Map<Choice, number>,
    private readonly drop?: Edge,
  ) {
    this.sink = new Sink(search, drop);
  }

  /** A play that ends lost, or undefined if it found none. */
  run(): State | undefined {
    return this.sink.isPossible() ? this.goOn() : undefined;
  }

  private goOn(): State | undefined {
    const { sink } = this;
    if (this.doubts >= MOST_DOUBTS) return undefined;
    if (sink.decided.size + this.aims.size > MOST_DECISIONS) throw new OutOfBudget();
    const { inside, decided, frontier, doorOpenedEarlier } = sink;
    if (doorOpenedEarlier) return this.branch(sink.openedBefore, doorOpenedEarlier, [false, true]);
    const open = frontier.filter(({ latch }) => !decided.has(latch!));
    // A lock at the frontier stays shut only for want of a key.
    const dry = new Set(frontier.flatMap(({ latch }) => (decided.has(latch!) ? latch!.spends : [])));
    const surplus = [...dry].find((key) => sink.keysLeft(key) > 0);
    const waste = surplus !== undefined && this.search.prunings.keyBound && this.wasteKeys(surplus, open);
    if (waste) return waste();
    const puzzle = inside.unusedItems.find(({ item, requires }) => !decided.has(item) && inside.meets(requires));
    const choice = this.nextLock(open) ?? puzzle?.item;
    if (choice) return this.decide(choice, false);
    return (surplus === undefined ? this.withNothingMore() : undefined) ?? this.withMoreBrought();
  }

  private decide(choice: Choice, first: boolean): State | undefined {
    const aim = this.aims.get(choice as Latch);
    return this.branch(this.sink.decided, choice, aim === undefined ? [first, !first] : [aim]);
  }

  private branch<Key extends Choice>(
    decisions: Map<Key, boolean>,
    key: Key,
    outcomes: readonly boolean[],
  ): State | undefined {
    for (const outcome of outcomes) {
      decisions.set(key, outcome);
      const isPossible = this.sink.isPossible();
      if (!isPossible) this.conflicts.set(key, (this.conflicts.get(key) ?? 0) + 1);
      const loss = isPossible ? this.goOn() : undefined;
      decisions.delete(key);
      if (loss || this.isUnreachable()) return loss;
    }
    return undefined;
  }

  private isUnreachable(): boolean {
    const { sink } = this;
    if (this.wasUnreachable && sink.isPossible()) this.wasUnreachable = !sink.history!.findArrival(sink.restrictions);
    return this.wasUnreachable;
  }

  /** Of the locks at the frontier, the one whose deciding is likeliest to settle the matter: by default the nearest way out. */
  private nextLock(open: readonly Edge[]): Latch | undefined {
    if (open.length < 2) return open[0]?.latch;
    const { search, sink } = this;
    this.distancesOut ??= distancesTo(search, [...search.graph.exits, ...sink.outside], sink.origin, () => false);
    const distanceOf = ({ to }: Edge): number => this.distancesOut![to.index]!;
    const conflictsOf = ({ latch }: Edge): number => this.conflicts.get(latch!) ?? 0;
    return open.reduce((a, b) => ((conflictsOf(a) - conflictsOf(b) || distanceOf(b) - distanceOf(a)) < 0 ? b : a))
      .latch;
  }

  /**
   * How to go on when the player must get rid of keys: to give up if too few can be lost, or to aim for a lock where one
   * is, or to head for that lock. Undefined if none of these can be done yet.
   */
  private wasteKeys(key: number, open: readonly Edge[]): (() => State | undefined) | undefined {
    const { search, sink, aims } = this;
    const { inside, decided } = sink;
    const bound = (this.bound ??= new Sink(search, this.drop).newBound());
    const utmost = new Closure(search).run(sink.origin, {
      ...sink.utmost,
      opens: (latch) =>
        latch.spends === NO_RESOURCE || (decided.get(latch) ?? (aims.get(latch) !== false && bound.mayOpen(latch))),
    });
    const ahead = utmost.latches.filter(
      (latch) => latch.spends === key && !inside.isOpen(latch) && bound.mayOpen(latch),
    );
    const short = bound.unmatched(ahead, key, (item) => inside.hasUsed(item));
    const [aim] = [...aims].find(([lock, isOpen]) => isOpen && !inside.isOpen(lock)) ?? [];
    if (short.length < sink.keysLeft(key) || (aim && !utmost.isOpen(aim))) return () => undefined;
    if (!aim) return () => this.branch(aims, short.at(-1)!, [true, false]);

    const seen = new PositionSet(search);
    const edges = [...search.graph.entriesOf[aim.index]!];
    for (const edge of edges) {
      const { from, latch } = edge;
      if (open.includes(edge)) return () => this.decide(latch!, true);
      if (!utmost.reached.has(from) || (latch && !utmost.isOpen(latch))) continue;
      if (!seen.has(from) && !inside.reached.has(from)) edges.push(...from.edgesIn);
      seen.add(from);
    }
    return undefined;
  }

  private withNothingMore(): State | undefined {
    const { search, sink } = this;
    const { history, inside, floors } = sink;
    if (!sink.isOneZone()) return undefined;
    let loss: State | undefined;
    if (history) {
      const restrictions: Restrictions = {
        ...sink.restrictions,
        ceilings: new Map([...sink.lacking()].map((resource) => [resource, inside.counts[resource]!])),
      };
      const brought = new Map([...floors].map(([one, count]) => [one, Math.min(count, history.mostGained(one))]));
      for (const { spends } of inside.latches) if (spends !== NO_RESOURCE) brought.set(spends, -sink.keysLeft(spends));
      const arrival = history.findArrival(restrictions);
      this.wasUnreachable = !arrival;
      if (!arrival) return undefined;
      loss = playInto(search, arrival, sink);
      const laden = !loss && history.findArrival(restrictions, brought);
      if (laden) loss = playInto(search, laden, sink, brought);
    } else {
      loss = playInto(search, sink.origin, sink);
    }
    if (!loss) this.doubts++;
    return loss;
  }

  private withMoreBrought(): State | undefined {
    const { sink } = this;
    const { history, inside, floors } = sink;
    if (!history || this.isUnreachable() || !sink.isPossible()) return undefined;
    const more = [...sink.lacking()]
      .filter(
        (one) => history.mostGained(one) > 0 && inside.found[one]! + history.mostGained(one) > inside.counts[one]!,
      )
      .map((resource) => ({ resource, count: inside.counts[resource]! + 1, before: floors.get(resource) }));
    for (const { resource, count, before } of more) {
      floors.set(resource, count);
      const loss = this.runOnce();
      if (before === undefined) floors.delete(resource);
      else floors.set(resource, before);
      if (loss) return loss;
    }
    return undefined;
  }

  /** The same things can be brought in any order. */
  private runOnce(): State | undefined {
    const { decided, floors, openedBefore } = this.sink;
    const key = [
      ...[...decided].map(([choice, outcome]) => `${'pickup' in choice ? 'item' : 'lock'} ${choice.index} ${outcome}`),
      ...[...this.aims].map(([{ index }, outcome]) => `aim ${index} ${outcome}`),
      ...[...floors].map(([resource, count]) => `count ${resource} ${count}`),
      ...[...openedBefore].map(([{ index }, outcome]) => `door ${index} ${outcome}`),
    ]
      .sort()
      .join();
    this.search.budget.spend(STATE_COST + key.length);
    if (this.tried.has(key)) return undefined;
    this.tried.add(key);
    this.wasUnreachable = false;
    return this.run();
  }
}
