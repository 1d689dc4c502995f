// Carried keys: on which level each is gained, on which it is needed, and what a player may hold on arriving.
import { ANY_NUMBER } from '../floor/arrivals';
import type { FloorPlan } from '../floor/floor-data';
import type { KeyRule } from './settings';

/** What one level does with keys, by tag. */
export interface LevelKeys {
  level: number;
  /** Those that a gate needs, so that nobody leaves the level without them. */
  gates: ReadonlySet<string>;
  /** Those of its other locks. */
  locks: ReadonlySet<string>;
  /** Those that may lie on it other than for a gate: for rolled locks, as spawns, or drawn. */
  lying: ReadonlySet<string>;
  /** Those that a drawn lock uses up, whatever `keys` says. */
  spent: ReadonlySet<string>;
  /** Those of which it may matter how many the player holds. */
  counted: ReadonlySet<string>;
  /** For each carried tag, at most how many more a player holds on leaving than on arriving. Below 0 if locks take more. */
  surplus: ReadonlyMap<string, number>;
}

export interface KeyNeed {
  level: number;
  by: 'gate' | 'lock';
  /** `carried` in for certain, placed `here`, left to the `chance` that it was picked up earlier, or `nowhere` to be had. */
  from: 'carried' | 'here' | 'chance' | 'nowhere';
}

export interface KeyJourney {
  tag: string;
  /** The first level with a gate for it. On every later one the player has it, up to `spentOn`. */
  gainedOn?: number;
  /** The first level from there on with a drawn lock that uses it up. */
  spentOn?: number;
  /** The other levels on which a player may find it, or walk past it. */
  foundOn: number[];
  neededOn: KeyNeed[];
}

const isSureOn = ({ gainedOn = Infinity, spentOn = Infinity }: KeyJourney, level: number): boolean =>
  gainedOn < level && level <= spentOn;

const inOrder = (levels: readonly LevelKeys[]): LevelKeys[] => levels.toSorted((a, b) => a.level - b.level);

/** One for each key that is carried. A key that its locks use up cannot be counted on, and has none. */
export function keyJourneys(rules: readonly KeyRule[], levels: readonly LevelKeys[]): KeyJourney[] {
  return rules
    .filter(({ carried, consumed }) => carried && !consumed)
    .map(({ tag }) => {
      const journey: KeyJourney = { tag, foundOn: [], neededOn: [] };
      for (const { level, gates, locks, lying, spent } of inOrder(levels)) {
        const isCarried = isSureOn(journey, level);
        const isHere = gates.has(tag) || lying.has(tag);
        const wasSeen = journey.foundOn.length > 0 || journey.gainedOn !== undefined;
        const from = isCarried ? 'carried' : isHere ? 'here' : wasSeen ? 'chance' : 'nowhere';
        if (gates.has(tag) || locks.has(tag))
          journey.neededOn.push({ level, by: gates.has(tag) ? 'gate' : 'lock', from });
        if (gates.has(tag) && journey.gainedOn === undefined) journey.gainedOn = level;
        else if (isHere && !isCarried) journey.foundOn.push(level);
        if (spent.has(tag) && journey.gainedOn !== undefined) journey.spentOn ??= level;
      }
      return journey;
    });
}

/** Those of the keys that a player is sure to bring to the level. */
export const journeysInto = (journeys: readonly KeyJourney[], level: number): KeyJourney[] =>
  journeys.filter((journey) => isSureOn(journey, level));

export type Arrival = Pick<FloorPlan, 'carriedIn' | 'mayCarryIn'>;

/** What every player brings to the level, and what some may bring besides. */
export function arrivalAt(rules: readonly KeyRule[], levels: readonly LevelKeys[], level: number): Arrival {
  const earlier = inOrder(levels).filter((one) => one.level < level);
  const sure = journeysInto(keyJourneys(rules, earlier), level).map(({ tag }) => tag);
  const isCounted = ({ tag, consumed }: KeyRule) => consumed || levels.some(({ counted }) => counted.has(tag));
  const further = rules.flatMap((rule) => {
    const { tag, carried } = rule;
    const held = earlier.reduce((count, { surplus }) => Math.max(0, count + (surplus.get(tag) ?? 0)), 0);
    // Of a key that nothing counts, a second is no more than the first.
    const most = Math.min(held, isCounted(rule) ? ANY_NUMBER : 1) - Number(sure.includes(tag));
    return carried && most > 0 ? [[tag, most] as const] : [];
  });
  return {
    ...(sure.length > 0 && { carriedIn: Object.fromEntries(sure.map((tag) => [tag, 1])) }),
    ...(further.length > 0 && { mayCarryIn: Object.fromEntries(further) }),
  };
}
