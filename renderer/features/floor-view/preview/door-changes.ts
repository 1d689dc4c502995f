import { isSameValue } from '../../../../shared/documents/values';
import type { DoorData, FloorData, RoomData } from '../../../../shared/floor/floor-data';
import { DOOR_FIELD_NAMES } from '../../../../shared/floor/mechanics/doors';

export interface DoorChange {
  kind: 'added' | 'removed' | 'changed';
  /** The door as it is now or, if it was removed, as it was. */
  door: DoorData;
  before?: DoorData;
}

const placeOf = ({ x, y }: DoorData) => `${x},${y}`;

const TRAITS = ['style', 'width', 'height', ...DOOR_FIELD_NAMES] as const;

type Ground = Pick<FloorData, 'rooms' | 'tiles'>;

/** A map has no rooms to go by. */
function keepsMostFloor(before: readonly string[], after: readonly string[]): boolean {
  const floorIn = (rows: readonly string[], others = rows) =>
    rows.reduce(
      (count, row, y) => count + row.split('').filter((glyph, x) => glyph === '.' && others[y]?.[x] === '.').length,
      0,
    );
  return floorIn(before, after) * 2 >= Math.max(floorIn(before), floorIn(after));
}

/** Once most rooms have moved, it is another floor, and comparing doors would only mark solid rock. */
export function keepsMostRooms(before: Ground, after: Ground): boolean {
  if (before.rooms.length === 0 || after.rooms.length === 0) return keepsMostFloor(before.tiles, after.tiles);
  const shapeOf = ({ x, y, width, height }: RoomData) => `${x},${y},${width},${height}`;
  const shapes = new Set(after.rooms.map(shapeOf));
  const kept = before.rooms.filter((room) => shapes.has(shapeOf(room))).length;
  return kept * 2 >= Math.min(before.rooms.length, after.rooms.length);
}

/** Doors are matched by their tile, since ids shift when one is added. */
export function doorChanges(before: Pick<FloorData, 'doors'>, after: Pick<FloorData, 'doors'>): DoorChange[] {
  const unmatched = new Map(before.doors.map((door) => [placeOf(door), door]));
  const changes: DoorChange[] = [];
  for (const door of after.doors) {
    const old = unmatched.get(placeOf(door));
    unmatched.delete(placeOf(door));
    if (!old) changes.push({ kind: 'added', door });
    else if (TRAITS.some((trait) => !isSameValue(old[trait], door[trait])))
      changes.push({ kind: 'changed', door, before: old });
  }
  for (const door of unmatched.values()) changes.push({ kind: 'removed', door });
  return changes;
}
