// What stands on a floor, and what using it does.
import { spoken } from '../../documents/wording';
import type { NeedKind } from './clause';
import type { Fields, ValuesOf } from './fields';
import { keyName, leverName, switchName } from './names';

export const THING_FIELDS = {
  grants: {
    type: 'name',
    legend: 'grants',
    since: 2,
    title: 'Grants',
    description: 'A key or a name that the player gains by using the thing.',
    names: 'anything',
  },
  needs: {
    type: 'condition',
    legend: 'needs',
    title: 'Needs',
    description: 'The thing can be used only while this condition holds.',
  },
  sets: {
    type: 'name',
    legend: 'sets',
    title: 'Sets',
    description: 'The state that a switch sets. Without it, a switch sets the next state, round and round.',
    names: 'state',
  },
} as const satisfies Fields;

export type ThingRule = ValuesOf<typeof THING_FIELDS>;

interface ThingKind {
  /** How often it can be used. What is used once is then held, as one of its `type`. */
  uses: 'once' | 'always' | 'never';
  /** The kind of door's need that it meets. */
  opens?: Exclude<NeedKind, 'search'>;
  fields: readonly (keyof ThingRule)[];
  /** The step of a walkthrough that uses it. */
  action: 'take-key' | 'solve' | 'pull' | 'switch' | 'use';
  /** What the player does to it, and what it then is. */
  verb: [does: string, done: string];
  /** Whether using it takes it off the floor. */
  vanishes: boolean;
  name: (type: string) => string;
  glyph: string;
}

const ONCE = { uses: 'once', fields: ['grants', 'needs'], action: 'use', vanishes: true, name: spoken } as const;

export const THING_KINDS = {
  key: { ...ONCE, opens: 'key', action: 'take-key', verb: ['take', 'taken'], name: keyName, glyph: 'k' },
  puzzle: { ...ONCE, opens: 'puzzle', action: 'solve', verb: ['solve', 'solved'], vanishes: false, glyph: '?' },
  lever: {
    ...ONCE,
    opens: 'lever',
    action: 'pull',
    verb: ['pull', 'pulled'],
    vanishes: false,
    name: leverName,
    glyph: '\\',
  },
  monster: { ...ONCE, verb: ['defeat', 'defeated'], glyph: 'm' },
  item: { ...ONCE, verb: ['take', 'taken'], glyph: '!' },
  equipment: { ...ONCE, verb: ['take', 'taken'], glyph: ')' },
  feature: { ...ONCE, verb: ['use', 'used'], vanishes: false, glyph: '&' },
  trap: { ...ONCE, uses: 'never', fields: [], verb: ['spring', 'sprung'], vanishes: false, glyph: '^' },
  switch: {
    uses: 'always',
    fields: ['sets', 'needs'],
    action: 'switch',
    verb: ['use', 'used'],
    vanishes: false,
    name: switchName,
    glyph: '*',
  },
} as const satisfies Record<string, ThingKind>;

export type EntityKind = keyof typeof THING_KINDS;
export const ENTITY_KINDS = Object.keys(THING_KINDS) as readonly EntityKind[];

export const kindOf = ({ kind }: { kind: EntityKind }): ThingKind => THING_KINDS[kind];

/** Such as "taking the flippers": a subject that is singular, whatever the thing is called. */
export const usingOf = (thing: { kind: EntityKind; type: string }): string =>
  `${kindOf(thing).verb[0].replace(/e?$/, 'ing')} the ${kindOf(thing).name(thing.type)}`;

/** Adds to `target` the fields that the thing's kind has and that it uses. */
export function addThingRule<Target extends object>(
  target: Target,
  thing: ThingRule & { kind: EntityKind },
): Target & ThingRule {
  for (const name of kindOf(thing).fields)
    if (thing[name] !== undefined) (target as Record<string, unknown>)[name] = thing[name];
  return target;
}

export const thingRuleOf = (thing: ThingRule & { kind: EntityKind }): ThingRule => addThingRule({}, thing);

/** Whether the entity is of a kind that a door can need without a condition. */
export const opensDoors = (thing: { kind: EntityKind }): boolean => kindOf(thing).opens !== undefined;

/** The names that the player holds one more of, having used the thing. */
export function namesGivenBy(thing: ThingRule & { kind: EntityKind; type: string }): string[] {
  const { type, grants } = thing;
  return kindOf(thing).uses !== 'once' ? [] : grants === undefined || grants === type ? [type] : [type, grants];
}

/** Each switch's states, the first being the initial one. */
export type Switches = Record<string, string[]>;

const UNDECLARED_STATES: readonly string[] = ['off', 'on'];

export const statesOf = ({ switches }: { switches?: Switches }, name: string): readonly string[] =>
  switches && Object.hasOwn(switches, name) ? switches[name]! : UNDECLARED_STATES;

/** How a switch stands once this thing has been used. */
export const stateAfterUse = ({ sets }: ThingRule, states: readonly string[], now: string): string =>
  sets ?? states[(states.indexOf(now) + 1) % states.length]!;
