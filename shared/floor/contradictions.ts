// What no floor may hold, whoever made it. The proof relies on these.
import { listed, quoted } from '../documents/wording';
import { tileName } from './areas';
import { literalsOf } from './condition';
import { askersOn } from './conditions-of';
import type { DoorData, FloorPlan, LinkData, Point } from './floor-data';
import { statesOf, type Switches } from './mechanics/things';

interface Contradiction {
  message: string;
  /** Absent for what concerns the whole floor. */
  tile?: Point;
}

type Parts = Omit<FloorPlan, 'start' | 'stairsDown'> & Partial<Pick<FloorPlan, 'start' | 'stairsDown'>>;

const placeOn =
  (floor: Parts) =>
  (tile: Point): string =>
    `at ${tileName(floor, tile)}`;
const fault = ({ x, y }: Point, message: string): Contradiction => ({ message, tile: { x, y } });

function* misplaced(floor: Parts): Generator<Contradiction> {
  const { width, height, tiles } = floor;
  const at = placeOn(floor);
  const offMap = `off the map, which is ${width} × ${height} and counts from 0,0`;
  const doorOn = new Map<number, DoorData>();
  const wallAt = ({ x, y }: Point): string | undefined => {
    const glyph = tiles[y]?.[x];
    return glyph === '.' ? undefined : glyph === undefined ? offMap : 'in a wall';
  };
  const obstacleAt = (point: Point): string | undefined => {
    const door = doorOn.get(point.y * width + point.x);
    return wallAt(point) ?? (door && `in the door ${at(door)}`);
  };

  for (const door of floor.doors) {
    for (let y = door.y; y < door.y + (door.height ?? 1); y++) {
      for (let x = door.x; x < door.x + (door.width ?? 1); x++) {
        const obstacle = obstacleAt({ x, y });
        const part = x === door.x && y === door.y ? 'is' : `has its tile ${tileName(floor, { x, y })}`;
        if (obstacle) yield fault(door, `The door ${at(door)} ${part} ${obstacle}.`);
        doorOn.set(y * width + x, door);
      }
    }
  }
  const standing: [string, Point | undefined][] = [
    ['The start', floor.start],
    ['The way down (stairsDown)', floor.stairsDown],
    ...(floor.otherStairs ?? []).map((stairs): [string, Point] => ['The way down (otherStairs)', stairs]),
    ...floor.entities.map((entity): [string, Point] => [`The ${entity.kind} ${quoted(entity.type)}`, entity]),
    ...(floor.links ?? []).flatMap(({ from, to }): [string, Point][] => [
      ['The beginning of a link', from],
      ['The end of a link', to],
    ]),
  ];
  for (const [name, point] of standing) {
    // A game may well put a monster, a trap or its exit in a doorway. Only the start would leave a door's state unsaid.
    const obstacle = point && (point === floor.start ? obstacleAt : wallAt)(point);
    if (obstacle) yield fault(point, `${name} ${at(point)} is ${obstacle}.`);
  }
  for (const step of floor.blockedSteps ?? []) {
    if (wallAt(step) === offMap) yield fault(step, `The blocked step ${at(step)} is ${offMap}.`);
  }
  for (const room of floor.rooms) {
    const isOff = room.x + room.width > width || room.y + room.height > height;
    if (isOff) yield fault(room, `The room ${at(room)} reaches ${offMap}.`);
  }
  for (const { id, path } of floor.connections) {
    const [x, y] = path.find((step) => step[0] >= width || step[1] >= height) ?? [];
    if (x !== undefined && y !== undefined) yield fault({ x, y }, `Connection ${id} runs ${offMap}, ${at({ x, y })}.`);
  }
}

/** Each thing that differs from the first of its name, with that first. */
function* disagreeing<Thing>(
  things: Thing[],
  nameOf: (thing: Thing) => string | undefined,
  differ: (first: Thing, other: Thing) => boolean,
): Generator<[Thing, Thing]> {
  const firsts = new Map<string, Thing>();
  for (const thing of things) {
    const name = nameOf(thing);
    if (name === undefined) continue;
    const first = firsts.get(name);
    if (!first) firsts.set(name, thing);
    else if (differ(first, thing)) yield [first, thing];
  }
}

function* inconsistent(floor: Parts): Generator<Contradiction> {
  const { doors, entities, links = [] } = floor;
  const at = placeOn(floor);
  const spentDiffers = (a: DoorData, b: DoorData) => !a.consumesKey !== !b.consumesKey;
  for (const [first, other] of disagreeing(doors, ({ keyTag }) => keyTag, spentDiffers)) {
    const [spends, keeps] = first.consumesKey ? [first, other] : [other, first];
    const clash = `The door ${at(spends)} uses up ${quoted(first.keyTag!)}, and the door ${at(keeps)} does not.`;
    yield fault(other, `${clash} A tag is spent at all its locks or at none.`);
  }
  const puzzles = entities.filter(({ kind }) => kind === 'puzzle');
  const repeats = disagreeing(
    puzzles,
    ({ type }) => type,
    (a, b) => (a.grants ?? b.grants) !== undefined,
  );
  for (const [first, other] of repeats) {
    const clash = `The puzzle ${quoted(first.type)} stands ${at(first)} and ${at(other)}, and grants something.`;
    yield fault(other, `${clash} A puzzle is solved only once, so give each its own id.`);
  }
  const pits = links.filter(({ forced }) => forced);
  const startOf = ({ from }: LinkData) => at(from);
  for (const [{ from }] of disagreeing(pits, startOf, (a, b) => !a.while && !b.while && at(a.to) !== at(b.to))) {
    yield fault(from, `Two forced links begin ${at(from)}, and a step onto it can lead to only one place.`);
  }
}

/** Why the switch cannot be in that state, if it cannot. */
export function unknownState(floor: { switches?: Switches }, name: string, state: string): string | undefined {
  const states = statesOf(floor, name);
  if (states.includes(state)) return undefined;
  const has = `The switch ${quoted(name)} has no state ${quoted(state)}`;
  return floor.switches && Object.hasOwn(floor.switches, name)
    ? `${has}. Its states are ${listed(states.map(quoted))}.`
    : `${has}. It has "off" and "on", unless its states are listed under switches.`;
}

function* unknownStates(floor: Parts): Generator<Contradiction> {
  const at = placeOn(floor);
  for (const [name, states] of Object.entries(floor.switches ?? {})) {
    if (states.length === 0) yield { message: `The switch ${quoted(name)} has no states.` };
    if (new Set(states).size < states.length) yield { message: `The switch ${quoted(name)} lists a state twice.` };
  }
  for (const thing of floor.entities) {
    const problem = thing.sets !== undefined && unknownState(floor, thing.type, thing.sets);
    if (problem) yield fault(thing, `${problem} It is set so ${at(thing)}.`);
  }
  for (const { condition, asker, tile } of askersOn(floor)) {
    for (const { atom } of literalsOf(condition)) {
      const problem = 'switch' in atom && unknownState(floor, atom.switch, atom.is);
      if (problem) yield { message: `${problem} It is asked by ${asker}${tile ? ` ${at(tile)}` : ''}.`, tile };
    }
  }
}

function* unknownTerrains({ terrainRules = {}, terrainTypes = {} }: Parts): Generator<Contradiction> {
  const known = new Set(Object.values(terrainTypes));
  for (const name of Object.keys(terrainRules)) {
    if (!known.has(name)) yield { message: `terrainRules has ${quoted(name)}, which terrainTypes does not name.` };
  }
}

export function firstContradiction(floor: Parts): Contradiction | undefined {
  for (const check of [misplaced, inconsistent, unknownStates, unknownTerrains]) {
    const [found] = check(floor);
    if (found) return found;
  }
  return undefined;
}
