// Checks the shape of a `GivenFloor`.
import * as v from 'valibot';
import { essenceOf, nearest } from '../documents/nearest';
import { isObject, wholeNumber } from '../documents/shape';
import { listed, shown } from '../documents/wording';
import { ENTITY_KINDS } from './floor-data';

export const MAX_SIDE = 1000;
/** Of doors, of entities, of links, of rooms and of connections. */
export const MAX_THINGS = 100_000;

/** Other languages write null for what is absent. */
const maybe = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  );

const choice = <const Word extends string>(words: readonly Word[]) => v.picklist(words, listed(words, 'or'));

const listOf = <Schema extends v.GenericSchema>(item: Schema) =>
  v.nullish(v.pipe(v.array(item), v.maxLength(MAX_THINGS, `a list of at most ${MAX_THINGS}`)), []);

/** A game's own fields are passed over. One of ours in another spelling is not, as its rule would be lost unseen. */
function fields<Entries extends v.ObjectEntries>(entries: Entries) {
  const byEssence = new Map(Object.keys(entries).map((key) => [essenceOf(key), key]));
  const spelling = v.rawCheck<unknown>(({ dataset: { value }, addIssue }) => {
    if (!isObject(value)) return;
    for (const key of Object.keys(value)) {
      const meant = Object.hasOwn(entries, key) ? undefined : byEssence.get(essenceOf(key));
      if (meant && !(meant in value)) addIssue({ input: key, message: `written with "${meant}"` });
    }
  });
  return Object.assign(v.pipe(v.unknown(), spelling, v.object(entries)), { names: Object.keys(entries) });
}

const COUNT = wholeNumber(0);
const SIZE = wholeNumber(1, MAX_SIDE);
const NAME = v.pipe(v.string(), v.nonEmpty('a name'));
const FLAG = maybe(v.boolean());
const HEADING = maybe(choice(['n', 'e', 's', 'w']));
/** It only describes the tiles, so a game's own word for it is dropped. */
const SHAPE = v.fallback(
  v.optional(v.picklist(['rect', 'round', 'cross', 'pillared', 'pool', 'cave', 'drawn'])),
  undefined,
);
const KEY_COUNTS = maybe(v.record(v.string(), wholeNumber(0, MAX_THINGS)));
const PLACE = { x: COUNT, y: COUNT };
/** A list counts as an object in valibot, which would have `[1, 2]` lack its x. */
const POINT = v.pipe(v.custom<unknown>(isObject, 'an object with x and y'), v.object(PLACE));

const DOOR = fields({
  id: maybe(COUNT),
  ...PLACE,
  width: maybe(SIZE),
  height: maybe(SIZE),
  connection: maybe(wholeNumber(-1)),
  origin: maybe(choice(['level', 'room', 'interval', 'secret-room', 'map', 'gate', 'shortcut'])),
  gate: maybe(COUNT),
  style: maybe(NAME),
  locked: FLAG,
  keyTag: maybe(v.string()),
  consumesKey: FLAG,
  secret: FLAG,
  searchDc: maybe(COUNT),
  puzzleId: maybe(v.string()),
  leverId: maybe(v.string()),
  oneWay: HEADING,
  shortcut: HEADING,
});

export type GivenDoor = v.InferOutput<typeof DOOR>;

const ENTITY = fields({
  id: maybe(COUNT),
  kind: choice(ENTITY_KINDS),
  type: NAME,
  ...PLACE,
  grants: maybe(v.string()),
});

export const GIVEN_FLOOR = fields({
  generatorVersion: maybe(COUNT),
  level: maybe(COUNT),
  seed: maybe(v.union([v.string(), v.number()], 'text or a number')),
  attempt: maybe(COUNT),
  width: maybe(COUNT),
  height: maybe(COUNT),
  tiles: v.array(v.string(), 'a list of rows'),
  diagonal: FLAG,
  terrain: maybe(v.array(v.string(), 'a list of rows')),
  terrainTypes: maybe(v.record(v.string(), NAME)),
  rooms: listOf(
    v.object({
      id: maybe(COUNT),
      ...PLACE,
      width: SIZE,
      height: SIZE,
      special: maybe(v.string()),
      secret: FLAG,
      shape: SHAPE,
    }),
  ),
  connections: listOf(v.object({ id: maybe(COUNT), from: COUNT, to: COUNT, path: v.array(v.tuple([COUNT, COUNT])) })),
  doors: listOf(DOOR),
  entities: listOf(ENTITY),
  links: listOf(v.object({ from: POINT, to: POINT })),
  start: POINT,
  stairsDown: POINT,
  carriedIn: KEY_COUNTS,
  mayCarryIn: KEY_COUNTS,
  phaseTrace: listOf(v.object({ phase: v.string(), seed: v.number(), summary: v.string() })),
});

/** What `prove` and `dungeon` add to a floor. */
const RESULTS = ['source', 'proof', 'metrics'];

function unknownIn(things: unknown, names: string[], prefix: string): string[] {
  const keys = new Set((Array.isArray(things) ? things : []).filter(isObject).flatMap((thing) => Object.keys(thing)));
  return [...keys]
    .filter((key) => !names.includes(key))
    .map((key) => {
      const meant = nearest(key, names);
      return `${prefix}${shown(key)}${meant ? ` (did you mean ${meant}?)` : ''}`;
    });
}

/** The fields of a floor, its doors and its entities that are not read. A slip among them would lose a rule. */
export const ignoredFields = (floor: unknown): string[] =>
  isObject(floor)
    ? [
        ...unknownIn([floor], [...GIVEN_FLOOR.names, ...RESULTS], ''),
        ...unknownIn(floor.doors, DOOR.names, 'doors[].'),
        ...unknownIn(floor.entities, ENTITY.names, 'entities[].'),
      ]
    : [];
