import type { Door, Moat, PlacedEntity, Rolled, Shortfall } from '../../dungeon/floor';
import { Contents } from '../../dungeon/furnish/contents';
import { markSpentLocks, rollDoorway } from '../../dungeon/furnish/doors';
import { takeOff, type Promised } from '../../dungeon/harmless-doors';
import { placeKeysAndPuzzles } from '../../dungeon/furnish/keys-and-puzzles';
import { placeSpawns } from '../../dungeon/furnish/spawns';
import { layTraps } from '../../dungeon/furnish/traps';
import { doorsOf, overruleRolls, takenPassages } from '../../dungeon/progression/gate-doors';
import { moatsOf, withMoats } from '../../dungeon/progression/moats';
import { placeOpeners } from '../../dungeon/progression/openers';
import type { Plan } from '../../dungeon/progression/plan';
import { floorSeed, stageStream } from '../../dungeon/stages';
import type { Outcomes } from '../../dungeon/tallies';
import { doorData, entityData } from '../../dungeon/to-floor-data';
import type { FloorPlan, Point } from '../../floor/floor-data';
import { tileAt } from '../../floor/tile';
import type { DrawnMap } from '../../maps/read-map';
import { withLevelRules } from '../../templates/level-rules';
import type { FloorSpec } from '../../templates/spec';
import type { MapSite } from './map-site';

/** A map with what the settings and a seed add to it. */
export interface FurnishedMap extends Outcomes {
  spec: FloorSpec;
  map: DrawnMap;
  floorSeed: number;
  /** The doorways on which a door was rolled for, in order. */
  sites: (Rolled & { doorway: Point })[];
  /** Those of `plan`. */
  doors: Door[];
  moats: Moat[];
  /** The map's own doors and entities come first, and every id is a place in its list. */
  plan: FloorPlan;
  placed: PlacedEntity[];
  shortfalls: Shortfall[];
}

const NO_SPECIAL_ROOMS = new Map<number, number>();

export function furnishMap(
  spec: FloorSpec,
  map: DrawnMap,
  mapSite: MapSite,
  seed: string,
  stated?: Plan,
  harmful: readonly Promised[] = [],
): FurnishedMap {
  const { settings } = spec;
  const { plan, doorways } = map;
  const site = { ...mapSite, floorSeed: floorSeed(spec.level, seed) };
  const stream = stageStream(site.floorSeed, 'doors');

  const drawn = plan.doors.map((door, region): Door => Object.assign({ tile: tileAt(door.x, door.y), region }, door));
  const taken = stated && takenPassages(stated);
  const sites = doorways.flatMap((area, index) => {
    if (taken?.has(drawn.length + index)) return [];
    const tile = tileAt(area.x, area.y);
    const rolled = rollDoorway(tile, site.subjectAt(tile), settings.door_rules, stream);
    if (rolled.door)
      Object.assign(rolled.door, { region: drawn.length + index, width: area.width, height: area.height });
    return Object.assign(rolled, { doorway: area });
  });
  if (stated) overruleRolls(stated, sites, spec);
  const gates = stated ? doorsOf(stated, spec) : [];
  const moats = stated ? moatsOf(stated) : [];
  const doors = [...drawn, ...sites.flatMap(({ door }) => door ?? []), ...gates];
  const shortfalls: Shortfall[] = [];
  takeOff(harmful, doors, shortfalls);
  markSpentLocks(doors, spec.keys);

  const contents = new Contents(site);
  const gated = stated && placeOpeners(stated, gates, moats, spec, contents);
  const unfinished = { spec, specialRooms: NO_SPECIAL_ROOMS, sites, doors, shortfalls, gated };
  placeKeysAndPuzzles(unfinished, contents);
  placeSpawns(unfinished, contents);
  const trapCounts = layTraps(settings, NO_SPECIAL_ROOMS, contents);

  const placed = contents.entities;
  const entities = [...plan.entities, ...placed.map(entityData)];
  return {
    spec,
    map,
    floorSeed: site.floorSeed,
    sites,
    doors,
    moats,
    trapCounts,
    placed,
    shortfalls,
    plan: withLevelRules(
      {
        ...withMoats(plan, moats),
        level: spec.level,
        seed,
        doors: doors.map(doorData),
        entities: entities.map((entity, id) => ({ ...entity, id })),
      },
      spec,
    ),
  };
}
