import { isRate } from '../../query/metric-table';
import { holds, type Expectation } from '../../templates/expectations';
import { formatMean } from '../format';

/** A mean beside its expectation. One that misses is never rounded into the range. */
export function formatFigure(expectation: Expectation, mean: number): string {
  const { metric } = expectation;
  const [scale, sign] = isRate(metric) ? [100, '%'] : [1, ''];
  let figure = formatMean(metric, mean);
  const misleads = () =>
    holds(expectation, Number((parseFloat(figure) / scale).toPrecision(12))) !== holds(expectation, mean);
  for (let decimals = 2; decimals <= 10 && misleads(); decimals++) figure = (mean * scale).toFixed(decimals) + sign;
  return figure;
}
