import { isRate, type MetricName } from '../../query/metric-table';
import type { Expectation } from '../../templates/expectations';
import type { Histogram } from '../histogram';
import { CHECKED_SEEDS } from './judge';

/** Round figures about the mean, wide enough that other seeds, or a small edit elsewhere, do not fail it. */
export function suggestExpectation(metric: MetricName, { mean, deviation }: Histogram): Expectation {
  if (deviation === 0) return { metric, low: mean, high: mean };
  const margin = Math.max(mean / 10, (4 * deviation) / Math.sqrt(CHECKED_SEEDS));
  const step = 10 ** Math.floor(Math.log10(margin));
  const rounded = (round: (steps: number) => number, end: number) => Number((round(end / step) * step).toPrecision(12));
  return {
    metric,
    low: Math.max(0, rounded(Math.floor, mean - margin)),
    high: Math.min(isRate(metric) ? 1 : Infinity, rounded(Math.ceil, mean + margin)),
  };
}
