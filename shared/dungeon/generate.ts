import type { Floor, Moat, Shortfall } from './floor';
import type { FloorSpec } from '../templates/spec';
import { Contents } from './furnish/contents';
import { hangDoors, markSpentLocks } from './furnish/doors';
import { drawnEntities, outsideNeeds } from './furnish/drawn-rooms';
import { handMadePromises, rolledPromises, takeOff, withoutHarm, type Promised } from './harmless-doors';
import { placeKeysAndPuzzles } from './furnish/keys-and-puzzles';
import { LayoutSite } from './furnish/layout-site';
import { overrideDoors } from './furnish/overrides';
import { placeSpawns } from './furnish/spawns';
import { chooseSpecialRooms } from './furnish/special-rooms';
import { layTraps } from './furnish/traps';
import { generateLayout, type Layout } from './layout/layout';
import { conditionsIn, doorsOf } from './progression/gate-doors';
import { gateRoomsOf, planLayout, withGates } from './progression/gate-layout';
import { moatsOf } from './progression/moats';
import { hasRiskyGate, placeOpeners } from './progression/openers';
import type { Plan } from './progression/plan';
import { whyUnsafe } from './progression/unmet';
import { proveFurnished } from './prove-furnished';

export type { Floor } from './floor';
export { generateLayout, layoutBytes, layoutKey, type Layout } from './layout/layout';
export { DUNGEON_GENERATOR_VERSION } from './stages';
export { toFloorData } from './to-floor-data';

const NO_MOATS: readonly Moat[] = [];

/**
 * Finishes a layout that was made for a spec with the same `layoutKey`. The layout is left as it was. One that cannot
 * hold the level's progression is finished without it.
 */
export function furnishFloor(layout: Layout, spec: FloorSpec, planning = planLayout(layout, spec)): Floor {
  const plan = planning?.plan;
  // Rolled doors that spoil a plan are left to the next attempt. Elsewhere only drawn rooms can make them harmful.
  const promisesOf = (floor: Floor) => [
    ...(!plan && layout.drawnRooms.size > 0 ? rolledPromises(floor) : []),
    ...handMadePromises(floor),
  ];
  const without = (harmful: readonly Promised[]) => furnish(layout, spec, plan, harmful);
  const floor = withoutHarm(without([]), promisesOf, ({ proof }) => proof.verdict, without);
  if (planning)
    floor.unmet = planning.plan
      ? whyUnsafe(floor.proof.verdict, () => hasRiskyGate(planning.plan, spec))
      : planning.unmet;
  return floor;
}

function furnish(layout: Layout, spec: FloorSpec, plan: Plan | undefined, harmful: readonly Promised[]): Floor {
  const { settings } = spec;
  const shortfalls: Shortfall[] = [];
  const specialRooms = chooseSpecialRooms(layout, settings.special_rooms, shortfalls, plan && gateRoomsOf(plan, spec));
  const rolled = hangDoors(layout, settings, specialRooms);
  const gates = plan && doorsOf(plan, spec);
  const moats = plan ? moatsOf(plan) : NO_MOATS;
  const { sites, doors } = plan ? withGates(rolled, gates!, plan, layout, spec) : rolled;
  const removedDoors = overrideDoors(layout, spec, sites, doors, shortfalls);
  takeOff(harmful, doors, shortfalls);
  if (spec.keys || layout.drawnRooms.size > 0) markSpentLocks(doors, spec.keys);

  const contents = new Contents(new LayoutSite(layout, spec.carriedIn));
  const gated = plan && placeOpeners(plan, gates!, moats, spec, contents);
  const unfinished = { spec, layout, specialRooms, sites, doors, removedDoors, moats, shortfalls, gated };
  placeKeysAndPuzzles(
    unfinished,
    contents,
    layout.drawnRooms.size > 0 ? outsideNeeds(layout, settings, doors) : undefined,
  );
  placeSpawns(unfinished, contents);
  const trapCounts = layTraps(settings, specialRooms, contents);

  const entities = layout.drawnRooms.size > 0 ? drawnEntities(layout).concat(contents.entities) : contents.entities;
  const { playfield, obstacles, proof, areas, assumedKeys, byTiles } = proveFurnished(
    { spec, layout, specialRooms, doors, moats, entities },
    plan && conditionsIn(plan),
  );
  return {
    spec,
    layout,
    specialRooms,
    sites,
    doors,
    removedDoors,
    moats,
    entities,
    trapCounts,
    shortfalls,
    playfield,
    obstacles,
    proof,
    areas,
    assumedKeys,
    byTiles,
  };
}

/** Throws an `InputError` when the settings leave no room for a floor. */
export function generateFloor(spec: FloorSpec, seed: string): Floor {
  return furnishFloor(generateLayout(spec, seed), spec);
}
