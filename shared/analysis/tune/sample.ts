// The floors of one point, as the tuner counts them.
import { columnOf, METRIC_COUNT, rowOf, type MetricName, type MetricRows } from '../../query/metric-table';
import type { Histogram } from '../histogram';
import { MetricHistograms } from '../totals';

/**
 * Floors that the level failed to make or to prove. A softlock or a risk is different: it comes of what the designer
 * has chosen, such as `key_placement: anywhere`, so those floors count, as they do in a sweep.
 */
export const REFUSED: readonly MetricName[] = ['unmet', 'undecided'];
/** The rates that nobody wants raised unasked. */
export const FAILING: readonly MetricName[] = [...REFUSED, 'softlocked', 'atRisk'];

const REFUSED_COLUMNS = REFUSED.map(columnOf);

/** A failing rate is of all floors. Every other mean leaves out those that are `REFUSED`. */
export class Sample {
  readonly #all = new MetricHistograms();
  readonly #shipped = new MetricHistograms();

  add(rows: MetricRows): void {
    this.#all.add(rows);
    const shipped = new Int32Array(rows.length);
    let length = 0;
    for (let row = 0; row < rows.length / METRIC_COUNT; row++) {
      if (REFUSED_COLUMNS.some((column) => rows[row * METRIC_COUNT + column] !== 0)) continue;
      shipped.set(rowOf(rows, row), length);
      length += METRIC_COUNT;
    }
    this.#shipped.add(shipped.subarray(0, length));
  }

  of(metric: MetricName): Histogram {
    return (FAILING.includes(metric) ? this.#all : this.#shipped).of(metric);
  }
}
