// A floor as gates see it, whether it is generated or drawn.
import type { Heading } from '../../floor/floor-data';
import { append, blanks, wholes, zeros } from '../../floor/lists';
import type { Tile } from '../../floor/tile';
import type { SpecialRoom } from '../../templates/settings';
import type { Door } from '../floor';

export interface Passage {
  /** What `RoomTree.passageOf` gives for a door on it. */
  readonly id: number;
  readonly from: number;
  readonly to: number;
  /** False where nothing can be hung: at a drawn door, say, or a teleporter. */
  readonly takesDoor: boolean;
  /** It cannot be entered from `to`, at first or at all. */
  readonly oneWay?: boolean;
}

export type DoorPlace = Pick<Door, 'tile' | 'connection' | 'region' | 'width' | 'height'>;

/** Where a moat lies. */
export interface MoatBed {
  tiles: Tile[];
  /** The room that it takes a part of. Nothing may stand on that part, which has the moat and its bank. */
  cutOff?: { room: number; tiles: Tile[] };
}

/** One way from the start to each room, and the loops across those ways. */
export interface RoomTree {
  /** The start's comes first, and each of the others after the room that leads to it. */
  readonly rooms: readonly number[];
  /** For each room but the start's, the passage whose `to` it is. */
  readonly waysIn: readonly (Passage | undefined)[];
  readonly loops: readonly Passage[];
  readonly stairsRoom: number;
  /** How many of the things that open gates may stand in the room. */
  capacityOf(room: number): number;
  /** From 0 to 1, how well the room would serve as an entry of `special_rooms`. Undefined if it cannot. */
  fitnessAs(room: number, entry: SpecialRoom): number | undefined;
  /** Where a door goes, as near as can be to one of the passage's two rooms. */
  doorPlace(passage: Passage, room: number): DoorPlace;
  /** The heading in which a player who comes from the room enters that door. */
  headingFrom(passage: Passage, room: number, place: DoorPlace): Heading;
  passageOf(place: DoorPlace): number;
  /** A moat from wall to wall of one of the passage's rooms, which cuts off that passage and nothing else. */
  moatAcross(room: number, passage: Passage): MoatBed | undefined;
  /** The passage itself, flooded. */
  moatAlong(passage: Passage): MoatBed;
}

export const NO_ROOM = -1;

/** The tree's way from the start to the stairs, and where every other room leaves it. */
export class Route {
  /** Position n is the passage into room n of these. */
  readonly rooms: number[] = [];
  /** For each room, the index in `rooms` of the one where its branch begins. */
  readonly forks: number[];
  /** From each room of the route, this leads through all that branch off there, and then to `NO_ROOM`. */
  readonly nextAtFork: number[];
  /** For each room, how many passages it lies off the route. */
  readonly detours: number[];
  /** For each room, how many others it leads to. */
  readonly exits: number[];
  /** For each index of `rooms`, the lowest to which a player there can walk back. */
  readonly earliest: number[] = [];
  private neighbours: (number[] | undefined)[] | undefined;
  private readonly distances: (number[] | undefined)[] = [];

  constructor(readonly tree: RoomTree) {
    const { rooms, waysIn, stairsRoom } = tree;
    for (let room: number | undefined = stairsRoom; room !== undefined; room = waysIn[room]?.from)
      this.rooms.push(room);
    for (const room of this.rooms.reverse())
      this.earliest.push(waysIn[room]?.oneWay ? this.earliest.length : (this.earliest.at(-1) ?? 0));

    this.forks = zeros(waysIn.length);
    this.nextAtFork = zeros(waysIn.length).fill(NO_ROOM);
    this.detours = zeros(waysIn.length);
    this.exits = zeros(waysIn.length);
    for (const room of rooms) {
      const parent = waysIn[room]?.from;
      if (parent === undefined) continue;
      const fork = this.forks[parent]!;
      const isOnRoute = this.rooms[fork + 1] === room;
      this.forks[room] = isOnRoute ? fork + 1 : fork;
      this.detours[room] = isOnRoute ? 0 : this.detours[parent]! + 1;
      this.exits[parent]!++;
      if (isOnRoute) continue;
      this.nextAtFork[room] = this.nextAtFork[parent]!;
      this.nextAtFork[parent] = room;
    }
  }

  passageAt(position: number): Passage {
    return this.tree.waysIn[this.rooms[position]!]!;
  }

  /** Whether the room lies before the position, and a player who stands at it can go back there. */
  isBefore(position: number, room: number): boolean {
    return this.forks[room]! < position && this.forks[room]! >= this.earliest[position - 1]!;
  }

  /** The rooms from each of these back to the route, without those on it. */
  detoursTo(rooms: readonly number[]): number[] {
    const way: number[] = [];
    for (const room of rooms) for (let at = room; this.detours[at]! > 0; at = this.tree.waysIn[at]!.from) way.push(at);
    return way;
  }

  depthOf(room: number): number {
    return this.forks[room]! + this.detours[room]!;
  }

  /** In rooms along the tree, from a room that lies before the position. */
  walkTo(position: number, room: number): number {
    return this.detours[room]! + position - 1 - this.forks[room]!;
  }

  /** In rooms by any way, whatever its doors, as the metric `keyDistance` counts. */
  distanceTo(position: number, room: number): number {
    if (this.tree.loops.length > 0) return (this.distances[position] ??= this.distancesTo(position))[room]!;
    return this.forks[room]! < position ? this.walkTo(position, room) : this.depthOf(room) - position;
  }

  private distancesTo(position: number): number[] {
    const neighbours = (this.neighbours ??= this.findNeighbours());
    const distances = wholes(neighbours.length, -1);
    const reached = [this.rooms[position - 1]!, this.rooms[position]!];
    for (const room of reached) distances[room] = 0;
    for (const room of reached) {
      for (const next of neighbours[room]!) {
        if (distances[next] !== -1) continue;
        distances[next] = distances[room]! + 1;
        reached.push(next);
      }
    }
    return distances;
  }

  private findNeighbours(): (number[] | undefined)[] {
    const { waysIn, loops } = this.tree;
    const neighbours = blanks<number[]>(waysIn.length);
    for (const passage of [...waysIn, ...loops]) {
      if (!passage) continue;
      append(neighbours, passage.from, passage.to);
      append(neighbours, passage.to, passage.from);
    }
    return neighbours;
  }
}
