// What follows from the table of door mechanics.
import { listed } from '../../documents/wording';
import type { Heading } from '../point';
import type { Clause, Need } from './clause';
import type { DoorMechanic } from './door-mechanic';
import { compileEach, DOOR_MECHANICS } from './door-mechanics';
import { valuesIn, type ValuesOf } from './fields';
import type { Naming } from './names';

type Merged<Union> = (Union extends unknown ? (part: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type DoorFields = Merged<(typeof DOOR_MECHANICS)[number]['fields']>;

/** All that decides whether a door lets the player through. */
export type DoorRule = ValuesOf<DoorFields>;

const MECHANICS: readonly DoorMechanic[] = DOOR_MECHANICS;

export const DOOR_FIELDS = Object.assign({}, ...MECHANICS.map(({ fields }) => fields)) as DoorFields;
export const DOOR_FIELD_NAMES = Object.keys(DOOR_FIELDS) as (keyof DoorRule)[];

/** Only the fields of the door's rules that it uses. */
export function doorRuleOf(door: DoorRule): DoorRule {
  const rule: Record<string, unknown> = {};
  for (const name of DOOR_FIELD_NAMES) if (door[name] !== undefined) rule[name] = door[name];
  return rule;
}

const NO_CLAUSES: readonly Clause[] = [];

/** All that the door asks, in the order in which a player meets it. */
export function clausesOf(door: DoorRule): readonly Clause[] {
  let clauses: Clause[] | undefined;
  for (const clause of compileEach(door)) {
    if (clause && clauses) clauses.push(clause);
    else if (clause) clauses = [clause];
  }
  return clauses ?? NO_CLAUSES;
}

export const mechanicsOf = (door: DoorRule): DoorMechanic[] => MECHANICS.filter((mechanic) => mechanic.compile(door));

/** The fields of those of the door's mechanics that need a thing which passes the test. */
export function ruleNeeding(door: DoorRule, test: (need: Need) => boolean): DoorRule {
  const rule: DoorRule = {};
  for (const mechanic of MECHANICS) {
    const need = mechanic.compile(door)?.need;
    if (need && test(need)) Object.assign(rule, valuesIn(mechanic.fields, door));
  }
  return rule;
}

/** False for a plain door, which only has to be pushed. */
export const canStop = (door: DoorRule): boolean => clausesOf(door).length > 0;

/** Whether a step in this heading could be the door's first opening. A diagonal step or a link is in no heading. */
export const opensTo = (door: DoorRule, heading: Heading | undefined): boolean =>
  clausesOf(door).every((clause) => (clause.heading ?? heading) === heading);

/** The tag of the key that the door's first opening uses up. */
export const keySpentBy = (door: DoorRule): string | undefined =>
  clausesOf(door).find(({ spends }) => spends)?.need?.subject;

/** The tags of the keys that their locks use up. */
export function spentTags({ doors }: { doors: readonly DoorRule[] }): Set<string> {
  const tags = new Set<string>();
  for (const door of doors) {
    const tag = keySpentBy(door);
    if (tag !== undefined) tags.add(tag);
  }
  return tags;
}

/** Whether it can matter to the rest of the play that the door has been opened. */
export const openingMatters = (door: DoorRule): boolean =>
  clausesOf(door).some(({ once, need, spends }) => once && (spends || !need));

/** Such as "needs the red key and leads only west". Empty for a plain door. */
export function describeDoorRule(door: DoorRule, naming: Naming): string {
  const words = mechanicsOf(door).map((mechanic) => mechanic.words(door, naming));
  const needs = words.flatMap((one) => one.needs ?? []);
  return listed([...(needs.length > 0 ? [`needs ${listed(needs)}`] : []), ...words.flatMap(({ does }) => does ?? [])]);
}
