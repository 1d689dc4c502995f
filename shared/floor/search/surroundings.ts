import type { Edge, PlacedItem, Position } from './position-graph';
import { PositionSet } from './position-set';
import type { Item } from './resources';
import type { Search } from './search';
import type { State } from './state';

/** What a player does as soon as it can be done without leaving the zone. */
export interface Habits {
  uses: (item: Item, state: State) => boolean;
  opens: (edge: Edge, state: State) => boolean;
}

/** Where the player of one state after another can walk. */
export class Surroundings {
  /** All that can be walked to with nothing opened or picked up. After `locate`, that is true of dangerous things too. */
  readonly ahead: PositionSet;
  /** The part of that from which the player can also walk back. */
  readonly zone: PositionSet;

  /** @param avoids True of an edge that the player never takes. */
  constructor(
    private readonly search: Search,
    private readonly avoids?: (edge: Edge) => boolean,
  ) {
    this.ahead = new PositionSet(search);
    this.zone = search.graph.drops.length === 0 ? this.ahead : new PositionSet(search);
  }

  lookAhead(state: State, takesFinal = true): PositionSet {
    const { ahead, avoids } = this;
    let work = 0;
    ahead.clear();
    ahead.add(state.position);
    for (const { edgesOut } of ahead.list) {
      work += edgesOut.length;
      for (const edge of edgesOut)
        if (!ahead.has(edge.to) && (takesFinal || !edge.final) && state.canPass(edge) && !avoids?.(edge))
          ahead.add(edge.to);
    }
    // A look at what lies there nearly always follows.
    this.search.budget.spend(2 * work);
    return ahead;
  }

  locate(state: State): void {
    const { zone, avoids } = this;
    const ahead = this.lookAhead(state, false);
    if (zone !== ahead)
      zone.fillBackFrom(state.position, (edge) => ahead.has(edge.from) && state.canPass(edge) && !avoids?.(edge));
  }

  /** Locates the player, who then follows the habits until nothing more comes of them. */
  settle(state: State, habits: Habits): void {
    const { zone, avoids } = this;
    for (let changed = true; changed;) {
      changed = false;
      this.locate(state);
      for (const { items, edgesOut } of zone.list) {
        for (const placed of items) {
          if (!state.canUse(placed) || !habits.uses(placed.item, state)) continue;
          state.apply({ kind: 'use', placed });
          changed = true;
        }
        for (const edge of edgesOut) {
          if (!edge.reversible || zone.has(edge.to) || avoids?.(edge)) continue;
          if (state.canOpen(edge) && habits.opens(edge, state)) state.take(edge);
          else if (!changed || !state.canPass(edge)) continue;
          zone.add(edge.to);
          changed = true;
        }
      }
    }
  }

  /** The edges by which the located player can open a door or leave the zone, less those that come to the same. */
  waysOn(state: State): Edge[] {
    const { zone, avoids } = this;
    const edges: Edge[] = [];
    const outcomes = new Set<unknown>();
    for (const { edgesOut } of zone.list) {
      for (const edge of edgesOut) {
        const opens = state.canOpen(edge);
        if ((!opens && (zone.has(edge.to) || !state.canPass(edge))) || avoids?.(edge)) continue;
        const outcome = !opens ? edge.to : edge.reversible ? edge.latch : edge;
        if (!outcomes.has(outcome)) edges.push(edge);
        outcomes.add(outcome);
      }
    }
    return edges;
  }

  /** What the located player could use without leaving the zone, each once. */
  usable(state: State): PlacedItem[] {
    const found = new Map<Item, PlacedItem>();
    for (const { items } of this.zone.list)
      for (const placed of items) if (state.canUse(placed) && !found.has(placed.item)) found.set(placed.item, placed);
    return [...found.values()];
  }

  /** Stands for the whole zone. */
  get anchor(): Position {
    let first = this.zone.list[0]!;
    for (const position of this.zone.list) if (position.index < first.index) first = position;
    return first;
  }
}
