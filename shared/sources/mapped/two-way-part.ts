import type { Heading } from '../../floor/floor-data';
import { portsOf, regionBeyond, SHUT, type Door, type Leg, type PlayGraph } from '../../floor/graph/play-graph';
import type { Tile } from '../../floor/tile';

/** A graph without its drops: the ways, such as a one-way door or a chute, that the player cannot take back. */
export class TwoWayPart implements PlayGraph {
  readonly regionCount: number;
  readonly connectionCount: number;
  readonly twoWay = true;
  /** The ports that were left out. */
  readonly drops = new Set<number>();

  constructor(private readonly whole: PlayGraph) {
    this.regionCount = whole.regionCount;
    this.connectionCount = whole.connectionCount;
    if (whole.twoWay) return;
    const exits = Array.from({ length: whole.regionCount }, (_, region) => portsOf(whole, region));
    const neighbours = exits.map((ports) => new Set(ports.map((port) => regionBeyond(whole, port))));
    for (const port of exits.flat()) {
      if (!neighbours[regionBeyond(whole, port)]!.has(whole.regionAt(port))) this.drops.add(port);
    }
  }

  firstPort(region: number): number {
    return this.skipDrops(this.whole.firstPort(region));
  }

  nextPort(port: number): number {
    return this.skipDrops(this.whole.nextPort(port));
  }

  regionAt(port: number): number {
    return this.whole.regionAt(port);
  }

  arrivalBy(port: number): Tile {
    return this.whole.arrivalBy(port);
  }

  headingInto(door: Door, port: number): Heading | undefined {
    return this.whole.headingInto(door, port);
  }

  crossingAt: PlayGraph['crossingAt'] = (port) => this.whole.crossingAt?.(port);

  findLeg: PlayGraph['findLeg'] = (from, goals, tolls) =>
    this.whole.findLeg(from, goals, (port) => (this.drops.has(port) ? SHUT : (tolls?.(port) ?? 0)));

  extendRoute(route: Tile[], leg: Leg): void {
    this.whole.extendRoute(route, leg);
  }

  private skipDrops(port: number): number {
    while (this.drops.has(port)) port = this.whole.nextPort(port);
    return port;
  }
}
