import { quoted } from '../documents/wording';
import { literalsOf, type Condition } from './condition';
import type { FloorPlan, Point } from './floor-data';
import { clausesOf, DOOR_FIELDS } from './mechanics/doors';
import { changingEach } from './mechanics/fields';
import { kindOf, namesGivenBy, THING_FIELDS } from './mechanics/things';
import { LINK_FIELDS, TERRAIN_FIELDS } from './mechanics/ways';

export type Asking = Pick<FloorPlan, 'doors' | 'entities' | 'links' | 'terrainRules' | 'goal'>;

/** A condition, and what asks it: "the door", on its tile if it has one. */
export interface Asker {
  condition: Condition;
  asker: string;
  tile?: Point;
}

export function askersOn({ doors, entities, links = [], terrainRules = {}, goal }: Asking): Asker[] {
  const askers: Asker[] = [];
  const add = (condition: Condition | undefined, asker: string, tile?: Point): void => {
    if (condition) askers.push({ condition, asker, tile: tile && { x: tile.x, y: tile.y } });
  };
  for (const door of doors) for (const { condition } of clausesOf(door)) add(condition, 'the door', door);
  for (const thing of entities) if (thing.needs) add(thing.needs, `the ${thing.kind}`, thing);
  for (const link of links) add(link.while, 'the link', link.from);
  for (const [name, rule] of Object.entries(terrainRules)) add(rule.while, `the terrain ${quoted(name)}`);
  add(goal, 'the goal');
  return askers;
}

/** Every condition on the floor. */
export const conditionsOf = (floor: Asking): Condition[] => askersOn(floor).map(({ condition }) => condition);

/** A copy of the floor, with each condition that is written on it changed. */
export function withConditions<Floor extends Asking>(floor: Floor, change: (condition: Condition) => Condition): Floor {
  const { doors, entities, links, terrainRules, goal } = floor;
  const terrains = Object.entries(terrainRules ?? {});
  return {
    ...floor,
    doors: doors.map((door) => changingEach('condition', DOOR_FIELDS, door, change)),
    entities: entities.map((thing) => changingEach('condition', THING_FIELDS, thing, change)),
    ...(links && { links: links.map((link) => changingEach('condition', LINK_FIELDS, link, change)) }),
    ...(terrainRules && {
      terrainRules: Object.fromEntries(
        terrains.map(([name, rule]) => [name, changingEach('condition', TERRAIN_FIELDS, rule, change)]),
      ),
    }),
    ...(goal && { goal: change(goal) }),
  };
}

export function namesAskedBy(conditions: readonly Condition[]): Set<string> {
  const names = new Set<string>();
  for (const condition of conditions)
    for (const { atom } of literalsOf(condition)) if ('has' in atom) names.add(atom.has);
  return names;
}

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

/** The names that can shut a way as well as open one: a condition negates them, or they open a pit. */
export function harmfulNamesOn(floor: Asking): Set<string> {
  const pits = (floor.links ?? []).flatMap((link) => (link.forced && link.while) || []);
  const negated = conditionsOf(floor).flatMap((one) => literalsOf(one).filter((literal) => literal.negated));
  return namesAskedBy([...pits, ...negated.map(({ atom }) => atom)]);
}

/** Those of the things whose use can change how the floor plays. */
export function pickupsAmong<Thing extends Parameters<typeof isPickup>[0]>(
  things: readonly Thing[],
  floor: Asking,
): Thing[] {
  const asked = namesAskedBy(conditionsOf(floor));
  return things.filter((thing) => isPickup(thing, asked));
}
