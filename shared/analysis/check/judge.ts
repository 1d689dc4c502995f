import { distinct } from '../../documents/distinct';
import { columnOf, isRate, METRIC_COUNT, type MetricName, type MetricRows } from '../../query/metric-table';
import { holds, type Expectation } from '../../templates/expectations';

/** How many seeds `check` sweeps unless it is told. */
export const CHECKED_SEEDS = 1000;
const SEEDS_KEPT = 5;

export interface Outcome extends Expectation {
  mean: number;
  ok: boolean;
  /** The seeds to open, pinned ones first. Empty when it holds. */
  seeds: string[];
}

export interface PinnedFloor {
  seed: string;
  metrics: Partial<Record<MetricName, number>>;
}

/** Whether a single floor that misses it is enough to miss it, as with "never softlocked". */
const isOfEveryFloor = ({ metric, low, high }: Expectation): boolean => high === 0 || (isRate(metric) && low === 1);

/** Follows a sweep for one expectation. It keeps the seeds farthest out on each side of the range, the earliest first. */
export class Judge {
  readonly #below: { seed: number; distance: number }[] = [];
  readonly #above: { seed: number; distance: number }[] = [];
  #sum = 0;
  #count = 0;

  constructor(private readonly expectation: Expectation) {}

  /** The rows are those of the seeds from `first` on. */
  add(first: number, rows: MetricRows): this {
    const { metric, low, high = Infinity } = this.expectation;
    for (let at = columnOf(metric), seed = first; at < rows.length; at += METRIC_COUNT, seed++) {
      const value = rows[at]!;
      this.#sum += value;
      this.#count++;
      const [kept, distance] = value < low ? [this.#below, low - value] : [this.#above, value - high];
      if (distance <= (kept[SEEDS_KEPT - 1]?.distance ?? 0)) continue;
      kept.push({ seed, distance });
      kept.sort((a, b) => b.distance - a.distance).splice(SEEDS_KEPT);
    }
    return this;
  }

  /** Pins are picked by hand, so they would skew a mean. They answer only for what must hold on every floor. */
  outcome(pins: readonly PinnedFloor[]): Outcome {
    const { expectation } = this;
    const mean = this.#sum / this.#count;
    const badPins = (isOfEveryFloor(expectation) ? pins : []).filter(({ metrics }) => {
      const value = metrics[expectation.metric];
      return value !== undefined && !holds(expectation, value);
    });
    const isMeanInRange = holds(expectation, mean);
    const outliers = isMeanInRange ? [] : mean < expectation.low ? this.#below : this.#above;
    const seeds = distinct([...badPins, ...outliers].map(({ seed }) => String(seed)));
    return { ...expectation, mean, ok: isMeanInRange && badPins.length === 0, seeds };
  }
}
