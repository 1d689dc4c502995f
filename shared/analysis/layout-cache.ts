export interface Shelf<Layout> {
  /** By place in the chunk. A sweep that starts or ends inside the chunk leaves gaps, which a later one fills. */
  layouts: Layout[];
  bytes: number;
}

/**
 * One worker's layouts, a shelf for each chunk, within a budget of bytes.
 *
 * Sweeps read their chunks in order, so dropping the least recently used would empty the cache of exactly what the next
 * sweep asks for first. A sweep too long to fit therefore keeps its beginning, and makes room only at others' expense.
 */
export class LayoutCache<Layout> {
  readonly #budget: number;
  /** Least recently used first. */
  readonly #shelves = new Map<string, Shelf<Layout> & { sweep: number }>();
  #bytes = 0;

  constructor(budgetBytes: number) {
    this.#budget = budgetBytes;
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** Removes the shelf; `keep` puts it back. */
  take(key: string): Shelf<Layout> | undefined {
    const shelf = this.#shelves.get(key);
    this.#shelves.delete(key);
    this.#bytes -= shelf?.bytes ?? 0;
    return shelf;
  }

  /** Returns the keys that are not held now: those dropped to make room, or this one if there was none to make. */
  keep(key: string, shelf: Shelf<Layout>, sweep: number): string[] {
    const dropped: string[] = [];
    let excess = this.#bytes + shelf.bytes - this.#budget;
    for (const [otherKey, other] of this.#shelves) {
      if (excess <= 0) break;
      if (other.sweep === sweep) continue;
      dropped.push(otherKey);
      excess -= other.bytes;
    }
    if (excess > 0) return [key];
    for (const otherKey of dropped) this.take(otherKey);
    this.#shelves.set(key, { ...shelf, sweep });
    this.#bytes += shelf.bytes;
    return dropped;
  }
}
