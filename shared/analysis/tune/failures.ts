// What new values do to the failing rates that no target speaks of.
import { listed } from '../../documents/wording';
import { labelOf, type MetricName } from '../../query/metric-table';
import { formatPercent } from '../format';
import { rateInterval } from '../intervals';
import { FAILING, REFUSED, type Sample } from './sample';
import type { Target } from './targets';

export interface Failure {
  metric: MetricName;
  /** The share of floors with the settings as they were, and with the new values. */
  before: number;
  mean: number;
  /** By more than luck can explain. */
  raised: boolean;
}

function hasRisen(metric: MetricName, before: Sample, after: Sample): boolean {
  const intervalOf = (sample: Sample) => rateInterval(sample.of(metric).sum, sample.of(metric).total);
  return intervalOf(after).low > intervalOf(before).high;
}

/** Each rate that is above 0 with the new values. */
export const failuresOf = (targets: readonly Target[], before: Sample, after: Sample): Failure[] =>
  FAILING.filter((metric) => !targets.some((target) => target.metric === metric))
    .map((metric) => ({
      metric,
      before: before.of(metric).mean,
      mean: after.of(metric).mean,
      raised: hasRisen(metric, before, after),
    }))
    .filter(({ mean }) => mean > 0);

/** The level could make fewer of its floors, so the values are no answer. */
export const isRuinous = ({ metric, raised }: Failure): boolean => raised && REFUSED.includes(metric);

/** Empty if there are none. */
export function describeFailures(failures: readonly Failure[]): string {
  if (failures.length === 0) return '';
  const shares = failures.map(({ metric, before, mean, raised }) => {
    const share = `${formatPercent(mean)} of floors ${labelOf(metric).toLowerCase()}`;
    return `${share} (${raised ? 'up from' : 'now'} ${formatPercent(before)})`;
  });
  const counted = failures.some(({ metric }) => REFUSED.includes(metric))
    ? ' The means leave out unmet and undecided floors.'
    : '';
  return `These values leave ${listed(shares)}.${counted}`;
}

export const describeAvoided = (metrics: readonly MetricName[]): string =>
  `Values that leave more floors ${listed(metrics, 'or')} were passed over. To allow them, give that rate a target too.`;
