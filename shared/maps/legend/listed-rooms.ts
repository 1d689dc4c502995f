import { areaAt, isWithin, placeName } from '../../floor/areas';
import type { RoomData } from '../../floor/floor-data';
import { InputError } from '../../input-error';
import type { Destinations } from './destinations';
import type { Findings } from './findings';
import type { MapOptions } from './legend';

/** The `rooms` of a `map` block that fit, on the plane. */
export function listedRooms(
  { rooms = [] }: MapOptions,
  destinations: Destinations,
  findings: Findings,
): Omit<RoomData, 'id'>[] {
  return rooms.flatMap((written) => {
    const { area: name, ...room } = written;
    const leaveOut = (reason: string) => {
      findings.addForSetting('warning', `The room at ${placeName(written)} ${reason}`, 'rooms');
      return [];
    };
    try {
      const corner = destinations.given(name === undefined ? [room.x, room.y] : [name, room.x, room.y]);
      const area = areaAt(destinations, corner)!;
      const fits = isWithin(area, { x: corner.x + room.width - 1, y: corner.y + room.height - 1 });
      if (fits) return { ...room, ...corner };
      return leaveOut(`reaches off the map, which is ${area.width} × ${area.height}, and is left out.`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return leaveOut(`is left out. ${error.message}`);
    }
  });
}
