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
  /** For each carried tag, at most how many a player holds on leaving. */
  mostHeld: ReadonlyMap<string, number>;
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

/** Takes each journey through the next level in the order of play. */
export function extendJourneys(
  journeys: readonly KeyJourney[],
  { level, gates, locks, lying, spent }: LevelKeys,
): void {
  for (const journey of journeys) {
    const { tag } = journey;
    const isCarried = isSureOn(journey, level);
    const isHere = gates.has(tag) || lying.has(tag);
    const wasSeen = journey.foundOn.length > 0 || journey.gainedOn !== undefined;
    const from = isCarried ? 'carried' : isHere ? 'here' : wasSeen ? 'chance' : 'nowhere';
    if (gates.has(tag) || locks.has(tag)) journey.neededOn.push({ level, by: gates.has(tag) ? 'gate' : 'lock', from });
    if (gates.has(tag) && journey.gainedOn === undefined) journey.gainedOn = level;
    else if (isHere && !isCarried) journey.foundOn.push(level);
    if (spent.has(tag) && journey.gainedOn !== undefined) journey.spentOn ??= level;
  }
}

/** One for each key that is carried. A key that its locks use up cannot be counted on, and has none. */
export const startJourneys = (rules: readonly KeyRule[]): KeyJourney[] =>
  rules.filter(({ carried, consumed }) => carried && !consumed).map(({ tag }) => ({ tag, foundOn: [], neededOn: [] }));

/** Those of the keys that a player is sure to bring to the level. */
export const journeysInto = (journeys: readonly KeyJourney[], level: number): KeyJourney[] =>
  journeys.filter((journey) => isSureOn(journey, level));

export type Arrival = Pick<FloorPlan, 'carriedIn' | 'mayCarryIn'>;

export interface CampaignKeys {
  keys: KeyRule[];
  /** What each level does with the carried keys, in the order of play. Empty where none is carried. */
  levelKeys: LevelKeys[];
  /** For each carried key, where it is gained and where it is needed. */
  keyJourneys: KeyJourney[];
}

export const mostHeldBefore = ({ levelKeys }: CampaignKeys, level: number): LevelKeys['mostHeld'] | undefined =>
  levelKeys.findLast((one) => one.level < level)?.mostHeld;

/** What every player brings to the level, and what some may bring besides. */
export function arrivalAt(campaign: CampaignKeys, level: number): Arrival {
  const sure = new Set(journeysInto(campaign.keyJourneys, level).map(({ tag }) => tag));
  const held = mostHeldBefore(campaign, level);
  const counted = new Set(campaign.levelKeys.flatMap((one) => [...one.counted]));
  const further = campaign.keys.flatMap(({ tag, consumed }) => {
    // Of a key that nothing counts, a second is no more than the first.
    const most = Math.min(held?.get(tag) ?? 0, consumed || counted.has(tag) ? ANY_NUMBER : 1) - Number(sure.has(tag));
    return most > 0 ? [[tag, most] as const] : [];
  });
  return {
    ...(sure.size > 0 && { carriedIn: Object.fromEntries(Array.from(sure, (tag) => [tag, 1])) }),
    ...(further.length > 0 && { mayCarryIn: Object.fromEntries(further) }),
  };
}
