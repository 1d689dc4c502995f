import type { Point } from '../../floor/floor-data';
import { tileAt, type Tile } from '../../floor/tile';
import type { Gate } from '../../maps/room-drawing';
import type { Stream } from '../../random/streams';
import { Interior } from '../shapes/interior';
import type { Blueprint } from './blueprint';
import type { Pose } from './pose';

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

/** A fixed draw, which is another after each failure. */
export const drawFor = ({ subject, failures }: Order, stream: Stream, aspect: number): number =>
  stream.roll(subject, 1024 * (failures + 1) + aspect);

/** The poses that an order may take, its favourite first. */
export function posesOf(order: Order, stream: Stream): Pose[] {
  const { poseCount, blueprint } = order;
  const favourite = Math.floor(drawFor(order, stream, -1) * poseCount);
  return [...blueprint.poses.slice(favourite, poseCount), ...blueprint.poses.slice(0, favourite)];
}

/** A drawing, in its place on the map. */
export class DrawnRoom {
  /** @param corner The top left tile of its ring. */
  constructor(
    readonly order: Order,
    readonly pose: Pose,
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
    const { gates, waysIn } = this.blueprint;
    const open = (this.order.failures < FAILURES_WITH_ALL_GATES ? gates : waysIn).map((gate) => this.tileOf(gate));
    return this.blueprint.ring.map((point) => this.tileOf(point)).filter((tile) => !open.includes(tile));
  }

  /** Its tiles are shared by all rooms of this pose, so nothing may be carved in it. */
  interior(): Interior {
    const { pose, corner, blueprint } = this;
    if (!interiors.has(pose)) interiors.set(pose, interiorOf(blueprint, pose));
    return interiors.get(pose)!.movedTo(tileAt(corner.x + 1, corner.y + 1));
  }
}

const interiors = new WeakMap<Pose, Interior>();

function interiorOf({ cells }: Blueprint, pose: Pose): Interior {
  const interior = new Interior('drawn', tileAt(0, 0), pose.width - 2, pose.height - 2);
  for (const drawn of cells) {
    const { x, y } = pose.point(drawn);
    interior.set(x - 1, y - 1, drawn.cell);
  }
  return interior;
}
