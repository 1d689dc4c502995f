// What furnishing needs to know of a floor, whether it was generated or drawn.
import type { Playfield, Pickup } from '../../floor/graph/play-graph';
import type { Tile } from '../../floor/tile';
import type { Door, Floor, Rolled } from '../floor';
import type { Place } from '../layout/layout';

/** Rooms of any shape: each is some of the tiles within its bounds. */
export interface RoomFloors {
  readonly roomCount: number;
  topLeft(room: number): Tile;
  widthOf(room: number): number;
  heightOf(room: number): number;
  /** Whether a thing may stand on this tile, which lies within the room's bounds. */
  isFloor(room: number, tile: Tile): boolean;
  /** How many such tiles the room has. */
  floorCount(room: number): number;
}

/**
 * A secret room holds no key or puzzle: it is optional, and adding one moves nothing. A drawn room holds only the
 * puzzles that its entry lists. A passage holds no trap, and anything else only when no room will do.
 */
export type RoomUse = 'open' | 'secret' | 'drawn' | 'passage';

export interface Site {
  readonly graph: RoomFloors;
  readonly floorSeed: number;
  /** What a tile's fixed draws are made for, where that is not the tile itself. */
  readonly subjectAt?: (tile: Tile) => number;
  readonly start: Place;
  readonly stairs: Place;
  /** Of the rooms among which a thing is put by chance. */
  readonly openRoomCount: number;
  openRoom(index: number): number;
  useOf(room: number): RoomUse;
  /** The rooms with one way in, not counting those of the start and the stairs, nor secret rooms and their doors. */
  deadEnds(): readonly number[];
  /** The rooms on the tree's way from a room back to the start, both included. */
  roomsOnWayTo(room: number): number[];
  /** Where the player arrives by a way that cannot be taken back, the nearest to the start first. */
  readonly landings: readonly number[];
  /** The first so many doors are a map's own, and their keys are its author's to place. */
  readonly drawnDoorCount: number;
  /** With these doors hung, and without the ways that lead to the landings. Region n is room n. */
  playfieldWith(doors: readonly Door[]): Playfield;
}

/** Gives a playfield as the rest of the placing is to see it, and what the level's gates have put on it already. */
export type Gated = (playfield: Playfield) => { playfield: Playfield; pickups: readonly Pickup[] };

/** A floor whose doors are hung. */
export interface Unfinished extends Pick<Floor, 'spec' | 'specialRooms' | 'doors' | 'shortfalls'> {
  sites: readonly Rolled[];
  gated?: Gated;
}
