import type { Floor } from '../dungeon/floor';
import { furnishFloor, generateLayout, toFloorData } from '../dungeon/generate';
import { explainFloor } from '../dungeon/insight';
import { measureFloor } from '../dungeon/metrics';
import { planLayout } from '../dungeon/progression/gate-layout';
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

export function generatedSource(spec: FloorSpec, { layoutFor = generateLayout }: Supplies): Source {
  return (seed) => {
    const layout = layoutFor(spec, seed);
    const planning = planLayout(layout, spec);
    const finish = () => sourced(furnishFloor(layout, spec, planning));
    if (planning?.unmet) return rejected(planning.unmet, finish);
    const floor = finish();
    const { unmet } = floor;
    return unmet ? unlessUnsafe(floor, () => sourced(furnishFloor(layout, spec, { unmet }))) : floor;
  };
}
