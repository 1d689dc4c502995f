// A saved walk holds its floor's fingerprint, so a floor that a release could walk must keep the one that it had.
import { deriveSeed } from '../../random/streams';
import { conditionsOf, isPickup, namesAskedBy } from '../conditions-of';
import type { FloorData } from '../floor-data';
import { DOOR_FIELD_NAMES } from '../mechanics/doors';

/** The order in which stored walks have a door's fields: those of every door, then those of a door that sets one. */
const STORED = {
  always: ['x', 'y', 'keyTag', 'searchDc', 'puzzleId'],
  whereSet: ['consumesKey', 'leverId', 'oneWay', 'shortcut', 'width', 'height'],
} as const;

/** Every other field that a mechanic defines. A new mechanic's are among them. */
const OTHER_FIELDS = DOOR_FIELD_NAMES.filter((name) => !Object.values<readonly string[]>(STORED).flat().includes(name));

const isSet = (value: unknown): boolean => value !== undefined;

export function fingerprintOf(floor: FloorData): number {
  const { doors, entities, start, stairsDown, terrainRules } = floor;
  const doorsWith = (fields: readonly (keyof (typeof doors)[number])[]): unknown[] =>
    doors.flatMap((door) => {
      const values = fields.map((name) => door[name]);
      return values.some(isSet) ? [[door.id, ...values]] : [];
    });
  const asked = namesAskedBy(conditionsOf(floor));
  const conditional = entities.filter(
    (thing) => thing.kind === 'switch' || thing.needs || (asked.size > 0 && isPickup(thing, asked)),
  );
  const parts = [
    floor.seed,
    floor.tiles,
    doors.map((door) => STORED.always.map((name) => door[name])),
    entities.filter(({ kind }) => kind === 'key' || kind === 'puzzle').map(({ type, x, y }) => [type, x, y]),
    ...[start, stairsDown].flatMap(({ x, y }) => [x, y]),
    // Each of the rest adds nothing on a floor that does not use it.
    ...doorsWith(STORED.whereSet),
    ...entities.filter(({ kind, grants }) => kind === 'lever' || isSet(grants)),
    ...[floor.links, floor.diagonal, floor.carriedIn].filter(isSet),
    ...doorsWith(OTHER_FIELDS),
    ...conditional,
    ...(terrainRules ? [terrainRules, floor.terrain, floor.terrainTypes] : []),
    ...[floor.blockedSteps, floor.switches, floor.otherStairs, floor.goal].filter(isSet),
  ];
  return deriveSeed(floor.level, JSON.stringify(parts));
}
