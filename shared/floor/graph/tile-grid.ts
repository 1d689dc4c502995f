import type { FloorPlan, Heading, Point } from '../floor-data';
import { beside, directionsOn, HEADINGS } from '../rules/directions';
import { tilesOfDoor } from '../rules/lookup';
import { isStepBlocked } from '../rules/transitions';
import { guardedTerrainAt } from '../terrain';
import { tileAt, xOf, yOf, type Tile } from '../tile';

export const WALL = -1;
/** Plain floor that has no region yet. Each terrain with a rule has a number of its own below this. */
const UNCLAIMED = -2;
const FLOOR_CODE = '.'.charCodeAt(0);

/** The first four steps; a diagonal step is in no heading. */
export const STEP_HEADINGS: readonly (Heading | undefined)[] = HEADINGS;
const [EAST_STEP, WEST_STEP] = [1, 3];
export const oppositeStep = (step: number): number => step ^ 2;

function markFloor(row: string, regions: Int32Array, first: number): void {
  for (let x = 0; x < row.length; x++) regions[first + x] = WALL - Number(row.charCodeAt(x) === FLOOR_CODE);
}

/**
 * The region of every tile: all that the player can walk to and back from with nothing asked. Door n is region n, and
 * the patches of floor come after. A rim of wall round the cells saves every check of bounds.
 */
export class TileGrid {
  readonly regions: Int32Array;
  regionCount: number;
  /** How many tiles can be walked on. */
  readonly floorCount: number;
  /** What to add to a cell for each step that the player can take, in the order of `directionsOn`. */
  readonly steps: readonly number[];
  /** For each cell, a bit for each step from it that is refused. Absent on a floor without such steps. */
  readonly blocked: Uint8Array | undefined;
  /** The regions that are no rooms: pits, and the parts of a wide door that its first tile is cut off from. */
  readonly passages = new Set<number>();
  readonly stride: number;

  constructor(private readonly plan: FloorPlan) {
    const { width, height, tiles, doors, diagonal } = plan;
    const stride = (this.stride = width + 2);
    const corners = diagonal ? [1 - stride, 1 + stride, stride - 1, -stride - 1] : [];
    this.steps = [-stride, 1, stride, -1, ...corners];
    const regions = (this.regions = new Int32Array(stride * (height + 2)).fill(WALL));
    tiles.forEach((row, y) => markFloor(row, regions, this.cellAt(0, y)));
    this.regionCount = doors.length;
    this.blocked = plan.blockedSteps && this.blockedSteps();
    if (plan.terrainRules) this.markTerrain();
    const pits = new Set(plan.links?.flatMap(({ from, forced }) => (forced ? this.cellAt(from.x, from.y) : [])));
    doors.forEach((door, index) => {
      if (door.width === undefined && door.height === undefined) regions[this.cellAt(door.x, door.y)] = index;
      else this.claimWideDoor(tilesOfDoor(door), index, pits);
    });

    let floorCount = 0;
    for (const cell of pits) if (regions[cell]! < WALL) regions[cell] = WALL;
    for (let cell = 0; cell < regions.length; cell++) {
      if (regions[cell]! < WALL) this.claim(cell, this.regionCount++);
      floorCount += Number(regions[cell] !== WALL);
    }
    for (const cell of pits) {
      if (regions[cell] !== WALL) continue;
      this.passages.add((regions[cell] = this.regionCount++));
      floorCount++;
    }
    this.floorCount = floorCount;
  }

  cellAt(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  cellOf(tile: Tile): number {
    return this.cellAt(xOf(tile), yOf(tile));
  }

  tileOf(cell: number): Tile {
    return tileAt((cell % this.stride) - 1, Math.floor(cell / this.stride) - 1);
  }

  /** `WALL` where there is no floor. The tile must be on the map. */
  regionAt(x: number, y: number): number {
    return this.regions[this.cellAt(x, y)]!;
  }

  isBlocked(cell: number, step: number): boolean {
    return this.blocked !== undefined && (this.blocked[cell]! & (1 << step)) !== 0;
  }

  private blockedSteps(): Uint8Array {
    const { plan } = this;
    const blocked = new Uint8Array(this.regions.length);
    const directions = directionsOn(plan);
    for (const entry of plan.blockedSteps!) {
      blocked[this.cellAt(entry.x, entry.y)]! |= 1 << HEADINGS.indexOf(entry.heading);
      if (!plan.diagonal) continue;
      // It is the first half of a way round a corner from its own tile, and the second from those beside it.
      for (const from of [entry, ...HEADINGS.map((heading) => beside(entry, heading))]) {
        for (let step = HEADINGS.length; step < directions.length; step++) {
          if (isStepBlocked(plan, from, directions[step]!)) blocked[this.cellAt(from.x, from.y)]! |= 1 << step;
        }
      }
    }
    return blocked;
  }

  private markTerrain(): void {
    const { plan, regions } = this;
    const names = Object.keys(plan.terrainRules!);
    /** By a glyph's code. */
    const marks: (number | undefined)[] = [];
    plan.terrain?.forEach((row, y) => {
      for (let x = 0, cell = this.cellAt(0, y); x < row.length; x++, cell++) {
        if (regions[cell] === WALL) continue;
        regions[cell] = marks[row.charCodeAt(x)] ??= UNCLAIMED - 1 - names.indexOf(guardedTerrainAt(plan, { x, y })!);
      }
    });
  }

  /** A wide door is one region, unless terrain, a pit or a fence divides it. */
  private claimWideDoor(tiles: readonly Point[], index: number, pits: ReadonlySet<number>): void {
    const { regions } = this;
    const cells = tiles.map(({ x, y }) => this.cellAt(x, y));
    const isDivided = cells.some((cell) => pits.has(cell) || regions[cell] !== UNCLAIMED || this.blocked?.[cell]);
    cells.forEach((cell, part) => {
      regions[cell] = part > 0 && isDivided ? this.regionCount++ : index;
      if (regions[cell] !== index) this.passages.add(regions[cell]);
    });
  }

  /** Floods a patch, a stretch of a row at a time. */
  private claim(first: number, region: number): void {
    const { regions, steps, blocked } = this;
    const mark = regions[first]!;
    const waiting = [first];
    for (let seed = waiting.pop(); seed !== undefined; seed = waiting.pop()) {
      if (regions[seed] !== mark) continue;
      let west = seed;
      let east = seed;
      regions[seed] = region;
      while (regions[west - 1] === mark && this.leadsBothWays(west, WEST_STEP)) regions[--west] = region;
      while (regions[east + 1] === mark && this.leadsBothWays(east, EAST_STEP)) regions[++east] = region;
      for (let step = 0; step < steps.length; step++) {
        if (step === EAST_STEP || step === WEST_STEP) continue;
        const by = steps[step]!;
        for (let cell = west; cell <= east; cell++) {
          if (regions[cell + by] !== mark || !this.leadsBothWays(cell, step)) continue;
          waiting.push(cell + by);
          // One cell stands for its stretch, unless a fence may divide that.
          if (!blocked) while (regions[cell + by + 1] === mark && cell < east) cell++;
        }
      }
    }
  }

  private leadsBothWays(cell: number, step: number): boolean {
    if (!this.blocked) return true;
    return !this.isBlocked(cell, step) && !this.isBlocked(cell + this.steps[step]!, oppositeStep(step));
  }
}
