import { InputError } from '../../input-error';
import type { Stream } from '../../random/streams';
import type { LevelParameters } from '../../templates/settings';
import { drawFor, DrawnRoom, posesOf, type Order } from '../drawn/drawn-room';
import { Excavation, roomOf, type Room } from './excavation';

const MAX_SIDE = 1000;
const MAX_ATTEMPTS = 10_000;
const DRAWN_ATTEMPTS = 40;
const CORRIDOR_MARGIN = 2;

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

export function checkParameters(parameters: LevelParameters): void {
  const reason = refusal(parameters);
  if (reason) throw new InputError(`No floor can be made: ${reason}.`);
}

/** A room of any size, anywhere on the map. */
export function randomRoom(parameters: LevelParameters, stream: Stream, attempt: number): Room {
  const { map_width, map_height, min_room_size, max_room_size } = parameters;
  // One draw an axis: its whole part is the size, and its fraction the position.
  const across = min_room_size + stream.roll(attempt, 0) * (Math.min(max_room_size, map_width - 1) - min_room_size + 1);
  const down = min_room_size + stream.roll(attempt, 1) * (Math.min(max_room_size, map_height - 1) - min_room_size + 1);
  const width = across | 0;
  const height = down | 0;
  const left = 1 + (((across - width) * (map_width - width)) | 0);
  const top = 1 + (((down - height) * (map_height - height)) | 0);
  return { left, top, right: left + width - 2, bottom: top + height - 2, drawn: undefined };
}

/** Starts a map with one room for each attempt that overlaps no earlier one. */
export function scatterRooms(parameters: LevelParameters, stream: Stream, orders: readonly Order[]): Excavation {
  const map = new Excavation(parameters.map_width, parameters.map_height);
  // Drawn rooms choose their places first, but are numbered last, so that the others keep their numbers and their draws.
  const drawn = reservePlaces(map, orders, stream);
  for (let attempt = 0; attempt < parameters.max_rooms; attempt++) {
    const room = randomRoom(parameters, stream, attempt);
    if (map.fitsRoom(room.left, room.top, room.right, room.bottom)) map.addRoom(room);
  }
  for (const room of drawn) map.addRoom(room);
  return map;
}

/** Blocks off a plot anywhere on the map for each drawn room that finds one. */
export function reservePlaces(map: Excavation, orders: readonly Order[], stream: Stream): Room[] {
  const rooms: Room[] = [];
  for (const order of orders) {
    const room = findPlace(map, order, stream);
    if (!room) continue;
    map.blockOff(room);
    rooms.push(room);
  }
  return rooms;
}

function findPlace(map: Excavation, order: Order, stream: Stream): Room | undefined {
  const poses = posesOf(order, stream).filter(({ width, height }) => width <= map.width && height <= map.height);
  /** Where there is the space, a corridor can get round to a gate on any side. */
  const along = (spare: number, aspect: number): number => {
    const margin = spare > 4 * CORRIDOR_MARGIN ? CORRIDOR_MARGIN : 0;
    return margin + Math.floor(drawFor(order, stream, aspect) * (spare - 2 * margin + 1));
  };
  for (let attempt = 0; attempt < DRAWN_ATTEMPTS && poses.length > 0; attempt++) {
    const pose = poses[attempt % poses.length]!;
    const corner = {
      x: along(map.width - pose.width, 2 * attempt),
      y: along(map.height - pose.height, 2 * attempt + 1),
    };
    const room = roomOf(new DrawnRoom(order, pose, corner));
    if (map.fitsRoom(room.left, room.top, room.right, room.bottom)) return room;
  }
  return undefined;
}
