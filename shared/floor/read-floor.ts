import { readShape, type GivenOf } from '../documents/schema/shapes';
import { listed, quoted } from '../documents/wording';
import { InputError } from '../input-error';
import { checkAreas, checkPlaneSize } from './check-areas';
import { firstContradiction } from './contradictions';
import {
  NO_CONNECTION,
  type DoorData,
  type EntityData,
  type FloorPlan,
  type KeyCounts,
  type Point,
  type Switches,
} from './floor-data';
import { FLOOR_PLAN, MAX_SIDE, type DOOR, type ENTITY } from './floor-shape';
import { DOOR_FIELD_NAMES, DOOR_FIELDS } from './mechanics/doors';
import { isInUse, valuesIn } from './mechanics/fields';
import { kindOf, THING_FIELDS, thingRuleOf } from './mechanics/things';
import { LINK_FIELDS, TERRAIN_FIELDS } from './mechanics/ways';
import { withSwitches } from './switches';

const DEFAULT_SEARCH_DC: number = DOOR_FIELDS.searchDc.usual;
export const DEFAULT_DOOR_STYLE = 'wooden_door';
/** The seed of a floor that was given none. */
export const NO_SEED = '0';

/** A copy without its undefined fields, since a field is absent where it is unused. */
export function compact<Value extends object>(value: Value): Value {
  const copy: Partial<Value> = {};
  for (const key in value) if (value[key] !== undefined) copy[key] = value[key];
  return copy as Value;
}

/** Gives each thing that has no id the lowest that is free. */
function numbered<Thing extends { id?: number }>(things: Thing[] = []): (Thing & { id: number })[] {
  const taken = new Set(things.map(({ id }) => id));
  let next = 0;
  return things.map(({ id, ...rest }) => {
    while (taken.has(next)) next++;
    return compact({ id: id ?? next++, ...rest } as Thing & { id: number });
  });
}

const OTHER_RULES = DOOR_FIELD_NAMES.filter((name) => !['keyTag', 'consumesKey', 'searchDc'].includes(name));

/** With its fields in the order of a floor's JSON. `locked` and `secret` decide where they are given. Elsewhere a tag or a DC implies them. */
export function doorAt(id: number, { x, y }: Point, door: Omit<GivenOf<typeof DOOR>, 'x' | 'y'>): DoorData {
  const { width = 1, height = 1, gate, keyTag, searchDc } = door;
  const { locked = Boolean(keyTag), secret = searchDc !== undefined } = door;
  if (locked && !keyTag) throw new InputError(`The door at ${x},${y} is locked, but has no keyTag.`);
  const data: Partial<DoorData> = { id, x, y };
  if (width !== 1) data.width = width;
  if (height !== 1) data.height = height;
  data.connection = door.connection ?? NO_CONNECTION;
  data.origin = door.origin ?? 'map';
  if (gate !== undefined) data.gate = gate;
  data.style = door.style ?? DEFAULT_DOOR_STYLE;
  data.locked = locked;
  if (locked) data.keyTag = keyTag;
  if (locked && door.consumesKey) data.consumesKey = true;
  data.secret = secret;
  if (secret) data.searchDc = searchDc ?? DEFAULT_SEARCH_DC;
  for (const name of OTHER_RULES) if (isInUse(door[name])) Object.assign(data, { [name]: door[name] });
  return data as DoorData;
}

export const completeDoor = (door: GivenOf<typeof DOOR> & { id: number }): DoorData => doorAt(door.id, door, door);

function completeThing(given: GivenOf<typeof ENTITY> & { id: number }, k: number): EntityData {
  const { id, kind, type, x, y } = given;
  const rule = valuesIn(THING_FIELDS, given);
  const own = thingRuleOf({ kind, ...rule });
  const strays = Object.keys(rule).filter((name) => !(name in own));
  if (strays.length > 0) {
    const { fields } = kindOf(given);
    const may = fields.length > 0 ? `may have only ${listed(fields)}` : 'is never used';
    throw new InputError(`entities[${k}] has ${listed(strays)}, but a thing of the kind ${kind} ${may}.`);
  }
  return { id, kind, type, x, y, ...own };
}

/** Undefined for an empty list or table. */
export const unlessEmpty = <Value extends object>(value: Value | undefined): Value | undefined =>
  value && Object.keys(value).length > 0 ? value : undefined;

function usedTerrainRules(rules: FloorPlan['terrainRules'] = {}): FloorPlan['terrainRules'] {
  const entries = Object.entries(rules).map(([name, rule]) => [name, valuesIn(TERRAIN_FIELDS, rule)] as const);
  return unlessEmpty(Object.fromEntries(entries.filter(([, rule]) => unlessEmpty(rule))));
}

/** The median, so that the odd row is blamed even where it is the first. */
const usualLength = (rows: string[]): number =>
  rows.map(({ length }) => length).sort((a, b) => a - b)[rows.length >> 1] ?? 0;

function withoutZeros(counts: KeyCounts = {}): KeyCounts | undefined {
  const held = Object.entries(counts).filter(([, count]) => count > 0);
  return held.length > 0 ? Object.fromEntries(held) : undefined;
}

function checkRows(name: string, rows: string[], width: number, height: number): void {
  if (rows.length !== height) throw new InputError(`${name} has ${rows.length} rows, but the floor is ${height} high.`);
  const y = rows.findIndex((row) => row.length !== width);
  if (y >= 0) throw new InputError(`Row ${y} of ${name} is ${rows[y]!.length} long, but the floor is ${width} wide.`);
}

function checkTiles(tiles: string[], width: number, height: number, isWorld: boolean): void {
  if (width === 0 || height === 0) throw new InputError('tiles is empty.');
  if (isWorld) checkPlaneSize(width, height);
  else if (Math.max(width, height) > MAX_SIDE) {
    throw new InputError(`The floor is ${width} × ${height}, over the limit of ${MAX_SIDE} tiles a side.`);
  }
  checkRows('tiles', tiles, width, height);
  tiles.forEach((row, y) => {
    const stray = /[^#.]/u.exec(row);
    if (stray) throw new InputError(`tiles has ${quoted(stray[0])} at ${stray.index},${y}. Only # and . belong there.`);
  });
}

function checkIds(floor: FloorPlan): void {
  for (const name of ['rooms', 'connections', 'doors', 'entities'] as const) {
    const seen = new Map<number, number>();
    floor[name].forEach(({ id }, k) => {
      if (seen.has(id)) throw new InputError(`${name}[${seen.get(id)}] and ${name}[${k}] both have the id ${id}.`);
      seen.set(id, k);
    });
  }
  const rooms = new Set(floor.rooms.map(({ id }) => id));
  const loose = floor.connections.findIndex(({ from, to }) => !rooms.has(from) || !rooms.has(to));
  if (loose >= 0) throw new InputError(`connections[${loose}] joins a room that is not in rooms.`);
}

/**
 * Completes a floor that another program gave, and drops any proof that it carries.
 * `declared` gives the states of the switches that it does not list itself.
 * Throws an `InputError` that names the place where the floor is malformed or contradicts itself.
 */
export function readFloor(input: unknown, declared?: Switches): FloorPlan {
  const given = readShape(FLOOR_PLAN, input);
  const { tiles, terrain, width = usualLength(tiles), height = tiles.length } = given;
  const areas = unlessEmpty(given.areas);
  checkTiles(tiles, width, height, areas !== undefined);
  if (areas) checkAreas(areas, tiles);
  if (terrain) checkRows('terrain', terrain, width, height);

  const own = compact<FloorPlan>({
    generatorVersion: given.generatorVersion ?? 0,
    level: given.level ?? 0,
    seed: String(given.seed ?? '') || NO_SEED,
    attempt: given.attempt || undefined,
    width,
    height,
    tiles,
    diagonal: given.diagonal || undefined,
    terrain,
    terrainTypes: terrain && (given.terrainTypes ?? {}),
    terrainRules: usedTerrainRules(given.terrainRules),
    blockedSteps: unlessEmpty(given.blockedSteps),
    areas,
    rooms: numbered(given.rooms),
    connections: numbered(given.connections),
    doors: numbered(given.doors).map(completeDoor),
    entities: numbered(given.entities).map(completeThing),
    links: unlessEmpty(given.links?.map(({ from, to, ...rule }) => ({ from, to, ...valuesIn(LINK_FIELDS, rule) }))),
    switches: unlessEmpty(given.switches),
    start: given.start,
    stairsDown: given.stairsDown,
    otherStairs: unlessEmpty(given.otherStairs),
    goal: given.goal,
    carriedIn: withoutZeros(given.carriedIn),
    mayCarryIn: withoutZeros(given.mayCarryIn),
    phaseTrace: given.phaseTrace ?? [],
  });
  const floor = withSwitches(own, declared);
  checkIds(floor);
  const contradiction = firstContradiction(floor);
  if (contradiction) throw new InputError(contradiction.message);
  return floor;
}
