// Guesses at a map's doors, keys, levers and the like, from their names and their fields.
import { compact } from '../../floor/read-floor';
import type { Drawing } from '../drawing/drawing';
import { DOORS, idOf, LEVERS, LOCKS, says, SORTS, wordsOf } from './guess-words';
import type { Found } from './inventory';
import type { DoorLegend, LegendValue } from './legend';
import { mainLabel } from './names';
import { headingOf } from './settings';

type Value = Found['fields'][string][number];

const STARTS = 'start|starting|player|hero|entrance|entry|spawn|spawnpoint|upstairs|stairs? up|up stair';
const ENDS = 'stair|exit|goal|finish|end|downstairs';
const MONSTERS = 'enemy|enemies|monster|mob|boss';
/** What else may spawn, start or end. */
const NO_END = `${MONSTERS}|npc|item|zone|camera|sound|music|dialog|cutscene`;

/** In `KeyDoor` and `DoorKey`, the last word says what it is. */
function isDoor(name: string): boolean {
  const last = wordsOf(name)
    .split(' ')
    .findLast((word) => says(word, `${DOORS}|key|${LEVERS}`));
  return last === undefined ? says(name, 'secret|hidden') && says(name, 'wall') : says(last, DOORS);
}

/** What `RedDoor` and `red_key` have in common. */
const colourOf = (name: string): string => wordsOf(name).replace(/\b(?:door|gate|lock|locked|key)s?\b| /g, '');

const fieldOf = ({ fields }: Found, test: (name: string, values: Value[]) => boolean): string | undefined =>
  Object.keys(fields).find((name) => test(name, fields[name]!));

/** A field that names the key is better than a box that only says that there is one. */
const lockField = (door: Found): string | undefined =>
  fieldOf(door, (name, [value]) => says(name, LOCKS) && typeof value === 'string') ??
  fieldOf(door, (name, values) => says(name, LOCKS) && values.length > 0);

export function guessEnd(name: string): 'start' | 'stairs' | undefined {
  if (says(name, NO_END)) return undefined;
  if (says(name, STARTS)) return 'start';
  return says(name, ENDS) ? 'stairs' : undefined;
}

/** For `type=door`, the value is the name. Other values say too little. */
function subjectOf({ name, kind }: Found): string {
  if (kind !== 'valued') return name;
  return says(name.slice(0, name.indexOf('=')), SORTS) ? name.slice(name.indexOf('=') + 1) : '';
}

export class ThingGuesser {
  private readonly ids: Set<string>;
  private readonly lockFields: string[];
  /** The tags that the map's locks ask for. */
  private readonly tags: Set<Value>;
  /** The names of the objects that levers refer to, which are doors whatever they are called. */
  private readonly onLevers: Set<string | undefined>;

  constructor(
    private readonly found: Found[],
    { objects }: Drawing,
  ) {
    this.ids = new Set(objects.map(({ id }) => id));
    const doors = found.filter((one) => isDoor(subjectOf(one)));
    this.lockFields = doors.flatMap((door) => lockField(door) ?? []);
    this.tags = new Set(doors.flatMap((door) => door.fields[lockField(door) ?? ''] ?? []));
    const levers = found.filter((one) => says(subjectOf(one), LEVERS) && !doors.includes(one));
    const targets = new Set(levers.flatMap((one) => one.fields[this.referenceField(one) ?? ''] ?? []).map(String));
    this.onLevers = new Set(objects.filter(({ id }) => targets.has(id)).map((object) => mainLabel(object)?.name));
  }

  /** Tiled's references are plain numbers, so those need a telling name too. */
  private referenceField(one: Found): string | undefined {
    return fieldOf(one, (name, values) =>
      values.some((value) =>
        typeof value === 'string'
          ? this.ids.has(value) && !/^\d+$/.test(value)
          : says(name, 'target|open|door|to|destination|dest|link') &&
            (typeof value === 'object' || this.ids.has(String(value))),
      ),
    );
  }

  /** The tag of the key that goes with a door of this name. A lock stays one, though its key is on another map. */
  private keyFor(name: string): string | undefined {
    const keys = this.found.map(subjectOf).filter((other) => says(other, 'key') && !isDoor(other));
    const key = keys.find((other) => colourOf(other) === colourOf(name));
    if (!says(name, 'lock|locked|key')) return key && colourOf(name) !== '' ? idOf(key) : undefined;
    return idOf(key ?? (colourOf(name) === '' && keys[0] ? keys[0] : `${colourOf(name)} key`));
  }

  guessDoor(one: Found): LegendValue | undefined {
    const [name, isOnLever] = [subjectOf(one), this.onLevers.has(one.name)];
    if (says(name, 'doorway')) return 'doorway';
    if (!isOnLever && !isDoor(name)) return undefined;
    const read = (field: string | undefined) => field && `$${field}`;
    const named = (words: string) => read(fieldOf(one, (field, values) => says(field, words) && values.length > 0));
    const heading = (words: string) =>
      read(fieldOf(one, (field, [value]) => says(field, words) && typeof value === 'string' && !!headingOf(value)));
    const door = compact<DoorLegend>({
      key_tag: read(lockField(one)) ?? this.keyFor(name),
      search_dc: named('dc|secret|hidden') ?? (says(name, 'secret|hidden') && !isOnLever ? 12 : undefined),
      one_way: heading('one way|oneway'),
      shortcut: heading('shortcut'),
    });
    return Object.keys(door).length > 0 ? { door } : 'door';
  }

  /** Where a class of doors has a field such as `doorType`, each of its values that means a lock. */
  guessLocks({ fields }: Found): [string, LegendValue][] {
    return Object.entries(fields).flatMap(([field, values]) =>
      values
        .filter((value) => says(field, SORTS) && typeof value === 'string')
        .map(String)
        .filter((value) => says(value, 'lock|locked|key|boss'))
        .map((value): [string, LegendValue] => [
          `${field}=${value}`,
          { door: { key_tag: this.keyFor(`${value} lock`) } },
        ]),
    );
  }

  guessThing(one: Found): LegendValue | undefined {
    const name = subjectOf(one);
    const reference = this.referenceField(one);
    const tagField = fieldOf(one, (_, values) => values.some((value) => value !== true && this.tags.has(value)));
    const typeField = fieldOf(one, (field, [value]) => says(field, 'type|kind|id') && typeof value === 'string');
    const type = typeField && one.kind !== 'valued' ? `$${typeField}` : idOf(name);
    if (says(name, LEVERS)) return { lever: reference ? { opens: `$${reference}` } : idOf(name) };
    if (says(name, 'teleport|teleporter|portal|warp|ladder|stair|exit') && reference)
      return { link: { to: `$${reference}` } };
    if (says(name, 'key|item|pickup|loot|chest') && tagField) return { key: `$${tagField}` };
    // A ticked box locks a door with the tag of its own name.
    if (says(name, 'key')) return { key: this.tags.has(true) ? this.lockFields[0]! : type };
    if (says(name, MONSTERS)) return { monster: type };
    if (says(name, 'item|pickup|loot|potion|coin')) return { item: type };
    if (says(name, 'chest')) return { feature: idOf(name) };
    return guessEnd(name) ?? (says(name, 'trap|spike') ? { trap: type } : undefined);
  }
}
