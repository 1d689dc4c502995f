// A generated floor is proved from its rooms where that will do, since its tiles take several times as long.
import { proveArrivals, type ProvedArrivals } from '../floor/arrivals';
import type { Condition } from '../floor/condition';
import { connectionOf } from '../floor/graph/play-graph';
import { zeros } from '../floor/lists';
import { canStop } from '../floor/mechanics/doors';
import { takesOnlyWhatAllMust } from '../floor/proof/by-closure';
import { provePlan, type ProvedPlan } from '../floor/prove-floor';
import { Budget } from '../floor/search/budget';
import type { Moat } from './floor';
import { RoomPlayGraph } from './layout/room-play-graph';
import { comesFirstOnTiles } from './layout/tile-order';
import { playfieldOf } from './playfield';
import { toFloorPlan, type Furnished } from './to-floor-data';

type Proved = ProvedArrivals & { byTiles?: ProvedPlan };

/** @param conditions Those of its gates. */
export function proveFurnished(floor: Furnished, conditions: Condition[] | undefined): Proved {
  const { spec, layout, doors, moats, entities } = floor;
  // A walk through a carved room may have to go round its moat.
  const isCarved = ({ cutOff }: Moat) => cutOff && layout.graph.interiorOf(cutOff.room);
  if (spec.settings.goal !== undefined || moats.some(isCarved)) return proveByTiles(floor);
  if (layout.drawnRooms.size > 0) return (!conditions && proveAsByTiles(floor)) || proveByTiles(floor);

  const obstructions = moats.length > 0 ? [...doors, ...moats.map(({ door }) => door)] : doors;
  const rules = conditions && { conditions, switches: spec.switches };
  const playfield = playfieldOf(layout, obstructions, entities, spec.carriedIn, rules);
  return proveArrivals(playfield, spec.puzzles, spec.mayCarryIn);
}

function proveByTiles(floor: Furnished): Proved {
  const byTiles = provePlan(toFloorPlan(floor, false), floor.spec.puzzles);
  const { playfield, obstacles, proof, assumedKeys } = byTiles;
  return { playfield, obstacles, proof, assumedKeys, byTiles };
}

/**
 * A floor with drawn rooms has the walkthrough and the metrics that its tiles give. Its rooms give the same if the
 * drawings are only ground, no search chose the walk, and its ties are broken as on tiles.
 */
function proveAsByTiles({ spec, layout, doors, entities }: Furnished): Proved | undefined {
  for (const { blueprint } of layout.drawnRooms.values()) if (!blueprint.isOnlyGround) return undefined;
  const doorCounts = zeros(layout.graph.connectionCount);
  for (const door of doors) if (doorCounts[door.connection]!++ > 0 || (door.drawnIn && canStop(door))) return undefined;

  let isInDoubt = false;
  const graph = new RoomPlayGraph(layout.graph, (a, b) => {
    const comesFirst = comesFirstOnTiles(layout.graph, a, b);
    isInDoubt ||= comesFirst === undefined;
    return comesFirst === true;
  });
  // On tiles, all that no door divides is one room.
  const leavesRoom = (port: number): boolean => doorCounts[connectionOf(port)] === 1;
  const playfield = Object.assign(playfieldOf(layout, doors, entities, spec.carriedIn), { graph, leavesRoom });
  const proved = proveArrivals(playfield, spec.puzzles, spec.mayCarryIn, { budget: new Budget(0) });
  const { verdict, unreachableRegions } = proved.proof;
  const isWhole = verdict === 'completable' && unreachableRegions.length === 0;
  return isWhole && !isInDoubt && takesOnlyWhatAllMust(proved) ? proved : undefined;
}
