import { InputError } from '../../input-error';
import type { Stream } from '../../random/streams';
import type { LevelParameters } from '../../templates/settings';
import { Excavation } from './excavation';

const MAX_SIDE = 1000;
const MAX_ATTEMPTS = 10_000;

function refusal({ map_width, map_height, max_rooms, min_room_size, max_room_size }: LevelParameters): string | void {
  if (!(map_width <= MAX_SIDE && map_height <= MAX_SIDE)) {
    return `a map of ${map_width} × ${map_height} is over the limit of 1,000 × 1,000 tiles`;
  }
  if (!(max_rooms >= 1 && max_rooms <= MAX_ATTEMPTS)) return `max_rooms is ${max_rooms}, and must be 1 to 10,000`;
  if (!(min_room_size >= 2)) return `min_room_size is ${min_room_size}, and a room under size 2 has no floor`;
  if (!(min_room_size <= max_room_size)) {
    return `min_room_size ${min_room_size} is larger than max_room_size ${max_room_size}`;
  }
  if (min_room_size >= Math.min(map_width, map_height)) {
    return `no room of min_room_size ${min_room_size} fits on a map of ${map_width} × ${map_height}`;
  }
}

/** Starts a map with one room for each attempt that overlaps no earlier one. */
export function scatterRooms(parameters: LevelParameters, stream: Stream): Excavation {
  const reason = refusal(parameters);
  if (reason) throw new InputError(`No floor can be made: ${reason}.`);

  const { map_width, map_height, max_rooms, min_room_size, max_room_size } = parameters;
  const widest = Math.min(max_room_size, map_width - 1);
  const tallest = Math.min(max_room_size, map_height - 1);
  const map = new Excavation(map_width, map_height);
  for (let attempt = 0; attempt < max_rooms; attempt++) {
    // One draw an axis: its whole part is the size, and its fraction the position.
    const across = min_room_size + stream.roll(attempt, 0) * (widest - min_room_size + 1);
    const down = min_room_size + stream.roll(attempt, 1) * (tallest - min_room_size + 1);
    const width = across | 0;
    const height = down | 0;
    const left = 1 + (((across - width) * (map_width - width)) | 0);
    const top = 1 + (((down - height) * (map_height - height)) | 0);
    const right = left + width - 2;
    const bottom = top + height - 2;
    if (map.fitsRoom(left, top, right, bottom)) map.addRoom({ left, top, right, bottom });
  }
  return map;
}
