import { filtered, listOf, wholes, zeros } from '../../floor/lists';
import type { Stream } from '../../random/streams';
import type { SecretRooms } from '../../templates/settings';
import { EAST, SOUTH, tileAt, xOf, yOf, type Tile } from '../../floor/tile';
import { straightFrom, type Corridor, type Excavation } from './excavation';
import type { Tree } from './spanning-tree';

const SIZE_SPREAD = 3;
const LONGEST_GAP = 6;
const RANDOM_TRIES = 16;
const OUTWARD = [EAST, SOUTH, -EAST, -SOUTH];
const SIDES = OUTWARD.length;
const SHARED_WALL = -1;

/** Where a secret room might lie, seen from its host. */
interface SecretRoomSite {
  /** East, south, west or north. */
  side: number;
  /** The entrance's place along the host's wall. */
  along: number;
  /** Tiles of rock between the two rings, or `SHARED_WALL`. */
  gap: number;
  /** Floor tiles a side. */
  span: number;
  /** The entrance's place along the secret room's wall. */
  shift: number;
}

/**
 * Adds square rooms, each on a straight corridor of its own. Hosts take turns, so asking for more only adds.
 * The loops on the map are avoided where possible, then filled in and returned.
 */
export function addSecretRooms(map: Excavation, tree: Tree, settings: SecretRooms, stream: Stream): Corridor[] {
  const goal = map.rooms.length + settings.target_per_floor;
  const smallest = Math.max(1, settings.min_room_size - 1);
  const treeSize = tree.parents.length - 1;
  const loops = map.corridors.slice(treeSize);

  const digFromEach = (): void => {
    for (const tier of hostsByPreference(tree, settings, loops, stream)) {
      const hosts = filtered(tier, (host) => !map.rooms[host]!.drawn);
      for (const host of hosts) {
        if (map.rooms.length >= goal) return;
        if (digAtRandom(map, host, smallest, stream) || digAnywhere(map, host, smallest)) hosts.push(host);
      }
      if (map.rooms.length >= goal) return;
    }
  };
  digFromEach();
  map.removeCorridors(treeSize, loops.length);
  if (loops.length > 0 && map.rooms.length < goal) digFromEach();
  return loops;
}

/** In tiers, each of which is shuffled only if those before it were not enough. */
function* hostsByPreference(
  { parents }: Tree,
  settings: SecretRooms,
  loops: readonly Corridor[],
  stream: Stream,
): Generator<number[]> {
  const rooms = listOf(parents.length, (room) => room);
  const byRoll = (a: number, b: number): number => stream.roll(a, 0) - stream.roll(b, 0);
  if (settings.connection_bias !== 'dead_end') return yield rooms.sort(byRoll);
  const children = zeros(parents.length);
  for (let room = 1; room < parents.length; room++) children[parents[room]!]!++;
  // The more loops it takes to open a dead end up, the better a host it is.
  const survived = wholes(parents.length, loops.length);
  for (let loop = loops.length - 1; loop >= 0; loop--) survived[loops[loop]!.from] = survived[loops[loop]!.to] = loop;
  yield filtered(rooms, (room) => children[room] === 0).sort((a, b) => survived[b]! - survived[a]! || byRoll(a, b));
  yield filtered(rooms, (room) => children[room]! > 0).sort(byRoll);
}

function wallLength(map: Excavation, host: number, side: number): number {
  const { left, top, right, bottom } = map.rooms[host]!;
  return side % 2 === 0 ? bottom - top + 1 : right - left + 1;
}

function entranceAt(map: Excavation, host: number, side: number, along: number): Tile {
  const { left, top, right, bottom } = map.rooms[host]!;
  return side % 2 === 0
    ? tileAt(side === 0 ? right + 1 : left - 1, top + along)
    : tileAt(left + along, side === 1 ? bottom + 1 : top - 1);
}

function digAtRandom(map: Excavation, host: number, smallest: number, stream: Stream): boolean {
  const offCorners = (length: number): number => (length > 2 ? stream.between(1, length - 2) : stream.below(length));
  for (let attempt = 0; attempt < RANDOM_TRIES; attempt++) {
    const side = stream.below(SIDES);
    const span = stream.between(smallest, smallest + SIZE_SPREAD);
    const along = offCorners(wallLength(map, host, side));
    const gap = map.sharesWalls ? SHARED_WALL : stream.between(1, 3);
    if (dig(map, host, { side, along, gap, span, shift: offCorners(span) })) return true;
  }
  return false;
}

function digAnywhere(map: Excavation, host: number, span: number): boolean {
  const stride = Math.ceil(span / 8);
  for (let gap = map.sharesWalls ? SHARED_WALL : 0; gap <= LONGEST_GAP; gap++) {
    for (let side = 0; side < SIDES; side++) {
      for (let along = wallLength(map, host, side) - 1; along >= 0; along--) {
        const threshold = entranceAt(map, host, side, along) + (gap + 2) * OUTWARD[side]!;
        if (!map.isVacant(xOf(threshold), yOf(threshold))) continue;
        for (let shift = 0; shift < span; shift += stride) {
          if (dig(map, host, { side, along, gap, span, shift })) return true;
        }
      }
    }
  }
  return false;
}

function dig(map: Excavation, host: number, { side, along, gap, span, shift }: SecretRoomSite): boolean {
  const entrance = entranceAt(map, host, side, along);
  const exit = entrance + Math.imul(gap + 1, OUTWARD[side]!);
  // Beyond the west edge a tile wraps round to an x that no map has, so that no room fits there either.
  const behind = side < 2 ? -1 : span;
  const left = xOf(exit) - (side % 2 === 0 ? behind : shift);
  const top = yOf(exit) - (side % 2 === 0 ? shift : behind);
  const right = left + span - 1;
  const bottom = top + span - 1;
  if (!map.fitsRoom(left, top, right, bottom)) return false;
  const corners = straightFrom(entrance, exit);
  if (!map.fitsCorridor(corners)) return false;
  map.addCorridor({ from: host, to: map.rooms.length, corners });
  map.addRoom({ left, top, right, bottom, drawn: undefined });
  return true;
}
