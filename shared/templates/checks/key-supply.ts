// Whether each lock has a key: on its own level, or carried from an earlier one.
import type { Report } from '../../documents/report';
import { listed, shown } from '../../documents/wording';
import type { EntityData } from '../../floor/floor-data';
import { TEMPLATE_CODES } from '../codes';
import type { KeyJourney, LevelKeys } from '../key-journeys';
import { drawnNames } from '../level-supply';
import { PROGRESSION_CODES } from '../progression-codes';
import type { LevelEntry } from '../template';
import { activeLocks, spawnedIds } from './doors-and-traps';
import { gatesOf } from './gates';
import type { Setting } from './setting';

const tagsOf = (tags: Iterable<string | undefined>): Set<string> =>
  new Set([...tags].filter((tag) => tag !== undefined));
const placesKey = (lock: Setting): boolean => lock.at('key_placement').text !== 'none';

export const tagGivenBy = ({ kind, type, grants }: EntityData): string | undefined => (kind === 'key' ? type : grants);

const keysOn = (drawings: LevelEntry['roomDrawings'] = []): (string | undefined)[] =>
  drawings.flatMap((drawing) => drawing?.plan.entities ?? []).map(tagGivenBy);
const drawnKeys = ({ map, roomDrawings = [] }: LevelEntry) => keysOn([map, ...roomDrawings]);

interface KeysInText extends Pick<LevelKeys, 'gates' | 'locks' | 'lying'> {
  /** Those of `lying` that each seed places anew, in numbers of its own. */
  placed: ReadonlySet<string>;
}

/** Read from the text, so that a mistake elsewhere in a level changes no later one. */
export function keysInText(level: Setting, entry: LevelEntry): KeysInText {
  const rolled = activeLocks(level);
  const locksOf = (drawings: LevelEntry['roomDrawings'] = []) =>
    drawings.flatMap((drawing) => drawing?.plan.doors ?? []).map(({ keyTag }) => keyTag);
  // A drawn room's lock gets a key somewhere on the floor; a map's does not.
  const served = [...rolled.filter(placesKey).map((lock) => lock.at('key_tag').text), ...locksOf(entry.roomDrawings)];
  const ownTag = level.at('door_rules').at('locked').at('key_tag').text;
  const byHand = (entry.settings?.door_overrides ?? []).map(
    ({ locked, key_tag }) => key_tag ?? (locked ? ownTag : undefined),
  );
  const collected = gatesOf(level).map((gate) => gate.at('collect').text);
  const placed = [...served, ...collected, ...spawnedIds(level), ...keysOn(entry.roomDrawings)];
  return {
    gates: tagsOf(gatesOf(level).map((gate) => gate.at('key').text)),
    locks: tagsOf([...served, ...rolled.map((lock) => lock.at('key_tag').text), ...locksOf([entry.map])]),
    lying: tagsOf([...placed, ...keysOn([entry.map])]),
    placed: tagsOf([...placed, ...byHand]),
  };
}

function checkSpareKeys(level: Setting, entry: LevelEntry, report: Report): void {
  const [spawned, drawn] = [spawnedIds(level), new Set(drawnKeys(entry))];
  const drawnItems = new Set(drawnNames(entry));
  for (const { name, text, span } of gatesOf(level).flatMap((gate) => [gate.at('key'), gate.at('collect')])) {
    if (text === undefined) continue;
    const isDrawn = (name === 'key' ? drawn : drawnItems).has(text);
    if (!isDrawn && !spawned.has(text)) continue;
    const message = `The ${name === 'key' ? 'key' : 'item'} ${shown(text)} is also ${isDrawn ? 'drawn on' : 'among the guaranteed_spawns of'} this level, so the player may get it out of turn. A gate places its own ${name === 'key' ? 'key' : 'items'}.`;
    report.add(PROGRESSION_CODES['spare-key'], span, message);
  }
}

export function checkKeySupply(
  level: Setting,
  entry: LevelEntry,
  journeys: readonly KeyJourney[],
  phraseOf: (level: number) => string,
  report: Report,
): void {
  if (level.at('progression').isWritten) checkSpareKeys(level, entry, report);
  const keyless = activeLocks(level).filter((lock) => !placesKey(lock));
  const brought = new Set<string>();
  for (const { tag, foundOn, spentOn, neededOn } of journeys) {
    const from = neededOn.find((need) => need.level === entry.level)?.from;
    if (from === 'carried' || from === 'chance') brought.add(tag);
    if (from !== 'chance') continue;
    const earlier = foundOn.filter((number) => number < entry.level).map(phraseOf);
    const lock = keyless.find((one) => one.at('key_tag').text === tag)?.at('key_tag') ?? level.at('map');
    const fate =
      spentOn !== undefined && spentOn < entry.level
        ? `used up on ${phraseOf(spentOn)}. Place`
        : `left behind on ${listed(earlier)}. Make it a gate there, or place`;
    const message = `These locks need ${shown(tag)}, which a player could have ${fate} it here too.`;
    report.add(PROGRESSION_CODES['key-left-behind'], lock.span, message);
  }

  if (keyless.length === 0) return;
  const { gates, lying } = keysInText(level, entry);
  for (const lock of keyless) {
    const tag = lock.at('key_tag').text;
    if (tag === undefined || brought.has(tag) || gates.has(tag) || lying.has(tag)) continue;
    const message = `key_placement is none and no guaranteed item is ${shown(tag)}, so nothing on this level opens these locks.`;
    report.add(TEMPLATE_CODES['no-key'], lock.at('key_placement').span, message);
  }
}
