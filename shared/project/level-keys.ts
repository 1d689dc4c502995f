// What each level of a campaign does with the carried keys. What the text asks for counts only where floors bear it out.
import { ANY_NUMBER, arrivingWith } from '../floor/arrivals';
import { spentTags } from '../floor/mechanics/doors';
import { conditionsOf, mostAskedBy } from '../floor/conditions-of';
import type { FloorPlan } from '../floor/floor-data';
import { barsTheStairs } from '../floor/proof/barriers';
import { provePlan } from '../floor/prove-floor';
import { mustOpen } from '../floor/unavoidable';
import { InputError } from '../input-error';
import { sourceOf } from '../sources/source';
import { gatesOf } from '../templates/checks/gates';
import { keysInText, tagGivenBy } from '../templates/checks/key-supply';
import type { Setting } from '../templates/checks/setting';
import {
  arrivalAt,
  extendJourneys,
  mostHeldBefore,
  startJourneys,
  type Arrival,
  type CampaignKeys,
  type LevelKeys,
} from '../templates/key-journeys';
import { drawingsOf } from '../templates/level-supply';
import { DEFAULT_SETTINGS } from '../templates/resolve-level';
import type { KeyRule } from '../templates/settings';
import type { LevelEntry } from '../templates/template';

/** Keeps the latest result for each owner, since the analysis runs at every keystroke. */
function keptBy<Result>() {
  const kept = new WeakMap<object, { inputs: unknown[]; result: Result }>();
  return (owner: object, inputs: unknown[], work: () => Result): Result => {
    const known = kept.get(owner);
    if (known?.inputs.length === inputs.length && known.inputs.every((input, k) => input === inputs[k]))
      return known.result;
    const result = work();
    kept.set(owner, { inputs, result });
    return result;
  };
}

interface DrawnKey {
  /** How many a player could pick up. */
  found: number;
  /** How many every player uses up. */
  used: number;
  /** It lies here and bars the stairs: a gate in all but name. */
  isGate: boolean;
}

function drawnKeysOf(drawn: FloorPlan, rules: readonly KeyRule[]): Map<string, DrawnKey> {
  const carried = rules.filter((rule) => rule.carried);
  const spent = spentTags(drawn);
  // With every lock open to a player from anywhere, the counts err on the safe side.
  const tags = drawn.doors.flatMap(({ keyTag }) => keyTag ?? []);
  const brought = [...tags, ...carried.map(({ tag }) => tag)];
  const plan = arrivingWith(drawn, Object.fromEntries(brought.map((tag) => [tag, ANY_NUMBER])));
  const proved = provePlan(plan, []);
  // Under other rules than locks, more keys may shut a way, so every key counts.
  const lost = new Set(conditionsOf(plan).length > 0 ? [] : proved.proof.unreachableRegions);
  const inReach = plan.entities.filter(({ x, y }) => !lost.has(proved.playfield.graph.grid.regionAt(x, y)));
  return new Map(
    carried.map(({ tag, consumed }) => {
      const found = inReach.filter((entity) => tagGivenBy(entity) === tag).length;
      const isSpent = consumed || spent.has(tag);
      const locks = isSpent && proved.proof.verdict !== 'softlocked' ? tags.filter((one) => one === tag).length : 0;
      let used = 0;
      while (used < locks && mustOpen(plan, ({ keyTag }) => keyTag === tag, used + 1)) used++;
      return [tag, { found, used, isGate: found > 0 && !isSpent && barsTheStairs(proved, tag) }];
    }),
  );
}

/** False where no attempt at a first seed holds them. A floor that lacks them all the same is unmet, and is not exported. */
function holdsItsGates({ level, settings, map, roomDrawings }: LevelEntry, keys: KeyRule[], arrival: Arrival): boolean {
  const { require, max_attempts, door_overrides } = DEFAULT_SETTINGS;
  const gatesAlone = { ...settings!, require, max_attempts, door_overrides };
  try {
    return !sourceOf({ level, settings: gatesAlone, puzzles: [], map, roomDrawings, keys, ...arrival })('1').unmet;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

const keptDrawnKeys = keptBy<Map<string, DrawnKey>>();
const keptGates = keptBy<boolean>();

interface CampaignLevel {
  setting: Setting;
  entry: LevelEntry;
  isByProgram: boolean;
}

function keysOfLevel({ setting, entry, isByProgram }: CampaignLevel, soFar: CampaignKeys): LevelKeys {
  const { level, settings, map, roomDrawings = [] } = entry;
  const [rules, arrival, heldBefore] = [soFar.keys, arrivalAt(soFar, level), mostHeldBefore(soFar, level)];
  const { gates: asked, locks, lying, placed } = keysInText(setting, entry);
  const drawn = map && keptDrawnKeys(map.plan, [JSON.stringify(rules)], () => drawnKeysOf(map.plan, rules));
  const carried = rules.filter((rule) => rule.carried);
  const isNewlySure = ({ tag, consumed }: KeyRule) => asked.has(tag) && !consumed && !arrival.carriedIn?.[tag];
  // A level with a mistake is taken at its word, so that it changes no later one. A program is not run here.
  const isHeld =
    !settings ||
    isByProgram ||
    !carried.some(isNewlySure) ||
    keptGates(settings, [JSON.stringify([level, rules, arrival]), map, ...roomDrawings], () =>
      holdsItsGates(entry, rules, arrival),
    );
  /** At most how many more a player holds on leaving than on arriving. Below 0 if locks take more. */
  const surplusOf = ({ tag, consumed }: KeyRule): number => {
    if (isByProgram || placed.has(tag)) return ANY_NUMBER;
    const { found = 0, used = 0 } = drawn?.get(tag) ?? {};
    return found - used + Number(asked.has(tag) && !consumed);
  };
  const plans = drawingsOf(entry);
  const spent = new Set(plans.flatMap((plan) => [...spentTags(plan)]));
  const askedInNumbers = [...mostAskedBy(plans.flatMap(conditionsOf))].flatMap(([tag, most]) => (most > 1 ? tag : []));
  const collected = gatesOf(setting).flatMap((gate) => gate.at('collect').text ?? []);
  const drawnGates = [...(drawn ?? [])].flatMap(([tag, { isGate }]) => (isGate ? tag : []));
  return {
    level,
    gates: new Set([...(isHeld ? asked : []), ...drawnGates]),
    locks,
    lying: isHeld ? lying : new Set([...lying, ...asked]),
    spent,
    counted: new Set([
      ...spent,
      ...askedInNumbers,
      ...collected,
      ...(isByProgram ? carried.map(({ tag }) => tag) : []),
    ]),
    mostHeld: new Map(
      carried.map((rule) => [rule.tag, Math.max(0, (heldBefore?.get(rule.tag) ?? 0) + surplusOf(rule))]),
    ),
  };
}

export function keysOfCampaign(levels: readonly CampaignLevel[], keys: KeyRule[]): CampaignKeys {
  const campaign: CampaignKeys = { keys, levelKeys: [], keyJourneys: startJourneys(keys) };
  if (!keys.some(({ carried }) => carried)) return campaign;
  for (const level of levels.toSorted((a, b) => a.entry.level - b.entry.level)) {
    const levelKeys = keysOfLevel(level, campaign);
    campaign.levelKeys.push(levelKeys);
    extendJourneys(campaign.keyJourneys, levelKeys);
  }
  return campaign;
}
