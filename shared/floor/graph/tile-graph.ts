import { allOf } from '../condition';
import type { DoorRule, FloorPlan, Heading } from '../floor-data';
import { blanks, mapped, wholes } from '../lists';
import { clausesOf } from '../mechanics/doors';
import { directionsOn } from '../rules/directions';
import { Lookup } from '../rules/lookup';
import { linkTransition, stepTransitions, type Transition } from '../rules/transitions';
import { pointOf, type Tile } from '../tile';
import {
  NO_PORT,
  SHUT,
  type Crossing,
  type Door,
  type Leg,
  type Place,
  type PlayGraph,
  type Tolls,
} from './play-graph';
import { SideBranches } from './side-branches';
import { oppositeStep, STEP_HEADINGS, TileGrid, WALL } from './tile-grid';
import { TileSearch } from './tile-search';

/** Stands for every step whose heading makes no difference. */
const ANY_STEP = 4;

/** Of more goals one is near, and to find the branches that hold none costs more than to search them. */
const FEW_GOALS = 64;

interface Port {
  region: number;
  next: number;
  heading: Heading | undefined;
  /** The cell that it leads to. */
  arrival: number;
  crossing: Crossing | undefined;
  /** The cell of the pit that it falls through. */
  pit: number | undefined;
}

/** A step of which nothing is asked but what a door beyond asks of everyone. */
const PLAIN = [undefined];

// What can matter of a step.
const NOTHING = 0;
const HEADING = 1;
const ALL = 2;

/** A heading that is asked only at the first opening is the obstacle's affair, and shuts no port. */
function whatMattersAt(door: DoorRule): number {
  let matters = NOTHING;
  for (const { heading, once } of clausesOf(door)) if (heading) matters = Math.max(matters, once ? HEADING : ALL);
  return matters;
}

/** The play graph of any floor, from its tiles alone. What cannot be taken back is a connection with one way out. */
export class TileGraph implements PlayGraph {
  twoWay = true;
  /** For each region, how much can matter of a step into it or out of it. */
  private readonly matters: number[];
  private readonly ports: Port[] = [];
  private readonly firstPorts: (number | undefined)[];
  /** The ports that a step between two regions can take, by `stepKey`. */
  private readonly portsByStep = new Map<number, number[]>();
  /** By the cell that they lead from. */
  private readonly links = new Map<number, number[]>();
  /** The cells at which a search must ask where each step leads. */
  private readonly edges: number[] = [];
  private ownLookup: Lookup | undefined;
  private search: TileSearch | undefined;
  private branches: SideBranches | undefined;

  /** @param grid That of a floor with the same ground and links, and doors on the same tiles. */
  constructor(
    private readonly plan: FloorPlan,
    readonly grid = new TileGrid(plan),
  ) {
    const { regions } = grid;
    const cellOf = ({ x, y }: { x: number; y: number }): number => grid.cellAt(x, y);
    this.firstPorts = blanks(grid.regionCount);
    this.matters = wholes(grid.regionCount, plan.terrainRules ? ALL : NOTHING);
    const pits = (plan.links ?? []).flatMap(({ from, forced }) => (forced ? cellOf(from) : []));
    for (const region of grid.passages) this.matters[region] = ALL;
    for (const cell of pits) this.matters[regions[cell]!] = ALL;
    plan.doors.forEach((door, region) => (this.matters[region] ||= whatMattersAt(door)));

    for (const { x, y, width = 1, height = 1 } of plan.doors) {
      for (let row = y; row < y + height; row++) {
        for (let column = x; column < x + width; column++) this.joinAround(grid.cellAt(column, row));
      }
    }
    for (const cell of pits) this.joinAround(cell);
    if (plan.terrainRules || grid.blocked) {
      for (let cell = 0; cell < regions.length; cell++) if (regions[cell] !== WALL) this.joinAround(cell);
    }
    for (const link of plan.links ?? []) {
      const from = cellOf(link.from);
      const port = this.addOneWay(from, cellOf(link.to), undefined, linkTransition(plan, link, this.lookup));
      this.edges.push(from);
      this.links.set(from, [...(this.links.get(from) ?? []), ...port]);
    }
  }

  get regionCount(): number {
    return this.grid.regionCount;
  }

  get connectionCount(): number {
    return this.ports.length / 2;
  }

  firstPort(region: number): number {
    return this.firstPorts[region] ?? NO_PORT;
  }

  nextPort(port: number): number {
    return this.ports[port]!.next;
  }

  regionAt(port: number): number {
    return this.ports[port]!.region;
  }

  arrivalBy(port: number): Tile {
    return this.grid.tileOf(this.ports[port]!.arrival);
  }

  headingInto(door: Pick<Door, 'region'> | undefined, port: number): Heading | undefined {
    const { heading, pit, arrival } = this.ports[port]!;
    const isLanding = pit !== undefined && door?.region === this.doorRegionAt(arrival);
    return isLanding ? undefined : heading;
  }

  crossingAt(port: number): Crossing | undefined {
    return this.ports[port]!.crossing;
  }

  isPassage(region: number): boolean {
    return this.grid.passages.has(region);
  }

  extendRoute(route: Tile[], { tiles = [] }: Leg): void {
    for (const tile of tiles) route.push(tile);
  }

  findLeg<Goal extends Place>(from: Place, goals: readonly Goal[], tolls?: Tolls): Leg<Goal> | undefined {
    const { grid, links, ports } = this;
    const { regions, steps } = grid;
    const search = (this.search ??= new TileSearch(grid, this.edges));
    const branches = this.twoWay && goals.length <= FEW_GOALS ? (this.branches ??= this.findBranches(from)) : undefined;
    branches?.startWalk(from, goals);

    const cross = (from: number, port: number, cell: number): void => {
      const toll = search.hasReached(cell) || branches?.isOffTheWay(regions[cell]!) ? SHUT : (tolls?.(port) ?? 0);
      if (toll !== SHUT) search.enter(cell, from, port, toll);
    };
    const leave = (cell: number, step: number): void => {
      const next = cell + steps[step]!;
      // Only a pit leads further than the next cell.
      if (links.size === 0 && search.hasReached(next)) return;
      for (const port of this.portsByStep.get(this.stepKey(regions[cell]!, regions[next]!, step))!)
        cross(cell, port, ports[port]!.pit === undefined ? next : ports[port]!.arrival);
    };
    const followLinks = (cell: number): void => {
      for (const port of links.get(cell) ?? []) cross(cell, port, ports[port]!.arrival);
    };

    const goalCells = mapped(goals, ({ tile }) => grid.cellOf(tile));
    search.startAt(grid.cellOf(from.tile), goalCells);
    const found = search.spread(leave, links.size > 0 ? followLinks : undefined);
    return found === undefined ? undefined : this.legTo(goals[goalCells.indexOf(found)]!, search);
  }

  /** Not that of `lookupOf`, whose table would keep each floor of a sweep until a full collection. */
  private get lookup(): Lookup {
    return (this.ownLookup ??= new Lookup(this.plan));
  }

  private findBranches({ region: root }: Place): SideBranches {
    return new SideBranches(this, root, (region) => {
      const door = this.plan.doors[region];
      return door !== undefined && door.width === undefined && door.height === undefined;
    });
  }

  private legTo<Goal extends Place>(goal: Goal, search: TileSearch): Leg<Goal> {
    const { cells, ports } = search.wayTo(this.grid.cellOf(goal.tile), (port) => this.ports[port]!.pit);
    return { goal, ports, length: cells.length, tiles: cells.map((cell) => this.grid.tileOf(cell)) };
  }

  private doorRegionAt(cell: number): number | undefined {
    const door = this.lookup.doorAt(pointOf(this.grid.tileOf(cell)));
    return door && this.grid.regionAt(door.x, door.y);
  }

  private stepKey(from: number, to: number, step: number): number {
    const isSpecial = this.matters[from] !== NOTHING || this.matters[to] !== NOTHING;
    return (from * this.regionCount + to) * (ANY_STEP + 1) + (isSpecial ? Math.min(step, ANY_STEP) : ANY_STEP);
  }

  private joinAround(cell: number): void {
    const { regions, steps, blocked } = this.grid;
    if (blocked?.[cell]) this.edges.push(cell);
    for (let step = 0; step < steps.length; step++) {
      const other = regions[cell + steps[step]!]!;
      if (other === WALL || other === regions[cell]) continue;
      this.edges.push(cell, cell + steps[step]!);
      if (!this.portsByStep.has(this.stepKey(regions[cell]!, other, step))) this.join(cell, step);
    }
  }

  /** Adds the ports of a step and of the step back, as one connection where each has just one. */
  private join(cell: number, step: number): void {
    const [next, back] = [cell + this.grid.steps[step]!, oppositeStep(step)];
    const there = this.transitionsOf(cell, next, step);
    const home = this.transitionsOf(next, cell, back);
    const isPair = there !== undefined && home !== undefined && !there[0]?.link && !home[0]?.link;
    if (there) this.addStep(cell, next, step, there, isPair);
    if (home) this.addStep(next, cell, back, home, isPair);
  }

  /** Undefined for a step that is blocked, or whose like has its ports already. */
  private transitionsOf(from: number, to: number, step: number): readonly (Transition | undefined)[] | undefined {
    const { plan, grid, matters } = this;
    const [region, other] = [grid.regions[from]!, grid.regions[to]!];
    if (grid.isBlocked(from, step) || this.portsByStep.has(this.stepKey(region, other, step))) return undefined;
    if (matters[region] !== ALL && matters[other] !== ALL) return PLAIN;
    return stepTransitions(plan, pointOf(grid.tileOf(from)), directionsOn(plan)[step]!, this.lookup);
  }

  private addStep(
    from: number,
    to: number,
    step: number,
    all: readonly (Transition | undefined)[],
    isPair: boolean,
  ): void {
    const heading = STEP_HEADINGS[step];
    const ports = isPair
      ? this.addPort(from, to, heading, all[0])
      : all.flatMap((one) => this.addOneWay(from, to, heading, one));
    this.portsByStep.set(this.stepKey(this.grid.regions[from]!, this.grid.regions[to]!, step), ports);
  }

  private addOneWay(from: number, to: number, heading: Heading | undefined, transition?: Transition): number[] {
    const { regions } = this.grid;
    const port = this.addPort(from, to, heading, transition);
    const { arrival } = this.ports.at(-1)!;
    this.ports.push({
      region: regions[arrival]!,
      next: NO_PORT,
      heading,
      arrival: from,
      crossing: undefined,
      pit: undefined,
    });
    // A pit changes which steps can be taken, even where it leads to no other region.
    if (regions[arrival] !== regions[from] || arrival !== to) this.twoWay = false;
    return port;
  }

  /** Gives the port, unless no player can ever take it. */
  private addPort(from: number, to: number, heading: Heading | undefined, transition?: Transition): number[] {
    const { grid, ports } = this;
    const region = grid.regions[from]!;
    const arrival = transition ? grid.cellAt(transition.to.x, transition.to.y) : to;
    const crossing = transition && {
      condition: allOf([
        transition.when,
        ...transition.demands.map(({ door, condition }) => (door ? undefined : condition)),
      ]),
      doors: transition.enters.map(({ x, y }) => grid.regionAt(x, y)),
      link: transition.link,
    };
    const port = ports.length;
    ports.push({
      region,
      next: this.firstPort(region),
      heading,
      arrival,
      crossing,
      pit: arrival === to ? undefined : to,
    });
    if (transition?.demands.some(({ once, isRefused }) => isRefused && !once)) {
      this.twoWay = false;
      return [];
    }
    if (grid.regions[arrival] !== region || crossing?.doors.length) this.firstPorts[region] = port;
    return [port];
  }
}
