import { fromPort, NO_PORT, oppositePort, toPort } from '../../floor/graph/play-graph';
import { BLOCK_BYTES, zeros } from '../../floor/lists';
import { distance, extendPath, pathThrough, tileAt, xOf, yOf, type Tile } from '../../floor/tile';
import { FLOOR, type Interior } from '../shapes/interior';
import type { Corridor, Room } from './excavation';
import type { Interiors } from './interiors';

// The fields of a room's record, and of a port's.
const TOP_LEFT = 0;
const BOTTOM_RIGHT = 1;
const FIRST_PORT = 2;
const ROOM_FIELDS = 3;
const ROOM = 0;
const NEXT_PORT = 1;
const THRESHOLD = 2;
const CORNER = 3;
const LENGTH = 4;
const PORT_FIELDS = 5;

const nearestWithin = ({ left, top, right, bottom }: Room, tile: Tile): Tile =>
  tileAt(Math.min(Math.max(xOf(tile), left), right), Math.min(Math.max(yOf(tile), top), bottom));

/** Rooms and connections, read-only, in one list of numbers: a sweep keeps tens of thousands of them. */
export class RoomGraph {
  readonly roomCount: number;
  readonly connectionCount: number;
  /** The rooms' records, then the ports', then every corridor's corners. */
  private readonly data: number[];
  private readonly portsAt: number;

  constructor(
    rooms: readonly Room[],
    corridors: readonly Corridor[],
    private readonly interiors?: Interiors,
  ) {
    this.roomCount = rooms.length;
    this.connectionCount = corridors.length;
    this.portsAt = rooms.length * ROOM_FIELDS;
    let cornerAt = this.portsAt + 2 * corridors.length * PORT_FIELDS;
    let size = cornerAt;
    for (const { corners } of corridors) size += corners.length;
    const data = (this.data = zeros(size));

    for (let room = 0; room < rooms.length; room++) {
      const { left, top, right, bottom } = rooms[room]!;
      data[room * ROOM_FIELDS + TOP_LEFT] = tileAt(left, top);
      data[room * ROOM_FIELDS + BOTTOM_RIGHT] = tileAt(right, bottom);
      data[room * ROOM_FIELDS + FIRST_PORT] = NO_PORT;
    }
    for (let connection = 0; connection < corridors.length; connection++) {
      const { from, to, corners } = corridors[connection]!;
      const firstAt = cornerAt;
      let length = 1;
      for (let index = 0; index < corners.length; index++) {
        data[cornerAt++] = corners[index]!;
        if (index > 0) length += distance(corners[index - 1]!, corners[index]!);
      }
      this.writePort(fromPort(connection), from, rooms[from]!, firstAt, length);
      this.writePort(toPort(connection), to, rooms[to]!, cornerAt - 1, length);
    }
  }

  private writePort(port: number, room: number, bounds: Room, entranceAt: number, length: number): void {
    const { data } = this;
    const at = this.portsAt + port * PORT_FIELDS;
    data[at + ROOM] = room;
    data[at + NEXT_PORT] = this.firstPort(room);
    data[at + THRESHOLD] = nearestWithin(bounds, data[entranceAt]!);
    data[at + CORNER] = entranceAt;
    data[at + LENGTH] = length;
    data[room * ROOM_FIELDS + FIRST_PORT] = port;
  }

  get byteLength(): number {
    const tiles = (this.interiors ?? []).reduce((sum, interior) => sum + (interior?.byteLength ?? 0), 0);
    return 8 * this.data.length + (tiles > 0 ? tiles + BLOCK_BYTES : 0);
  }

  topLeft(room: number): Tile {
    return this.data[room * ROOM_FIELDS + TOP_LEFT]!;
  }

  widthOf(room: number): number {
    return xOf(this.data[room * ROOM_FIELDS + BOTTOM_RIGHT]! - this.topLeft(room)) + 1;
  }

  heightOf(room: number): number {
    return yOf(this.data[room * ROOM_FIELDS + BOTTOM_RIGHT]! - this.topLeft(room)) + 1;
  }

  areaOf(room: number): number {
    return this.widthOf(room) * this.heightOf(room);
  }

  get interiorCount(): number {
    return this.interiors?.filter(Boolean).length ?? 0;
  }

  /** Undefined for a plain rectangle. */
  interiorOf(room: number): Interior | undefined {
    return this.interiors?.[room];
  }

  isFloor(room: number, tile: Tile): boolean {
    const interior = this.interiorOf(room);
    return !interior || interior.cellAt(tile) === FLOOR;
  }

  floorCount(room: number): number {
    return this.interiorOf(room)?.floorCount ?? this.areaOf(room);
  }

  /** The length of the shortest walk between two tiles of a room. */
  stepsWithin(room: number, from: Tile, to: Tile): number {
    return this.interiorOf(room)?.stepsBetween(from, to) ?? distance(from, to);
  }

  /** Extends a path that ends in a room by the shortest walk to another of its tiles. */
  extendWithin(room: number, path: Tile[], goal: Tile): void {
    const interior = this.interiorOf(room);
    if (interior) interior.extendPath(path, goal);
    else extendPath(path, goal);
  }

  centreOf(room: number): Tile {
    return this.topLeft(room) + tileAt((this.widthOf(room) - 1) >> 1, (this.heightOf(room) - 1) >> 1);
  }

  /** A room's ports form a list, which `nextPort` follows to `NO_PORT`. */
  firstPort(room: number): number {
    return this.data[room * ROOM_FIELDS + FIRST_PORT]!;
  }

  nextPort(port: number): number {
    return this.portField(port, NEXT_PORT);
  }

  /** The room must have a connection. */
  isDeadEnd(room: number): boolean {
    return this.nextPort(this.firstPort(room)) === NO_PORT;
  }

  roomAt(port: number): number {
    return this.portField(port, ROOM);
  }

  roomBeyond(port: number): number {
    return this.roomAt(oppositePort(port));
  }

  /** The gap in the room's wall. */
  entrance(port: number): Tile {
    return this.data[this.portField(port, CORNER)]!;
  }

  /** The floor tile just inside the entrance. */
  threshold(port: number): Tile {
    return this.portField(port, THRESHOLD);
  }

  /** In tiles, both entrances included. */
  corridorLength(connection: number): number {
    return this.portField(fromPort(connection), LENGTH);
  }

  corridorPath(connection: number): Tile[] {
    const [first, last] = [this.portField(fromPort(connection), CORNER), this.portField(toPort(connection), CORNER)];
    return pathThrough(this.data.slice(first, last + 1));
  }

  private portField(port: number, field: number): number {
    return this.data[this.portsAt + port * PORT_FIELDS + field]!;
  }
}
