// What a sweep's chunks add up to. Nothing here grows with the number of seeds.
import type { Tally } from '../dungeon/tallies';
import { Histogram, type Summary } from './histogram';
import { departsFrom, meanMargin } from './intervals';
import { columnOf, METRIC_COUNT, METRIC_NAMES, type MetricName, type MetricRows } from '../query/metric-table';

export class MetricHistograms {
  readonly #histograms = METRIC_NAMES.map(() => new Histogram());

  add(rows: MetricRows): void {
    this.#histograms.forEach((histogram, column) => {
      for (let at = column; at < rows.length; at += METRIC_COUNT) histogram.add(rows[at]!);
    });
  }

  of(metric: MetricName): Histogram {
    return this.#histograms[columnOf(metric)]!;
  }

  summarise(): Record<MetricName, Summary> {
    const entries = METRIC_NAMES.map((metric) => [metric, this.of(metric).summarise()]);
    return Object.fromEntries(entries) as Record<MetricName, Summary>;
  }
}

export interface Change {
  /** The mean of after minus before. */
  mean: number;
  /** Half the width of that mean's 95% interval. */
  margin: number;
  /** The seeds on which the metric differs. */
  seedsChanged: number;
}

/** Compares seed with seed, which cancels each floor's own luck and so shows far smaller changes than two means do. */
export class MetricChanges {
  readonly #sums = new Float64Array(METRIC_COUNT);
  readonly #squares = new Float64Array(METRIC_COUNT);
  readonly #changed = new Float64Array(METRIC_COUNT);
  #total = 0;

  /** Both tables start at the same seed. The rows that only the longer one has are left out. */
  add(before: MetricRows, after: MetricRows): void {
    const length = Math.min(before.length, after.length);
    for (let at = 0; at < length; at++) {
      const difference = after[at]! - before[at]!;
      if (difference === 0) continue;
      const column = at % METRIC_COUNT;
      this.#sums[column]! += difference;
      this.#squares[column]! += difference * difference;
      this.#changed[column]!++;
    }
    this.#total += length / METRIC_COUNT;
  }

  of(metric: MetricName): Change {
    const [column, total] = [columnOf(metric), this.#total];
    const mean = this.#sums[column]! / Math.max(1, total);
    const variance = Math.max(0, this.#squares[column]! - total * mean * mean) / Math.max(1, total - 1);
    return {
      mean,
      margin: meanMargin({ deviation: Math.sqrt(variance), total }),
      seedsChanged: this.#changed[column]!,
    };
  }
}

/** Both lists are of one spec, or `sum` is empty. */
export const addTallies = (sum: readonly Tally[], more: readonly Tally[]): Tally[] =>
  more.map((tally, k) => ({
    ...tally,
    hits: tally.hits + (sum[k]?.hits ?? 0),
    trials: tally.trials + (sum[k]?.trials ?? 0),
  }));

/** Leaves out rules that are switched off or were never rolled, and the weight of an only choice. */
export const isWorthShowing = ({ path, set, hits, trials }: Tally): boolean =>
  trials > 0 && (set > 0 || hits > 0) && !(path.at(-1) === 'weight' && set === 1);

/** `sifted`: the rolls are not at fault, but the floors that were made again had more of them, or fewer. */
export type Agreement = 'as-set' | 'sifted' | 'departs';

export function agreementOf({ set, hits, trials }: Tally, histograms: MetricHistograms): Agreement {
  if (!departsFrom(set, hits, trials)) return 'as-set';
  // No choice among floors can move what is never or always rolled.
  return histograms.of('attempts').mean > 1 && set > 0 && set < 1 ? 'sifted' : 'departs';
}
