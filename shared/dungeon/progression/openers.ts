// The keys, levers and puzzles that open a plan's gates.
import type { Ground, Pickup } from '../../floor/graph/play-graph';
import { canFailForGood, type PuzzleDefinition } from '../../puzzles/definition';
import { subjectOf } from '../../random/streams';
import { openerOf } from '../../templates/progression-settings';
import type { FloorSpec } from '../../templates/spec';
import type { Door } from '../floor';
import { PLINTHS, type Contents, type Thing } from '../furnish/contents';
import type { Gated } from '../furnish/site';
import { DRAWS } from './appeal';
import type { Plan, PlannedLock } from './plan';

/** The puzzle that the floor holds for the lock, if any. */
export const puzzleOf = ({ gate, wants }: PlannedLock): string | undefined =>
  wants === 'nothing' ? undefined : (gate.puzzle ?? gate.reward_of);

/** The puzzle, and then all that must be solved before it. */
export function withPrerequisites(id: string | undefined, puzzles: readonly PuzzleDefinition[]): string[] {
  const chain: string[] = [];
  for (let link = id; link !== undefined && !chain.includes(link);) {
    chain.push(link);
    link = puzzles.find((puzzle) => puzzle.id === link)?.prerequisiteId;
  }
  return chain;
}

/** Whether the puzzle, or one that must be solved before it, can fail for good. */
export function isRisky(id: string | undefined, puzzles: readonly PuzzleDefinition[]): boolean {
  const needed = withPrerequisites(id, puzzles);
  return puzzles.some((puzzle) => needed.includes(puzzle.id) && canFailForGood(puzzle));
}

/** Whether the gates themselves ask for a puzzle that can fail for good. */
export const hasRiskyGate = ({ locks }: Plan, { puzzles }: FloorSpec): boolean =>
  locks.some((lock) => isRisky(puzzleOf(lock), puzzles));

/** @param doors Those of `doorsOf`, once they know whether they use up their keys. */
export function placeOpeners(plan: Plan, doors: readonly Door[], spec: FloorSpec, contents: Contents): Gated {
  const { stream, route } = plan.task;
  const pickups: Pickup[] = [];
  const standIns = new Map<object, Door>();
  const put = (thing: Thing & Pick<Pickup, 'kind'>, room: number, copy: number): Pickup => {
    const tile = contents.freePlinth(room, stream.pick(subjectOf(thing.type) + copy, DRAWS.plinth, PLINTHS));
    contents.add(thing, room, tile);
    return { kind: thing.kind, type: thing.type, grants: thing.grants, region: room, tile };
  };

  plan.locks.forEach((lock, at) => {
    const { gate, index, copy, keyRoom } = lock;
    if (keyRoom === undefined) return;
    const setting = ['progression', 'gates', index];
    const { kind, subject } = openerOf(gate);
    const pickup =
      gate.reward_of === undefined
        ? put({ kind, type: subject, setting }, keyRoom, copy)
        : put({ kind: 'puzzle', type: gate.reward_of, grants: subject, setting }, keyRoom, copy);
    if (!doors[at]!.consumesKey) return void pickups.push(pickup);
    // The rest is placed as if this key opened only this lock, so that nothing on the way to it ends up behind that.
    const leverId = `gate door ${at}`;
    standIns.set(doors[at]!, { ...doors[at]!, keyTag: undefined, consumesKey: undefined, leverId });
    if (pickup.kind === 'puzzle') pickups.push({ ...pickup, grants: undefined });
    pickups.push({ kind: 'lever', type: leverId, region: keyRoom, tile: pickup.tile });
  });

  // A puzzle's prerequisites stand on the way to it. Where no room has space, the proof finds them missing.
  for (const lock of plan.locks) {
    const way: number[] = [];
    for (let room = lock.keyRoom; room !== undefined; room = route.tree.waysIn[room]?.from) way.push(room);
    withPrerequisites(puzzleOf(lock), spec.puzzles).forEach((type, step) => {
      if (pickups.some((pickup) => pickup.kind === 'puzzle' && pickup.type === type)) return;
      const rooms = [...way.slice(step), ...way.slice(0, step).reverse()];
      const free = rooms.filter((room) => contents.countIn(room) < route.tree.capacityOf(room));
      const room = free.find((one) => plan.stretchOf(one) === plan.stretchOf(way[0]!)) ?? free[0];
      if (room !== undefined)
        pickups.push(put({ kind: 'puzzle', type, setting: ['progression', 'gates', lock.index] }, room, 0));
    });
  }

  const amend = (ground: Ground): Ground => ({
    ...ground,
    doors: standIns.size > 0 ? ground.doors.map((door) => standIns.get(door) ?? door) : ground.doors,
    pickups: [...ground.pickups, ...pickups],
  });
  return { pickups, amend };
}
