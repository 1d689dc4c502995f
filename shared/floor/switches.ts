// A floor's switches, and what can be told of a condition from them alone.
import { literalsOf, type Condition } from './condition';
import { conditionsOf } from './conditions-of';
import type { FloorPlan, Switches } from './floor-data';

export type SwitchedFloor = Pick<FloorPlan, 'doors' | 'entities' | 'links' | 'terrainRules' | 'goal' | 'switches'>;

/** Those that stand on the floor or that a condition asks about, in alphabetical order. */
export function switchNamesOf(floor: SwitchedFloor): string[] {
  const names = new Set<string>();
  for (const { kind, type } of floor.entities) if (kind === 'switch') names.add(type);
  for (const condition of conditionsOf(floor))
    for (const { atom } of literalsOf(condition)) if ('switch' in atom) names.add(atom.switch);
  return [...names].sort();
}

/** Undefined where it depends on what the player holds. */
export function holdsBySwitches(condition: Condition, stateOf: (name: string) => string): boolean | undefined {
  if ('has' in condition) return undefined;
  if ('switch' in condition) return stateOf(condition.switch) === condition.is;
  if ('not' in condition) {
    const inner = holdsBySwitches(condition.not, stateOf);
    return inner === undefined ? undefined : !inner;
  }
  const decisive = 'any' in condition;
  const parts = ('any' in condition ? condition.any : condition.all).map((part) => holdsBySwitches(part, stateOf));
  if (parts.includes(decisive)) return decisive;
  return parts.includes(undefined) ? undefined : !decisive;
}

/** Gives the floor the states of those declared switches that it uses and does not declare itself. */
export function withSwitches<Floor extends SwitchedFloor>(floor: Floor, declared?: Switches): Floor {
  if (!declared) return floor;
  const used = new Set(switchNamesOf(floor));
  const added = Object.entries(declared).filter(([name]) => used.has(name));
  return added.length > 0 ? { ...floor, switches: { ...Object.fromEntries(added), ...floor.switches } } : floor;
}
