// A player who has lost and plays on ends in a sink: a zone without a win, in which nothing more can be done. No edge
// ever shuts, so a sink is entered once, at the start or down a drop, and never left.
import { Closure, type Assumptions } from './closure';
import { History, type Restrictions } from './history';
import { KeyBound } from './key-bound';
import { KeySupply } from './key-supply';
import type { Edge, Position } from './position-graph';
import { PositionSet } from './position-set';
import { addLacking, ALWAYS, NO_RESOURCE } from './requirement';
import type { Item, Latch } from './resources';
import type { Search } from './search';
import { State } from './state';

/** A lock, which is opened or not, or a puzzle that can fail for good, which is solved or not. */
export type Choice = Latch | Item;

/** All the sinks with one entrance that agree with some decisions. Call `isPossible` after changing those. */
export class Sink {
  readonly origin: State;
  readonly history: History | undefined;
  /** What each of them holds at least. */
  readonly inside: Closure;
  readonly decided = new Map<Choice, boolean>();
  /** What the player is supposed to have brought down the drop, by resource. */
  readonly floors = new Map<number, number>();
  /** For doors that the player cannot open from inside: whether they were opened before the drop. */
  readonly openedBefore = new Map<Latch, boolean>();
  /** What the player has left behind for good. */
  readonly outside: Position[];
  /** The positions from which a way inside a sink might lead back to its entrance. */
  private returning: PositionSet | undefined;
  private readonly wayBack: PositionSet;
  private supply: KeySupply | undefined;
  /** By the key. */
  private readonly isPlentiful = new Map<number, boolean>();

  /** @param drop The entrance, or else the sinks hold the start. */
  constructor(
    private readonly search: Search,
    drop?: Edge,
  ) {
    this.origin = State.at(search.graph, drop?.to);
    if (drop?.latch) this.origin.open(drop.latch);
    this.history = drop && new History(search, drop);
    this.inside = new Closure(search);
    this.wayBack = new PositionSet(search);
    this.outside = drop ? [drop.from, search.graph.start] : [];
  }

  /** Works out `inside`, and the history that goes with it. */
  isPossible(): boolean {
    const { history, inside, search, decided, floors, openedBefore } = this;
    this.returning = undefined;
    if (search.graph.drops.length > 0) {
      const leads = (edge: Edge): boolean => !this.isLeftBy(edge) && (!edge.latch || decided.get(edge.latch) !== false);
      this.returning = this.wayBack.fillBackFrom(this.origin.position, leads);
    }
    inside.run(this.origin, {
      opens: (latch) =>
        latch.spends === NO_RESOURCE ||
        openedBefore.get(latch) === true ||
        (decided.get(latch) ?? this.cannotRunShort(latch)),
      uses: (item) => !item.risky || decided.get(item) === true,
      stopsAt: this.isLeftBy,
      floors,
      waives: (latch) => openedBefore.get(latch) === true,
    });
    if (inside.hasStopped || inside.wins) return false;
    if (!history) return true;
    return (
      history.mightArrive(this.restrictions) &&
      [...floors.keys()].every((resource) => history.mostGained(resource) > 0) &&
      [...openedBefore].every(([latch, wasOpened]) => !wasOpened || history.utmost.isOpen(latch))
    );
  }

  get restrictions(): Restrictions {
    const isRefused = (choice: Choice): boolean => this.decided.get(choice) === false;
    return {
      inside: this.inside.reached,
      staysShut: (latch) => isRefused(latch) || this.openedBefore.get(latch) === false,
      staysUnused: isRefused,
    };
  }

  /** The edges into the locks that a key would open. */
  get frontier(): Edge[] {
    return this.inside.shutEdges.filter((edge) => this.inside.allows(edge));
  }

  /** The fewest keys that a player can hold who has done all that is decided. */
  keysLeft(key: number): number {
    const { inside, history } = this;
    const keys = inside.items.filter(({ gives }) => gives.includes(key));
    const spent = inside.latches.filter(({ spends }) => spends === key).length;
    const balance = this.origin.counts[key]! + keys.length - spent;
    if (!history) return balance;
    // Either count only what is sure to lie there still, or all, less one for each other lock that it may have gone on.
    const untouched = keys.filter((item) => !history.mayHaveUsed(item)).length;
    const outside = history.locksOf(key).filter((lock) => !inside.isOpen(lock)).length;
    return Math.max(untouched - spent, balance - outside);
  }

  /** Whether all of `inside` leads back to the entrance. */
  isOneZone(): boolean {
    const { search, inside } = this;
    const leads = ({ from, requires, latch }: Edge): boolean =>
      inside.reached.has(from) && inside.meets(requires) && (!latch || inside.isOpen(latch));
    return new PositionSet(search).fillBackFrom(this.origin.position, leads).list.length === inside.reached.list.length;
  }

  /** A door at the frontier that the player cannot open, but may have opened before the drop. */
  get doorOpenedEarlier(): Latch | undefined {
    const { inside, history, openedBefore } = this;
    const isInQuestion = ({ latch, requires, opening }: Edge): boolean =>
      latch !== undefined &&
      !openedBefore.has(latch) &&
      !inside.isOpen(latch) &&
      inside.meets(requires) &&
      !inside.meets(opening) &&
      history!.utmost.isOpen(latch);
    return history && inside.shutEdges.find(isInQuestion)?.latch;
  }

  /** The resources for want of which `inside` is as small as it is. */
  lacking(): Set<number> {
    const { inside, decided } = this;
    const resources = new Set<number>();
    // An edge between two places inside counts too: it may be the way back.
    for (const { requires, latch, opening } of inside.reached.list.flatMap(({ edgesOut }) => edgesOut)) {
      if (latch && decided.get(latch) === false) continue;
      addLacking(requires, inside.counts, resources);
      if (latch && !inside.isOpen(latch)) addLacking(opening, inside.counts, resources);
    }
    for (const { requires } of inside.unusedItems) addLacking(requires, inside.counts, resources);
    for (const exit of this.search.graph.exits)
      if (inside.reached.has(exit)) addLacking(exit.goal, inside.counts, resources);
    return resources;
  }

  /** For a closure that holds each of these sinks: with all that the player may have brought. */
  get utmost(): Assumptions {
    const { history, search, isLeftBy: avoids } = this;
    if (!history) return { avoids };
    const gained = [...history.utmost.found.keys()].filter((resource) => history.mostGained(resource) > 0);
    // With one layer, whoever opened a door of the sink had entered the sink.
    const opened = new Set(search.graph.layerCount > 1 ? history.utmost.latches : []);
    return {
      avoids,
      floors: new Map(gained.map((resource) => [resource, Infinity])),
      waives: (latch) => opened.has(latch),
    };
  }

  /** Nothing must have been decided yet. */
  newBound(): KeyBound {
    const { history, search } = this;
    this.isPossible();
    const visited = new Set(history?.onTheWay.list);
    return new KeyBound(search, {
      origin: this.origin,
      utmost: this.utmost,
      leavesSink: this.isLeftBy,
      isUntouched: ({ index }, { reached }) =>
        search.graph.placesOf[index]!.every(({ position }) => reached.has(position) || !visited.has(position)),
    });
  }

  /** A lock whose key cannot run short is open in every sink, and needs no decision. */
  private cannotRunShort({ spends, obstacle }: Latch): boolean {
    const { search, history, origin, isPlentiful } = this;
    // In another layer, the player may have fetched the keys already.
    if (!search.prunings.keyBound || (history && search.graph.layerCount > 1)) return false;
    if (!isPlentiful.has(spends)) {
      search.budget.spend(10 * search.graph.areas.nodes.length);
      this.supply ??= new KeySupply(search.graph.areas, origin.position.area);
      isPlentiful.set(spends, this.supply.suffices(obstacle.spends!, history ? 0 : origin.counts[spends]!));
    }
    return isPlentiful.get(spends)!;
  }

  /** Whether no sink with this entrance holds the edge. */
  private readonly isLeftBy = ({ final, to }: Edge): boolean =>
    final || to.goal === ALWAYS || this.outside.includes(to) || this.returning?.has(to) === false;
}
