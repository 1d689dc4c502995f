import { opensDoors } from '../../floor/mechanics/things';
import { countTraps } from '../../floor/metrics/measure';
import type { Metrics } from '../../floor/metrics/names';
import { measurePlan, provePlan, type ProvedPlan } from '../../floor/prove-floor';
import type { FurnishedMap } from './furnish-map';

interface Judged {
  proved: ProvedPlan;
  metrics: () => Metrics;
}

/** Proves the floors of one map and spec. Those that add no door, and nothing that opens one, share a single proof. */
export function mapProver(): (furnished: FurnishedMap) => Judged {
  let asDrawn: ProvedPlan | undefined;
  let drawnMetrics: Metrics | undefined;
  return ({ spec, map, plan, placed }) => {
    if (plan.doors.length > map.plan.doors.length || placed.some(opensDoors)) {
      const proved = provePlan(plan, spec.puzzles);
      return { proved, metrics: () => measurePlan(proved) };
    }
    const proved = { ...(asDrawn ??= provePlan(plan, spec.puzzles)), plan };
    const metrics = () => ({ ...(drawnMetrics ??= measurePlan(proved)), traps: countTraps(plan.entities) });
    return { proved, metrics };
  };
}
