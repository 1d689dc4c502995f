import { NO_PORT, type Playfield } from '../../floor/graph/play-graph';
import type { Door } from '../floor';
import { playfieldOf } from '../playfield';
import { roomsOnWayTo, type Layout, type Place } from '../layout/layout';
import type { RoomFloors, RoomUse, Site } from './site';

const NO_LANDINGS: readonly number[] = [];

export class LayoutSite implements Site {
  readonly graph: RoomFloors;
  readonly floorSeed: number;
  readonly start: Place;
  readonly stairs: Place;
  readonly openRoomCount: number;
  readonly landings = NO_LANDINGS;
  readonly drawnDoorCount = 0;

  constructor(
    private readonly layout: Layout,
    private readonly carriedIn?: Playfield['carriedIn'],
  ) {
    this.graph = layout.graph;
    this.floorSeed = layout.floorSeed;
    this.start = layout.start;
    this.stairs = layout.stairs;
    this.openRoomCount = layout.openRoomCount;
  }

  openRoom(index: number): number {
    return index;
  }

  useOf(room: number): RoomUse {
    const { drawnRooms } = this.layout;
    if (room >= this.openRoomCount) return 'secret';
    return drawnRooms.size > 0 && drawnRooms.has(room) ? 'drawn' : 'open';
  }

  deadEnds(): number[] {
    const { graph } = this.layout;
    const rooms: number[] = [];
    for (let room = 1; room < this.openRoomCount; room++) {
      let ways = 0;
      for (let port = graph.firstPort(room); port !== NO_PORT; port = graph.nextPort(port))
        if (graph.roomBeyond(port) < this.openRoomCount) ways++;
      if (ways === 1 && room !== this.stairs.room) rooms.push(room);
    }
    return rooms;
  }

  roomsOnWayTo(room: number): number[] {
    return roomsOnWayTo(this.layout.graph, room);
  }

  playfieldWith(doors: readonly Door[]): Playfield {
    return playfieldOf(this.layout, doors, [], this.carriedIn);
  }
}
