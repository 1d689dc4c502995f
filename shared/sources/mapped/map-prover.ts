import { conditionsOf, isPickup, namesAskedBy } from '../../floor/conditions-of';
import { countTraps } from '../../floor/metrics/measure';
import type { Metrics } from '../../floor/metrics/names';
import { measurePlan, provePlan, type ProvedPlan } from '../../floor/prove-floor';
import type { FurnishedMap } from './furnish-map';

interface Judged {
  proved: ProvedPlan;
  metrics: () => Metrics;
}

/** Proves the floors of one map and spec. Those that add no door or moat, and nothing that the rules ask for, share a single proof. */
export function mapProver(): (furnished: FurnishedMap) => Judged {
  let asDrawn: ProvedPlan | undefined;
  let drawnMetrics: Metrics | undefined;
  let asked: Set<string> | undefined;
  return ({ spec, map, plan, moats, placed }) => {
    asked ??= namesAskedBy(conditionsOf(plan));
    if (plan.doors.length + moats.length > map.plan.doors.length || placed.some((thing) => isPickup(thing, asked))) {
      const proved = provePlan(plan, spec.puzzles);
      return { proved, metrics: () => measurePlan(proved) };
    }
    const proved = { ...(asDrawn ??= provePlan(plan, spec.puzzles)), plan };
    const metrics = () => ({ ...(drawnMetrics ??= measurePlan(proved)), traps: countTraps(plan.entities) });
    return { proved, metrics };
  };
}
