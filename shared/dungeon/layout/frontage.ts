import type { Heading } from '../../floor/floor-data';
import { DrawnRoom, favouritePose, type Order } from '../drawn/drawn-room';
import type { Stream } from '../../random/streams';
import { tileAt, xOf, yOf, type Tile } from '../../floor/tile';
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

  /** For how many places, up to `most`, the ground is free to this depth: at `along`, and each `step` further. */
  freeAlong(along: number, step: number, depth: number, most: number): number {
    const low = this.outward > 0 ? this.near : this.near - depth + 1;
    return this.map.vacantLines(!this.level, low, low + depth - 1, along, step, most);
  }

  /** How deep, up to `most`, the ground before this stretch of the wall is free. */
  freeDepth(first: number, last: number, most: number): number {
    return this.map.vacantLines(this.level, first, last, this.near, this.outward, most);
  }

  room(first: number, last: number, depth: number): Room {
    const low = this.outward > 0 ? this.near : this.near - depth + 1;
    const high = low + depth - 1;
    return this.level
      ? { left: low, top: first, right: high, bottom: last, drawn: undefined }
      : { left: first, top: low, right: last, bottom: high, drawn: undefined };
  }

  /** The first place from `along` on where a doorway could be made, with ground free to this depth; or past `last`. */
  nextOpening(along: number, depth: number): number {
    const { map, host, last } = this;
    const low = this.outward > 0 ? this.near : this.near - depth + 1;
    for (; ; along++) {
      along = map.nextVacantLine(!this.level, low, low + depth - 1, along, last);
      if (along > last || !host.drawn || !map.isSealed(this.wallAt(along))) return along;
    }
  }

  /** A drawn room that has a way in at this place, if one of its poses fits. */
  drawnRoom(along: number, order: Order, stream: Stream): Room | undefined {
    const wall = this.wallAt(along);
    const { poseCount, blueprint } = order;
    for (let turn = 0, first = favouritePose(order, stream); turn < poseCount; turn++) {
      const pose = blueprint.poses[(first + turn) % poseCount]!;
      for (const { tile, outward } of pose.waysIn) {
        if (outward !== FACING[this.side]) continue;
        const [x, y] = [xOf(wall) - xOf(tile), yOf(wall) - yOf(tile)];
        if (this.map.fitsRoom(x + 1, y + 1, x + pose.width - 2, y + pose.height - 2))
          return roomOf(new DrawnRoom(order, pose, { x, y }));
      }
    }
    return undefined;
  }

  private wallAt(along: number): Tile {
    const line = this.near - this.outward;
    return this.level ? tileAt(line, along) : tileAt(along, line);
  }
}
