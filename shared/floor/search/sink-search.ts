// A player who has lost and plays on ends in a sink: a zone without a win, in which nothing more can be done. No edge
// ever shuts, so a sink is entered once, at the start or down a drop, and never left. This search decides what is open
// in it, and never in which order: a player who opens only those locks gets there, or runs dry sooner.
import { STATE_COST } from './budget';
import { Closure, type Assumptions } from './closure';
import { History, type Restrictions } from './history';
import { KeyBound } from './key-bound';
import { playInto } from './play-into';
import type { Edge } from './position-graph';
import { PositionSet } from './position-set';
import { addLacking, ALWAYS, NO_RESOURCE } from './requirement';
import type { Item, Latch } from './resources';
import type { Search } from './search';
import { State } from './state';

/** Past this many sinks that could be neither played into nor ruled out, the search gives up. */
const MOST_DOUBTS = 12;

export class SinkSearch {
  /** How many sinks it met that it could neither play into nor rule out. */
  doubts = 0;
  private readonly origin: State;
  private readonly history: History | undefined;
  private readonly inside: Closure;
  /** Whether each lock that has been decided is open, and each puzzle solved. */
  private readonly decided = new Map<Latch | Item, boolean>();
  /** What the player is supposed to have brought down the drop: counts, and doors that are open. */
  private readonly floors = new Map<number, number>();
  private readonly openedBefore: Latch[] = [];
  private readonly tried = new Set<string>();
  private bound: KeyBound | undefined;
  /** No play arrived at the last sink. The same may be true of all that share its earlier decisions. */
  private wasUnreachable = false;

  /** @param drop The sinks' entrance, or else they hold the start. */
  constructor(
    private readonly search: Search,
    private readonly drop?: Edge,
  ) {
    this.origin = State.at(search.graph, drop?.to);
    if (drop?.latch) this.origin.open(drop.latch);
    this.history = drop && new History(search, drop);
    this.inside = new Closure(search);
  }

  /** A play that ends lost, or undefined if it found none. */
  run(): State | undefined {
    if (this.doubts >= MOST_DOUBTS || !this.isPossible()) return undefined;
    const { inside, decided } = this;
    const locks = inside.shutEdges.filter((edge) => inside.allows(edge)).map(({ latch }) => latch!);
    const open = locks.filter((lock) => !decided.has(lock));
    const dry = new Set(locks.filter((lock) => decided.has(lock)).map(({ spends }) => spends));
    for (const key of dry) {
      const spare = this.keysLeft(key);
      if (spare <= 0) continue;
      const lock = open.length > 0 || this.hasOtherChoices() ? this.lockToWasteOn(key, spare, open) : null;
      if (lock === null) return undefined;
      if (lock) return this.branch(lock, true);
    }
    const puzzle = inside.unusedItems.find(({ item, requires }) => !decided.has(item) && inside.meets(requires))?.item;
    const choice = open[0] ?? puzzle;
    if (choice) return this.branch(choice, false);
    return this.withNothingMore([...dry]) ?? this.withMoreBrought();
  }

  private get assumed(): Assumptions {
    const { decided, floors, openedBefore } = this;
    return {
      opens: (latch) => latch.spends === NO_RESOURCE || decided.get(latch) === true,
      uses: (item) => !item.risky || decided.get(item) === true,
      stopsAt: this.leavesSink,
      floors,
      open: openedBefore,
    };
  }

  private get restrictions(): Restrictions {
    const isRefused = (choice: Latch | Item): boolean => this.decided.get(choice) === false;
    return { inside: this.inside.reached, staysShut: isRefused, staysUnused: isRefused };
  }

  /** Whether no sink with this entrance holds the edge. */
  private readonly leavesSink = ({ final, to }: Edge): boolean =>
    final ||
    to.goal === ALWAYS ||
    (this.drop !== undefined && (to === this.drop.from || to === this.search.graph.start));

  /** Works out what the sink holds at least, by the decisions so far. */
  private isPossible(): boolean {
    const { history, inside } = this;
    if (inside.run(this.origin, this.assumed).hasStopped || inside.wins) return false;
    if (!history) return true;
    return (
      history.mightArrive(this.restrictions) &&
      [...this.floors.keys()].every((resource) => history.mostGained(resource) > 0) &&
      this.openedBefore.every((latch) => history.utmost.isOpen(latch))
    );
  }

  private hasOtherChoices(): boolean {
    return this.history !== undefined || this.inside.unusedItems.length > 0;
  }

  private branch(choice: Latch | Item, first: boolean): State | undefined {
    const tryWith = (outcome: boolean): State | undefined => {
      this.decided.set(choice, outcome);
      const loss = this.run();
      this.decided.delete(choice);
      return loss;
    };
    return tryWith(first) ?? (this.isUnreachable() ? undefined : tryWith(!first));
  }

  private isUnreachable(): boolean {
    if (this.wasUnreachable && this.isPossible()) this.wasUnreachable = !this.history!.findArrival(this.restrictions);
    return this.wasUnreachable;
  }

  /** The fewest keys that a player can hold who has done all that is decided. */
  private keysLeft(key: number): number {
    const { inside, history } = this;
    const found = inside.items.filter((item) => item.gives.includes(key) && !history?.mayHaveUsed(item)).length;
    const spent = inside.latches.filter(({ spends }) => spends === key).length;
    return (history ? history.fewestKeys(key) : this.origin.counts[key]!) + found - spent;
  }

  /** One of `locks` that leads to where keys are lost. Null if too few can be, and undefined if none stands out. */
  private lockToWasteOn(key: number, spare: number, locks: readonly Latch[]): Latch | null | undefined {
    const { search, inside, decided } = this;
    if (!search.prunings.keyBound) return undefined;
    const bound = (this.bound ??= this.newBound());
    const utmost = new Closure(search).run(this.origin, {
      ...this.utmostAssumed(),
      opens: (latch) => latch.spends === NO_RESOURCE || (decided.get(latch) ?? bound.mayOpen(latch)),
    });
    const ahead = utmost.latches.filter(
      (latch) => latch.spends === key && !inside.isOpen(latch) && bound.mayOpen(latch),
    );
    const shortage = bound.shortageAmong(ahead, key, (item) => inside.hasUsed(item));
    if (shortage.most < spare) return null;

    const nearest = new PositionSet(search);
    const edges = shortage.locks.flatMap(({ index }) => search.graph.entriesOf[index]!);
    for (const { from, latch } of edges) {
      if (!utmost.reached.has(from) || (latch && !utmost.isOpen(latch))) continue;
      if (latch && inside.reached.has(from) && locks.includes(latch)) return latch;
      if (!nearest.has(from) && !inside.reached.has(from)) edges.push(...from.edgesIn);
      nearest.add(from);
    }
    return undefined;
  }

  /** With all that the player may have brought. */
  private utmostAssumed(): Assumptions {
    const utmost = this.history?.utmost;
    if (!utmost) return { avoids: this.leavesSink };
    const gained = [...utmost.found.keys()].filter((resource) => this.history!.mostGained(resource) > 0);
    const open = utmost.latches.filter(
      ({ spends, obstacle }) => spends === NO_RESOURCE || obstacle.heading || obstacle.once,
    );
    return { avoids: this.leavesSink, floors: new Map(gained.map((resource) => [resource, Infinity])), open };
  }

  /** It must hold whatever is decided, so it is made from what is known before any decision. */
  private newBound(): KeyBound {
    const fresh = new SinkSearch(this.search, this.drop);
    fresh.isPossible();
    const { history } = fresh;
    const { placesOf } = this.search.graph;
    return new KeyBound(this.search, {
      origin: this.origin,
      utmost: fresh.utmostAssumed(),
      leavesSink: this.leavesSink,
      isUntouched: ({ index }, { reached }) =>
        !history || placesOf[index]!.every(({ position }) => reached.has(position) || !history.onTheWay.has(position)),
    });
  }

  /** The counts and the doors that keep the sink as small as it is. */
  private lacking(): { resources: Set<number>; latches: Set<Latch> } {
    const { inside, decided } = this;
    const [resources, latches] = [new Set<number>(), new Set<Latch>()];
    for (const { requires, latch, opening } of inside.shutEdges) {
      if (latch && decided.get(latch) === false) continue;
      addLacking(requires, inside.counts, resources);
      if (!latch || inside.isOpen(latch)) continue;
      addLacking(opening, inside.counts, resources);
      if (inside.meets(requires)) latches.add(latch);
    }
    for (const { requires } of inside.unusedItems) addLacking(requires, inside.counts, resources);
    for (const exit of this.search.graph.exits)
      if (inside.reached.has(exit)) addLacking(exit.goal, inside.counts, resources);
    return { resources, latches };
  }

  private withNothingMore(dry: readonly number[]): State | undefined {
    const { history, inside, search, decided } = this;
    if (dry.some((key) => this.keysLeft(key) > 0)) return undefined;
    const isChosen = (choice: Latch | Item): boolean => decided.get(choice) === true;
    let loss: State | undefined;
    if (history) {
      const { resources, latches } = this.lacking();
      const restrictions: Restrictions = {
        ...this.restrictions,
        staysShut: (latch) => decided.get(latch) === false || latches.has(latch),
        ceilings: new Map([...resources].map((resource) => [resource, inside.counts[resource]!])),
      };
      const brought = new Map([...this.floors].map(([one, count]) => [one, Math.min(count, history.mostGained(one))]));
      for (const { spends } of inside.latches) if (spends !== NO_RESOURCE) brought.set(spends, -this.keysLeft(spends));
      const arrival = history.findArrival(restrictions);
      this.wasUnreachable = !arrival;
      if (!arrival) return undefined;
      loss = playInto(search, arrival, isChosen);
      const laden = !loss && history.findArrival(restrictions, brought);
      if (laden) loss = playInto(search, laden, isChosen, brought);
    } else {
      loss = playInto(search, this.origin, isChosen);
    }
    if (!loss) this.doubts++;
    return loss;
  }

  private withMoreBrought(): State | undefined {
    const { history, inside, floors, openedBefore } = this;
    if (!history || this.isUnreachable() || !this.isPossible()) return undefined;
    const { resources, latches } = this.lacking();
    const more = [...resources]
      .filter(
        (one) => history.mostGained(one) > 0 && inside.found[one]! + history.mostGained(one) > inside.counts[one]!,
      )
      .map((resource) => ({ resource, count: inside.counts[resource]! + 1, before: floors.get(resource) }));
    const doors = [...latches].filter((latch) => history.utmost.isOpen(latch));
    for (const { resource, count, before } of more) {
      floors.set(resource, count);
      const loss = this.runOnce();
      if (before === undefined) floors.delete(resource);
      else floors.set(resource, before);
      if (loss) return loss;
    }
    for (const latch of doors) {
      openedBefore.push(latch);
      const loss = this.runOnce();
      openedBefore.pop();
      if (loss) return loss;
    }
    return undefined;
  }

  /** The same things can be brought in any order. */
  private runOnce(): State | undefined {
    const choices = [...this.decided].map(
      ([choice, outcome]) => `${'pickup' in choice ? 'i' : 'l'}${choice.index}${outcome}`,
    );
    const key = [...choices, ...[...this.floors].map(String), ...this.openedBefore.map(({ index }) => String(index))]
      .sort()
      .join(' ');
    this.search.budget.spend(STATE_COST + key.length);
    if (this.tried.has(key)) return undefined;
    this.tried.add(key);
    this.wasUnreachable = false;
    return this.run();
  }
}
