// The floor as places and transitions, each with a requirement and effects. A position is an area in one layer, so
// using a switch or a dangerous thing is a move like any other, and no edge that is open ever shuts.
import type { Area, AreaGraph, Way } from '../graph/area-graph';
import { blanks, zeros } from '../lists';
import { kindOf, stateAfterUse } from '../mechanics/things';
import { STATE_COST, type Budget } from './budget';
import { DONE, FAILED, Layer } from './layer';
import { ALWAYS, both, NEVER, type Requirement } from './requirement';
import { NO_SLOT, Resources, type Item, type Latch } from './resources';

/** An item that is not dangerous, as it is met at one position. */
export interface PlacedItem {
  readonly item: Item;
  readonly position: Position;
  readonly requires: Requirement;
}

export interface Position {
  readonly index: number;
  readonly area: Area;
  readonly layer: Layer;
  readonly items: PlacedItem[];
  readonly edgesOut: Edge[];
  readonly edgesIn: Edge[];
  /** What it takes to descend from here. */
  readonly goal: Requirement;
}

export interface Edge {
  readonly index: number;
  readonly from: Position;
  readonly to: Position;
  /** It goes along a way, or else uses an item. */
  readonly way: Way | undefined;
  readonly item: Item | undefined;
  readonly requires: Requirement;
  /** The door that must be open. One who takes the edge opens it, given `opening` and any key that it spends. */
  readonly latch: Latch | undefined;
  readonly opening: Requirement;
  /** Whoever has taken it can step straight back. */
  reversible: boolean;
  /** It uses up something dangerous, so that no way at all leads back. */
  readonly final: boolean;
}

export class PositionGraph {
  readonly resources: Resources;
  readonly positions: Position[] = [];
  readonly start: Position;
  /** Those with stairs. */
  readonly exits: Position[] = [];
  /** The edges that are not reversible. */
  readonly drops: Edge[] = [];
  /** By the item's index, and the latch's. */
  readonly placesOf: PlacedItem[][];
  readonly entriesOf: Edge[][];
  edgeCount = 0;
  private readonly layers = new Map<string, Layer>();
  private readonly positionsIn = new Map<Layer, (Position | undefined)[]>();

  /** It holds only what the start leads to. Throws `OutOfBudget` if that is too much. */
  constructor(
    readonly areas: AreaGraph,
    private readonly budget: Budget,
  ) {
    const resources = (this.resources = new Resources(areas));
    this.placesOf = resources.items.map(() => []);
    this.entriesOf = resources.latches.map(() => []);
    this.start = this.positionAt(areas.start, this.layerOf(zeros(resources.slotCount)));
    for (const position of this.positions) {
      for (const way of position.area.waysOut) this.addWay(position, way);
      for (const pickup of position.area.pickups) this.addItem(position, resources.itemOf[pickup]);
    }
    this.findDrops();
  }

  get layerCount(): number {
    return this.layers.size;
  }

  /** Undefined if no play leads there. */
  find(area: Area, values: readonly number[]): Position | undefined {
    const layer = this.layers.get(values.join());
    return layer && this.positionsIn.get(layer)![area.index];
  }

  private layerOf(values: readonly number[]): Layer {
    const key = values.join();
    let layer = this.layers.get(key);
    if (!layer) {
      this.budget.spend(
        STATE_COST + this.areas.nodes.length + this.resources.initial.length + this.resources.items.length,
      );
      this.layers.set(key, (layer = new Layer(this.resources, values)));
      this.positionsIn.set(layer, blanks(this.areas.nodes.length));
    }
    return layer;
  }

  private positionAt(area: Area, layer: Layer): Position {
    const known = this.positionsIn.get(layer)!;
    let position = known[area.index];
    if (!position) {
      this.budget.spend(STATE_COST + (STATE_COST / 5) * (area.waysOut.length + area.pickups.length));
      const goal = this.areas.exits.includes(area) ? layer.ofCondition(this.areas.playfield.goal) : NEVER;
      position = known[area.index] = {
        index: this.positions.length,
        area,
        layer,
        items: [],
        edgesOut: [],
        edgesIn: [],
        goal,
      };
      this.positions.push(position);
      if (goal !== NEVER) this.exits.push(position);
    }
    return position;
  }

  private addWay(from: Position, way: Way): void {
    let { layer } = from;
    let requires = layer.ofCondition(way.condition);
    let opened: Latch | undefined;
    let opening = ALWAYS;
    for (const obstacle of way.enters) {
      requires = both(requires, layer.ofEntry(obstacle));
      const latch = this.resources.latchOf[obstacle.index];
      if (!latch || layer.hasDone(latch) || requires === NEVER) continue;
      const first = this.areas.obstacles.opensFrom(way.port, obstacle) ? layer.ofOpening(obstacle) : NEVER;
      if (latch.slot === NO_SLOT) [opened, opening] = [latch, first];
      else if ((requires = both(requires, first)) !== NEVER) layer = this.layerOf(layer.values.with(latch.slot, DONE));
    }
    if (requires !== NEVER)
      this.addEdge(from, this.positionAt(way.to, layer), way, undefined, requires, opened, opening);
  }

  private addItem(position: Position, item: Item | undefined): void {
    const { area, layer } = position;
    const requires = item ? layer.ofItem(item) : NEVER;
    if (!item || requires === NEVER) return;
    if (item.slot === NO_SLOT) {
      const placed = { item, position, requires };
      position.items.push(placed);
      this.placesOf[item.index]!.push(placed);
      return;
    }
    for (const value of this.valuesAfter(item, layer.values[item.slot]!)) {
      const to = this.positionAt(area, this.layerOf(layer.values.with(item.slot, value)));
      if (to !== position) this.addEdge(position, to, undefined, item, requires, undefined, ALWAYS);
    }
  }

  private valuesAfter({ pickup, risky }: Item, now: number): number[] {
    if (kindOf(pickup).uses === 'once') return now !== 0 ? [] : risky ? [DONE, FAILED] : [DONE];
    const states = this.resources.statesOf(pickup.type);
    return [states.indexOf(stateAfterUse(pickup, states, states[now]!))];
  }

  private addEdge(
    from: Position,
    to: Position,
    way: Way | undefined,
    item: Item | undefined,
    requires: Requirement,
    latch: Latch | undefined,
    opening: Requirement,
  ): void {
    const final = to.layer !== from.layer && (!item || kindOf(item.pickup).uses === 'once');
    const edge = { index: this.edgeCount++, from, to, way, item, requires, latch, opening, reversible: false, final };
    from.edgesOut.push(edge);
    to.edgesIn.push(edge);
    if (latch) this.entriesOf[latch.index]!.push(edge);
  }

  private findDrops(): void {
    /** For each neighbour of the position at hand, the edges by which it leads back. */
    const returns = blanks<Edge[]>(this.positions.length);
    for (const position of this.positions) {
      const { edgesIn, edgesOut, area } = position;
      // A player is here only by meeting what every way in asks, and stands in a door only once it is open.
      const first = position === this.start ? undefined : edgesIn[0]!.requires;
      const met = edgesIn.every(({ requires }) => requires === first) ? first : undefined;
      for (const back of edgesIn) (returns[back.from.index] ??= []).push(back);
      for (const edge of edgesOut) {
        for (const { requires, latch } of returns[edge.to.index] ?? []) {
          const isOpen = !latch || latch === edge.latch || latch.obstacle === area.obstacle;
          edge.reversible ||= isOpen && (requires === ALWAYS || requires === met || requires === edge.requires);
        }
        if (!edge.reversible) this.drops.push(edge);
      }
      for (const back of edgesIn) returns[back.from.index] = undefined;
    }
  }
}

/** Whether the edge is that of failing a dangerous puzzle. */
export const fails = ({ item, to }: Edge): boolean => item?.risky === true && to.layer.values[item.slot] === FAILED;
