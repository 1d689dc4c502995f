// A value of the legend in words. Values that differ in any setting have different names.
import { capitalised, listed, spoken } from '../documents/wording';
import { placeName } from '../floor/areas';
import { kindOf } from '../floor/mechanics/things';
import { DIRECTION_NAMES, readDirection } from '../floor/rules/directions';
import { RISES } from '../maps/legend/destinations';
import type { LegendValue } from '../maps/legend/legend';
import { blockOf, doorOf, thingOf } from './sheet';
import { roleKeyOf, settingsBlockOf, settingsOfValue, STEP_KEYS, type Setting } from './value-form';

const headingName = (word: unknown): string => DIRECTION_NAMES[readDirection(String(word))!] ?? String(word);

function linkName(value: LegendValue): string {
  const { link = '', forced } = blockOf(value);
  if (typeof link === 'string') return `two-way ${link.startsWith('link') ? '' : 'link '}${spoken(link)}`;
  const { area, to } = link;
  const noun = forced ? (to ? 'warp' : 'pit') : 'link';
  if (to === undefined) return `${noun} to ${RISES.has(area!) ? 'the area ' : ''}${area}`;
  return `${noun} to ${typeof to === 'string' ? to : placeName({ area, x: Number(to[0]), y: Number(to[1]) })}`;
}

function nounOf(value: LegendValue): string {
  const [door, thing, { terrain, link }] = [doorOf(value), thingOf(value), blockOf(value)];
  if (door) return spoken(door.style ?? 'door');
  if (thing) {
    const name = kindOf(thing).name(thing.type);
    return name.includes(thing.kind) ? name : `${name} (${thing.kind})`;
  }
  if (link !== undefined) return linkName(value);
  return typeof value === 'string' ? value : spoken(terrain ?? (roleKeyOf(value) ? 'ledge' : 'lever'));
}

function wordsFor({ label, field }: Setting, own: unknown): string {
  const name = label.charAt(0).toLowerCase() + label.slice(1);
  if (typeof own === 'boolean') return own ? name : `not ${name}`;
  if (Array.isArray(own)) return `${name} ${listed(own.map(headingName), 'or') || 'no way'}`;
  return `${name} ${field?.type === 'heading' ? headingName(own) : String(own)}`;
}

/** Such as "Iron door: key gold, one way east". */
export function nameOf(value: LegendValue): string {
  const block = settingsBlockOf(value);
  const isInNoun = (key: string) =>
    key === 'style' ||
    (key === 'forced' && typeof block.link === 'object') ||
    (key === roleKeyOf(value) && !STEP_KEYS.some((step) => step === key));
  const said = settingsOfValue(value).filter(({ key }) => block[key] !== undefined && !isInNoun(key));
  const details = said.map((setting) => wordsFor(setting, block[setting.key])).join(', ');
  return capitalised(details ? `${nounOf(value)}: ${details}` : nounOf(value));
}
