import { conditionsOf, isPickup, namesAskedBy } from '../../floor/conditions-of';
import { surveyFloor } from '../../floor/graph/survey';
import { TileGraph } from '../../floor/graph/tile-graph';
import { countTraps } from '../../floor/metrics/measure';
import type { Metrics } from '../../floor/metrics/names';
import { measurePlan, proveSurveyed, type ProvedPlan } from '../../floor/prove-floor';
import type { FurnishedMap } from './furnish-map';
import type { MapSite } from './map-site';

interface Judged {
  proved: ProvedPlan;
  metrics: () => Metrics;
}

/** Proves the floors of one map and spec. Those that add no door or moat, and nothing that the rules ask for, share a single proof. */
export function mapProver({ survey }: MapSite): (furnished: FurnishedMap) => Judged {
  let asDrawn: ProvedPlan | undefined;
  let drawnMetrics: Metrics | undefined;
  let asked: Set<string> | undefined;
  return ({ spec, map, plan, moats, placed }) => {
    asked ??= namesAskedBy(conditionsOf(plan));
    const addsObstacles = plan.doors.length + moats.length > map.plan.doors.length;
    // The site's grid has a door on every doorway.
    const grid = addsObstacles || map.doorways.length > 0 ? undefined : survey.graph.grid;
    const prove = () => proveSurveyed(plan, surveyFloor(plan, new TileGraph(plan, grid)), spec.puzzles);
    if (addsObstacles || placed.some((thing) => isPickup(thing, asked))) {
      const proved = prove();
      return { proved, metrics: () => measurePlan(proved) };
    }
    const proved = { ...(asDrawn ??= prove()), plan };
    const metrics = () => ({ ...(drawnMetrics ??= measurePlan(proved)), traps: countTraps(plan.entities) });
    return { proved, metrics };
  };
}
