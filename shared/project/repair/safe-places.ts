import { listed } from '../../documents/wording';
import { areaNamed, onPlane, type Place } from '../../floor/areas';
import { conditionsOf, isPickup, namesAskedBy } from '../../floor/conditions-of';
import { kindOf } from '../../floor/mechanics/things';
import { safePlacesFor } from '../../floor/repair/safe-places';
import { lookupOf } from '../../floor/rules/lookup';
import type { Area } from '../../maps/drawing/drawing';
import { sourceOf } from '../../sources/source';
import type { FloorSpec } from '../../templates/spec';

export interface SafePlaces {
  /** Such as "the small key". */
  name: string;
  runs: Area[];
}

/** Each stretch of a row as one box, so that a large floor has few to send and to draw. */
function runsOf(tiles: readonly number[], width: number): Area[] {
  const runs: Area[] = [];
  for (const tile of tiles) {
    const [x, y, last] = [tile % width, Math.floor(tile / width), runs.at(-1)];
    if (last?.y === y && last.x + last.width === x) last.width++;
    else runs.push({ x, y, width: 1, height: 1 });
  }
  return runs;
}

/** Where the things on a tile could stand for the floor to be completable. Undefined if none of them opens a way. */
export function safePlacesOn(spec: FloorSpec, seed: string, from: Place): SafePlaces | undefined {
  const floor = sourceOf(spec)(seed).data();
  const area = from.area === undefined ? undefined : areaNamed(floor, from.area);
  const asked = namesAskedBy(conditionsOf(floor));
  const things = lookupOf(floor)
    .entitiesAt(area ? onPlane(area, from) : from)
    .filter((thing) => isPickup(thing, asked));
  if (things.length === 0) return undefined;
  const name = listed(things.map((thing) => `the ${kindOf(thing).name(thing.type)}`));
  return { name, runs: runsOf(safePlacesFor(floor, spec.puzzles, things), floor.width) };
}
