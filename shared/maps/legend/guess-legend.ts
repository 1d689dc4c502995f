// A first legend for a map, from what its parts are called.
import { compact } from '../../floor/read-floor';
import type { Drawing } from '../drawing/drawing';
import { inventoryOf, type Found } from './inventory';
import { DEFAULT_KEY, type DoorLegend, type Legend, type LegendValue } from './legend';
import { mainLabel, namesOf } from './names';
import { headingOf } from './settings';

/** `SecretWall_2` is "secret wall". */
const wordsOf = (name: string): string =>
  name
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replace(/\P{L}+/gu, ' ')
    .trim();

/** Whether a name holds one of the words, in the singular or the plural. */
const says = (name: string, words: string): boolean => new RegExp(`\\b(?:${words})(?:e?s)?\\b`).test(wordsOf(name));

export const idOf = (name: string): string => wordsOf(name).replaceAll(' ', '_') || name;

/** Each name is compared with the others, and no one edits a longer legend. */
const MOST_NAMES = 500;

const LEVERS = 'lever|switch|button|plate';
const WALLS = 'wall|solid|collision|collider|collide|obstacle|block|blocked|blocking|blocker|impassable|unwalkable';
const FLOORS = 'floor|ground|walkable|path';
const ORNAMENT = 'top|shadow|decor|decoration|deco|detail|bg|background|overlay|light';
const LOCKS = 'key|lock|locked|require|required|need|unlock';

/** As roguelikes draw them. */
const GLYPHS: Record<string, LegendValue> = {
  '-': 'wall',
  '|': 'wall',
  '█': 'wall',
  ',': 'floor',
  _: 'floor',
  '·': 'floor',
  "'": 'door',
  '~': { terrain: 'water', walkable: false },
  '"': { terrain: 'grass', walkable: true },
  '^': { trap: 'trap' },
  $: { item: 'gold' },
  '!': { item: 'potion' },
};

type Value = Found['fields'][string][number];

class Guesser {
  private readonly ids: Set<string>;
  /** The tags that the map's locks ask for. */
  private readonly tags: Set<Value>;

  constructor(
    private readonly found: Found[],
    drawing: Drawing,
  ) {
    this.ids = new Set(drawing.objects.map(({ id }) => id));
    const locks = found.filter((one) => this.isDoor(one)).map((door) => door.fields[this.lockField(door) ?? ''] ?? []);
    this.tags = new Set(locks.flat());
  }

  private isDoor({ name }: Found): boolean {
    const opensOne = says(name, `key|${LEVERS}`);
    return (
      !opensOne && (says(name, 'door|gate|portcullis|lock') || (says(name, 'secret|hidden') && says(name, 'wall')))
    );
  }

  private field({ fields }: Found, test: (name: string, values: Value[]) => boolean): string | undefined {
    return Object.keys(fields).find((name) => test(name, fields[name]!));
  }

  /** A field that names the key is better than a box that only says that there is one. */
  private lockField(door: Found): string | undefined {
    const naming = this.field(door, (name, [value]) => says(name, LOCKS) && typeof value === 'string');
    return naming ?? this.field(door, (name, values) => says(name, LOCKS) && values.length > 0);
  }

  /** Tiled's references are plain numbers, so those need a telling name too. */
  referenceField(one: Found): string | undefined {
    return this.field(one, (name, values) =>
      values.some((value) =>
        typeof value === 'string'
          ? this.ids.has(value) && !/^\d+$/.test(value)
          : says(name, 'target|open|door|to|destination|dest|link') &&
            (typeof value === 'object' || this.ids.has(String(value))),
      ),
    );
  }

  private door(one: Found, isOnLever: boolean): LegendValue {
    const read = (field: string | undefined) => field && `$${field}`;
    const named = (words: string) => read(this.field(one, (name, values) => says(name, words) && values.length > 0));
    const heading = (words: string) =>
      read(this.field(one, (name, [value]) => says(name, words) && typeof value === 'string' && !!headingOf(value)));
    const key = this.found.find(({ name }) => says(name, 'key') && this.colourOf(name) === this.colourOf(one.name));
    const isLocked = says(one.name, 'lock|locked') || this.colourOf(one.name) !== '';
    const door = compact<DoorLegend>({
      key_tag: read(this.lockField(one)) ?? (key && isLocked ? idOf(key.name) : undefined),
      search_dc: named('dc|secret|hidden') ?? (says(one.name, 'secret|hidden') && !isOnLever ? 12 : undefined),
      one_way: heading('one way|oneway'),
      shortcut: heading('shortcut'),
    });
    return Object.keys(door).length > 0 ? { door } : 'door';
  }

  /** What `RedDoor` and `red_key` have in common. */
  private colourOf(name: string): string {
    return wordsOf(name).replace(/\b(?:door|gate|lock|locked|key)s?\b| /g, '');
  }

  private thing(one: Found): LegendValue | undefined {
    const { name } = one;
    const reference = this.referenceField(one);
    const tagField = this.field(one, (_, values) => values.some((value) => value !== true && this.tags.has(value)));
    const typeField = this.field(one, (field, [value]) => says(field, 'type|kind|id') && typeof value === 'string');
    const type = typeField ? `$${typeField}` : idOf(name);
    if (says(name, LEVERS)) return { lever: reference ? { opens: `$${reference}` } : idOf(name) };
    if (says(name, 'teleport|teleporter|portal|warp|ladder|stair|exit') && reference)
      return { link: { to: `$${reference}` } };
    if (says(name, 'key|item|pickup|loot|chest') && tagField) return { key: `$${tagField}` };
    if (says(name, 'key')) return { key: this.tags.has(true) ? this.tickedLock() : type };
    if (says(name, 'enemy|enemies|monster|mob|boss')) return { monster: type };
    if (says(name, 'item|pickup|loot|potion|coin')) return { item: type };
    if (says(name, 'start|player|hero|entrance|entry|spawn|upstairs|stairs? up|up stair')) return 'start';
    if (says(name, 'stair|exit|goal|finish|end|downstairs')) return 'stairs';
    if (says(name, 'chest')) return { feature: idOf(name) };
    return says(name, 'trap|spike') ? { trap: type } : undefined;
  }

  /** A ticked box locks a door with the tag of its own name. */
  private tickedLock(): string {
    return this.found.flatMap((one) => (this.isDoor(one) && this.lockField(one)) || [])[0]!;
  }

  guess(one: Found, isOnLever: boolean): LegendValue | undefined {
    const { name, kind } = one;
    if (kind === 'glyph') return GLYPHS[name];
    if (kind === 'layer' && says(name, ORNAMENT)) return undefined;
    if (says(name, 'doorway')) return 'doorway';
    if (isOnLever || this.isDoor(one)) return this.door(one, isOnLever);
    if (says(name, WALLS)) return 'wall';
    const terrain = ['water', 'lava', 'pit', 'chasm'].find((word) => says(name, word));
    if (terrain) return { terrain, walkable: false };
    // Or else it would be wall, as one of the values of a layer called Collisions.
    if (kind === 'value' && says(name, `${FLOORS}|ladder|bridge`)) return 'floor';
    // A layer called Items holds pictures of many things, and each tile of a picture would count as one.
    return kind === 'layer' && one.tiles > 0 ? undefined : this.thing(one);
  }
}

/** The names of the objects that levers refer to, which are doors whatever they are called. */
function leverTargets(drawing: Drawing, found: Found[], guesser: Guesser): Set<string | undefined> {
  const levers = found.filter(({ name }) => says(name, LEVERS));
  const ids = new Set(levers.flatMap((lever) => lever.fields[guesser.referenceField(lever) ?? ''] ?? []).map(String));
  return new Set(drawing.objects.filter(({ id }) => ids.has(id)).map((object) => mainLabel(object)?.name));
}

/** It leaves out what needs no legend, and what it can make nothing of. */
export function guessLegend(drawing: Drawing, inventory = inventoryOf(drawing)): Legend {
  const found = inventory.slice(0, MOST_NAMES);
  const guesser = new Guesser(found, drawing);
  const onLevers = leverTargets(drawing, found, guesser);
  const guesses = new Map<string, LegendValue>();
  for (const one of found.filter(({ needsNoLegend }) => !needsNoLegend)) {
    const guess = guesser.guess(one, onLevers.has(one.name));
    if (guess) guesses.set(one.name, guess);
  }
  // A layer adds nothing where each of its tiles has a meaning of its own.
  for (const { name, kind, objects } of found) {
    const marks = drawing.marks.filter(({ labels }) => labels.some((label) => label.name === name));
    const isCovered = marks.every((mark) => namesOf(mark).some((one) => one.kind !== 'layer' && guesses.has(one.name)));
    if (kind === 'layer' && objects === 0 && isCovered) guesses.delete(name);
  }
  const hasWalls = [...guesses.values()].includes('wall') || found.some(({ name }) => name === 'wall');
  const floors = hasWalls
    ? []
    : found.filter(({ name, tiles }) => tiles > 0 && says(name, FLOORS) && !guesses.has(name));
  for (const { name } of floors) guesses.set(name, 'floor');
  if (floors.length > 0) guesses.set(DEFAULT_KEY, 'wall');
  return Object.fromEntries(guesses);
}
