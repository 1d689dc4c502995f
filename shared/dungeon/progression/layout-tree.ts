import type { Heading } from '../../floor/floor-data';
import { fromPort, toPort } from '../../floor/graph/play-graph';
import { blanks } from '../../floor/lists';
import type { SpecialRoom } from '../../templates/settings';
import { edgeDoorAt } from '../furnish/doors';
import { connectionInto, type Layout } from '../layout/layout';
import { RoomPlayGraph } from '../layout/room-play-graph';
import { moatBefore } from './moat-bed';
import type { DoorPlace, MoatBed, Passage, RoomTree } from './room-tree';

/** Of a moat in a corridor. */
const FLOODED_LENGTH = 3;

/** A generated floor without its secret rooms. A passage's id is its connection. */
export class LayoutTree implements RoomTree {
  readonly rooms: number[] = [0];
  readonly waysIn: (Passage | undefined)[];
  readonly loops: Passage[] = [];
  readonly stairsRoom: number;
  private largestArea = 0;

  constructor(
    private readonly layout: Layout,
    private readonly entries: readonly SpecialRoom[],
  ) {
    const { graph, openRoomCount } = layout;
    this.stairsRoom = layout.stairs.room;
    this.waysIn = blanks(openRoomCount);
    const list = (room: number): void => {
      if (room === 0 || this.waysIn[room]) return;
      const passage = this.passageAlong(connectionInto(room));
      list(passage.from);
      this.waysIn[room] = passage;
      this.rooms.push(room);
      this.largestArea = Math.max(this.largestArea, graph.areaOf(room));
    };
    for (let room = 1; room < openRoomCount; room++) list(room);
    for (let loop = graph.roomCount - 1; loop < graph.connectionCount; loop++) this.loops.push(this.passageAlong(loop));
  }

  capacityOf(room: number): number {
    const { graph, drawnRooms, start } = this.layout;
    return drawnRooms.has(room) ? 0 : graph.floorCount(room) - Number(room === start.room);
  }

  fitnessAs(room: number, entry: SpecialRoom): number | undefined {
    const { graph, drawnRooms } = this.layout;
    const drawn = drawnRooms.get(room);
    if (drawn || entry.map) return drawn && this.entries[drawn.order.scope]!.type === entry.type ? 0 : undefined;
    if (Math.min(graph.widthOf(room), graph.heightOf(room)) + 1 < entry.min_room_size) return undefined;
    const size = graph.areaOf(room) / this.largestArea;
    return entry.placement === 'largest' ? size : entry.placement === 'smallest' ? 1 - size : 0;
  }

  doorPlace({ id, from }: Passage, room: number): DoorPlace {
    const [own, other] = room === from ? [fromPort(id), toPort(id)] : [toPort(id), fromPort(id)];
    return { tile: this.layout.graph.entrance(edgeDoorAt(this.layout, own) ? other : own), connection: id };
  }

  headingFrom({ id, from }: Passage, room: number, place: DoorPlace): Heading {
    return new RoomPlayGraph(this.layout.graph).headingInto(place, room === from ? fromPort(id) : toPort(id));
  }

  passageOf({ connection }: DoorPlace): number {
    return connection;
  }

  moatAcross(room: number, { id, from }: Passage): MoatBed | undefined {
    return moatBefore(this.layout, room === from ? fromPort(id) : toPort(id));
  }

  moatAlong({ id }: Passage): MoatBed {
    const isDrawnDoor = (port: number) => edgeDoorAt(this.layout, port) !== undefined;
    const path = this.layout.graph.corridorPath(id);
    const free = path.slice(isDrawnDoor(fromPort(id)) ? 1 : 0, isDrawnDoor(toPort(id)) ? -1 : undefined);
    return { tiles: free.slice(0, FLOODED_LENGTH) };
  }

  private passageAlong(id: number): Passage {
    const { layout } = this;
    const { graph } = layout;
    const drawnDoors = (edgeDoorAt(layout, fromPort(id)) ? 1 : 0) + (edgeDoorAt(layout, toPort(id)) ? 1 : 0);
    const takesDoor = drawnDoors < Math.min(2, graph.corridorLength(id));
    return { id, from: graph.roomAt(fromPort(id)), to: graph.roomAt(toPort(id)), takesDoor };
  }
}
