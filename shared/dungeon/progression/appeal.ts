// What makes a room a good place for a key. The numbers only rank one room against another.
import type { Stream } from '../../random/streams';
import type { Route } from './room-tree';

export const APPEAL = {
  /** It outweighs all the rest, so that a key lies on the route only where no side room will do. */
  sideRoom: 20,
  /** The key lies deeper in than its door, so a player who looks nearby first meets the lock first. */
  lockMetFirst: 4,
  /** Its branch leaves the very room that the door is in. */
  lockInSight: 2,
  /** Both of those count so many times for a lock that is to be shown first. */
  shownFirst: 3,
  endOfBranch: 1.5,
  /** For each room by which the walk back to the door is longer or shorter than `BEST_WALK`. */
  walk: -0.7,
  startRoom: -1,
  /** So that floors differ where nothing else speaks for one room. */
  luck: 1,
};
const BEST_WALK = 2.5;

export const DRAWS = { room: 0, door: 1, plinth: 2, style: 3, tree: 4, tile: 5 } as const;

/** The part of a room's appeal that does not depend on where the door is. */
export function ownAppealOf(route: Route, room: number, stream: Stream): number {
  const place = route.detours[room]! > 0 ? APPEAL.sideRoom : route.forks[room] === 0 ? APPEAL.startRoom : 0;
  return place + (route.exits[room] === 0 ? APPEAL.endOfBranch : 0) + APPEAL.luck * stream.roll(room, DRAWS.room);
}

/** The rest, for a room that lies before the door at the position. */
export function appealFor(position: number, route: Route, room: number, isShownFirst: boolean): number {
  const isDeeper = route.depthOf(room) >= position;
  const isInSight = (isDeeper || isShownFirst) && route.forks[room] === position - 1;
  const sight = (isDeeper ? APPEAL.lockMetFirst : 0) + (isInSight ? APPEAL.lockInSight : 0);
  return (
    sight * (isShownFirst ? APPEAL.shownFirst : 1) + APPEAL.walk * Math.abs(route.walkTo(position, room) - BEST_WALK)
  );
}

const MOST_SIGHT = (APPEAL.lockMetFirst + APPEAL.lockInSight) * APPEAL.shownFirst;

/** No room that is at least this many rooms' walk from the door has more. */
export const mostAppealAt = (walk: number): number =>
  APPEAL.sideRoom + APPEAL.endOfBranch + APPEAL.luck + MOST_SIGHT + APPEAL.walk * (walk - BEST_WALK);
