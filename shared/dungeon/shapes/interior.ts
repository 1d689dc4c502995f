import type { RoomShape } from '../../floor/floor-data';
import { bytes, zeros } from '../../floor/lists';
import { distance, EAST, SOUTH, tileAt, xOf, yOf, type Tile } from '../../floor/tile';

/** What a tile within a room's bounds is. The last two can be walked on. */
export const ROCK = 0;
export const POOL = 1;
/** The way in from an entrance. Nothing is put on it, so a new entrance moves nothing. */
export const PASSAGE = 2;
export const FLOOR = 3;
export type Cell = typeof ROCK | typeof POOL | typeof PASSAGE | typeof FLOOR;

/** Shared by all floods, since there are many and most are short. */
const QUEUE: number[] = [];

/** Gives 1 or 0. No processor predicts which cells are new, so each is queued, and one that is not is written over. */
function queueIfNew(cells: Uint8Array, steps: number[], length: number, cell: number, count: number): number {
  const isNew = Number(cells[cell]! >= PASSAGE) & Number(steps[cell] === 0);
  steps[cell]! += Math.imul(isNew, count);
  QUEUE[length] = cell;
  return isNew;
}

/** The tiles of a room that is not a plain rectangle. `x` and `y` count from its top left corner. */
export class Interior {
  private readonly stride: number;
  floorCount = 0;
  /** Floor and passages. */
  openCount = 0;

  constructor(
    readonly shape: RoomShape,
    readonly topLeft: Tile,
    readonly width: number,
    readonly height: number,
    /** Row by row, within a ring of rock that spares a flood its bounds checks. */
    private readonly cells = bytes((width + 2) * (height + 2)),
  ) {
    this.stride = width + 2;
  }

  /** The same tiles, not a copy of them, at another place. */
  movedTo(topLeft: Tile, cells = this.cells): Interior {
    const moved = new Interior(this.shape, topLeft, this.width, this.height, cells);
    moved.floorCount = this.floorCount;
    moved.openCount = this.openCount;
    return moved;
  }

  /** A copy that may be carved further. */
  copiedTo(topLeft: Tile): Interior {
    const cells = bytes(this.cells.length);
    cells.set(this.cells);
    return this.movedTo(topLeft, cells);
  }

  get byteLength(): number {
    return this.cells.length + 200;
  }

  get(x: number, y: number): Cell {
    return this.cells[(y + 1) * this.stride + x + 1] as Cell;
  }

  set(x: number, y: number, cell: Cell): void {
    this.setAt((y + 1) * this.stride + x + 1, cell);
  }

  /** Sets a row from `left` to `right`, both included. */
  setRow(y: number, left: number, right: number, cell: Cell): void {
    const first = (y + 1) * this.stride + 1;
    for (let x = left; x <= right; x++) this.setAt(first + x, cell);
  }

  cellAt(tile: Tile): Cell {
    return this.cells[this.indexOf(tile)] as Cell;
  }

  isOpen(tile: Tile): boolean {
    return this.cellAt(tile) >= PASSAGE;
  }

  /** Turns to rock all floor that cannot be walked to from this tile. */
  keepJoinedTo(x: number, y: number): void {
    const steps = this.flood(this.indexOf(this.topLeft + tileAt(x, y)));
    for (let index = 0; index < steps.length; index++) {
      if (steps[index] === 0 && this.cells[index] === FLOOR) this.setAt(index, ROCK);
    }
  }

  /** The length of the shortest walk between two tiles, in four-way steps. */
  stepsBetween(from: Tile, to: Tile): number {
    if (this.isOpenRoundCorner(from, to) || this.isOpenRoundCorner(to, from)) return distance(from, to);
    const goal = this.indexOf(to);
    return this.flood(this.indexOf(from), goal)[goal]! - 1;
  }

  /** Extends a path by the shortest walk to `goal`, turning only where it must. */
  extendPath(path: Tile[], goal: Tile): void {
    const steps = this.flood(this.indexOf(goal));
    const stepsAt = (tile: Tile): number => steps[this.indexOf(tile)]!;
    let heading = EAST;
    for (let at = path.at(-1)!; stepsAt(at) > 1; path.push((at += heading))) {
      const nearer = stepsAt(at) - 1;
      heading = [heading, EAST, -EAST, SOUTH, -SOUTH].find((step) => stepsAt(at + step) === nearer)!;
    }
  }

  private setAt(index: number, cell: Cell): void {
    const before = this.cells[index]!;
    this.floorCount += (cell === FLOOR ? 1 : 0) - (before === FLOOR ? 1 : 0);
    this.openCount += (cell >= PASSAGE ? 1 : 0) - (before >= PASSAGE ? 1 : 0);
    this.cells[index] = cell;
  }

  /** Whether nothing is in the way along `from`'s row and then `to`'s column. */
  private isOpenRoundCorner(from: Tile, to: Tile): boolean {
    const corner = this.indexOf(tileAt(xOf(to), yOf(from)));
    return (
      this.isOpenBetween(this.indexOf(from), corner, 1) && this.isOpenBetween(corner, this.indexOf(to), this.stride)
    );
  }

  private isOpenBetween(a: number, b: number, step: number): boolean {
    for (let at = Math.min(a, b), last = Math.max(a, b); at <= last; at += step) {
      if (this.cells[at]! < PASSAGE) return false;
    }
    return true;
  }

  /** For each cell, one more than its steps from `start`, or 0. It stops early at `goal`. */
  private flood(start: number, goal = 0): number[] {
    const { cells, stride } = this;
    const steps = zeros(cells.length);
    steps[start] = 1;
    QUEUE[0] = start;
    for (let head = 0, length = 1; head < length && steps[goal] === 0; head++) {
      const at = QUEUE[head]!;
      const next = steps[at]! + 1;
      length += queueIfNew(cells, steps, length, at - 1, next);
      length += queueIfNew(cells, steps, length, at + 1, next);
      length += queueIfNew(cells, steps, length, at - stride, next);
      length += queueIfNew(cells, steps, length, at + stride, next);
    }
    return steps;
  }

  private indexOf(tile: Tile): number {
    return (yOf(tile) - yOf(this.topLeft) + 1) * this.stride + xOf(tile) - xOf(this.topLeft) + 1;
  }
}
