import type { Heading, Point } from '../../floor/floor-data';
import { DrawnRoom, posesOf, type Order } from '../drawn/drawn-room';
import type { Stream } from '../../random/streams';
import { tileAt } from '../../floor/tile';
import { roomOf, type Excavation, type Room } from './excavation';

/** For each side of a room, the heading from beyond that side back to the room. */
const FACING: readonly Heading[] = ['w', 'n', 'e', 's'];

/** The ground beyond one wall of a room. `along` is a row or a column of the map, and `depth` counts from the wall. */
export class Frontage {
  private readonly level: boolean;
  private readonly outward: number;
  /** The row or column just beyond the wall. */
  private readonly near: number;
  readonly first: number;
  readonly last: number;

  /** @param side East, south, west or north. */
  constructor(
    private readonly map: Excavation,
    private readonly host: Room,
    private readonly side: number,
  ) {
    const { left, top, right, bottom } = host;
    this.level = side % 2 === 0;
    this.outward = side < 2 ? 1 : -1;
    this.near = side === 0 ? right + 2 : side === 1 ? bottom + 2 : side === 2 ? left - 2 : top - 2;
    this.first = this.level ? top : left;
    this.last = this.level ? bottom : right;
  }

  /** Whether a floor could cover this stretch of the wall, from one depth to another. */
  isFree(first: number, last: number, fromDepth: number, toDepth: number): boolean {
    const low = this.outward > 0 ? this.near + fromDepth - 1 : this.near - toDepth + 1;
    const high = low + toDepth - fromDepth;
    return this.level ? this.map.fitsRoom(low, first, high, last) : this.map.fitsRoom(first, low, last, high);
  }

  room(first: number, last: number, depth: number): Room {
    const low = this.outward > 0 ? this.near : this.near - depth + 1;
    const high = low + depth - 1;
    return this.level
      ? { left: low, top: first, right: high, bottom: last }
      : { left: first, top: low, right: last, bottom: high };
  }

  /** Whether a doorway could be made at this place, with nothing beyond it. */
  isOpenAt(along: number): boolean {
    if (!(this.level ? this.map.isVacant(this.near, along) : this.map.isVacant(along, this.near))) return false;
    const { x, y } = this.wallAt(along);
    return !this.host.drawn || !this.map.isSealed(tileAt(x, y));
  }

  /** A drawn room that has a way in at this place, if one of its poses fits. */
  drawnRoom(along: number, order: Order, stream: Stream): Room | undefined {
    const wall = this.wallAt(along);
    for (const pose of posesOf(order, stream)) {
      for (const gate of order.blueprint.waysIn) {
        if (pose.heading(gate.outward) !== FACING[this.side]) continue;
        const { x, y } = pose.point(gate);
        const room = roomOf(new DrawnRoom(order, pose, { x: wall.x - x, y: wall.y - y }));
        if (this.map.fitsRoom(room.left, room.top, room.right, room.bottom)) return room;
      }
    }
    return undefined;
  }

  private wallAt(along: number): Point {
    const line = this.near - this.outward;
    return this.level ? { x: line, y: along } : { x: along, y: line };
  }
}
