// The gates as the placing of rolled keys and puzzles is to see them.
import type { DoorRule } from '../../floor/floor-data';
import type { Door as PlayDoor, Playfield, Pickup } from '../../floor/graph/play-graph';
import type { Gated } from '../furnish/site';
import type { Door, Moat } from '../floor';
import type { Plan, PlannedLock } from './plan';

/** What was placed for a plan. */
interface Placed {
  doors: readonly Door[];
  moats: readonly Moat[];
  /** For each lock. */
  openers: readonly Pickup[][];
  prerequisites: readonly Pickup[];
}

/**
 * A spent key, an item or a switch could open another door than its own, or be done without. Each such lock is shown
 * as one that waits for all of its own openers, so that nothing on the way to those ends up behind it.
 */
export function withStandIns(playfield: Playfield, plan: Plan, placed: Placed): ReturnType<Gated> {
  const { tree } = plan.task.route;
  const moatDoors = placed.moats.map(({ door }) => door);
  const byPassage = new Map([...placed.doors, ...moatDoors].map((door) => [tree.passageOf(door), door]));
  const standIns = new Map<PlayDoor, PlayDoor>();
  const conditions = [...(playfield.conditions ?? [])];
  const replace = (door: Door, rule: DoorRule) =>
    standIns.set(door, { tile: door.tile, connection: door.connection, region: door.region, ...rule });

  /** Gives the pickups that are to be seen in place of the lock's `openers`. */
  function standInFor(lock: PlannedLock, openers: Pickup[]): Pickup[] {
    const door = byPassage.get(lock.passage.id)!;
    if (lock.gate.terrain !== undefined) replace(door, { keyTag: lock.gate.key });
    if (lock.gate.terrain !== undefined || openers.length === 0) return openers;
    if (!door.consumesKey && !door.needs && !door.while) return openers;

    const name = `gate door ${lock.passage.id}`;
    // One for each room will do, and a lone lever spares the placing all conditions.
    const levers = openers.filter(({ region }, at) => openers.findIndex((other) => other.region === region) === at);
    const needs = levers.length > 1 ? { has: name, count: levers.length } : undefined;
    if (needs) conditions.push(needs);
    const passages = [lock, ...plan.sideBarriers.filter((barrier) => barrier.lock === lock)];
    for (const { passage } of passages) replace(byPassage.get(passage.id)!, needs ? { needs } : { leverId: name });
    return [
      ...openers.filter(({ kind }) => kind === 'puzzle').map((puzzle) => ({ ...puzzle, grants: undefined })),
      ...levers.map(({ region, tile }): Pickup => ({ kind: 'lever', type: name, region, tile })),
    ];
  }

  const pickups: Pickup[] = [];
  plan.locks.forEach((lock, at) => pickups.push(...standInFor(lock, placed.openers[at]!)));
  pickups.push(...placed.prerequisites);
  return {
    pickups,
    playfield: {
      ...playfield,
      doors: [...playfield.doors, ...moatDoors].map((door) => standIns.get(door) ?? door),
      pickups: [...playfield.pickups, ...pickups],
      conditions: conditions.length > 0 ? conditions : undefined,
    },
  };
}
