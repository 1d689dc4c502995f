import { remembered } from '../../../../shared/documents/remembered';
import type { FloorSpec } from '../../../../shared/templates/spec';

const textOf = remembered((spec: FloorSpec) => JSON.stringify(spec));

export const sameSpec = (a?: FloorSpec, b?: FloorSpec): boolean => a === b || (!!a && !!b && textOf(a) === textOf(b));

/**
 * The saved level, if there is anything to compare it with. An edit in a comment leaves the level as it was saved, and
 * a map that was just imported is no change to the floor that would have been generated in its place.
 */
export const comparedSpec = (spec: FloorSpec, saved?: FloorSpec): FloorSpec | undefined =>
  saved?.level === spec.level && !saved.map === !spec.map && !sameSpec(saved, spec) ? saved : undefined;
