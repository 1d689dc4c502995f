// A game that does not know a rule must refuse the bundle, and one that has no use for it must go on reading.
import type { FloorPlan } from '../floor/floor-data';
import { DOOR_FIELDS } from '../floor/mechanics/doors';
import type { Fields } from '../floor/mechanics/fields';
import { THING_FIELDS } from '../floor/mechanics/things';
import { LINK_FIELDS } from '../floor/mechanics/ways';

/** The least that is written. */
export const PLAIN_FORMAT_VERSION = 2;
export const NEWEST_FORMAT_VERSION = 3;

function usesNewField(fields: Fields, things: readonly object[]): boolean {
  const added = Object.keys(fields).filter((name) => fields[name]!.since === undefined);
  return things.some((thing) => added.some((name) => name in thing));
}

/** The oldest format of bundle that can hold the floor. */
export function formatVersionFor(floor: FloorPlan): number {
  const { doors, entities, links = [] } = floor;
  const isNew =
    [floor.areas, floor.switches, floor.terrainRules, floor.blockedSteps, floor.otherStairs, floor.goal].some(
      Boolean,
    ) ||
    entities.some(({ kind, grants }) => kind === 'switch' || (grants !== undefined && kind !== 'puzzle')) ||
    usesNewField(DOOR_FIELDS, doors) ||
    usesNewField(THING_FIELDS, entities) ||
    usesNewField(LINK_FIELDS, links);
  return isNew ? NEWEST_FORMAT_VERSION : PLAIN_FORMAT_VERSION;
}
