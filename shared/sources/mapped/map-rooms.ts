import type { RoomFloors } from '../../dungeon/furnish/site';
import type { FloorPlan } from '../../floor/floor-data';
import type { TileGrid } from '../../floor/graph/tile-grid';
import { tileAt, xOf, yOf, type Tile } from '../../floor/tile';

interface Patch {
  left: number;
  top: number;
  right: number;
  bottom: number;
  count: number;
}

const NO_PATCH: Patch = { left: 0, top: 0, right: -1, bottom: -1, count: 0 };

/**
 * Where things can stand on a map. Room n is region n. Where a region has any floor of 2 × 2 tiles, things keep to that
 * and out of its corridors; a region that has none is a passage. What is drawn on the map keeps its tile.
 */
export class MapRooms implements RoomFloors {
  readonly roomCount: number;
  /** For each cell of the grid, 1 if a thing may stand there. */
  private readonly free: Uint8Array;
  private readonly roomy: Uint8Array;
  private readonly patches: (Patch | undefined)[] = [];

  /** @param isFurnished False for a door, and for what the player can never come to. */
  constructor(
    { width, height, entities, links = [], start, stairsDown }: FloorPlan,
    private readonly grid: TileGrid,
    isFurnished: (region: number) => boolean,
  ) {
    const { regions } = grid;
    this.roomCount = grid.regionCount;
    const free = (this.free = new Uint8Array(regions.length));
    const roomy = (this.roomy = new Uint8Array(grid.regionCount));
    const furnished = roomy.map((_, region) => Number(isFurnished(region)));
    const stride = grid.cellAt(0, 1) - grid.cellAt(0, 0);
    /** A run is a stretch of one row that lies in one furnished region. `end` is the cell after it. */
    const eachRun = (visit: (region: number, first: number, end: number, y: number) => void): void => {
      for (let y = 0; y < height; y++) {
        const rowEnd = grid.cellAt(width, y);
        for (let first = grid.cellAt(0, y), end = first; first < rowEnd; first = end) {
          const region = regions[first]!;
          while (end < rowEnd && regions[end] === region) end++;
          if (region >= 0 && furnished[region] === 1) visit(region, first, end, y);
        }
      }
    };

    eachRun((region, first, end) => {
      for (let cell = first, below = first + stride; cell < end - 1; cell++, below++) {
        if (regions[below] !== region || regions[below + 1] !== region) continue;
        roomy[region] = free[cell] = free[cell + 1] = free[below] = free[below + 1] = 1;
      }
    });
    eachRun((region, first, end) => {
      if (!roomy[region]) free.fill(1, first, end);
    });
    for (const { x, y } of [...entities, ...links.flatMap(({ from, to }) => [from, to])]) free[grid.cellAt(x, y)] = 0;
    // Furnishing takes these two off their rooms' floor itself.
    for (const { x, y } of [start, stairsDown]) free[grid.cellAt(x, y)] = 1;

    eachRun((region, first, end, y) => {
      while (first < end && !free[first]) first++;
      while (first < end && !free[end - 1]) end--;
      if (first === end) return;
      const [left, right] = [first - grid.cellAt(0, y), end - 1 - grid.cellAt(0, y)];
      const patch = (this.patches[region] ??= { left, top: y, right, bottom: y, count: 0 });
      patch.left = Math.min(patch.left, left);
      patch.right = Math.max(patch.right, right);
      patch.bottom = y;
      for (let cell = first; cell < end; cell++) patch.count += free[cell]!;
    });
  }

  isRoomy(room: number): boolean {
    return this.roomy[room] === 1;
  }

  topLeft(room: number): Tile {
    const { left, top } = this.patchOf(room);
    return tileAt(left, top);
  }

  widthOf(room: number): number {
    const { left, right } = this.patchOf(room);
    return right - left + 1;
  }

  heightOf(room: number): number {
    const { top, bottom } = this.patchOf(room);
    return bottom - top + 1;
  }

  isFloor(room: number, tile: Tile): boolean {
    const cell = this.grid.cellAt(xOf(tile), yOf(tile));
    return this.free[cell] === 1 && this.grid.regions[cell] === room;
  }

  floorCount(room: number): number {
    return this.patchOf(room).count;
  }

  private patchOf(room: number): Patch {
    return this.patches[room] ?? NO_PATCH;
  }
}
