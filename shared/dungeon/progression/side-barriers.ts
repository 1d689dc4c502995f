// Barriers beside the walk back from a switch, so that the player returns through rooms that have changed.
import type { DoorRule } from '../../floor/floor-data';
import type { PlannedLock } from './plan';
import type { Passage, Route } from './room-tree';

export interface SideBarrier {
  passage: Passage;
  rule: DoorRule;
  /** The lock whose switch moves it. */
  lock: PlannedLock;
}

/** The branches that may be shut: those with no loop, which would lead round, and with nothing that a gate needs. */
function spareBranches(route: Route, locks: readonly PlannedLock[]): Passage[] {
  const { rooms, waysIn, loops } = route.tree;
  const kept = new Set<number>();
  for (const { keyRooms } of locks) for (const room of route.detoursTo(keyRooms)) kept.add(room);
  for (const { from, to } of loops) for (const room of route.detoursTo([from, to])) kept.add(room);
  return rooms
    .filter((room) => route.detours[room]! > 0 && !kept.has(room))
    .map((room) => waysIn[room]!)
    .filter(({ takesDoor }) => takesDoor);
}

/** For each switch, where there are branches to spare: one that it opens, and one that it shuts. */
export function chooseSideBarriers(route: Route, locks: readonly PlannedLock[]): SideBarrier[] {
  let spare: Passage[] | undefined;
  const barriers: SideBarrier[] = [];
  for (const lock of locks) {
    const { rule, ruleBefore, keyRooms, passage: ahead } = lock;
    if (!ruleBefore) continue;
    const room = keyRooms[0]!;
    const walk = [...route.detoursTo(keyRooms), ...route.rooms.slice(route.forks[room], route.forks[ahead.to])];
    const beside = (spare ??= spareBranches(route, locks)).filter(({ from }) => walk.includes(from));
    beside.slice(-2).forEach((passage, turn) => barriers.push({ passage, rule: turn === 0 ? rule : ruleBefore, lock }));
  }
  return barriers;
}
