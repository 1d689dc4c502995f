import { mapped, zeros } from '../../floor/lists';
import type { FloorSpec } from '../../templates/spec';
import type { Shortfall } from '../floor';
import { stageStream } from '../stages';
import { chooseKeyRooms } from './choose-key-rooms';
import { choosePositions } from './choose-positions';
import { chooseShortcuts, type Shortcut } from './choose-shortcuts';
import type { Lock } from './locks';
import type { Passage, RoomTree } from './room-tree';
import { chooseSideBarriers, type SideBarrier } from './side-barriers';
import { Task } from './task';
import { whyNoGate, whyNoShortcut } from './unmet';

export interface PlannedLock extends Lock {
  passage: Passage;
  /** Where each thing that opens it stands. Empty for a key that is carried in. */
  keyRooms: number[];
}

/** Where a level's progression goes on one floor. It depends on no door rule, spawn or trap. */
export interface Plan {
  task: Task;
  locks: PlannedLock[];
  shortcuts: Shortcut[];
  sideBarriers: SideBarrier[];
  /** How many locks lie between the start and a room. */
  stretchOf: (room: number) => number;
}

/** A plan, or else why the floor has none. */
export type Planning = { plan: Plan; unmet?: undefined } | { plan?: undefined; unmet: Shortfall };

export function planProgression(tree: RoomTree, spec: FloorSpec, floorSeed: number): Planning {
  const task = new Task(tree, spec, stageStream(floorSeed, 'gates'));
  const { route } = task;
  const positions = choosePositions(task);
  if (positions.length < task.locks.length) return { unmet: whyNoGate(task, positions.length, spec) };

  const stretches = zeros(route.rooms.length);
  for (const [lock, position] of positions.entries()) stretches.fill(lock + 1, position);
  const stretchOf = (room: number): number => stretches[route.forks[room]!]!;
  const shortcuts = chooseShortcuts(task, stretchOf);
  if (shortcuts.length < task.shortcuts) return { unmet: whyNoShortcut(task, shortcuts.length, spec) };

  const keyRooms = chooseKeyRooms(task, positions, stretchOf, shortcuts);
  if (keyRooms.length < task.locks.length) return { unmet: whyNoGate(task, keyRooms.length, spec) };
  const locks = mapped(task.locks, (lock, at) =>
    Object.assign({ passage: route.passageAt(positions[at]!), keyRooms: keyRooms[at]! }, lock),
  );
  return { plan: { task, locks, shortcuts, sideBarriers: chooseSideBarriers(route, locks), stretchOf } };
}
