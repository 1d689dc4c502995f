import { cornersOf, tileAt, xOf, yOf, type Tile } from '../../floor/tile';
import type { Corridor, Excavation } from './excavation';

/** Whether a path comes back beside itself, even diagonally, which would widen it or let a player round a door. */
export function touchesItself(path: readonly Tile[]): boolean {
  for (let index = 3; index < path.length; index++) {
    const tile = path[index]!;
    for (let earlier = index - 3; earlier >= 0;) {
      const apart = Math.max(Math.abs(xOf(tile) - xOf(path[earlier]!)), Math.abs(yOf(tile) - yOf(path[earlier]!)));
      if (apart <= 1) return true;
      // Each step back comes at most one tile nearer.
      earlier -= apart - 1;
    }
  }
  return false;
}

function visitEntrances(map: Excavation, room: number, visitOpen: (x: number, y: number) => void): void {
  const { left, top, right, bottom } = map.rooms[room]!;
  const visit = (x: number, y: number): void => {
    if (!map.isSealed(tileAt(x, y))) visitOpen(x, y);
  };
  for (let x = left; x <= right; x++) {
    visit(x, top - 1);
    visit(x, bottom + 1);
  }
  for (let y = top; y <= bottom; y++) {
    visit(left - 1, y);
    visit(right + 1, y);
  }
}

/** Floods the rock for a corridor of any shape, where no direct one fits. Rooms must not change once it is made. */
export class CorridorSearch {
  /** For each wall tile that could be an entrance, its room's number plus one. */
  private readonly owners: Uint16Array;
  /** Each tile's place in the flood's order of distance. Values up to `floor` are left from earlier floods. */
  private readonly marks: Int32Array;
  private floor = 0;
  private readonly steps: readonly number[];
  /** Tiles that all floods together may still visit. */
  private budget: number;

  constructor(
    private readonly map: Excavation,
    roomCount: number,
  ) {
    const { width, height } = map;
    this.owners = new Uint16Array(width * height);
    this.marks = new Int32Array(width * height);
    this.steps = [1, width, -1, -width];
    this.budget = 1_000_000 + 12 * width * height;
    for (let room = 0; room < roomCount; room++) {
      visitEntrances(map, room, (x, y) => (this.owners[y * width + x] = room + 1));
    }
  }

  get exhausted(): boolean {
    return this.budget <= 0;
  }

  /** The shortest corridor from any of `sources` to a room that `accepts`, which must accept no source. */
  find(sources: readonly number[], accepts: (room: number) => boolean): Corridor | undefined {
    const { map, marks, owners, floor } = this;
    const queue: number[] = [];
    for (const room of sources) {
      visitEntrances(map, room, (x, y) => {
        if (!map.avoidsCorridors(x, y, x, y)) return;
        marks[y * map.width + x] = floor + 1;
        queue.push(y * map.width + x);
      });
    }
    // Where rooms share walls, a step from one entrance straight to another could run along a wall.
    const leastMark = floor + (map.sharesWalls ? 2 : 1);
    let found: Corridor | undefined;
    for (let head = 0; head < queue.length && !found && this.budget-- > 0; head++) {
      const at = queue[head]!;
      for (const step of this.steps) {
        const next = at + step;
        if (marks[next]! > floor) continue;
        const x = next % map.width;
        const y = (next - x) / map.width;
        if (!map.avoidsCorridors(x, y, x, y)) continue;
        if (!map.isRoom(x, y)) {
          marks[next] = marks[at]! + 1;
          queue.push(next);
        } else if (marks[at]! >= leastMark && owners[next]! > 0 && accepts(owners[next]! - 1)) {
          found ??= this.traceBack(next, -step);
        }
      }
    }
    if (queue.length > 0) this.floor = marks[queue.at(-1)!]!;
    return found;
  }

  /** Follows the flood back from an entrance to its source, turning only where it must. */
  private traceBack(entrance: number, heading: number): Corridor | undefined {
    const { map, marks, owners } = this;
    const cells = [entrance, entrance + heading];
    let at = entrance + heading;
    for (let mark = marks[at]! - 1; mark > this.floor; mark--) {
      if (marks[at + heading] !== mark) heading = this.steps.find((step) => marks[at + step] === mark)!;
      at += heading;
      cells.push(at);
    }
    const path = cells.map((cell) => tileAt(cell % map.width, Math.floor(cell / map.width)));
    if (touchesItself(path)) return undefined;
    return { from: owners[entrance]! - 1, to: owners[at]! - 1, corners: cornersOf(path) };
  }
}
