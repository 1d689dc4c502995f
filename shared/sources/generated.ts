import type { Floor } from '../dungeon/floor';
import { furnishFloor, toFloorData } from '../dungeon/generate';
import { explainFloor } from '../dungeon/insight';
import { finishLayout, generateSkeleton, type Layout } from '../dungeon/layout/layout';
import { measureFloor } from '../dungeon/metrics';
import { isTooShort, planLayout } from '../dungeon/progression/gate-layout';
import { shortfallsOf } from '../dungeon/shortfalls';
import type { FloorSpec } from '../templates/spec';
import { rejected, unlessUnsafe } from './attempts';
import type { Source, SourcedFloor, Supplies } from './sourced-floor';

const sourced = (floor: Floor): SourcedFloor => ({
  verdict: floor.proof.verdict,
  unmet: floor.unmet,
  data: () => toFloorData(floor),
  metrics: () => measureFloor(floor),
  insight: () => explainFloor(floor),
  shortfalls: () => shortfallsOf(floor),
  outcomes: () => floor,
});

function floorOn(layout: Layout, spec: FloorSpec): SourcedFloor {
  const planning = planLayout(layout, spec);
  const finish = () => sourced(furnishFloor(layout, spec, planning));
  if (planning?.unmet) return rejected(finish, planning.unmet);
  const floor = finish();
  const { unmet } = floor;
  return unmet ? unlessUnsafe(floor, () => sourced(furnishFloor(layout, spec, { unmet }))) : floor;
}

export function generatedSource(spec: FloorSpec, { layoutFor }: Supplies): Source {
  return (seed) => {
    const kept = layoutFor?.(spec, seed);
    if (kept) return floorOn(kept, spec);
    const skeleton = generateSkeleton(spec, seed);
    if (!isTooShort(skeleton, spec)) return floorOn(finishLayout(skeleton, spec), spec);
    return rejected(() => floorOn(finishLayout(skeleton, spec), spec));
  };
}
