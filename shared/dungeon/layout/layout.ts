import { hasShapes } from '../../templates/room-shapes';
import type { FloorSpec } from '../../templates/spec';
import type { Place as RegionPlace } from '../../floor/graph/play-graph';
import type { DrawnRoom } from '../drawn/drawn-room';
import { ordersKey, ordersOf } from '../drawn/orders';
import { findLeg } from './find-leg';
import { floorSeed, stageStream } from '../stages';
import type { Tile } from '../../floor/tile';
import { styleCorridor } from './corridor-styles';
import type { Corridor, Excavation } from './excavation';
import { carveInteriors } from './interiors';
import { placeAndJoinRooms, type JoinedRooms } from './joined-rooms';
import { LoopDigger, loopsAskedFor } from './loops';
import { RoomGraph } from './room-graph';
import { addSecretRooms } from './secret-rooms';
import { drawnBehindGates, makeSpaceForStairs, placeStairs, stairsRoomOf } from './stairs';

const RESERVED_LOOPS = 8;
const NO_DRAWN_ROOMS: ReadonlyMap<number, DrawnRoom> = new Map();

export interface Place {
  readonly room: number;
  readonly tile: Tile;
}

export const placeOf = ({ room, tile }: Place): RegionPlace => ({ region: room, tile });

/**
 * A floor's geometry, which no door rule, spawn or trap can change, nor a special room unless it is drawn.
 *
 * The secret rooms come after the others. Connection n - 1 leads into room n from the start's side, for every room
 * but the first; the connections after those are the loops, which also lead away from the start.
 */
export interface Layout {
  readonly seed: string;
  readonly floorSeed: number;
  readonly graph: RoomGraph;
  /** The rooms that are not secret. */
  readonly openRoomCount: number;
  readonly droppedRoomCount: number;
  readonly drawnRooms: ReadonlyMap<number, DrawnRoom>;
  readonly start: Place;
  readonly stairs: Place;
  /** Kept by `pathLengthOf`. */
  pathLength: number | undefined;
}

/** Steps on the shortest way from the start to the stairs, ignoring doors. */
export const pathLengthOf = (layout: Layout): number =>
  (layout.pathLength ??= findLeg(layout.graph, placeOf(layout.start), [placeOf(layout.stairs)])!.length);

export const connectionInto = (room: number): number => room - 1;
export const parentRoom = (graph: RoomGraph, room: number): number => graph.roomAt(2 * connectionInto(room));
export const loopCountOf = ({ graph }: Layout): number => graph.connectionCount - graph.roomCount + 1;
export const secretRoomCountOf = (layout: Layout): number => layout.graph.roomCount - layout.openRoomCount;

/** The rooms on the tree's way from a room back to the start, both included. */
export function roomsOnWayTo(graph: RoomGraph, room: number): number[] {
  const rooms = [room];
  while (room !== 0) rooms.push((room = parentRoom(graph, room)));
  return rooms;
}

/** Equal for two specs when every seed gives them the same layout. */
export function layoutKey(spec: FloorSpec): string {
  const { level, settings } = spec;
  const { parameters, connectivity, secret_rooms: secret } = settings;
  return [
    level,
    settings.layout,
    ...Object.values(settings.room_shapes),
    parameters.map_width,
    parameters.map_height,
    parameters.max_rooms,
    parameters.min_room_size,
    parameters.max_room_size,
    connectivity.corridor_style,
    loopsAskedFor(connectivity),
    settings.progression.shortcuts,
    drawnBehindGates(settings).join(),
    ...(secret.target_per_floor > 0 ? [secret.target_per_floor, secret.min_room_size, secret.connection_bias] : []),
    ...ordersKey(spec),
  ].join(' ');
}

/** About the memory that keeping a layout takes. */
export const layoutBytes = (layout: Layout): number => layout.graph.byteLength + 480;

/** The first part of a layout: the rooms and the one way to each. It can be finished only once. */
export interface Skeleton extends JoinedRooms {
  seed: string;
  floorSeed: number;
  stairsRoom: number;
}

/** Throws an `InputError` when the settings leave no room for a floor. */
export function generateSkeleton(spec: FloorSpec, seed: string): Skeleton {
  const { level, settings } = spec;
  const ofFloor = floorSeed(level, seed);
  const orders = ordersOf(spec);
  const { map, tree, droppedRoomCount } = placeAndJoinRooms(settings, orders, ofFloor);
  const stairsRoom = stairsRoomOf(map, tree, orders.length > 0 ? drawnBehindGates(settings) : []);
  return { map, tree, droppedRoomCount, seed, floorSeed: ofFloor, stairsRoom };
}

/** Throws as `generateSkeleton` does. */
export const generateLayout = (spec: FloorSpec, seed: string): Layout =>
  finishLayout(generateSkeleton(spec, seed), spec);

export function finishLayout(skeleton: Skeleton, { settings }: FloorSpec): Layout {
  const { map, tree, droppedRoomCount, seed, floorSeed: ofFloor, stairsRoom } = skeleton;
  const corridorStream = stageStream(ofFloor, 'corridors');
  orderByDestination(map);
  const style = settings.connectivity.corridor_style;
  for (const corridor of map.corridors) styleCorridor(map, corridor, style, corridorStream);
  const openRoomCount = map.rooms.length;
  if (openRoomCount === 1) makeSpaceForStairs(map, seed);
  const drawnRooms = closeDrawnRooms(map);

  // Neither secret rooms nor loops may move the other. So the rooms always go round the first few loops, whether or
  // not the level asks for any, and the real loops are dug last.
  const loops = new LoopDigger(map, tree, corridorStream);
  let reserved: Corridor[] | undefined;
  if (settings.secret_rooms.target_per_floor > 0) {
    loops.dig({ count: RESERVED_LOOPS, style, directOnly: true });
    reserved = addSecretRooms(map, tree, settings.secret_rooms, stageStream(ofFloor, 'secret-rooms'));
  }
  loops.dig({ count: loopsAskedFor(settings.connectivity), style, reserved });
  const loopsLacking = settings.progression.shortcuts - (map.corridors.length - map.rooms.length + 1);
  loops.dig({ count: loopsLacking, style, backwards: true });

  const interiors =
    hasShapes(settings.room_shapes) || drawnRooms.size > 0
      ? carveInteriors(map, settings.room_shapes, [0, stairsRoom], stageStream(ofFloor, 'shapes'))
      : undefined;
  const graph = new RoomGraph(map.rooms, map.corridors, interiors);
  const start = { room: 0, tile: graph.centreOf(0) };
  const stairs = placeStairs(graph, stairsRoom, drawnRooms.get(stairsRoom), seed);
  return {
    seed,
    floorSeed: ofFloor,
    graph,
    openRoomCount,
    droppedRoomCount,
    drawnRooms,
    start,
    stairs,
    pathLength: undefined,
  };
}

/** Finds the drawn rooms, and keeps loops away from those whose own doors decide who passes. */
function closeDrawnRooms(map: Excavation): ReadonlyMap<number, DrawnRoom> {
  if (!map.rooms.some(({ drawn }) => drawn)) return NO_DRAWN_ROOMS;
  const drawnRooms = new Map<number, DrawnRoom>();
  map.rooms.forEach(({ drawn }, room) => {
    if (drawn) drawnRooms.set(room, drawn);
    if (drawn?.blueprint.isGuarded) map.seal(drawn.blueprint.gates.map((gate) => drawn.tileOf(gate)));
  });
  return drawnRooms;
}

function orderByDestination({ corridors }: Excavation): void {
  for (const corridor of corridors.slice()) corridors[connectionInto(corridor.to)] = corridor;
}
