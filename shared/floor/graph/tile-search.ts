import { STEP_HEADINGS, WALL, type TileGrid } from './tile-grid';

/** A way into a cell of another region. */
interface Entry {
  cell: number;
  from: number;
  port: number;
  /** It is made once every cell of this cost has been stepped from. */
  cost: number;
}

const UNREACHED = 0;
const START = 1;
const ENTERED = 2;
const SOLID = 3;
const FIRST_STEP = 4;

// Why a cell needs a closer look, as bits.
const EDGE = 1;
const GOAL = 2;

const NEVER = 2 ** 30 - 1;

/** Gives 1 or 0. No processor predicts which cells are new, so each is queued, and one that is not is written over. */
function queueIfNew(queue: Int32Array, length: number, trail: Uint8Array, cell: number, how: number): number {
  const before = trail[cell]!;
  const isNew = Number(before === UNREACHED);
  trail[cell] = before | Math.imul(isNew, how);
  queue[length] = cell;
  return isNew;
}

/** The cells that a search has come to, and how. */
export class TileSearch {
  /** In the order of arrival. */
  private readonly queue: Int32Array;
  private length = 0;
  /** How many of the queue have been stepped from. */
  private done = 0;
  /** That of the next cell in the queue, and of all before `ringEnd`. */
  private cost = 0;
  private ringEnd = 0;
  /** One byte a cell, so that the trail of a large map stays in the processor's cache. */
  private readonly trail: Uint8Array;
  private readonly flags: Uint8Array;
  private goals: readonly number[] = [];
  /** In the order of arrival. */
  private entries: Entry[] = [];
  /** Those that have a toll to wait out, the next one last. */
  private delayed: Entry[] = [];

  /** @param edges Every cell from which a step or a link leads to another region, or a step is blocked. */
  constructor(
    private readonly grid: TileGrid,
    edges: readonly number[],
  ) {
    const { regions } = grid;
    this.queue = new Int32Array(grid.floorCount + 1);
    const trail = (this.trail = new Uint8Array(regions.length));
    for (let cell = 0; cell < regions.length; cell++) trail[cell] = SOLID * Number(regions[cell] === WALL);
    this.flags = new Uint8Array(regions.length);
    for (const cell of edges) this.flags[cell] = EDGE;
  }

  /** Wipes only what the last search marked, so that a short walk on a large map costs little. */
  startAt(cell: number, goals: readonly number[]): void {
    const { trail, queue, flags, length } = this;
    for (let at = 0; at < length; at++) trail[queue[at]!] = UNREACHED;
    for (const goal of this.goals) flags[goal]! &= ~GOAL;
    for (const goal of goals) flags[goal]! |= GOAL;
    this.goals = goals;
    this.entries = [];
    this.delayed = [];
    this.length = this.done = this.cost = 0;
    this.ringEnd = 1;
    this.arrive(cell, START);
  }

  hasReached(cell: number): boolean {
    return this.trail[cell] !== UNREACHED;
  }

  /**
   * Steps outward until it comes to a goal, and gives that.
   * @param leave Told of each step that leads into another region.
   */
  spread(leave: (cell: number, step: number) => void, followLinks?: (cell: number) => void): number | undefined {
    const { queue, flags, delayed } = this;
    for (;;) {
      const due = delayed.length > 0 ? delayed[delayed.length - 1]!.cost : NEVER;
      this.spreadInside(due);
      if (this.cost > due || this.done === this.length) {
        if (due === NEVER) return undefined;
        while (delayed.length > 0 && delayed[delayed.length - 1]!.cost === due) this.admit(delayed.pop()!);
        this.cost = due + 1;
        this.ringEnd = this.length;
        continue;
      }
      const cell = queue[this.done]!;
      if (flags[cell]! & GOAL) return cell;
      this.stepFromEdge(cell, leave);
      followLinks?.(cell);
      if (++this.done < this.ringEnd) continue;
      this.cost++;
      this.ringEnd = this.length;
    }
  }

  /** Steps from the queue's cells until one has a flag or costs more than `most`. Most of a search is spent here. */
  private spreadInside(most: number): void {
    const { queue, trail, flags } = this;
    const { stride, steps } = this.grid;
    let { length, done, cost, ringEnd } = this;
    while (done < length && cost <= most && flags[queue[done]!] === 0) {
      const cell = queue[done++]!;
      length += queueIfNew(queue, length, trail, cell - stride, FIRST_STEP);
      length += queueIfNew(queue, length, trail, cell + 1, FIRST_STEP + 1);
      length += queueIfNew(queue, length, trail, cell + stride, FIRST_STEP + 2);
      length += queueIfNew(queue, length, trail, cell - 1, FIRST_STEP + 3);
      for (let step = STEP_HEADINGS.length; step < steps.length; step++)
        length += queueIfNew(queue, length, trail, cell + steps[step]!, FIRST_STEP + step);
      const endsRing = Number(done === ringEnd);
      cost += endsRing;
      ringEnd += Math.imul(endsRing, length - ringEnd);
    }
    this.length = length;
    this.done = done;
    this.cost = cost;
    this.ringEnd = ringEnd;
  }

  private stepFromEdge(cell: number, leave: (cell: number, step: number) => void): void {
    const { grid, trail } = this;
    const { regions, steps } = grid;
    for (let step = 0; step < steps.length; step++) {
      const next = cell + steps[step]!;
      if (regions[next] === WALL || grid.isBlocked(cell, step)) continue;
      if (regions[next] !== regions[cell]) leave(cell, step);
      else if (trail[next] === UNREACHED) this.arrive(next, FIRST_STEP + step);
    }
  }

  /** By a port, once the toll is waited out. The first to come stands. */
  enter(cell: number, from: number, port: number, toll: number): void {
    const { delayed } = this;
    const entry = { cell, from, port, cost: this.cost + toll };
    if (toll === 0) return this.admit(entry);
    let at = delayed.length;
    for (; at > 0 && delayed[at - 1]!.cost <= entry.cost; at--) delayed[at] = delayed[at - 1]!;
    delayed[at] = entry;
  }

  private admit(entry: Entry): void {
    if (this.hasReached(entry.cell)) return;
    this.entries.push(entry);
    this.arrive(entry.cell, ENTERED);
  }

  /** Without the start. `pitOn` gives the cell that a port falls through, if it does. */
  wayTo(goal: number, pitOn: (port: number) => number | undefined): { cells: number[]; ports: number[] } {
    const { trail, entries, grid } = this;
    const cells: number[] = [];
    const ports: number[] = [];
    for (let cell = goal, at = entries.length - 1; trail[cell] !== START;) {
      cells.push(cell);
      if (trail[cell] !== ENTERED) {
        cell -= grid.steps[trail[cell]! - FIRST_STEP]!;
        continue;
      }
      while (entries[at]!.cell !== cell) at--;
      const { from, port } = entries[at]!;
      ports.push(port);
      const pit = pitOn(port);
      if (pit !== undefined) cells.push(pit);
      cell = from;
    }
    return { cells: cells.reverse(), ports: ports.reverse() };
  }

  private arrive(cell: number, how: number): void {
    this.trail[cell] = how;
    this.queue[this.length++] = cell;
  }
}
