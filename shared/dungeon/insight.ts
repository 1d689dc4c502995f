import type { ValuePath } from '../documents/types';
import {
  explainMoats,
  explainProof,
  explainStated,
  openersAmong,
  rollsOf,
  type GateInsight,
  type SiteRolls,
} from './explain-parts';
import { LEVEL_SCOPE, scopedPath, type Door, type Floor, type Shortfall } from './floor';
import type { DoorOrigin, Point } from '../floor/floor-data';
import { siteSubject } from './furnish/doors';
import { canStop } from '../floor/mechanics/doors';
import { connectionOf } from '../floor/graph/play-graph';
import { regionsOfRooms, surveyFloor } from '../floor/graph/survey';
import type { Metrics } from '../floor/metrics/names';
import { barriersOf, openReach, regionsBehind, type Barrier } from '../floor/proof/barriers';
import type { WayToLose } from '../floor/proof/way-to-lose';
import { roomsBehindConnections } from './layout/rooms-behind';
import { measureFloor } from './metrics';
import { toFloorPlan } from './to-floor-data';
import { shortfallsOf } from './shortfalls';
import { stageStream } from './stages';
import { tallyFloor, type Tally } from './tallies';
import { pointOf } from '../floor/tile';

export type { Roll } from './explain-parts';
export type { Shortfall } from './floor';
export type { Barrier } from '../floor/proof/barriers';
export { describeShortfall } from './shortfalls';

/** A door, or an entrance that rolled for one and got none, or the place of one that was removed by hand. */
export interface SiteInsight extends Point {
  connection: number;
  origin: DoorOrigin;
  /** Absent when there is no door. */
  doorId?: number;
  /** The block or setting that governs the site, inside the level. */
  rulesPath: ValuePath;
  /** The `type` of the special room whose rules those are. */
  specialRoom?: string;
  /** Absent for interval and secret-room doors, which roll nothing, and inside a drawn room. */
  rolls?: SiteRolls;
  /** Where the key to its lock lies. Of several, it is one that can be had before this door. */
  keyAt?: Point;
  /** Where the puzzle that seals it stands. */
  puzzleAt?: Point;
  /** Where the lever that opens it stands. */
  leverAt?: Point;
  gate?: GateInsight;
  /** A roll hit, but the door lacks that lock, seal or secrecy, which could have broken a gate or the verdict. */
  overruled?: boolean;
  /** For a locked, sealed or secret door, the rooms that no other way leads to. */
  roomsBehind: number[];
}

/** The floor that lies together between a map's doors, with its bounds. */
export interface Patch extends Point {
  width: number;
  height: number;
  /** The `x`, `y` and length of each unbroken stretch of a row, one after another. */
  runs: number[];
  /** A pit, or part of a wide door. The proof never counts one as out of reach. */
  isPassage: boolean;
}

/** A lock that shuts nothing off. */
export interface WayRound {
  doorId: number;
  /** From one side of it to the other. Empty where none is shown, as when it opens on a wall. */
  route: [number, number][];
}

/** Why a floor is as it is. Plain data; ids are those of `toFloorData`. */
export interface FloorInsight {
  sites: SiteInsight[];
  /** One for each gate of terrain: its index in `progression.gates`, and a tile in the midst of it. */
  moats: (Point & { gate: number })[];
  /** For each entity id, the setting that placed it, inside the level. */
  entityPaths: ValuePath[];
  /** Each special room's id, with its index in `special_rooms`. */
  specialRooms: { room: number; index: number }[];
  shortfalls: Shortfall[];
  /** Every tile of the walkthrough, as `[x, y]`. Empty on a softlocked floor. */
  route: [number, number][];
  /** On a floor that is at risk, a short way to lose. */
  stranding?: WayToLose;
  /** On a softlocked floor, the ids of the doors at the edge of what can be reached. */
  blockedBy: number[];
  /** One for each key tag, puzzle and lever that shuts a door. */
  barriers: Barrier[];
  /** The tags of the keys that the way to the stairs needs. */
  keysNeeded: string[];
  tallies: Tally[];
  metrics: Metrics;
  /** Only a map has these three. Every list of rooms behind something then counts its patches, and not its `rooms`. */
  patches?: Patch[];
  patchesOutOfReach?: number[];
  waysRound?: WayRound[];
}

export function explainFloor(floor: Floor): FloorInsight {
  const roomsIn = roomsWithin(floor);
  const barriers = barriersOf(floor).map((barrier) => ({ ...barrier, roomsBehind: roomsIn(barrier.roomsBehind) }));
  return {
    sites: explainSites(floor, barriers),
    entityPaths: floor.entities.map(({ setting }) => setting),
    specialRooms: Array.from(floor.specialRooms, ([room, index]) => ({ room, index })),
    shortfalls: shortfallsOf(floor),
    ...explainProof(floor, floor.spec.puzzles, () => surveyFloor(toFloorPlan(floor))),
    blockedBy: floor.proof.blockedBy.filter((id) => id < floor.doors.length),
    moats: explainMoats(floor.moats),
    barriers,
    tallies: tallyFloor(floor.spec, floor),
    metrics: measureFloor(floor),
  };
}

/** Tells which rooms lie wholly in some regions of the proof. */
function roomsWithin({ byTiles }: Floor): (regions: number[]) => number[] {
  if (!byTiles) return (regions) => regions;
  const ofRooms = regionsOfRooms(byTiles.playfield.graph, byTiles.plan.rooms);
  return (regions) => {
    const given = new Set(regions);
    return ofRooms.flatMap((own, room) => (own.every((region) => given.has(region)) ? room : []));
  };
}

function explainSites(floor: Floor, barriers: readonly Barrier[]): SiteInsight[] {
  const { layout, spec } = floor;
  const stream = stageStream(layout.floorSeed, 'doors');
  const doorIds = new Map(floor.doors.map((door, id) => [door, id]));
  const roomsByTile = new Map(floor.entities.map(({ tile, room }) => [tile, room]));
  const openersOf = openersAmong(barriers, (tile) => roomsByTile.get(tile)!);
  const shortcuts = floor.doors.filter(({ origin }) => origin === 'shortcut').map(({ connection }) => connection);
  const behindConnection = roomsBehindConnections(layout.graph, new Set(shortcuts));
  const roomsIn = roomsWithin(floor);
  const roomsBehind = (door: Door): number[] =>
    door.drawnIn
      ? roomsIn(regionsBehind(floor, [doorIds.get(door)!], openReach(floor)))
      : behindConnection(door.connection);

  const aboutDoor = (
    door: Door,
  ): Pick<SiteInsight, 'doorId' | 'keyAt' | 'puzzleAt' | 'leverAt' | 'overruled' | 'roomsBehind'> => {
    const behind = canStop(door) ? roomsBehind(door) : [];
    return {
      doorId: doorIds.get(door)!,
      ...openersOf(door, behind),
      ...(door.overruled && { overruled: true }),
      roomsBehind: behind,
    };
  };
  const rolled = floor.sites.map((site): SiteInsight => ({
    ...pointOf(layout.graph.entrance(site.port)),
    connection: connectionOf(site.port),
    origin: site.scope === LEVEL_SCOPE ? 'level' : 'room',
    rulesPath: scopedPath(site.scope, 'door_rules'),
    ...(site.scope !== LEVEL_SCOPE && { specialRoom: spec.settings.special_rooms[site.scope]!.type }),
    rolls: rollsOf(spec.settings, site.scope, siteSubject(layout.graph, site.port), stream),
    ...(site.door ? aboutDoor(site.door) : { roomsBehind: [] }),
  }));
  const fixed = [...floor.doors, ...floor.removedDoors]
    .filter(({ origin, drawnIn }) => origin === 'interval' || origin === 'secret-room' || drawnIn)
    .map((door): SiteInsight => ({
      ...pointOf(door.tile),
      connection: door.connection,
      origin: door.origin,
      rulesPath:
        door.drawnIn?.setting ??
        (door.origin === 'interval' ? ['connectivity', 'door_every_n_tiles'] : ['secret_rooms']),
      ...(door.drawnIn && {
        specialRoom: spec.settings.special_rooms[floor.specialRooms.get(door.drawnIn.room)!]!.type,
      }),
      ...(doorIds.has(door) ? aboutDoor(door) : { roomsBehind: [] }),
    }));
  const stated = floor.doors
    .filter(({ origin }) => origin === 'gate' || origin === 'shortcut')
    .map((door): SiteInsight => {
      const { tile, connection, origin } = door;
      return { ...pointOf(tile), connection, origin, ...explainStated(door, spec), ...aboutDoor(door) };
    });
  return [...rolled, ...fixed, ...stated];
}
