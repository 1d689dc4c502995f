import { groupBy } from '../documents/group-by';
import { foldCase } from './definition';

/** Some of a list that may be very long, and its full length. */
export interface Sample<T> {
  first: T[];
  total: number;
}

/**
 * Who waits for whom, among puzzles numbered from 0. Each has at most one prerequisite, so once the cycles are cut
 * they form a forest, and in depth-first order all that waits for one puzzle comes right after it.
 * Building it takes linear time and no recursion, however long a chain is.
 */
export class PrerequisiteForest {
  /** Each as its members, every one followed by its prerequisite. */
  readonly cycles: number[][];
  /** Every puzzle, each before those that wait for it. */
  readonly order: number[] = [];
  readonly #parents: (number | undefined)[];
  readonly #places: Int32Array;
  readonly #dependantCounts: number[];

  constructor(prerequisites: readonly (number | undefined)[]) {
    this.cycles = findCycles(prerequisites);
    this.#places = new Int32Array(prerequisites.length);
    this.#parents = [...prerequisites];
    for (const member of this.cycles.flat()) this.#parents[member] = undefined;

    const children = prerequisites.map((): number[] => []);
    const pending: number[] = [];
    for (let puzzle = prerequisites.length - 1; puzzle >= 0; puzzle--) {
      const parent = this.#parents[puzzle];
      (parent === undefined ? pending : children[parent]!).push(puzzle);
    }
    for (let puzzle = pending.pop(); puzzle !== undefined; puzzle = pending.pop()) {
      this.#places[puzzle] = this.order.push(puzzle) - 1;
      for (const child of children[puzzle]!) pending.push(child);
    }

    this.#dependantCounts = prerequisites.map(() => 0);
    for (const puzzle of this.order.toReversed()) {
      const parent = this.#parents[puzzle];
      if (parent !== undefined) this.#dependantCounts[parent]! += this.#dependantCounts[puzzle]! + 1;
    }
  }

  /** The puzzles that wait for this one, directly or not. */
  dependantsOf(puzzle: number, most: number): Sample<number> {
    const [from, total] = [this.#places[puzzle]! + 1, this.#dependantCounts[puzzle]!];
    return { first: this.order.slice(from, from + Math.min(total, most)), total };
  }

  /** Prepares quick answers to "which of a puzzle and its dependants are like this?". */
  select(isWanted: (puzzle: number) => boolean): (puzzle: number, most: number) => Sample<number> {
    const wanted: number[] = [];
    const wantedBefore = [0];
    for (const puzzle of this.order) wantedBefore.push(isWanted(puzzle) ? wanted.push(puzzle) : wanted.length);
    return (puzzle, most) => {
      const place = this.#places[puzzle]!;
      const from = wantedBefore[place]!;
      const total = wantedBefore[place + this.#dependantCounts[puzzle]! + 1]! - from;
      return { first: wanted.slice(from, from + Math.min(total, most)), total };
    };
  }

  /** For each puzzle, the nearest one like this among those that it waits for. */
  nearestAbove(isWanted: (puzzle: number) => boolean): (number | undefined)[] {
    const nearest = this.#parents.map((): number | undefined => undefined);
    for (const puzzle of this.order) {
      const parent = this.#parents[puzzle];
      if (parent !== undefined) nearest[puzzle] = isWanted(parent) ? parent : nearest[parent];
    }
    return nearest;
  }
}

function findCycles(prerequisites: readonly (number | undefined)[]): number[][] {
  const cycles: number[][] = [];
  const reachedFrom = new Int32Array(prerequisites.length).fill(-1);
  for (let start = 0; start < prerequisites.length; start++) {
    const trail: number[] = [];
    let puzzle: number | undefined = start;
    for (; puzzle !== undefined && reachedFrom[puzzle] === -1; puzzle = prerequisites[puzzle]) {
      reachedFrom[puzzle] = start;
      trail.push(puzzle);
    }
    if (puzzle !== undefined && reachedFrom[puzzle] === start) cycles.push(trail.slice(trail.indexOf(puzzle)));
  }
  return cycles;
}

/** The ids, in lower case, of a puzzle and of all that wait for it. None of them can be its prerequisite. */
export function waitingFor(id: string, prerequisites: readonly { id: string; prerequisiteId?: string }[]): Set<string> {
  const followers = groupBy(prerequisites, ({ prerequisiteId }) => foldCase(prerequisiteId ?? ''));
  const waiting = new Set([foldCase(id)]);
  for (const first of waiting) for (const next of followers.get(first) ?? []) waiting.add(foldCase(next.id));
  return waiting;
}
