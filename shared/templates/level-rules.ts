import { allOf } from '../floor/condition';
import { countAll } from '../floor/count-all';
import type { FloorPlan } from '../floor/floor-data';
import { withSwitches } from '../floor/switches';
import { parseCondition } from '../query/condition-text';
import type { FloorSpec } from './spec';

/** The last step in making any floor: it gains its level's goal and switches, and `all NAME` becomes a number. */
export function withLevelRules(plan: FloorPlan, { settings: { goal }, switches }: FloorSpec): FloorPlan {
  if (goal === undefined) return countAll(withSwitches(plan, switches));
  const asked = parseCondition(goal, { ...switches, ...plan.switches });
  return countAll(withSwitches({ ...plan, goal: allOf([plan.goal, asked]) }, switches));
}
