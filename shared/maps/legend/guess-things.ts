// Guesses at a map's doors, keys, levers and the like, from their names and their fields.
import { compact } from '../../floor/read-floor';
import type { Drawing } from '../drawing/drawing';
import { guessEnd } from './guess-ends';
import { guessWarp } from './guess-links';
import { BREAKABLE, DOORS, idOf, LEVERS, LOCKS, MONSTERS, says, SORTS, WARPS, wordsOf } from './guess-words';
import { fieldOf, type Found, type Value } from './inventory';
import type { DoorLegend, LegendBlock, LegendValue } from './legend';
import { mainLabel } from './names';
import { headingOf } from './settings';

/** Values of a field such as `doorType`, for a door that something on the map must open. */
const SHUT = 'trap|shutter|sealed|barred|switch|lever';
const CONTENTS = 'contents?|contain|item|loot|reward|drop';

/** In `KeyDoor` and `DoorKey`, the last word says what it is. */
function isDoor(name: string): boolean {
  if (says(name, BREAKABLE)) return false;
  const last = wordsOf(name)
    .split(' ')
    .findLast((word) => says(word, `${DOORS}|key|${LEVERS}`));
  return last === undefined ? says(name, 'secret|hidden') && says(name, 'wall') : says(last, DOORS);
}

/** What `RedDoor` and `red_key` have in common. */
const colourOf = (name: string): string => wordsOf(name).replace(/\b(?:door|gate|lock|locked|small|key)s?\b| /g, '');

/** A field that names the key is better than a box that only says that there is one. */
const lockField = (door: Found): string | undefined =>
  fieldOf(door, (name, [value]) => says(name, LOCKS) && typeof value === 'string') ??
  fieldOf(door, (name, values) => says(name, LOCKS) && values.length > 0);

/** An object's ticked `key` says that it needs one. */
export const isRequirement = ({ kind, tiles }: Found): boolean => kind === 'property' && tiles === 0;

/** For `type=door`, the value is the name. Other values say too little. */
function subjectOf({ name, kind }: Found): string {
  if (kind !== 'valued') return name;
  return says(name.slice(0, name.indexOf('=')), SORTS) ? name.slice(name.indexOf('=') + 1) : '';
}

/** The texts that the fields with such a name hold, each with the name that it gives an object. */
const valuesOf = ({ fields }: Found, words: string): { name: string; value: string }[] =>
  Object.entries(fields).flatMap(([field, values]) =>
    values.flatMap((value) =>
      says(field, words) && typeof value === 'string' ? { name: `${field}=${value}`, value } : [],
    ),
  );

const keysHeldBy = (one: Found) =>
  says(one.name, 'chest|pot|crate') ? valuesOf(one, CONTENTS).filter(({ value }) => says(value, 'key')) : [];

const lockFor = (tag: string | undefined): DoorLegend =>
  compact({ key_tag: tag, consumes_key: says(tag ?? '', 'small') || undefined });

export class ThingGuesser {
  /** What each object is called, by its id. */
  private readonly names: Map<string, string | undefined>;
  private readonly keys: string[];
  private readonly lockFields: string[];
  /** The tags that the map's locks ask for. */
  private readonly tags: Set<Value>;
  /** The names of the objects that levers refer to, which are doors whatever they are called. */
  private readonly onLevers: Set<string | undefined>;

  constructor(
    found: Found[],
    private readonly drawing: Drawing,
  ) {
    this.names = new Map(drawing.objects.map((object) => [object.id, mainLabel(object)?.name]));
    const called = found.filter((one) => !isRequirement(one)).map(subjectOf);
    const held = found.flatMap(keysHeldBy).map(({ value }) => value);
    this.keys = [...called.filter((name) => says(name, 'key') && !isDoor(name)), ...held];
    const doors = found.filter((one) => isDoor(subjectOf(one)));
    this.lockFields = doors.flatMap((door) => lockField(door) ?? []);
    this.tags = new Set(doors.flatMap((door) => door.fields[lockField(door) ?? ''] ?? []));
    const levers = found.filter((one) => says(subjectOf(one), LEVERS) && !doors.includes(one));
    const targets = levers.flatMap((one) => one.fields[this.referenceField(one) ?? ''] ?? []).map(String);
    this.onLevers = new Set(targets.map((id) => this.names.get(id)));
  }

  /** Tiled's references are plain numbers, so those need a telling name too. */
  private referenceField(one: Found): string | undefined {
    return fieldOf(one, (name, values) =>
      values.some((value) =>
        typeof value === 'string'
          ? this.names.has(value) && !/^\d+$/.test(value)
          : says(name, 'target|open|door|to|destination|dest|link') &&
            (typeof value === 'object' || this.names.has(String(value))),
      ),
    );
  }

  /** The tag of the key that goes with a door of this name. A lock stays one, though its key is on another map. */
  private keyFor(name: string): string | undefined {
    const { keys } = this;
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
      ...lockFor(read(lockField(one)) ?? this.keyFor(name)),
      search_dc: named('dc|secret|hidden') ?? (says(name, 'secret|hidden') && !isOnLever ? 12 : undefined),
      one_way: heading('one way|oneway'),
      shortcut: heading('shortcut'),
    });
    return Object.keys(door).length > 0 ? { door } : 'door';
  }

  /** Where a class of doors has a field such as `doorType`, each of its values that means that the door is shut. */
  guessLocks(one: Found): [string, LegendValue][] {
    return valuesOf(one, SORTS).flatMap(({ name, value }): [string, LegendValue][] => {
      if (says(value, 'lock|locked|key|boss')) return [[name, { door: lockFor(this.keyFor(`${value} lock`)) }]];
      return says(value, SHUT) ? [[name, { door: { needs: idOf(value) } }]] : [];
    });
  }

  guessContents(one: Found): [string, LegendValue][] {
    return keysHeldBy(one).map(({ name, value }) => [name, { key: idOf(value) }]);
  }

  /** A door that refers to a lever is opened by it. One that refers to another door leads there. */
  guessLink(one: Found): LegendBlock | undefined {
    const [name, reference] = [subjectOf(one), this.referenceField(one)];
    const leadsThere = isDoor(name)
      ? one.fields[reference ?? '']?.every((id) => typeof id !== 'object' && this.names.get(String(id)) === one.name)
      : says(name, WARPS) && !says(name, LEVERS);
    if (reference === undefined || !leadsThere) return guessWarp(one, this.drawing);
    return compact({ link: { to: `$${reference}` }, forced: says(name, 'warp|transition') || undefined });
  }

  guessThing(one: Found): LegendValue | undefined {
    const name = subjectOf(one);
    const reference = this.referenceField(one);
    const tagField = fieldOf(one, (_, values) => values.some((value) => value !== true && this.tags.has(value)));
    const typeField = fieldOf(one, (field, [value]) => says(field, 'type|kind|id') && typeof value === 'string');
    const type = typeField && one.kind !== 'valued' ? `$${typeField}` : idOf(name);
    if (says(name, '(?:item|potion|key) (?:shop|store)')) return undefined;
    if (says(name, LEVERS)) return { lever: reference ? { opens: `$${reference}` } : idOf(name) };
    if (says(name, 'key|item|pickup|loot|chest') && tagField) return { key: `$${tagField}` };
    // A ticked box locks a door with the tag of its own name.
    if (says(name, 'key')) return { key: this.tags.has(true) ? this.lockFields[0]! : type };
    if (says(name, MONSTERS)) return { monster: type };
    if (says(name, 'item|pickup|loot|potion|coin')) return { item: type };
    if (says(name, 'chest')) return { feature: idOf(name) };
    return guessEnd(name, one) ?? (says(name, 'trap|spike') ? { trap: type } : undefined);
  }
}
