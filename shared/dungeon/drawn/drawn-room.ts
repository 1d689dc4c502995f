import type { Point } from '../../floor/floor-data';
import { mapped } from '../../floor/lists';
import { tileAt, type Tile } from '../../floor/tile';
import type { Gate } from '../../maps/room-drawing';
import type { Stream } from '../../random/streams';
import type { Interior } from '../shapes/interior';
import type { Blueprint } from './blueprint';
import type { PosedRoom } from './posed-room';

/** After so many, only a room's ways in stay open, so that the way from the start cannot arrive at another gate. */
const FAILURES_WITH_ALL_GATES = 6;

/** One copy of a drawing that a floor is to have. */
export interface Order {
  /** Its entry in `special_rooms`. */
  scope: number;
  blueprint: Blueprint;
  poseCount: number;
  /** For its fixed draws. */
  subject: number;
  /** How many places have come to nothing. */
  failures: number;
}

export const afterFailure = ({ scope, blueprint, poseCount, subject, failures }: Order): Order => ({
  scope,
  blueprint,
  poseCount,
  subject,
  failures: failures + 1,
});

/** A fixed draw, which is another after each failure. */
export const drawFor = ({ subject, failures }: Order, stream: Stream, aspect: number): number =>
  stream.roll(subject, 1024 * (failures + 1) + aspect);

export const favouritePose = (order: Order, stream: Stream): number =>
  Math.floor(drawFor(order, stream, -1) * order.poseCount);

/** The poses that an order may take, its favourite first. */
export function posesOf(order: Order, stream: Stream): PosedRoom[] {
  const { poseCount, blueprint } = order;
  const favourite = favouritePose(order, stream);
  return [...blueprint.poses.slice(favourite, poseCount), ...blueprint.poses.slice(0, favourite)];
}

/** A drawing, in its place on the map. */
export class DrawnRoom {
  /** @param corner The top left tile of its ring. */
  constructor(
    readonly order: Order,
    readonly pose: PosedRoom,
    readonly corner: Point,
  ) {}

  get blueprint(): Blueprint {
    return this.order.blueprint;
  }

  /** Where a point of the drawing lies on the map. */
  tileOf(point: Point): Tile {
    const { x, y } = this.pose.point(point);
    return tileAt(this.corner.x + x, this.corner.y + y);
  }

  gateAt(tile: Tile): Gate | undefined {
    return this.blueprint.gates.find((gate) => this.tileOf(gate) === tile);
  }

  /** The tiles of its ring that no corridor may enter by. */
  walls(): Tile[] {
    const { pose, order, corner } = this;
    const walls = order.failures < FAILURES_WITH_ALL_GATES ? pose.walls : pose.wallsAndSideGates;
    return mapped(walls, (tile) => tile + tileAt(corner.x, corner.y));
  }

  /** Its tiles are shared by all rooms of this pose, so nothing may be carved in it. */
  interior(): Interior {
    return this.pose.interior.movedTo(tileAt(this.corner.x + 1, this.corner.y + 1));
  }
}
