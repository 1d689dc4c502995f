import { conditionsOf, isPickup, namesAskedBy } from '../conditions-of';
import { NO_CONNECTION, type DoorData, type FloorPlan, type Point, type RoomData } from '../floor-data';
import { mapped } from '../lists';
import { canStop, doorRuleOf } from '../mechanics/doors';
import { tileAt } from '../tile';
import type { Door, Playfield, Pickup, Place } from './play-graph';
import { TileGraph } from './tile-graph';
import { WALL } from './tile-grid';

/** The playfield of a floor as its tiles give it. The doors are in the floor's order, and door n is region n. */
export interface Survey extends Playfield {
  readonly graph: TileGraph;
  readonly pickups: readonly (Pickup & { readonly id: number })[];
}

export const placeOf = ({ grid }: TileGraph, { x, y }: Point): Place => ({
  region: grid.regionAt(x, y),
  tile: tileAt(x, y),
});

const doorOf = (door: DoorData, region: number): Door =>
  Object.assign({ tile: tileAt(door.x, door.y), region, connection: NO_CONNECTION }, canStop(door) && doorRuleOf(door));

/**
 * The floor must not contradict itself; `readFloor` sees to that for one that comes from outside.
 *
 * @param graph That of a floor which differs only in its things, or in what its doors need.
 */
export function surveyFloor(plan: FloorPlan, graph = new TileGraph(plan)): Survey {
  const conditions = conditionsOf(plan);
  const asked = namesAskedBy(conditions);
  return {
    graph,
    start: placeOf(graph, plan.start),
    stairs: placeOf(graph, plan.stairsDown),
    otherStairs: plan.otherStairs?.map((stairs) => placeOf(graph, stairs)),
    goal: plan.goal,
    switches: plan.switches,
    conditions: conditions.length > 0 ? conditions : undefined,
    doors: mapped(plan.doors, doorOf),
    pickups: mapped(
      plan.entities.filter((entity) => isPickup(entity, asked)),
      (entity) => Object.assign({}, entity, placeOf(graph, entity)),
    ),
    carriedIn: plan.carriedIn,
  };
}

/** For each room, the regions that its floor lies in. */
export function regionsOfRooms({ grid }: TileGraph, rooms: readonly RoomData[]): number[][] {
  return rooms.map(({ x, y, width, height }) => {
    const regions = new Set<number>();
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) regions.add(grid.regionAt(column, row));
    }
    return [...regions].filter((region) => region !== WALL && !grid.passages.has(region));
  });
}
