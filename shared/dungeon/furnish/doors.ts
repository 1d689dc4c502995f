import { spentTags } from '../../floor/mechanics/doors';
import { weightedIndex, type Stream } from '../../random/streams';
import type { DoorRules, KeyRule, LevelSettings } from '../../templates/settings';
import type { DrawnRoom } from '../drawn/drawn-room';
import { LEVEL_SCOPE, scopedPath, type Door, type DoorSite, type Rolled, type Scope } from '../floor';
import { NO_CONNECTION, type DoorOrigin } from '../../floor/floor-data';
import type { Layout } from '../layout/layout';
import type { RoomGraph } from '../layout/room-graph';
import { connectionOf, fromPort, toPort } from '../../floor/graph/play-graph';
import { stageStream } from '../stages';
import { runsStraightAt, type Tile } from '../../floor/tile';
import { drawnDoor, placeOfArea } from './drawn-rooms';

const SECRET_ROOM_DC = 12;

/** The fixed draws of a door site. */
export const DRAWS = { presence: 0, style: 1, lock: 2, secret: 3, puzzle: 4, puzzleId: 5, plainStyle: 6 } as const;

/** A site is known by its room and the room beyond, which neither loops nor corridor styles change. */
export const siteSubject = (graph: RoomGraph, port: number): number =>
  (graph.roomAt(port) << 16) | graph.roomBeyond(port);

export const doorRulesOf = (settings: LevelSettings, scope: Scope): DoorRules =>
  scope === LEVEL_SCOPE ? settings.door_rules : settings.special_rooms[scope]!.door_rules!;

/** With no weight on any style, the first is used. */
const styleIndexFor = ({ styles }: DoorRules, stream: Stream, subject: number, draw: number): number =>
  styles.length === 1 ? 0 : Math.max(0, weightedIndex(styles, stream.roll(subject, draw)));

export function hangDoors(
  layout: Layout,
  settings: LevelSettings,
  specialRooms: ReadonlyMap<number, Scope>,
): { sites: DoorSite[]; doors: Door[] } {
  const { graph } = layout;
  const stream = stageStream(layout.floorSeed, 'doors');
  const interval = settings.connectivity.door_every_n_tiles;
  const sites: DoorSite[] = [];
  const doors: Door[] = [];

  const scopeAt = (port: number): Scope => {
    const scope = specialRooms.size === 0 ? undefined : specialRooms.get(graph.roomAt(port));
    return scope !== undefined && settings.special_rooms[scope]!.door_rules ? scope : LEVEL_SCOPE;
  };
  const rollAt = (port: number, scope: Scope): void => {
    const site = rollEntrance(graph, port, scope, doorRulesOf(settings, scope), stream);
    sites.push(site);
    if (site.door) doors.push(site.door);
  };
  const hangPlain = (tile: Tile, connection: number, origin: DoorOrigin, searchDc?: number): void => {
    const rules = settings.door_rules;
    const style = rules.styles[styleIndexFor(rules, stream, tile, DRAWS.plainStyle)]!.type;
    doors.push({ tile, connection, origin, style, keyTag: undefined, searchDc, puzzleId: undefined });
  };

  for (let connection = 0; connection < graph.connectionCount; connection++) {
    const near = fromPort(connection);
    const far = toPort(connection);
    if (graph.roomAt(far) >= layout.openRoomCount) {
      hangPlain(graph.entrance(near), connection, 'secret-room', SECRET_ROOM_DC);
      continue;
    }
    const nearScope = scopeAt(near);
    const farScope = scopeAt(far);
    const nearDoor = edgeDoorAt(layout, near);
    const farDoor = edgeDoorAt(layout, far);
    if (graph.corridorLength(connection) === 1) {
      // A shared wall holds one door. A drawn one comes first, and then the rules of the room that it leads into.
      const drawn = farDoor ?? nearDoor;
      if (drawn) doors.push(drawn);
      else if (farScope === LEVEL_SCOPE && nearScope !== LEVEL_SCOPE) rollAt(near, nearScope);
      else rollAt(far, farScope);
      continue;
    }
    if (nearDoor) doors.push(nearDoor);
    else if (nearScope !== LEVEL_SCOPE) rollAt(near, nearScope);
    if (interval > 0)
      for (const tile of intervalTiles(graph, connection, interval)) hangPlain(tile, connection, 'interval');
    if (farDoor) doors.push(farDoor);
    else if (farScope !== LEVEL_SCOPE || nearScope === LEVEL_SCOPE) rollAt(far, farScope);
  }
  for (const [room, drawn] of layout.drawnRooms) doors.push(...doorsInside(drawn, room, settings, stream));
  return { sites, doors };
}

/** The door that a drawn room has at this entrance. Of a wide one, only the entrance's tile is left. */
export function edgeDoorAt({ graph, drawnRooms }: Layout, port: number): Door | undefined {
  const drawn = drawnRooms.size === 0 ? undefined : drawnRooms.get(graph.roomAt(port));
  const gate = drawn?.gateAt(graph.entrance(port));
  if (!drawn || !gate?.door) return undefined;
  const door = drawnDoor(drawn, graph.roomAt(port), { ...gate.door, x: gate.x, y: gate.y, width: 1, height: 1 });
  return { ...door, connection: connectionOf(port) };
}

/** Those that are drawn, and those that roll on its doorways. */
function doorsInside(drawn: DrawnRoom, room: number, settings: LevelSettings, stream: Stream): Door[] {
  const { innerDoors, innerDoorways } = drawn.blueprint;
  if (innerDoors.length + innerDoorways.length === 0) return [];
  const scope = settings.special_rooms[drawn.order.scope]!.door_rules ? drawn.order.scope : LEVEL_SCOPE;
  const rolled = innerDoorways.flatMap((area, index) => {
    const place = placeOfArea(drawn, area);
    const subject = drawn.order.subject + index;
    const { door } = rollDoor(subject, place.tile, NO_CONNECTION, scope, doorRulesOf(settings, scope), stream);
    return door ? { ...door, ...place, drawnIn: { room, setting: scopedPath(scope, 'door_rules') } } : [];
  });
  return [...innerDoors.map((door) => drawnDoor(drawn, room, door)), ...rolled];
}

/** A tag is spent at all its locks or at none, whether the template says so or one drawn lock. */
export function markSpentLocks(
  doors: readonly Pick<Door, 'keyTag' | 'consumesKey'>[],
  keys: readonly KeyRule[] = [],
): void {
  const spent = spentTags({ doors });
  for (const { tag, consumed } of keys) if (consumed) spent.add(tag);
  if (spent.size > 0) for (const door of doors) if (spent.has(door.keyTag!)) door.consumesKey = true;
}

function rollEntrance(graph: RoomGraph, port: number, scope: Scope, rules: DoorRules, stream: Stream): DoorSite {
  const subject = siteSubject(graph, port);
  const { door, styleIndex } = rollDoor(subject, graph.entrance(port), connectionOf(port), scope, rules, stream);
  return { port, scope, door, styleIndex };
}

/** A map's doorway is known by its first tile, so that drawing elsewhere changes none of its rolls. */
export function rollDoorway(tile: Tile, subject: number, rules: DoorRules, stream: Stream): Rolled {
  return rollDoor(subject, tile, NO_CONNECTION, LEVEL_SCOPE, rules, stream);
}

function rollDoor(
  subject: number,
  tile: Tile,
  connection: number,
  scope: Scope,
  rules: DoorRules,
  stream: Stream,
): Rolled {
  if (!(stream.roll(subject, DRAWS.presence) < rules.spawn_ratio)) return { scope, door: undefined, styleIndex: -1 };
  const { locked, secret, puzzle } = rules;
  const styleIndex = styleIndexFor(rules, stream, subject, DRAWS.style);
  const sealed = puzzle.ids.length > 0 && stream.roll(subject, DRAWS.puzzle) < puzzle.chance;
  const door: Door = {
    tile,
    connection,
    origin: scope === LEVEL_SCOPE ? 'level' : 'room',
    style: rules.styles[styleIndex]!.type,
    keyTag: stream.roll(subject, DRAWS.lock) < locked.chance ? locked.key_tag : undefined,
    searchDc: stream.roll(subject, DRAWS.secret) < secret.chance ? secret.search_dc : undefined,
    puzzleId: sealed ? puzzle.ids[stream.pick(subject, DRAWS.puzzleId, puzzle.ids.length)] : undefined,
  };
  return { scope, door, styleIndex };
}

/** Every so many tiles from the near entrance, moving on past a bend. The entrances are left to the door rules. */
function intervalTiles(graph: RoomGraph, connection: number, interval: number): Tile[] {
  const tiles: Tile[] = [];
  if (graph.corridorLength(connection) < interval + 2) return tiles;
  const path = graph.corridorPath(connection);
  for (let index = interval; index < path.length - 1;) {
    const betweenWalls = runsStraightAt(path, index);
    if (betweenWalls) tiles.push(path[index]!);
    index += betweenWalls ? interval : 1;
  }
  return tiles;
}
