// The gates as the placing of rolled keys and puzzles is to see them.
import type { Condition } from '../../floor/condition';
import type { DoorRule } from '../../floor/floor-data';
import type { Door as PlayDoor, Playfield, Pickup } from '../../floor/graph/play-graph';
import type { Door, Moat } from '../floor';
import type { Plan, PlannedLock } from './plan';

/**
 * A spent key, an item or a switch could open another door than its own, or be done without. Each such lock is shown
 * as one that waits for all of its own openers, so that nothing on the way to those ends up behind it.
 */
export class StandIns {
  private readonly byDoor = new Map<PlayDoor, PlayDoor>();
  private readonly conditions: Condition[] = [];
  private readonly doorsByPassage: Map<number, Door>;

  constructor(
    private readonly plan: Plan,
    doors: readonly Door[],
    private readonly moats: readonly Moat[],
  ) {
    const { tree } = plan.task.route;
    const all = [...doors, ...moats.map(({ door }) => door)];
    this.doorsByPassage = new Map(all.map((door) => [tree.passageOf(door), door]));
  }

  /** Gives the pickups that are to be seen in place of those that were `placed` for the lock. */
  add(lock: PlannedLock, placed: Pickup[]): Pickup[] {
    const door = this.doorsByPassage.get(lock.passage.id)!;
    if (lock.gate.terrain !== undefined) this.replace(door, { keyTag: lock.gate.key });
    if (lock.gate.terrain !== undefined || placed.length === 0) return placed;
    if (!door.consumesKey && !door.needs && !door.while) return placed;

    const name = `gate door ${lock.passage.id}`;
    // One for each room will do, and a lone lever spares the placing all conditions.
    const levers = placed.filter(({ region }, at) => placed.findIndex((other) => other.region === region) === at);
    const needs = levers.length > 1 ? { has: name, count: levers.length } : undefined;
    if (needs) this.conditions.push(needs);
    const passages = [lock, ...this.plan.sideBarriers.filter((barrier) => barrier.lock === lock)];
    for (const { passage } of passages)
      this.replace(this.doorsByPassage.get(passage.id)!, needs ? { needs } : { leverId: name });
    return [
      ...placed.filter(({ kind }) => kind === 'puzzle').map((puzzle) => ({ ...puzzle, grants: undefined })),
      ...levers.map(({ region, tile }): Pickup => ({ kind: 'lever', type: name, region, tile })),
    ];
  }

  amend(playfield: Playfield, pickups: readonly Pickup[]): Playfield {
    const doors = [...playfield.doors, ...this.moats.map(({ door }) => door)];
    const conditions = [...(playfield.conditions ?? []), ...this.conditions];
    return {
      ...playfield,
      doors: doors.map((door) => this.byDoor.get(door) ?? door),
      pickups: [...playfield.pickups, ...pickups],
      conditions: conditions.length > 0 ? conditions : undefined,
    };
  }

  private replace(door: Door, rule: DoorRule): void {
    this.byDoor.set(door, { tile: door.tile, connection: door.connection, region: door.region, ...rule });
  }
}
