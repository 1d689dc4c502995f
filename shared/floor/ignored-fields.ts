// The fields of a given floor that are not read. A slip among them would lose a rule.
import { nearest } from '../documents/nearest';
import { keysOf } from '../documents/schema/shapes';
import { isObject } from '../documents/values';
import { shown } from '../documents/wording';
import { DOOR, ENTITY, FLOOR_PLAN, LINK, TERRAIN_RULE } from './floor-shape';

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

export const ignoredFields = (floor: unknown): string[] =>
  isObject(floor)
    ? [
        ...unknownIn([floor], [...keysOf(FLOOR_PLAN), ...RESULTS], ''),
        ...unknownIn(floor.doors, keysOf(DOOR), 'doors[].'),
        ...unknownIn(floor.entities, keysOf(ENTITY), 'entities[].'),
        ...unknownIn(floor.links, keysOf(LINK), 'links[].'),
        ...unknownIn(Object.values(floor.terrainRules ?? {}), keysOf(TERRAIN_RULE), 'terrainRules.*.'),
      ]
    : [];
