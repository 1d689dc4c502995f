import type { Heading } from '../../floor/floor-data';
import {
  connectionOf,
  fromPort,
  oppositePort,
  type Door,
  type Leg,
  type Place,
  type PlayGraph,
  type Tolls,
} from '../../floor/graph/play-graph';
import { EAST, SOUTH, type Tile } from '../../floor/tile';
import { findLeg, type TieBreak } from './find-leg';
import type { RoomGraph } from './room-graph';

/** The generator's own play graph, in which room n is region n. It needs no tiles, which makes a sweep fast. */
export class RoomPlayGraph implements PlayGraph {
  readonly regionCount: number;
  readonly connectionCount: number;
  readonly twoWay = true;

  constructor(
    private readonly rooms: RoomGraph,
    private readonly tieBreak?: TieBreak,
  ) {
    this.regionCount = rooms.roomCount;
    this.connectionCount = rooms.connectionCount;
  }

  firstPort(region: number): number {
    return this.rooms.firstPort(region);
  }

  nextPort(port: number): number {
    return this.rooms.nextPort(port);
  }

  regionAt(port: number): number {
    return this.rooms.roomAt(port);
  }

  arrivalBy(port: number): Tile {
    return this.rooms.threshold(oppositePort(port));
  }

  headingInto({ tile }: Pick<Door, 'tile'>, port: number): Heading {
    const path = [this.rooms.threshold(port), ...this.corridorFrom(port)];
    const step = tile - path[path.indexOf(tile) - 1]!;
    return step === EAST ? 'e' : step === -EAST ? 'w' : step === SOUTH ? 's' : 'n';
  }

  findLeg<Goal extends Place>(from: Place, goals: readonly Goal[], tolls?: Tolls): Leg<Goal> | undefined {
    return findLeg(this.rooms, from, goals, tolls, this.tieBreak);
  }

  extendRoute(route: Tile[], { goal, ports }: Leg): void {
    for (const port of ports) {
      this.rooms.extendWithin(this.regionAt(port), route, this.rooms.threshold(port));
      for (const tile of this.corridorFrom(port)) route.push(tile);
      route.push(this.arrivalBy(port));
    }
    this.rooms.extendWithin(goal.region, route, goal.tile);
  }

  private corridorFrom(port: number): Tile[] {
    const corridor = this.rooms.corridorPath(connectionOf(port));
    return port === fromPort(connectionOf(port)) ? corridor : corridor.reverse();
  }
}
