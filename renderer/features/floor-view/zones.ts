// What lies behind a door is counted in zones: a generated floor's rooms, or a map's patches of floor between doors.
import type { Patch } from '../../../shared/dungeon/insight';
import type { Point, RoomData } from '../../../shared/floor/floor-data';
import type { JudgedFloor } from './preview/preview-api';
import { roomAt } from './subjects';

export type Zone = RoomData | Patch;

type Zoned = Pick<JudgedFloor, 'floor' | 'insight'>;

export const zonesOf = ({ floor, insight }: Zoned): readonly Zone[] => insight.patches ?? floor.rooms;

export const zonesOutOfReach = ({ floor, insight }: Zoned): number[] =>
  insight.patchesOutOfReach ?? floor.proof.unreachableRooms;

export const zoneNoun = ({ floor, insight }: Zoned): string => {
  if (!insight.patches) return 'room';
  // In a world, an area is a whole map.
  return floor.areas ? 'region' : 'area';
};

function covers({ runs }: Patch, { x, y }: Point): boolean {
  for (let at = 0; at < runs.length; at += 3) {
    if (runs[at + 1] === y && x >= runs[at]! && x < runs[at]! + runs[at + 2]!) return true;
  }
  return false;
}

/** -1 where there is none. */
export const zoneAt = ({ floor, insight }: Zoned, tile: Point): number =>
  insight.patches?.findIndex((patch) => covers(patch, tile)) ?? roomAt(floor, tile)?.id ?? -1;
