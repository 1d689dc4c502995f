// Gates of terrain.
import type { FloorPlan } from '../../floor/floor-data';
import { withTerrain } from '../../floor/terrain';
import { pointOf } from '../../floor/tile';
import type { Moat } from '../floor';
import type { Plan } from './plan';
import type { MoatBed } from './room-tree';

/** What a room with a moat keeps free, beyond what opens gates. */
const SPARE_TILES = 3;

/** Each lies across the room before its passage if it can, or across the room behind, or else in the passage. */
export function moatsOf({ task, locks }: Plan): Moat[] {
  const { tree } = task.route;
  const moats: Moat[] = [];
  for (const { gate, index, rule, passage } of locks) {
    if (gate.terrain === undefined) continue;
    const across = (room: number): MoatBed | undefined => {
      const bed = moats.some(({ cutOff }) => cutOff?.room === room) ? undefined : tree.moatAcross(room, passage);
      const held = locks.reduce((sum, { keyRooms }) => sum + keyRooms.filter((one) => one === room).length, 0);
      return bed && tree.capacityOf(room) - bed.cutOff!.tiles.length >= held + SPARE_TILES ? bed : undefined;
    };
    const bed = across(passage.from) ?? across(passage.to) ?? tree.moatAlong(passage);
    const place = tree.doorPlace(passage, bed.cutOff?.room ?? passage.from);
    const door = Object.assign(place, rule, { origin: 'gate', gate: index, style: gate.terrain } as const);
    moats.push({ tiles: bed.tiles, cutOff: bed.cutOff, terrain: gate.terrain, door });
  }
  return moats;
}

export function withMoats(plan: FloorPlan, moats: readonly Moat[]): FloorPlan {
  for (const { terrain, tiles, door } of moats) {
    const terrainRules = { ...plan.terrainRules, [terrain]: { while: door.while } };
    plan = { ...plan, ...withTerrain(plan, terrain, tiles.map(pointOf)), terrainRules };
  }
  return plan;
}
