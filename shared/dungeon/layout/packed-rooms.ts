import { filtered } from '../../floor/lists';
import type { Stream } from '../../random/streams';
import type { LevelParameters } from '../../templates/settings';
import type { Blueprint } from '../drawn/blueprint';
import { drawFor, type Order } from '../drawn/drawn-room';
import { Excavation, type Room } from './excavation';
import { Frontage } from './frontage';
import { firstOf, gapBetween, nearbyPairs, secondOf, sortByRank } from './nearby-pairs';
import { randomRoom, reservePlaces } from './rooms';

/** One plot in so many stays solid rock, whether or not the level has secret rooms to put there. */
const SOLID_EVERY = 9;
const SIDES = 4;
/** A drawn room that has so often found no space when its turn came gets its plot before any other room. */
const FAILURES_IN_TURN = 3;
const FIRST_ROOM_ATTEMPTS = 100;
/** As `gapBetween` measures: two rooms that share a wall, and the two ends of the longest passage. */
const SHARED_WALL = 2;
const LONGEST_PASSAGE = 6;
const RANKS = 16;

/** The sides that a room's floor may have. */
interface Sizes {
  least: number;
  most: number;
}

/** The side for a room with `free` tiles before it: the one it rolled, unless that leaves a strip too thin for another. */
function sideWithin(free: number, roll: number, { least, most }: Sizes): number {
  const rolled = least + Math.floor(roll * (most - least + 1));
  if (free - rolled > least) return rolled;
  if (free <= most) return free;
  return free > 2 * least ? free - least - 1 : most;
}

/** A room against the wall that takes in the place `along`, stretched or shrunk to meet its neighbours. */
function growRoom(front: Frontage, along: number, sizes: Sizes, across: number, deep: number): Room | undefined {
  const { least, most } = sizes;
  const farEnough = most + least + 1;
  const ahead = front.freeAlong(along, 1, least, farEnough);
  if (ahead === 0) return undefined;
  const behind = front.freeAlong(along - 1, -1, least, least + 1);
  if (behind + ahead < least) return undefined;

  // It lines up with `along`, unless it must reach back to be wide enough, or can close a thin strip by doing so.
  const back = behind < least ? behind : Math.max(0, least - ahead);
  const first = along - back;
  const last = first + sideWithin(back + ahead, across, sizes) - 1;
  return front.room(first, last, sideWithin(front.freeDepth(first, last, farEnough), deep, sizes));
}

/** Grows rooms against each other's walls, outward from the first, so that a higher `max_rooms` only adds. */
export function packRooms(parameters: LevelParameters, stream: Stream, orders: readonly Order[]): Excavation {
  const map = new Excavation(parameters.map_width, parameters.map_height, true);
  const sizes = { least: parameters.min_room_size - 1, most: parameters.max_room_size - 1 };
  const reserved = reservePlaces(
    map,
    filtered(orders, ({ failures }) => failures >= FAILURES_IN_TURN),
    stream,
  );
  const waiting = queueOf(orders, parameters, stream);
  let solidCount = 0;
  const wantsPlainRoom = (): boolean => map.rooms.length + waiting.length < parameters.max_rooms;
  const isDue = (due: number): boolean => due <= map.rooms.length || !wantsPlainRoom();
  let leastDepth = sizes.least;
  for (const { blueprint } of orders)
    leastDepth = Math.min(leastDepth, blueprint.plan.width - 2, blueprint.plan.height - 2);

  const growDrawnRoom = (front: Frontage, along: number): void => {
    const tried: Blueprint[] = [];
    for (let index = 0; index < waiting.length && isDue(waiting[index]!.due); index++) {
      const { order } = waiting[index]!;
      if (tried.includes(order.blueprint)) continue;
      tried.push(order.blueprint);
      const room = front.drawnRoom(along, order, stream);
      if (!room) continue;
      map.addRoom(room);
      waiting.splice(index, 1);
      return;
    }
  };
  const growAt = (host: number, front: Frontage, along: number): void => {
    if (waiting.length > 0 && isDue(waiting[0]!.due)) growDrawnRoom(front, along);
    if (!wantsPlainRoom()) return;
    const plot = map.rooms.length + solidCount;
    const room = growRoom(front, along, sizes, stream.roll(plot, 0), stream.roll(plot, 1));
    if (!room) return;
    // With few rooms left to grow from, as on a narrow map, a solid plot could wall the rest off.
    if (plot % SOLID_EVERY === SOLID_EVERY - 1 && map.rooms.length - host > 3) {
      solidCount++;
      map.blockOff(room);
    } else {
      map.addRoom(room);
    }
  };

  for (let attempt = 0; attempt < FIRST_ROOM_ATTEMPTS && map.rooms.length === 0; attempt++) {
    const room = randomRoom(parameters, stream, attempt);
    if (map.fitsRoom(room.left, room.top, room.right, room.bottom)) map.addRoom(room);
  }
  for (const room of reserved) map.addRoom(room);
  for (let host = 0; host < map.rooms.length && (wantsPlainRoom() || waiting.length > 0); host++) {
    for (let turn = 0; turn < SIDES; turn++) {
      const front = new Frontage(map, map.rooms[host]!, (host + turn) % SIDES);
      for (let along = front.first; along <= front.last; along++) {
        along = front.nextOpening(along, leastDepth);
        if (along <= front.last) growAt(host, front, along);
      }
    }
  }
  if (solidCount > 0) map.freePlots();
  return map;
}

/** Each drawn room is due once there are so many rooms, and sooner after each failure. */
function queueOf(
  orders: readonly Order[],
  parameters: LevelParameters,
  stream: Stream,
): { order: Order; due: number }[] {
  const { map_width, map_height, max_room_size, max_rooms } = parameters;
  const leastRooms = Math.min(max_rooms, (map_width * map_height) / (max_room_size * max_room_size));
  const queue: { order: Order; due: number }[] = [];
  for (const order of orders) {
    const due = (leastRooms * (0.3 + 0.7 * drawFor(order, stream, 0))) / (1 + order.failures);
    if (order.failures < FAILURES_IN_TURN) queue.push({ order, due });
  }
  return queue.sort((a, b) => a.due - b.due);
}

/** The pairs of rooms that a doorway or a short passage could join, shuffled so that the way through winds. */
export function neighbourPairs(rooms: readonly Room[], stream: Stream): number[] {
  const pairs = nearbyPairs(rooms, 0, LONGEST_PASSAGE);
  const ranks = pairs.map((pair) => {
    const [a, b] = [rooms[firstOf(pair)]!, rooms[secondOf(pair)]!];
    const facing = Math.max(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    );
    // A door in a corner is a last resort.
    return stream.pick(pair, -1, RANKS) + gapBetween(a, b) - SHARED_WALL + (facing < 2 ? RANKS : 0);
  });
  return sortByRank(pairs, ranks, 2 * RANKS + LONGEST_PASSAGE);
}
