import { LEVEL_SCOPE, type Shortfall } from '../../dungeon/floor';
import { explainMoats, explainProof, explainStated, openersAmong, rollsOf } from '../../dungeon/explain-parts';
import type { FloorInsight, SiteInsight } from '../../dungeon/insight';
import { shortfallsOfTraps } from '../../dungeon/shortfalls';
import { stageStream } from '../../dungeon/stages';
import { tallyFloor } from '../../dungeon/tallies';
import { NO_CONNECTION } from '../../floor/floor-data';
import { barriersOf, type Barrier } from '../../floor/proof/barriers';
import { measurePlan, type ProvedPlan } from '../../floor/prove-floor';
import { pointOf, tileAt, xOf, yOf, type Tile } from '../../floor/tile';
import type { FurnishedMap } from './furnish-map';
import { patchesAmong, patchesOf, regionsBehindDoors } from './patches';
import { waysRound } from './ways-round';

const MAP = ['map'];

export function explainMap(furnished: FurnishedMap, proved: ProvedPlan): FloorInsight {
  const { spec, map, placed } = furnished;
  const barriers = barriersOf(proved).map((barrier) => ({
    ...barrier,
    roomsBehind: patchesAmong(proved, barrier.roomsBehind),
  }));
  return {
    sites: explainSites(furnished, proved, barriers),
    entityPaths: [...map.plan.entities.map(() => MAP), ...placed.map(({ setting }) => setting)],
    moats: explainMoats(furnished.moats),
    specialRooms: [],
    shortfalls: shortfallsOfMap(furnished),
    ...explainProof(proved, spec.puzzles, () => proved.playfield),
    barriers,
    tallies: tallyFloor(spec, furnished),
    metrics: measurePlan(proved),
    patches: patchesOf(proved),
    patchesOutOfReach: patchesAmong(proved, proved.proof.unreachableRegions),
    waysRound: waysRound(proved),
  };
}

function explainSites(furnished: FurnishedMap, proved: ProvedPlan, barriers: readonly Barrier[]): SiteInsight[] {
  const { spec, map, sites, floorSeed } = furnished;
  const { doors, graph } = proved.playfield;
  const behindDoor = regionsBehindDoors(proved);
  const patchAt = (tile: Tile) => graph.grid.regionAt(xOf(tile), yOf(tile)) - doors.length;
  const openersOf = openersAmong(barriers, patchAt);
  const aboutDoor = (doorId: number) => {
    const roomsBehind = patchesAmong(proved, behindDoor(doorId));
    return { doorId, ...openersOf(doors[doorId]!, roomsBehind), roomsBehind };
  };

  const drawn = map.plan.doors.map(({ x, y, origin }, id) => ({ x, y, origin, rulesPath: MAP, ...aboutDoor(id) }));
  const stream = stageStream(floorSeed, 'doors');
  let nextId = drawn.length;
  const rolled = sites.map(({ doorway, door }) => ({
    x: doorway.x,
    y: doorway.y,
    origin: 'level' as const,
    rulesPath: ['door_rules'],
    rolls: rollsOf(spec.settings, LEVEL_SCOPE, tileAt(doorway.x, doorway.y), stream),
    ...(door ? aboutDoor(nextId++) : { roomsBehind: [] }),
    ...(door?.overruled && { overruled: true }),
  }));
  const stated = furnished.doors.slice(nextId).map((door, index) => {
    return { ...pointOf(door.tile), origin: door.origin, ...explainStated(door, spec), ...aboutDoor(nextId + index) };
  });
  return [...drawn, ...rolled, ...stated].map((site) => ({ ...site, connection: NO_CONNECTION }));
}

export const shortfallsOfMap = ({ shortfalls, spec }: FurnishedMap): Shortfall[] => [
  ...shortfalls,
  ...shortfallsOfTraps(spec.settings.trap_rules, LEVEL_SCOPE),
];
