import type { MetricName } from '../../../shared/floor/metrics/names';
import type { JudgedFloor } from '../floor-view/preview/preview-api';

/** Undefined for the length of a way that there is not, which the metrics count as 0. */
export function measureOf({ floor, insight: { metrics } }: JudgedFloor, name: MetricName): number | undefined {
  const mayBeLacking = name === 'backtracking' || (name === 'pathLength' && metrics.pathLength === 0);
  return mayBeLacking && floor.proof.verdict === 'softlocked' ? undefined : metrics[name];
}
