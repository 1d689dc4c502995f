import { filtered, fractions, zeros } from '../../floor/lists';
import { APPEAL, appealFor } from './appeal';
import type { Shortcut } from './choose-shortcuts';
import type { Lock } from './locks';
import { arenaBefore } from './opener-scores';
import type { Task } from './task';

/** What only the finished choice of doors can tell of a room. */
const LATE_APPEAL = {
  /** An open loop makes a second route of its branch. */
  onOtherRoute: -APPEAL.sideRoom / 2,
  /** The way back from the key is a shortcut. */
  shortcutBack: 3,
  /** For each key that lies there already. */
  shared: -8,
  /** It is not the stretch that ends at the key's own lock. */
  furtherBack: -2,
};

/** What speaks against a room for one of several items, given those that lie about already. */
const CROWDING = {
  sameBranch: -6,
  /** The way to one of the two leads past the other. */
  sameWay: -16,
  /** For each item there. */
  sameRoom: -20,
};

function lateAppeals({ route }: Task, shortcuts: readonly Shortcut[]): number[] {
  const { waysIn, loops } = route.tree;
  const appeals = fractions(waysIn.length);
  for (const loop of loops) {
    if (route.forks[loop.from] === route.forks[loop.to] || shortcuts.some(({ passage }) => passage === loop)) continue;
    for (const end of [loop.from, loop.to]) {
      for (let room = end; route.detours[room]! > 0; room = waysIn[room]!.from)
        appeals[room] = LATE_APPEAL.onOtherRoute;
    }
  }
  for (const { far } of shortcuts) appeals[far]! += LATE_APPEAL.shortcutBack;
  return appeals;
}

/** Gives out the rooms, lock by lock. */
class RoomChoice {
  private readonly appeals: number[];
  /** For each room, how many things it has been given. */
  private readonly held: number[];

  constructor(
    private readonly task: Task,
    private readonly positions: readonly number[],
    private readonly stretchOf: (room: number) => number,
    shortcuts: readonly Shortcut[],
  ) {
    this.appeals = lateAppeals(task, shortcuts);
    this.held = zeros(this.appeals.length);
  }

  /** Undefined if no room will do for the next opener of lock number `own`. */
  next(lock: Lock, own: number, chosen: readonly number[]): number | undefined {
    const { task, positions } = this;
    const room =
      lock.wants === 'atDoor'
        ? task.route.rooms[arenaBefore(positions[own]!, lock, task)]
        : this.best(lock, own, lock.wants === 'spread' ? crowdingAfter(chosen, task) : undefined);
    if (room !== undefined) this.held[room]!++;
    return room;
  }

  private best(lock: Lock, own: number, crowding?: (room: number) => number): number | undefined {
    const { task, positions, appeals, held } = this;
    const { route, locks, distance, ownAppeals } = task;
    const { gate, slack, wants, isShownFirst } = lock;
    const opened = filtered(
      positions,
      (_, other) => other === own || (gate.key !== undefined && locks[other]!.gate.key === gate.key),
    );
    let best: number | undefined;
    let highest = -Infinity;
    for (const room of route.tree.rooms) {
      const stretch = this.stretchOf(room);
      if (stretch > own || stretch < own - slack || !route.isBefore(positions[own]!, room)) continue;
      const nextDoor = positions[stretch]!;
      const late = appeals[room]! + held[room]! * LATE_APPEAL.shared + (stretch < own ? LATE_APPEAL.furtherBack : 0);
      const appeal = ownAppeals[room]! + (crowding?.(room) ?? appealFor(nextDoor, route, room, isShownFirst)) + late;
      if (appeal <= highest || held[room]! >= route.tree.capacityOf(room)) continue;
      const isTooFar = route.walkTo(nextDoor, room) > distance.max;
      if (wants === 'distant' && (isTooFar || opened.some((position) => task.isTooNear(position, room)))) continue;
      best = room;
      highest = appeal;
    }
    return best;
  }
}

function crowdingAfter(chosen: readonly number[], { route }: Task): (room: number) => number {
  const walked = route.detoursTo(chosen);
  return (room) => {
    let onWay = 0;
    for (let at = room; route.detours[at]! > 0; at = route.tree.waysIn[at]!.from) {
      if (walked.includes(at))
        onWay = Math.min(onWay, at === room || chosen.includes(at) ? CROWDING.sameWay : CROWDING.sameBranch);
    }
    return chosen.reduce((sum, other) => (other === room ? sum + CROWDING.sameRoom : sum), onWay);
  };
}

/**
 * For each lock, the room of each thing that opens it: after the gate before, and before the lock itself, so that no
 * order of spending strands the player. A carried key has none. The list ends early at a lock for which no room will do.
 */
export function chooseKeyRooms(
  task: Task,
  positions: readonly number[],
  stretchOf: (room: number) => number,
  shortcuts: readonly Shortcut[],
): number[][] {
  const choice = new RoomChoice(task, positions, stretchOf, shortcuts);
  const rooms: number[][] = [];
  for (const lock of task.locks) {
    const chosen: number[] = [];
    while (chosen.length < lock.openers) {
      const room = choice.next(lock, rooms.length, chosen);
      if (room === undefined) return rooms;
      chosen.push(room);
    }
    rooms.push(chosen);
  }
  return rooms;
}
