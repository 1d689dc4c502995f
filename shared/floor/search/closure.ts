import { zeros } from '../lists';
import type { Edge, PlacedItem, Position } from './position-graph';
import { PositionSet } from './position-set';
import { ALWAYS, isMet, type Requirement } from './requirement';
import type { Item, Latch } from './resources';
import type { Search } from './search';
import type { State } from './state';

export interface Assumptions {
  /** Whether a latch is opened once all that it asks, a spent key aside, is met. By default each is. */
  opens?: (latch: Latch) => boolean;
  uses?: (item: Item) => boolean;
  avoids?: (edge: Edge) => boolean;
  /** True of an edge whose taking settles the question, so that the closure need not be finished. */
  stopsAt?: (edge: Edge) => boolean;
  /** True of a latch that opens from any side, and whatever its first opening asks. */
  waives?: (latch: Latch) => boolean;
  /** By resource: counts that the player has without finding them, and counts that are never passed. */
  floors?: ReadonlyMap<number, number>;
  ceilings?: ReadonlyMap<number, number>;
}

/** All that a player comes to who pays for no lock and can be everywhere at once. It is run again and again. */
export class Closure {
  readonly reached: PositionSet;
  /** Of each resource: what the origin had and what was found, and that within the floors and ceilings. */
  found: number[] = [];
  counts: number[] = [];
  /** In the order in which they were used, and opened. */
  readonly items: Item[] = [];
  readonly latches: Latch[] = [];
  /** What could not be taken or used. */
  shutEdges: Edge[] = [];
  unusedItems: PlacedItem[] = [];
  hasStopped = false;
  private readonly itemMarks: number[];
  private readonly latchMarks: number[];
  private mark = 0;
  private origin!: State;
  private assumed: Assumptions = {};

  constructor(private readonly search: Search) {
    this.reached = new PositionSet(search);
    this.itemMarks = zeros(search.graph.resources.items.length);
    this.latchMarks = zeros(search.graph.resources.latches.length);
  }

  /** @param seeds Positions to set out from besides the origin's. */
  run(origin: State, assumed: Assumptions, seeds: readonly Position[] = []): this {
    const { reached, items, latches } = this;
    this.restart(origin, assumed);
    for (const position of [origin.position, ...seeds]) reached.add(position);
    let work = origin.counts.length;
    for (let at = 0, gains = 0; ;) {
      for (; at < reached.list.length && !this.hasStopped; at++) {
        const position = reached.list[at]!;
        work += position.edgesOut.length + position.items.length;
        for (const placed of position.items) this.tryItem(placed);
        for (const edge of position.edgesOut) this.tryEdge(edge);
      }
      if (this.hasStopped || gains === items.length + latches.length) break;
      gains = items.length + latches.length;
      const { shutEdges, unusedItems } = this;
      [this.shutEdges, this.unusedItems] = [[], []];
      work += shutEdges.length + unusedItems.length;
      for (const placed of unusedItems) this.tryItem(placed);
      for (const edge of shutEdges) this.tryEdge(edge);
    }
    this.search.budget.spend(work);
    return this;
  }

  meets(requirement: Requirement): boolean {
    return requirement === ALWAYS || isMet(requirement, this.counts);
  }

  hasUsed(item: Item): boolean {
    return this.itemMarks[item.index] === this.mark;
  }

  isOpen(latch: Latch): boolean {
    return this.latchMarks[latch.index] === this.mark || this.origin.hasOpened(latch);
  }

  /** Whether nothing but the assumptions could keep a player who stands before the edge from taking it. */
  allows({ requires, latch, opening }: Edge): boolean {
    return (
      this.meets(requires) &&
      (!latch || this.isOpen(latch) || this.meets(opening) || this.assumed.waives?.(latch) === true)
    );
  }

  get wins(): boolean {
    return this.search.graph.exits.some((exit) => this.reached.has(exit) && this.meets(exit.goal));
  }

  private restart(origin: State, assumed: Assumptions): void {
    this.origin = origin;
    this.assumed = assumed;
    this.mark++;
    this.hasStopped = false;
    this.reached.clear();
    this.items.length = this.latches.length = 0;
    [this.shutEdges, this.unusedItems] = [[], []];
    this.found = origin.counts.slice();
    this.counts = origin.counts.slice();
    for (const [resource, floor] of assumed.floors ?? [])
      this.counts[resource] = Math.max(floor, this.found[resource]!);
  }

  private tryItem(placed: PlacedItem): void {
    const { item } = placed;
    if (this.hasUsed(item) || this.origin.isDoneWith(item)) return;
    if (!this.meets(placed.requires) || this.assumed.uses?.(item) === false) return void this.unusedItems.push(placed);
    this.itemMarks[item.index] = this.mark;
    this.items.push(item);
    for (const resource of item.gives) {
      const count = Math.min(++this.found[resource]!, this.assumed.ceilings?.get(resource) ?? Infinity);
      if (count > this.counts[resource]!) this.counts[resource] = count;
    }
  }

  private tryEdge(edge: Edge): void {
    const { latch, to } = edge;
    const isShut = latch !== undefined && !this.isOpen(latch);
    if ((!isShut && this.reached.has(to)) || this.assumed.avoids?.(edge)) return;
    if (!this.allows(edge) || (isShut && this.assumed.opens?.(latch) === false)) return void this.shutEdges.push(edge);
    if (isShut) {
      this.latchMarks[latch.index] = this.mark;
      this.latches.push(latch);
    }
    this.reached.add(to);
    if (this.assumed.stopsAt?.(edge)) this.hasStopped = true;
  }
}
