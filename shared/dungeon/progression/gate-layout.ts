// A level's progression on a generated floor.
import { connectionOf, fromPort } from '../../floor/graph/play-graph';
import { statesProgression } from '../../templates/progression-settings';
import type { FloorSpec } from '../../templates/spec';
import type { Door, DoorSite, Scope } from '../floor';
import type { Layout, Skeleton } from '../layout/layout';
import { overruleRolls, takenPassages } from './gate-doors';
import { LayoutTree } from './layout-tree';
import { locksOf } from './locks';
import { planProgression, type Plan, type Planning } from './plan';

/** Undefined on a level that states none. */
export const planLayout = (layout: Layout, spec: FloorSpec): Planning | undefined =>
  statesProgression(spec.settings.progression)
    ? planProgression(new LayoutTree(layout, spec.settings.special_rooms), spec, layout.floorSeed)
    : undefined;

/** Whether the way to the stairs has fewer connections than the level has locks, so that planning is sure to fail. */
export const isTooShort = ({ tree, stairsRoom }: Skeleton, spec: FloorSpec): boolean =>
  spec.settings.progression.gates.length > 0 && tree.depths[stairsRoom]! < locksOf(spec).length;

/** The rooms that gates make special, each with its entry. A drawn room is that already. */
export function gateRoomsOf({ locks }: Plan, { settings }: FloorSpec): Map<number, Scope> {
  const rooms = new Map<number, Scope>();
  for (const { room, passage } of locks)
    if (room && !room.map) rooms.set(passage.to, settings.special_rooms.indexOf(room));
  return rooms;
}

/** Puts the plan's own doors in place of those that were rolled on their connections. */
export function withGates(
  rolled: { sites: DoorSite[]; doors: Door[] },
  own: readonly Door[],
  plan: Plan,
  { graph }: Layout,
  spec: FloorSpec,
): typeof rolled {
  const taken = takenPassages(plan);
  const sites = rolled.sites.filter(({ port }) => !taken.has(connectionOf(port)));
  overruleRolls(plan, sites, spec);
  const gives = ({ connection, origin }: Door) => (origin === 'level' || origin === 'room') && taken.has(connection);
  const kept = rolled.doors.filter((door) => !gives(door));
  // Along one connection, doors go in order from its near end.
  const isNear = ({ tile, connection }: Door) => tile === graph.entrance(fromPort(connection));
  return { sites, doors: [...own.filter(isNear), ...kept, ...own.filter((door) => !isNear(door))] };
}
