import { stepTowards, xOf, yOf, type Tile } from '../../floor/tile';
import type { DrawnRoom } from '../drawn/drawn-room';
import { BitGrid } from './bit-grid';

/** A room's floor, edges included. Its wall ring lies one tile further out. */
export interface Room {
  left: number;
  top: number;
  right: number;
  bottom: number;
  drawn: DrawnRoom | undefined;
}

export function roomOf(drawn: DrawnRoom): Room {
  const { corner, pose } = drawn;
  return {
    left: corner.x + 1,
    top: corner.y + 1,
    right: corner.x + pose.width - 2,
    bottom: corner.y + pose.height - 2,
    drawn,
  };
}

export interface Corridor {
  from: number;
  to: number;
  /** The entrance in `from`'s wall, each turn, and the entrance in `to`'s wall. In a shared wall, one tile is both. */
  corners: Tile[];
}

/** The corners of a straight corridor. */
export const straightFrom = (entrance: Tile, exit: Tile): Tile[] => (entrance === exit ? [entrance] : [entrance, exit]);

export const areaOf = (room: Room): number => (room.right - room.left + 1) * (room.bottom - room.top + 1);

/** A map while it is dug. It alone knows the rules that keep rooms and corridors apart. */
export class Excavation {
  readonly rooms: Room[] = [];
  readonly corridors: Corridor[] = [];
  /** Floors and their wall rings. */
  private readonly roomTiles: BitGrid;
  private readonly corridorTiles: BitGrid;
  /** The tiles of drawn rooms' rings that are not to become entrances. */
  private sealed: BitGrid | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
    /** Whether two rooms may have one wall between them, rather than a ring each. */
    readonly sharesWalls = false,
  ) {
    this.roomTiles = new BitGrid(width, height);
    this.corridorTiles = new BitGrid(width, height);
  }

  /** Whether a floor with these edges, and its ring, would lie on the map and on nothing else. */
  fitsRoom(left: number, top: number, right: number, bottom: number): boolean {
    const ring = this.sharesWalls ? 0 : 1;
    return (
      this.isInside(left, top, right, bottom) &&
      this.roomTiles.isClear(left - ring, top - ring, right + ring, bottom + ring) &&
      (this.corridors.length === 0 || this.corridorTiles.isClear(left - 1, top - 1, right + 1, bottom + 1))
    );
  }

  /**
   * How many lines of tiles, up to `most`, lie inside the map and on no room: those from `low` to `high` in the column
   * or row `first`, and in each `step` further.
   */
  vacantLines(areColumns: boolean, low: number, high: number, first: number, step: number, most: number): number {
    const count = Math.min(most, step < 0 ? first : (areColumns ? this.width : this.height) - 1 - first);
    if (count <= 0 || !this.spansInside(areColumns, low, high)) return 0;
    const last = step < 0 ? first - count + 1 : first + count - 1;
    const { roomTiles } = this;
    return areColumns ? roomTiles.clearColumns(low, high, first, last) : roomTiles.clearRows(low, high, first, last);
  }

  /** The first such line from `first` to `last`, which lie inside the map, or else one past `last`. */
  nextVacantLine(areColumns: boolean, low: number, high: number, first: number, last: number): number {
    const { roomTiles } = this;
    if (!this.spansInside(areColumns, low, high)) return last + 1;
    return areColumns
      ? roomTiles.nextClearColumn(low, high, first, last)
      : roomTiles.nextClearRow(low, high, first, last);
  }

  /** Whether a corridor may run over these tiles without touching another. Rooms are not considered. */
  avoidsCorridors(left: number, top: number, right: number, bottom: number): boolean {
    return (
      this.isInside(left, top, right, bottom) && this.corridorTiles.isClear(left - 1, top - 1, right + 1, bottom + 1)
    );
  }

  /** Whether a tile is a room's floor or wall. */
  isRoom(x: number, y: number): boolean {
    return this.roomTiles.has(x, y);
  }

  /** Whether a new room could take in this tile. It spares most places the test of a whole room. */
  isVacant(x: number, y: number): boolean {
    return this.isInside(x, y, x, y) && !this.isRoom(x, y);
  }

  /** Whether a corridor touches no other and, apart from its two ends, crosses no room's floor or wall. */
  fitsCorridor(corners: readonly Tile[]): boolean {
    const last = corners.length - 1;
    if (this.isSealed(corners[0]!) || this.isSealed(corners[last]!)) return false;
    if (last === 0) return this.avoidsCorridors(xOf(corners[0]!), yOf(corners[0]!), xOf(corners[0]!), yOf(corners[0]!));
    for (let index = 0; index < last; index++) {
      const start = corners[index]!;
      const end = corners[index + 1]!;
      let low = Math.min(start, end);
      let high = Math.max(start, end);
      if (!this.avoidsCorridors(xOf(low), yOf(low), xOf(high), yOf(high)) || xOf(low) > xOf(high)) return false;
      const step = stepTowards(low, high);
      if (low === corners[0] || low === corners[last]) low += step;
      if (high === corners[0] || high === corners[last]) high -= step;
      if (low <= high && !this.roomTiles.isClear(xOf(low), yOf(low), xOf(high), yOf(high))) return false;
    }
    return true;
  }

  addRoom(room: Room): void {
    this.rooms.push(room);
    this.blockOff(room);
    if (room.drawn) this.seal(room.drawn.walls());
  }

  seal(tiles: readonly Tile[]): void {
    this.sealed ??= new BitGrid(this.width, this.height);
    for (const tile of tiles) this.sealed.set(xOf(tile), yOf(tile), xOf(tile), yOf(tile), true);
  }

  isSealed(tile: Tile): boolean {
    return this.sealed?.has(xOf(tile), yOf(tile)) ?? false;
  }

  /** Keeps rooms and corridors off a plot until `freePlots` or `keepRooms`. */
  blockOff({ left, top, right, bottom }: Room): void {
    this.roomTiles.set(left - 1, top - 1, right + 1, bottom + 1, true);
  }

  freePlots(): void {
    this.roomTiles.clear();
    for (const room of this.rooms) this.blockOff(room);
  }

  addCorridor(corridor: Corridor): void {
    this.corridors.push(corridor);
    this.markCorridor(corridor.corners, true);
  }

  removeCorridors(first: number, count: number): void {
    for (const { corners } of this.corridors.splice(first, count)) this.markCorridor(corners, false);
  }

  /** Whether an entrance has been made in the wall that lies on these tiles. */
  hasEntrance(left: number, top: number, right: number, bottom: number): boolean {
    return !this.corridorTiles.isClear(left, top, right, bottom);
  }

  /** Lifts a corridor off the map while `reshape` looks for other corners, so that it is not in its own way. */
  reshapeCorridor(corridor: Corridor, reshape: () => Tile[]): void {
    this.markCorridor(corridor.corners, false);
    corridor.corners = reshape();
    this.markCorridor(corridor.corners, true);
  }

  /** Keeps these rooms, in this order, and their corridors. No corridor may lead from them to another room. */
  keepRooms(kept: readonly number[]): void {
    const [rooms, corridors] = [this.rooms.splice(0), this.corridors.splice(0)];
    const renumbered = new Map(kept.map((room, index) => [room, index]));
    this.roomTiles.clear();
    this.corridorTiles.clear();
    this.sealed?.clear();
    for (const room of kept) this.addRoom(rooms[room]!);
    for (const { from, to, corners } of corridors) {
      if (renumbered.has(from)) this.addCorridor({ from: renumbered.get(from)!, to: renumbered.get(to)!, corners });
    }
  }

  private markCorridor(corners: readonly Tile[], dug: boolean): void {
    for (let index = Math.min(1, corners.length - 1); index < corners.length; index++) {
      const before = corners[Math.max(0, index - 1)]!;
      const low = Math.min(before, corners[index]!);
      const high = Math.max(before, corners[index]!);
      this.corridorTiles.set(xOf(low), yOf(low), xOf(high), yOf(high), dug);
    }
  }

  private spansInside(areColumns: boolean, low: number, high: number): boolean {
    return low > 0 && high < (areColumns ? this.height : this.width) - 1;
  }

  private isInside(left: number, top: number, right: number, bottom: number): boolean {
    return left > 0 && top > 0 && right < this.width - 1 && bottom < this.height - 1;
  }
}
