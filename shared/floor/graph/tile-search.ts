import { WALL, type TileGrid } from './tile-grid';

/** A way into a cell: from which cell, and by which port. */
export type Entry = [cell: number, from: number, port: number];

const UNREACHED = 0;
const START = 1;
const ENTERED = 2;
const FIRST_STEP = 3;

/** The cells that a search has come to, and how. */
export class TileSearch {
  /** In the order of arrival. */
  private readonly queue: Int32Array;
  private length = 0;
  /** How many of the queue have been stepped from. */
  private done = 0;
  /** One byte a cell, so that the trail of a large map stays in the processor's cache. */
  private readonly trail: Uint8Array;
  private readonly isGoal: Uint8Array;
  private goals: readonly number[] = [];
  private readonly entries = new Map<number, Entry>();

  constructor(private readonly grid: TileGrid) {
    this.queue = new Int32Array(grid.floorCount);
    this.trail = new Uint8Array(grid.regions.length);
    this.isGoal = new Uint8Array(grid.regions.length);
  }

  get canSpread(): boolean {
    return this.done < this.length;
  }

  /** Wipes only what the last search marked, so that a short walk on a large map costs little. */
  startAt(cell: number, goals: readonly number[]): void {
    const { trail, queue, isGoal } = this;
    for (let at = 0; at < this.length; at++) trail[queue[at]!] = UNREACHED;
    for (const goal of this.goals) isGoal[goal] = 0;
    for (const goal of goals) isGoal[goal] = 1;
    this.goals = goals;
    this.entries.clear();
    this.length = this.done = 0;
    this.arrive(cell, START);
  }

  hasReached(cell: number): boolean {
    return this.trail[cell] !== UNREACHED;
  }

  /**
   * Takes one step from each cell that is new, or gives the first of them that is a goal.
   * @param leave Told of each step that leads into another region.
   */
  spread(leave: (cell: number, step: number) => void, followLinks?: (cell: number) => void): number | undefined {
    const { grid, queue, trail, isGoal, length: end } = this;
    const { regions, steps, blocked } = grid;
    for (let at = this.done; at < end; at++) {
      const cell = queue[at]!;
      if (isGoal[cell] === 1) return cell;
      const region = regions[cell]!;
      for (let step = 0; step < steps.length; step++) {
        const next = cell + steps[step]!;
        const other = regions[next]!;
        if (other === region ? trail[next] !== UNREACHED : other === WALL) continue;
        if (blocked && grid.isBlocked(cell, step)) continue;
        if (other === region) this.arrive(next, FIRST_STEP + step);
        else leave(cell, step);
      }
      followLinks?.(cell);
    }
    this.done = end;
    return undefined;
  }

  /** By a port. The first to come stands. */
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
      const entry = this.trail[cell] === ENTERED ? this.entries.get(cell) : undefined;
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
