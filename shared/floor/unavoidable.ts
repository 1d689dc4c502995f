// Whether the player can get down without doing something. The proof itself is asked, so it holds under every rule.
import type { PuzzleDefinition } from '../puzzles/definition';
import { arrivingWith } from './arrivals';
import { allOf, withAtoms, type Condition } from './condition';
import { withConditions } from './conditions-of';
import type { DoorData, EntityData, FloorPlan } from './floor-data';
import { stateAfterUse, statesOf } from './mechanics/things';
import { judgePlan } from './prove-floor';

/** A tag that no floor has. */
const TOLL = '\0toll';

type Puzzles = readonly PuzzleDefinition[];

const cannotBeWon = (trial: FloorPlan, puzzles: Puzzles): boolean =>
  judgePlan(arrivingWith(trial, trial.mayCarryIn), puzzles) === 'softlocked';

/** Whether it is certain that every player who descends has opened at least `count` of these doors. */
export function mustOpen(
  plan: FloorPlan,
  isCounted: (door: DoorData) => boolean,
  count: number,
  puzzles: Puzzles = [],
): boolean {
  const doors = plan.doors.map((door) =>
    isCounted(door) ? { ...door, locked: true, keyTag: TOLL, consumesKey: count > 1 } : door,
  );
  const trial = arrivingWith({ ...plan, doors }, { ...plan.mayCarryIn, [TOLL]: count - 1 });
  return judgePlan(trial, puzzles) === 'softlocked';
}

/** The condition for a player who never holds `count` of the name. */
const lacking = (condition: Condition, name: string, count: number): Condition =>
  withAtoms(condition, (atom) =>
    'has' in atom && atom.has === name && (atom.count ?? 1) >= count ? { has: TOLL } : atom,
  );

/** Whether it is certain that a condition asks every player who descends for at least `count` of the name. */
export const mustHold = (plan: FloorPlan, name: string, count: number, puzzles: Puzzles): boolean =>
  cannotBeWon(
    withConditions(plan, (condition) => lacking(condition, name, count)),
    puzzles,
  );

/** Whether it is certain that every player who descends has entered the terrain, and needed the name for that. */
export function mustCross(plan: FloorPlan, terrain: string, name: string, puzzles: Puzzles): boolean {
  const rule = plan.terrainRules?.[terrain]?.while;
  if (!rule) return false;
  const terrainRules = { ...plan.terrainRules, [terrain]: { while: lacking(rule, name, 1) } };
  return cannotBeWon({ ...plan, terrainRules }, puzzles);
}

/** Whether it is certain that every player who descends has used the switch more than once. */
export function mustSwitchTwice(plan: FloorPlan, name: string, puzzles: Puzzles): boolean {
  // In the trial, the player may take just one of the switches, and then holds the state that it sets.
  const states = statesOf(plan, name);
  const setTo = (state: string) => ({ has: `${TOLL} ${state}` });
  const isUnused = { not: { any: states.map(setTo) } };
  const standsAt = (state: string): Condition =>
    state === states[0] ? { any: [isUnused, setTo(state)] } : setTo(state);
  const trial = withConditions(plan, (condition) =>
    withAtoms(condition, (atom) => ('switch' in atom && atom.switch === name ? standsAt(atom.is) : atom)),
  );
  const entities = trial.entities.map((entity): EntityData => {
    if (entity.kind !== 'switch' || entity.type !== name) return entity;
    const { id, x, y, needs } = entity;
    const type = setTo(stateAfterUse(entity, states, states[0]!)).has;
    return { id, x, y, kind: 'feature', type, needs: allOf([needs, isUnused]) };
  });
  return cannotBeWon({ ...trial, entities }, puzzles);
}
