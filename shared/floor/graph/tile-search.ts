import type { TileGrid } from './tile-grid';

/** A way into a cell: from which cell, and by which port. */
export type Entry = [cell: number, from: number, port: number];

const UNREACHED = 0;
const START = 1;
const ENTERED = 2;
const FIRST_STEP = 3;

/** The cells that a search has come to, and how. */
export class TileSearch {
  /** In the order of arrival. */
  readonly queue: Int32Array;
  length = 0;
  /** One byte a cell, so that the trail of a large map stays in the processor's cache. */
  private readonly trail: Uint8Array;
  private readonly entries = new Map<number, Entry>();

  constructor(private readonly grid: TileGrid) {
    this.queue = new Int32Array(grid.floorCount);
    this.trail = new Uint8Array(grid.regions.length);
  }

  startAt(cell: number): void {
    this.trail.fill(UNREACHED);
    this.entries.clear();
    this.length = 0;
    this.arrive(cell, START);
  }

  hasReached(cell: number): boolean {
    return this.trail[cell] !== UNREACHED;
  }

  /** To a new cell of the same region, by one of the grid's steps. */
  stepTo(cell: number, step: number): void {
    this.arrive(cell, FIRST_STEP + step);
  }

  /** In any other way. The first to come stands. */
  enter(cell: number, from: number, port: number): void {
    if (this.hasReached(cell)) return;
    this.entries.set(cell, [cell, from, port]);
    this.arrive(cell, ENTERED);
  }

  /** Without the start. `pitOn` gives the cell that a port falls through, if it does. */
  wayTo(goal: number, pitOn: (port: number) => number | undefined): { cells: number[]; ports: number[] } {
    const [cells, ports]: [number[], number[]] = [[], []];
    for (let cell = goal; this.trail[cell] !== START;) {
      cells.push(cell);
      const entry = this.entries.get(cell);
      if (entry) {
        ports.push(entry[2]);
        const pit = pitOn(entry[2]);
        if (pit !== undefined) cells.push(pit);
      }
      cell = entry ? entry[1] : cell - this.grid.steps[this.trail[cell]! - FIRST_STEP]!;
    }
    return { cells: cells.reverse(), ports: ports.reverse() };
  }

  private arrive(cell: number, how: number): void {
    this.trail[cell] = how;
    this.queue[this.length++] = cell;
  }
}
