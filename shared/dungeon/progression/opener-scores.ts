// How good a home a stretch of the route is for what opens the lock at its end.
import { blanks, zeros } from '../../floor/lists';
import { appealFor, mostAppealAt } from './appeal';
import type { Lock } from './locks';
import { NO_ROOM } from './room-tree';
import type { Task } from './task';

export const NEVER = -Infinity;

/** Weighed against the appeal of a key's room. */
const SCORE = {
  /** A later key of a gate has to lie before an earlier lock of it. */
  keyFurtherBack: -4,
  /** For each item that has a room to itself, and for each that has the end of a branch. */
  ownRoom: 8,
  ownBranch: 7,
  /** The fight would begin with the floor. */
  monstersAtStart: -15,
  /** For each passage between the monsters and their door. */
  monstersFarBack: -10,
};

/** For each position, the sum over the rooms that lie before it. */
export function sumsBefore({ route }: Task, valueOf: (room: number) => number): number[] {
  const sums = zeros(route.rooms.length + 1);
  for (const room of route.tree.rooms) sums[route.forks[room]! + 1]! += valueOf(room);
  for (let position = 1; position < sums.length; position++) sums[position]! += sums[position - 1]!;
  return sums;
}

/**
 * For 0, 1, 2… steps back along the route from a door at the position, the appeal of the best room that branches off
 * within them. The list ends where no room further back can do better.
 */
function bestRoomsBefore(position: number, { wants, isShownFirst }: Lock, task: Task): number[] {
  const { route, ownAppeals, distance } = task;
  const mostSteps = Math.min(
    position - 1 - route.earliest[position - 1]!,
    wants === 'distant' ? distance.max : Infinity,
  );
  const bests: number[] = [];
  for (let steps = 0, best = NEVER; steps <= mostSteps && best < mostAppealAt(steps); steps++) {
    for (let room = route.rooms[position - 1 - steps]!; room !== NO_ROOM; room = route.nextAtFork[room]!) {
      if (wants === 'distant' && (route.walkTo(position, room) > distance.max || task.isTooNear(position, room)))
        continue;
      best = Math.max(best, ownAppeals[room]! + appealFor(position, route, room, isShownFirst));
    }
    bests.push(best);
  }
  return bests;
}

/** The index in the route of the last room before the position that has space for all the lock's monsters, or -1. */
export function arenaBefore(position: number, { openers }: Lock, { route }: Task): number {
  for (let index = position - 1; index >= route.earliest[position - 1]!; index--) {
    const capacity = route.tree.capacityOf(route.rooms[index]!);
    if (capacity > 0) return capacity >= openers ? index : -1;
  }
  return -1;
}

/** For a lock at `position`, when the one before it is at `from`. A longer stretch never scores less. */
type StretchScore = (from: number, position: number) => number;

function spreadScore({ openers }: Lock, task: Task): StretchScore {
  const { tree, detours, exits, earliest } = task.route;
  const space = sumsBefore(task, (room) => tree.capacityOf(room));
  const rooms = sumsBefore(task, (room) => Number(tree.capacityOf(room) > 0));
  const ends = sumsBefore(task, (room) => Number(detours[room]! > 0 && exits[room] === 0));
  return (from, position) => {
    const first = Math.max(from, earliest[position - 1]!);
    const served = (sums: number[]) => Math.min(openers, sums[position]! - sums[first]!);
    return served(space) < openers ? NEVER : SCORE.ownRoom * served(rooms) + SCORE.ownBranch * served(ends);
  };
}

export function openerScores(task: Task): (lock: Lock) => StretchScore {
  /** Locks that want the same share these. */
  const known = new Map<string, (number[] | undefined)[]>();
  return (lock) => {
    const { wants, slack, isShownFirst } = lock;
    if (wants === 'nothing') return () => 0;
    if (wants === 'spread') return spreadScore(lock, task);
    if (wants === 'atDoor') {
      return (from, position) => {
        const arena = arenaBefore(position, lock, task);
        if (arena < from) return NEVER;
        return (arena === 0 ? SCORE.monstersAtStart : 0) + SCORE.monstersFarBack * (position - 1 - arena);
      };
    }
    const name = isShownFirst ? 'shown first' : wants;
    const bestRooms = known.get(name) ?? blanks<number[]>(task.route.rooms.length);
    known.set(name, bestRooms);
    return (from, position) => {
      const bests = (bestRooms[position] ??= bestRoomsBefore(position, lock, task));
      const best = bests[Math.min(position - from, bests.length) - 1]!;
      return slack > 0 ? Math.max(best, SCORE.keyFurtherBack) : best;
    };
  };
}
