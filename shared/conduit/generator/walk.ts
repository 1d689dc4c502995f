import { pickOne, randomBelow, type SeededRandom } from '../../random/seeded-random';
import { OUTSIDE, cellAtEdge, filled, neighbourOf, type Grid } from '../grid';
import { EDGES, SIDES, hasArm, type Side } from '../masks';
import type { Entry, Network } from './draft';

const MOVES_PER_CELL = 40;
const UNVISITED = -1;

/** One pipe that enters the board, passes through every cell and leaves by another side. */
export function walkPipe(grid: Grid, random: SeededRandom): Network | undefined {
  const source = pickSource(grid, random);
  const walk = new Walk(grid, source.cell);
  const otherSides = 15 ^ (1 << source.side);
  // Aiming at a cell, rather than at the nearest border, spreads the exits evenly.
  const goal = cellAtEdge(grid, {
    edge: EDGES[(source.side + 1 + randomBelow(random, 3)) % 4]!,
    index: randomBelow(random, grid.width),
  });
  for (let moves = grid.cellCount * MOVES_PER_CELL; moves > 0; moves--) {
    if (!walk.isComplete) {
      if (!walk.advance(random)) walk.backbite(random, walk.firstUnvisited());
      continue;
    }
    const exits = grid.borders[walk.head]! & otherSides;
    if (exits === 0) {
      walk.backbite(random, goal);
      continue;
    }
    const side = pickOne(
      random,
      SIDES.filter((exit) => hasArm(exits, exit)),
    )!;
    const entries = [source, { cell: walk.head, side }];
    const masks = walk.masks();
    for (const entry of entries) masks[entry.cell]! |= 1 << entry.side;
    return { grid, masks, entries };
  }
  return undefined;
}

/** A walk alternates colours like a chessboard, so on an odd board it must start on the commoner one. */
function pickSource(grid: Grid, random: SeededRandom): Entry {
  const side = randomBelow(random, 4);
  const stride = grid.cellCount % 2 === 1 ? 2 : 1;
  const index = stride * randomBelow(random, Math.ceil(grid.width / stride));
  return { cell: cellAtEdge(grid, { edge: EDGES[side]!, index }), side };
}

class Walk {
  private readonly path: number[];
  /** Each cell's place in the path. */
  private readonly places: number[];
  private readonly freeNeighbours: number[];
  private length = 0;
  private coveredUpTo = 0;

  constructor(
    private readonly grid: Grid,
    start: number,
  ) {
    this.path = filled(grid.cellCount, 0);
    this.places = filled(grid.cellCount, UNVISITED);
    this.freeNeighbours = filled(grid.cellCount, 4);
    for (let cell = 0; cell < grid.cellCount; cell++) {
      for (let sides = grid.borders[cell]!; sides !== 0; sides &= sides - 1) this.freeNeighbours[cell]!--;
    }
    this.visit(start);
  }

  get head(): number {
    return this.path[this.length - 1]!;
  }

  get isComplete(): boolean {
    return this.length === this.grid.cellCount;
  }

  firstUnvisited(): number {
    while (this.places[this.coveredUpTo] !== UNVISITED) this.coveredUpTo++;
    return this.coveredUpTo;
  }

  /** Steps to a free cell, favouring one that would otherwise be cut off; false when there is none. */
  advance(random: SeededRandom): boolean {
    let best = OUTSIDE;
    let bestCost = Infinity;
    for (let side = 0; side < 4; side++) {
      const next = neighbourOf(this.grid, this.head, side);
      if (next === OUTSIDE || this.places[next] !== UNVISITED) continue;
      const ways = this.freeNeighbours[next]!;
      // The noise keeps the pipe winding: without it, it spirals along the walls.
      const cost = ways < 2 ? ways - 2 + random() : ways + 3 * random();
      if (cost >= bestCost) continue;
      best = next;
      bestCost = cost;
    }
    if (best !== OUTSIDE) this.visit(best);
    return best !== OUTSIDE;
  }

  /** Joins the head to an earlier neighbour and reverses the tail, which moves the head roughly towards `goal`. */
  backbite(random: SeededRandom, goal: number): void {
    const { grid, path, places } = this;
    let cut = -1;
    let bestCost = Infinity;
    for (let side = 0; side < 4; side++) {
      const earlier = neighbourOf(grid, this.head, side);
      if (earlier === OUTSIDE || places[earlier] === this.length - 2) continue;
      const newHead = path[places[earlier]! + 1]!;
      const cost = (this.freeNeighbours[newHead]! > 0 ? 0 : distance(grid, newHead, goal)) + 6 * random();
      if (cost >= bestCost) continue;
      cut = places[earlier]! + 1;
      bestCost = cost;
    }
    for (let low = cut, high = this.length - 1; low < high; low++, high--) {
      const cell = path[low]!;
      places[(path[low] = path[high]!)] = low;
      places[(path[high] = cell)] = high;
    }
  }

  masks(): number[] {
    const { grid, path } = this;
    const masks = filled(grid.cellCount, 0);
    for (let place = 1; place < this.length; place++) {
      masks[path[place - 1]!]! |= 1 << sideTowards(path[place - 1]!, path[place]!);
      masks[path[place]!]! |= 1 << sideTowards(path[place]!, path[place - 1]!);
    }
    return masks;
  }

  private visit(cell: number): void {
    this.places[cell] = this.length;
    this.path[this.length++] = cell;
    for (let side = 0; side < 4; side++) {
      const next = neighbourOf(this.grid, cell, side);
      if (next !== OUTSIDE) this.freeNeighbours[next]!--;
    }
  }
}

function sideTowards(cell: number, next: number): Side {
  if (next > cell) return next === cell + 1 ? 1 : 2;
  return next === cell - 1 ? 3 : 0;
}

function distance({ width }: Grid, a: number, b: number): number {
  return Math.abs(Math.floor(a / width) - Math.floor(b / width)) + Math.abs((a % width) - (b % width));
}
