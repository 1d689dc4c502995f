import { remembered } from '../../documents/remembered';
import { fractions } from '../../floor/lists';
import type { Stream } from '../../random/streams';
import { readKeyDistance } from '../../templates/progression-settings';
import type { FloorSpec } from '../../templates/spec';
import { ownAppealOf } from './appeal';
import { locksOf, type Lock } from './locks';
import { Route, type RoomTree } from './room-tree';

const distanceOf = remembered(({ settings }: FloorSpec) => readKeyDistance(settings.progression.key_distance));

/** A level's progression, and the floor that is to hold it. */
export class Task {
  readonly route: Route;
  readonly locks: readonly Lock[];
  readonly distance: { min: number; max: number };
  readonly shortcuts: number;
  /** For each room; endlessly low where nothing can stand. */
  readonly ownAppeals: number[];

  constructor(
    tree: RoomTree,
    spec: FloorSpec,
    readonly stream: Stream,
  ) {
    this.route = new Route(tree);
    this.locks = locksOf(spec);
    this.distance = distanceOf(spec);
    this.shortcuts = spec.settings.progression.shortcuts;
    this.ownAppeals = fractions(tree.waysIn.length);
    for (const room of tree.rooms)
      this.ownAppeals[room] = tree.capacityOf(room) > 0 ? ownAppealOf(this.route, room, stream) : -Infinity;
  }

  /** Whether a key in the room would lie nearer to a door at the position than `key_distance` allows. */
  isTooNear(position: number, room: number): boolean {
    return this.distance.min > 0 && this.route.distanceTo(position, room) < this.distance.min;
  }
}
