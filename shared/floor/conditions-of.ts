import { literalsOf, type Condition } from './condition';
import type { FloorPlan } from './floor-data';
import { clausesOf } from './mechanics/doors';
import { kindOf, namesGivenBy } from './mechanics/things';

type Asking = Pick<FloorPlan, 'doors' | 'entities' | 'links' | 'terrainRules' | 'goal'>;

/** Every condition on the floor. */
export function conditionsOf({ doors, entities, links = [], terrainRules = {}, goal }: Asking): Condition[] {
  return [
    ...doors.flatMap((door) => clausesOf(door).map(({ condition }) => condition)),
    ...entities.map(({ needs }) => needs),
    ...[...links, ...Object.values(terrainRules)].map((rule) => rule.while),
    goal,
  ].filter((condition) => condition !== undefined);
}

export const namesAskedBy = (conditions: readonly Condition[]): Set<string> =>
  new Set(conditions.flatMap((one) => literalsOf(one)).flatMap(({ atom }) => ('has' in atom ? atom.has : [])));

/** For each name, the highest count that is asked about. */
export function mostAskedBy(conditions: readonly Condition[]): Map<string, number> {
  const most = new Map<string, number>();
  for (const { atom } of conditions.flatMap((one) => literalsOf(one)))
    if ('has' in atom) most.set(atom.has, Math.max(most.get(atom.has) ?? 0, atom.count ?? 1));
  return most;
}

/** Whether using the thing can change how the floor plays, given the names that its conditions ask for. */
export function isPickup(thing: Parameters<typeof namesGivenBy>[0], asked?: ReadonlySet<string>): boolean {
  const { uses, opens } = kindOf(thing);
  if (uses !== 'once') return uses === 'always';
  return opens !== undefined || thing.grants !== undefined || asked?.has(thing.type) === true;
}
