// What a player may have done before coming down a drop into a sink, of which no position was entered until then.
import { Closure, type Assumptions } from './closure';
import { findPlay } from './find-play';
import type { Edge } from './position-graph';
import { PositionSet } from './position-set';
import type { Item, Latch } from './resources';
import type { Search } from './search';
import { State } from './state';

/** What is known of the sink, and so of the play before it. */
export interface Restrictions {
  inside: PositionSet;
  staysShut: (latch: Latch) => boolean;
  staysUnused: (item: Item) => boolean;
  /** By resource. */
  ceilings?: ReadonlyMap<number, number>;
}

export class History {
  /** The most that can have been reached, found and opened. */
  readonly utmost: Closure;
  /** The part of that from which the drop can still be come to. */
  readonly onTheWay: PositionSet;
  private readonly start: State;

  constructor(
    private readonly search: Search,
    readonly drop: Edge,
  ) {
    this.utmost = new Closure(search);
    this.onTheWay = new PositionSet(search);
    this.start = State.at(search.graph);
  }

  /** Works out `utmost` and `onTheWay`. False if even a player with endless keys could not come down the drop. */
  mightArrive(restrictions: Restrictions): boolean {
    const { drop, utmost, onTheWay } = this;
    const { ceilings, staysUnused } = restrictions;
    const assumed: Assumptions = { avoids: avoiderOf(restrictions), uses: (item) => !staysUnused(item), ceilings };
    if (!utmost.run(this.start, assumed).reached.has(drop.from) || !utmost.allows(drop)) return false;
    onTheWay.fillBackFrom(
      drop.from,
      (edge) => utmost.reached.has(edge.from) && utmost.allows(edge) && !assumed.avoids!(edge),
    );
    return true;
  }

  /** Whether the item may have been used already. */
  mayHaveUsed(item: Item): boolean {
    return this.search.graph.placesOf[item.index]!.some(({ position }) => this.onTheWay.has(position));
  }

  /** How many more of the resource the player may have than at the start. */
  mostGained(resource: number): number {
    return this.utmost.found[resource]! - this.start.counts[resource]!;
  }

  /** The locks that may have been opened with the key. */
  locksOf(key: number): Latch[] {
    const { entriesOf } = this.search.graph;
    return this.utmost.latches.filter(
      ({ index, spends }) => spends === key && entriesOf[index]!.some(({ to }) => this.onTheWay.has(to)),
    );
  }

  /** A play down the drop that ends with at least the `wanted` counts, or undefined if there is none. */
  findArrival(restrictions: Restrictions, wanted: ReadonlyMap<number, number> = new Map()): State | undefined {
    const { drop, search } = this;
    const { ceilings, staysUnused } = restrictions;
    const isAtCeiling = (resource: number, counts: readonly number[]): boolean =>
      counts[resource]! >= (ceilings?.get(resource) ?? Infinity);
    const avoids = avoiderOf(restrictions);
    return findPlay(search, this.start, {
      targets: [drop.to],
      isMet: (_, counts) => [...wanted].every(([resource, count]) => counts[resource]! >= count),
      // With several gifts, which things to leave is a choice. Taking too many can only make an arrival seem possible.
      uses: (item, state) =>
        !staysUnused(item) &&
        !item.gives.some((resource) =>
          isAtCeiling(resource, (item.gives.length === 1 && state ? state : this.start).counts),
        ),
      avoids: (edge) => edge !== drop && avoids(edge),
    });
  }
}

const avoiderOf =
  ({ inside, staysShut }: Restrictions) =>
  ({ to, latch }: Edge): boolean =>
    inside.has(to) || (latch !== undefined && staysShut(latch));
