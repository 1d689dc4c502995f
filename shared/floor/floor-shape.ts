// The one description of a floor. Its types, its schema and the check of a given floor all follow from it.
import * as v from 'valibot';
import { choice, defaulted, flag, listOf, name, objectOf, optional, required } from '../documents/schema/shapes';
import { shapeOf, tableOf, text, whole, type Shape } from '../documents/schema/shapes';
import { CONDITION } from './condition-shape';
import { DOOR_FIELDS } from './mechanics/doors';
import type { Fields, FieldType, ValuesOf } from './mechanics/fields';
import { ENTITY_KINDS, THING_FIELDS } from './mechanics/things';
import { LINK_FIELDS, TERRAIN_FIELDS } from './mechanics/ways';

/** Of a floor, or of each area of a world. */
export const MAX_SIDE = 1000;
export const MAX_AREAS = 5000;
export const MAX_WORLD_TILES = 4_000_000;
/** Of the plane that holds a world's areas and the wall between them. A packed tile has 15 bits for its row. */
export const MAX_PLANE_SIDE = 30_000;
export const MAX_PLANE_TILES = 3 * MAX_WORLD_TILES;
/** Of doors, of entities, of links, of rooms and of connections. */
export const MAX_THINGS = 100_000;

const COUNT = whole(0);
const SIZE = whole(1, MAX_SIDE);
const HEADING = choice(['n', 'e', 's', 'w']);
const ROWS = listOf(text, Infinity, 'a list of rows');
const things = <Item extends Shape>(item: Item) => listOf(item, MAX_THINGS);
/** Read loosely, so that `readFloor` can say what is wrong in the floor's own terms. */
const loosely = <Value>({ schema }: Shape<Value>, { reader }: Shape<Value>) => shapeOf<Value>(schema, reader);

const FIELD_SHAPES: Record<FieldType, Shape> = {
  name: text,
  flag,
  count: COUNT,
  heading: HEADING,
  condition: CONDITION,
};

type FieldParts<Of extends Fields> = {
  -readonly [Key in keyof Of]: Shape<NonNullable<ValuesOf<Of>[Key]>, NonNullable<ValuesOf<Of>[Key]>, 'optional'>;
};

const partsOf = <Of extends Fields>(fields: Of) =>
  Object.fromEntries(
    Object.entries(fields).map(([key, { type, description }]) => [key, optional(FIELD_SHAPES[type], description)]),
  ) as FieldParts<Of>;

const ID = defaulted(COUNT, 'Unique within its list.');
const COORDINATE = loosely(whole(0, MAX_PLANE_SIDE - 1), COUNT);
export const PLACE = {
  x: required(COORDINATE, 'The column, from 0 at the left.'),
  y: required(COORDINATE, 'The row, from 0 at the top.'),
};
export const TILE = objectOf(PLACE, 'an object with x and y');
export const KEY_COUNTS = tableOf(whole(0, MAX_THINGS));

const ROOM_SHAPES = ['rect', 'round', 'cross', 'pillared', 'pool', 'cave', 'drawn'] as const;

export const ROOM = objectOf({
  id: ID,
  ...PLACE,
  width: required(SIZE, 'The width in tiles.'),
  height: required(SIZE, 'The height in tiles.'),
  special: optional(text, 'The type of a special room.'),
  secret: optional(flag, 'True for a secret room.'),
  shape: optional(
    // It only describes the tiles, so a game's own word for it is dropped.
    shapeOf<(typeof ROOM_SHAPES)[number]>(text.schema, v.fallback(v.optional(v.picklist(ROOM_SHAPES)), undefined)),
    `What is carved within the bounds, on a level with shapes: ${ROOM_SHAPES.join(', ')}.`,
  ),
});

const PAIR = shapeOf<[number, number]>(
  { type: 'array', items: COORDINATE.schema, minItems: 2, maxItems: 2 },
  v.tuple([COUNT.reader as v.GenericSchema, COUNT.reader as v.GenericSchema]),
);

export const CONNECTION = objectOf({
  id: ID,
  from: required(COUNT, 'The id of the room where the path begins.'),
  to: required(COUNT, 'The id of the room where the path ends.'),
  path: required(listOf(PAIR), 'Every corridor tile as [x, y], from entrance to entrance.'),
});

export const DOOR = objectOf({
  id: ID,
  ...PLACE,
  width: optional(SIZE, 'A wide door covers a rectangle from x and y, and opens as one. 1 by default.'),
  height: optional(SIZE, 'The height of that rectangle. 1 by default.'),
  connection: defaulted(whole(-1), 'The id of the corridor that it stands in, or -1.'),
  origin: defaulted(
    choice(['level', 'room', 'interval', 'secret-room', 'map', 'gate', 'shortcut']),
    'The kind of rule that made it; map is a door that was drawn or given.',
  ),
  gate: optional(COUNT, "On a gate's door: its index in progression.gates."),
  style: defaulted(name, 'Its entity id, such as iron_door.'),
  locked: defaulted(flag, 'True if it needs a key.'),
  secret: defaulted(flag, 'True if it passes for wall until found.'),
  ...partsOf(DOOR_FIELDS),
});

export const ENTITY = objectOf({
  id: ID,
  kind: required(choice(ENTITY_KINDS), 'What sort of thing it is.'),
  type: required(name, "A key's tag, a puzzle's, a lever's or a switch's id, or an id from the entity catalogue."),
  ...PLACE,
  ...partsOf(THING_FIELDS),
});

export const LINK = objectOf({
  from: required(TILE, 'Where the player may take it.'),
  to: required(TILE, 'Where it leads.'),
  ...partsOf(LINK_FIELDS),
});

export const TERRAIN_RULE = objectOf(partsOf(TERRAIN_FIELDS));
export const SWITCHES = tableOf(listOf(name, MAX_THINGS, 'a list of states'));

const NUMBER = shapeOf<number>({ type: 'integer' }, v.number());
const PHASE = objectOf({
  phase: required(text, 'The name of the stage.'),
  seed: required(NUMBER, 'The seed of its random stream.'),
  summary: required(text, 'What it did.'),
});
const SEED = shapeOf<string, string | number>(
  { type: 'string', minLength: 1 },
  v.union([v.string(), v.number()], 'text or a number'),
);
const TILES = shapeOf<string[]>({ type: 'array', items: { type: 'string', pattern: '^[#.]+$' } }, ROWS.reader);

const SIGNED = whole(-(2 ** 31), 2 ** 31);

export const AREA = objectOf({
  name: required(name, 'What people call it. No other area has this name.'),
  ...PLACE,
  width: required(SIZE, 'The width in tiles.'),
  height: required(SIZE, 'The height in tiles.'),
  depth: optional(SIGNED, 'Its storey, counted upwards. 0 by default.'),
  worldX: optional(SIGNED, 'Its column in the editor that placed it, by which storeys line up. 0 by default.'),
  worldY: optional(SIGNED, 'Its row there. 0 by default.'),
});

/** A floor that has yet to be proved. */
export const FLOOR_PLAN = objectOf({
  generatorVersion: defaulted(COUNT, 'The version of the generator that made it, or 0 for a floor from elsewhere.'),
  level: defaulted(loosely(NUMBER, COUNT), 'The level number.'),
  seed: defaulted(SEED, 'The seed.'),
  attempt: optional(loosely(whole(1), COUNT), 'How many floors were made from the seed and rejected before this one.'),
  width: defaulted(loosely(whole(1, MAX_PLANE_SIDE), COUNT), 'The width in tiles.'),
  height: defaulted(loosely(whole(1, MAX_PLANE_SIDE), COUNT), 'The height in tiles.'),
  tiles: required(TILES, 'One string a row, of # (wall) and . (floor). Doors stand on floor.'),
  diagonal: optional(flag, 'True if the player steps eight ways, whatever the corners.'),
  terrain: optional(ROWS, 'Rows like tiles. A glyph that terrainTypes names gives its tile that terrain.'),
  terrainTypes: optional(tableOf(name), 'The name of each glyph of terrain, such as water.'),
  terrainRules: optional(tableOf(TERRAIN_RULE), "By the terrain's name. A terrain without one changes only the look."),
  blockedSteps: optional(
    listOf(objectOf({ ...PLACE, heading: required(HEADING, 'The heading of the step.') }), 4 * MAX_WORLD_TILES),
    'The step from each of these tiles in that heading is refused. A ledge is one entry, and a fence two.',
  ),
  areas: optional(
    listOf(AREA, MAX_AREAS),
    "A world's storeys or maps, as parts of tiles. All else is wall. An area's own tiles count from its x and y.",
  ),
  rooms: defaulted(things(ROOM), 'The floor rectangle of each room, without its walls.'),
  connections: defaulted(things(CONNECTION), 'The corridors between rooms. A drawn floor may have none.'),
  doors: defaulted(things(DOOR), 'The doors, all closed.'),
  entities: defaulted(things(ENTITY), 'What stands on the floor.'),
  links: optional(things(LINK), 'Teleporters, drops and ladders. Two links make one two-way.'),
  switches: optional(SWITCHES, "Each switch's states, the initial one first. Any other switch has off and on."),
  start: required(TILE, 'Where the player begins.'),
  stairsDown: required(TILE, 'Where the floor ends.'),
  otherStairs: optional(things(TILE), 'Any of these ends the floor too.'),
  goal: optional(CONDITION, 'The player can descend only while this holds.'),
  carriedIn: optional(KEY_COUNTS, 'How many keys of each tag the player arrives with.'),
  mayCarryIn: optional(
    KEY_COUNTS,
    'At most how many keys of each tag a player may bring besides carriedIn. The verdict holds for every choice of them.',
  ),
  phaseTrace: defaulted(things(PHASE), 'The stages of the generator.'),
});
