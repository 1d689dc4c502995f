export interface Summary {
  mean: number;
  min: number;
  max: number;
  p50: number;
  p95: number;
}

/**
 * How often each value came up. Metrics are whole numbers that a map's size bounds, so this stays small for any number
 * of seeds, its percentiles are exact, and no figure depends on the order of arrival.
 */
export class Histogram {
  /** By value. */
  #counts = new Float64Array(32);
  #total = 0;
  #sum = 0;

  add(value: number): void {
    if (value >= this.#counts.length) {
      const larger = new Float64Array(2 * value);
      larger.set(this.#counts);
      this.#counts = larger;
    }
    this.#counts[value]!++;
    this.#total++;
    this.#sum += value;
  }

  get total(): number {
    return this.#total;
  }

  get sum(): number {
    return this.#sum;
  }

  get mean(): number {
    return this.#total === 0 ? 0 : this.#sum / this.#total;
  }

  /** The sample's standard deviation. */
  get deviation(): number {
    const squares = this.entries().reduce((sum, [value, count]) => sum + count * (value - this.mean) ** 2, 0);
    return this.#total < 2 ? 0 : Math.sqrt(squares / (this.#total - 1));
  }

  /** `[value, count]`, smallest value first. */
  entries(): [number, number][] {
    const entries: [number, number][] = [];
    this.#counts.forEach((count, value) => count > 0 && entries.push([value, count]));
    return entries;
  }

  /** By nearest rank, so each is a value that some floor has. All are 0 while it is empty. */
  percentiles(...percents: number[]): number[] {
    const entries = this.entries();
    return percents.map((percent) => {
      let rank = Math.ceil((percent * this.#total) / 100);
      return entries.find(([, count]) => (rank -= count) <= 0)?.[0] ?? 0;
    });
  }

  summarise(): Summary {
    const [min, p50, p95, max] = this.percentiles(0, 50, 95, 100) as [number, number, number, number];
    return { mean: this.mean, min, max, p50, p95 };
  }
}
