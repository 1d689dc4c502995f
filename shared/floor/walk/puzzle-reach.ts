import type { EntityData, FloorPlan, Point, RoomData } from '../floor-data';
import { beside, directionsOn } from '../rules/directions';
import { lookupOf } from '../rules/lookup';
import { isPlainStep } from './plain-steps';

export const isInRoom = (room: RoomData, { x, y }: Point): boolean =>
  x >= room.x && x < room.x + room.width && y >= room.y && y < room.y + room.height;

/**
 * The indices of the tiles that a puzzle is played from: those of its room or, where it has none, those beside it. Never
 * through a door, nor from where anyone might be unable to walk to it and back.
 */
export function reachOf(floor: FloorPlan, puzzle: EntityData): Set<number> {
  const lookup = lookupOf(floor);
  const around = { id: -1, x: puzzle.x - 1, y: puzzle.y - 1, width: 3, height: 3 };
  const area = floor.rooms.find((room) => isInRoom(room, puzzle)) ?? around;
  const reach = new Set([lookup.indexOf(puzzle)]);
  const queue: Point[] = lookup.doorAt(puzzle) ? [] : [puzzle];
  for (const tile of queue) {
    for (const direction of directionsOn(floor)) {
      const next = beside(tile, direction);
      if (reach.has(lookup.indexOf(next)) || !isInRoom(area, next) || lookup.doorAt(next)) continue;
      if (!isPlainStep(floor, tile, direction)) continue;
      reach.add(lookup.indexOf(next));
      queue.push(next);
    }
  }
  return reach;
}
