import { sourceOf } from '../sources/source';
import type { Source } from '../sources/sourced-floor';
import type { FloorSpec } from '../templates/spec';
import { floorCost } from './chunks';

interface Ready {
  specs: FloorSpec[];
  /** By spec, for those that are maps. Any other source is made for its chunk. */
  mapSources: (Source | undefined)[];
}

/** As many as `check` sweeps at once. */
const MOST_SWEEPS = 16;
/** In the units of `floorCost`: maps of about a million tiles. The latest sweep is kept whatever its size. */
const MOST_COST = 2000;

/**
 * Each task brings a copy of its sweep's specs. Keeping the first keeps all that was worked out from it, which for a
 * large map takes longer than a chunk's floors.
 */
export function readySpecs(): (sweep: number, specs: FloorSpec[]) => Ready {
  const kept = new Map<number, Ready>();
  const keptCost = () => [...kept.values()].flatMap(({ specs }) => specs).reduce((sum, one) => sum + floorCost(one), 0);
  return (sweep, specs) => {
    if (kept.has(sweep)) return kept.get(sweep)!;
    const ready = { specs, mapSources: specs.map((spec) => (spec.map && !spec.program ? sourceOf(spec) : undefined)) };
    kept.set(sweep, ready);
    for (const older of kept.keys())
      if (older !== sweep && (kept.size > MOST_SWEEPS || keptCost() > MOST_COST)) kept.delete(older);
    return ready;
  };
}
