// What new values do to the failing rates that no target speaks of.
import { listed } from '../../documents/wording';
import { labelOf, type MetricName } from '../../query/metric-table';
import { formatPercent } from '../format';
import { rateInterval } from '../intervals';
import { FAILING, REFUSED, type Sample } from './sample';
import { missOf, type Target } from './targets';

export interface Failure {
  metric: MetricName;
  /** The share of floors with the settings as they were, and with the new values. */
  before: number;
  mean: number;
  /** By more than luck can explain. */
  raised: boolean;
}

const unasked = (metrics: readonly MetricName[], targets: readonly Target[]): MetricName[] =>
  metrics.filter((metric) => !targets.some((target) => target.metric === metric));

/** The least by which the rate has risen, allowing for luck. */
function sureRise(metric: MetricName, before: Sample, after: Sample): number {
  const intervalOf = (sample: Sample) => rateInterval(sample.of(metric).sum, sample.of(metric).total);
  return Math.max(0, intervalOf(after).low - intervalOf(before).high);
}

/** For the search, so that it keeps away from values that more floors fail. Each is 0 where its rate has not risen. */
export const failureMisses = (targets: readonly Target[], before: Sample, after: Sample): number[] =>
  unasked(REFUSED, targets).map((metric) => missOf({ metric, value: 0 }, sureRise(metric, before, after)));

/** Each rate that is above 0 with the new values. */
export const failuresOf = (targets: readonly Target[], before: Sample, after: Sample): Failure[] =>
  unasked(FAILING, targets)
    .map((metric) => {
      const raised = sureRise(metric, before, after) > 0;
      return { metric, before: before.of(metric).mean, mean: after.of(metric).mean, raised };
    })
    .filter(({ mean }) => mean > 0);

/** More floors would be kept out of an export, so the values are no answer. */
export const isRuinous = ({ metric, raised }: Failure): boolean => raised && REFUSED.includes(metric);

/** Empty if there are none. */
export function describeFailures(failures: readonly Failure[]): string {
  if (failures.length === 0) return '';
  const shares = failures.map(({ metric, before, mean, raised }) => {
    const share = `${formatPercent(mean)} of floors ${labelOf(metric).toLowerCase()}`;
    return `${share} (${raised ? 'up from' : 'now'} ${formatPercent(before)})`;
  });
  const counted = failures.some(({ metric }) => REFUSED.includes(metric))
    ? ' The means count only floors that can be exported.'
    : '';
  return `These values leave ${listed(shares)}.${counted}`;
}
