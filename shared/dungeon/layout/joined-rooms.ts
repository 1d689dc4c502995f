import type { LevelSettings } from '../../templates/settings';
import { afterFailure, type Order } from '../drawn/drawn-room';
import { stageStream } from '../stages';
import type { Excavation } from './excavation';
import { packRooms } from './packed-rooms';
import { checkParameters, scatterRooms } from './rooms';
import { joinRooms, rootTree, type Tree } from './spanning-tree';

/** After so many tries at a floor, a drawn room that still has no place is left out. */
const MOST_TRIES = 30;
const NO_ORDERS: ReadonlySet<Order> = new Set();

export interface JoinedRooms {
  map: Excavation;
  tree: Tree;
  /** Those that no corridor could reach. */
  droppedRoomCount: number;
}

/** Places the rooms and joins them into a tree. A drawn room that is not reached by a way in tries another place. */
export function placeAndJoinRooms(
  { parameters, layout }: LevelSettings,
  orders: readonly Order[],
  floorSeed: number,
): JoinedRooms {
  checkParameters(parameters);
  const placeRooms = layout === 'packed' ? packRooms : scatterRooms;
  for (let tries = 1; ; tries++) {
    const map = placeRooms(parameters, stageStream(floorSeed, 'rooms'), orders);
    const placed = map.rooms.length;
    let served = NO_ORDERS;
    if (orders.length === 0 || map.rooms.some(({ drawn }) => drawn)) {
      joinRooms(map, stageStream(floorSeed, 'corridors'));
      const joined = { map, tree: rootTree(map), droppedRoomCount: placed - map.rooms.length };
      if (orders.length > 0) served = ordersServed(map);
      if (served.size === orders.length) return joined;
    }
    const next: Order[] = [];
    for (const order of orders) {
      if (served.has(order)) next.push(order);
      else if (tries < MOST_TRIES) next.push(afterFailure(order));
    }
    orders = next;
  }
}

function ordersServed({ rooms, corridors }: Excavation): Set<Order> {
  const served = new Set<Order>();
  for (const { to, corners } of corridors) {
    const { drawn } = rooms[to]!;
    if (drawn?.blueprint.waysIn.includes(drawn.gateAt(corners.at(-1)!)!)) served.add(drawn.order);
  }
  return served;
}
