import { expect, it } from 'vitest';
import { columnOf, METRIC_COUNT } from '../query/metric-table';
import { agreementOf, MetricHistograms } from './totals';

function agreementAfter(attempts: number, set: number, hits: number) {
  const [histograms, row] = [new MetricHistograms(), new Int32Array(METRIC_COUNT)];
  row[columnOf('attempts')] = attempts;
  histograms.add(row);
  return agreementOf({ path: [], label: '', set, hits, trials: 1000 }, histograms);
}

it('raises no alarm over a share that making floors again has moved', () => {
  expect([agreementAfter(3, 0.2, 200), agreementAfter(3, 0.2, 400)]).toEqual(['as-set', 'sifted']);
  expect([agreementAfter(1, 0.2, 400), agreementAfter(3, 0, 400)]).toEqual(['departs', 'departs']);
});
