import { readShape } from '../documents/schema/shapes';
import { holds, literalsOf, type Condition } from '../floor/condition';
import { CONDITION } from '../floor/condition-shape';
import { unknownState } from '../floor/contradictions';
import { countAll } from '../floor/count-all';
import type { PlayableFloor } from '../floor/rules/lookup';
import { holdingsOf, type PlayState } from '../floor/rules/play-state';
import { InputError } from '../input-error';
import { parseCondition } from '../query/condition-text';

/**
 * Whether a condition holds now: one of the floor's own, such as a door's `while`, or text such as `"gem >= 3"`.
 * An absent one holds. Throws an `InputError` for what is no condition, or names a state that its switch lacks.
 */
export function conditionHolds(floor: PlayableFloor, state: PlayState, condition?: Condition | string): boolean {
  if (condition === undefined) return true;
  const { entities, switches } = floor;
  const asked =
    typeof condition === 'string'
      ? countAll({ doors: [], entities, goal: parseCondition(condition, switches) }).goal
      : readShape(CONDITION, condition);
  for (const { atom } of literalsOf(asked)) {
    const problem = 'switch' in atom && unknownState(floor, atom.switch, atom.is);
    if (problem) throw new InputError(problem);
  }
  return holds(asked, holdingsOf(floor, state));
}
