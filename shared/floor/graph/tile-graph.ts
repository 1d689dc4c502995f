import { clausesOf } from '../mechanics/doors';
import type { DoorRule, FloorPlan, Heading } from '../floor-data';
import { blanks, zeros } from '../lists';
import type { Tile } from '../tile';
import { NO_PORT, SHUT, type Leg, type Place, type PlayGraph, type Tolls } from './play-graph';
import { oppositeStep, STEP_HEADINGS, TileGrid, WALL } from './tile-grid';
import { type Entry, INSIDE, TileSearch } from './tile-search';

/** Stands for every step whose heading makes no difference. */
const ANY_STEP = 4;

interface Port {
  region: number;
  next: number;
  heading: Heading | undefined;
  arrival: Tile;
}

/** The play graph of any floor, from its tiles alone. One-way doors and links become connections with one way out. */
export class TileGraph implements PlayGraph {
  readonly grid: TileGrid;
  twoWay = true;
  private readonly doors: readonly DoorRule[];
  /** For each region, 1 if the heading of a step into it or out of it matters. */
  private readonly minds: number[];
  private readonly ports: Port[] = [];
  private readonly firstPorts: (number | undefined)[];
  /** By `crossingKey`; `NO_PORT` where a one-way door forbids the step. */
  private readonly crossings = new Map<number, number>();
  /** By the cell that they lead from. */
  private readonly links = new Map<number, Entry[]>();
  private search: TileSearch | undefined;

  constructor(plan: FloorPlan) {
    const grid = (this.grid = new TileGrid(plan));
    this.doors = plan.doors;
    this.minds = zeros(grid.regionCount);
    plan.doors.forEach((door, region) => (this.minds[region] = Number(clausesOf(door).some(({ heading }) => heading))));
    this.firstPorts = blanks(grid.regionCount);
    for (const { x, y, width = 1, height = 1 } of plan.doors) {
      for (let row = y; row < y + height; row++) {
        for (let column = x; column < x + width; column++) this.joinAround(grid.cellAt(column, row));
      }
    }
    for (const { from, to } of plan.links ?? []) this.link(grid.cellAt(from.x, from.y), grid.cellAt(to.x, to.y));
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
    return this.ports[port]!.arrival;
  }

  headingInto(_: unknown, port: number): Heading | undefined {
    return this.ports[port]!.heading;
  }

  extendRoute(route: Tile[], { tiles = [] }: Leg): void {
    for (const tile of tiles) route.push(tile);
  }

  findLeg<Goal extends Place>(from: Place, goals: readonly Goal[], tolls?: Tolls): Leg<Goal> | undefined {
    const { grid, links } = this;
    const { regions, steps } = grid;
    const search = (this.search ??= new TileSearch(grid));
    const { queue } = search;
    const goalsByCell = new Map<number, Goal>();
    const goalRegions = zeros(grid.regionCount);
    for (const goal of goals.toReversed()) {
      goalsByCell.set(grid.cellOf(goal.tile), goal);
      goalRegions[goal.region] = 1;
    }

    /** The entries that have a toll to wait out, by the cost at which they are made. */
    const delayed = new Map<number, Entry[]>();
    const cross = (cost: number, cell: number, before: number, port: number): void => {
      if (search.hasReached(cell)) return;
      const toll = port === NO_PORT ? SHUT : port === INSIDE || !tolls ? 0 : tolls(port);
      if (toll === 0) search.enter(cell, before, port);
      else if (toll !== SHUT) delayed.set(cost + toll, [...(delayed.get(cost + toll) ?? []), [cell, before, port]]);
    };

    search.startAt(grid.cellOf(from.tile));
    for (let cost = 0, at = 0; at < search.length || delayed.size > 0; cost++) {
      for (const end = search.length; at < end; at++) {
        const cell = queue[at]!;
        const region = regions[cell]!;
        const goal = goalRegions[region] === 1 ? goalsByCell.get(cell) : undefined;
        if (goal) return this.legTo(goal, search);
        for (let step = 0; step < steps.length; step++) {
          const beside = cell + steps[step]!;
          if (search.hasReached(beside)) continue;
          const other = regions[beside]!;
          if (other === region) search.stepTo(beside, step);
          else if (other !== WALL)
            cross(cost, beside, cell, this.crossings.get(this.crossingKey(region, other, step))!);
        }
        if (links.size > 0) for (const entry of links.get(cell) ?? []) cross(cost, ...entry);
      }
      if (delayed.size === 0) continue;
      for (const entry of delayed.get(cost) ?? []) search.enter(...entry);
      delayed.delete(cost);
    }
    return undefined;
  }

  private legTo<Goal extends Place>(goal: Goal, search: TileSearch): Leg<Goal> {
    const { cells, ports } = search.wayTo(this.grid.cellOf(goal.tile));
    return { goal, ports, length: cells.length, tiles: cells.map((cell) => this.grid.tileOf(cell)) };
  }

  private crossingKey(from: number, to: number, step: number): number {
    const minds = this.minds[from] === 1 || this.minds[to] === 1;
    return (from * this.regionCount + to) * (ANY_STEP + 1) + (minds ? Math.min(step, ANY_STEP) : ANY_STEP);
  }

  private joinAround(cell: number): void {
    const { regions, steps } = this.grid;
    const region = regions[cell]!;
    steps.forEach((offset, step) => {
      const other = regions[cell + offset]!;
      const key = this.crossingKey(region, other, step);
      if (other === WALL || other === region || this.crossings.has(key)) return;
      const there = this.addPort(cell, cell + offset, STEP_HEADINGS[step], true);
      const back = this.addPort(cell + offset, cell, STEP_HEADINGS[oppositeStep(step)], true);
      this.crossings.set(key, there).set(this.crossingKey(other, region, oppositeStep(step)), back);
    });
  }

  private link(from: number, to: number): void {
    let port = INSIDE;
    if (this.grid.regions[from] !== this.grid.regions[to]) {
      port = this.addPort(from, to, undefined, true);
      this.addPort(to, from, undefined, false);
    }
    this.links.set(from, [...(this.links.get(from) ?? []), [to, from, port]]);
  }

  /** Gives `NO_PORT` if the player can never take it. */
  private addPort(from: number, to: number, heading: Heading | undefined, isWay: boolean): number {
    const { regions } = this.grid;
    const region = regions[from]!;
    const port = this.ports.length;
    this.ports.push({ region, next: this.firstPort(region), heading, arrival: this.grid.tileOf(to) });
    if (isWay && [region, regions[to]!].every((at) => (this.doors[at]?.oneWay ?? heading) === heading))
      return (this.firstPorts[region] = port);
    this.twoWay = false;
    return NO_PORT;
  }
}
