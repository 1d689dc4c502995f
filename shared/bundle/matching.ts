import { quoted } from '../documents/wording';
import { ExportRefusal, floorKeysOf, type BundlePlan, type FloorKey } from './plan';
import { levelPhrase } from '../templates/level-name';

/** One floor is searched in less time than it takes to hand it to a thread. */
export const SEARCHED_AT_ONCE = 25;

export function* searchBatches(plan: BundlePlan): Generator<FloorKey[]> {
  const keys = [...floorKeysOf(plan)];
  for (let first = 0; first < keys.length; first += SEARCHED_AT_ONCE) yield keys.slice(first, first + SEARCHED_AT_ONCE);
}

/** The plan with only the floors that match its `where`. Throws an `ExportRefusal` if that leaves a level without one. */
export function withMatchingFloors(plan: BundlePlan, matching: readonly FloorKey[]): BundlePlan {
  const levels = plan.levels.map((level, index) => ({
    ...level,
    seeds: matching.filter((key) => key.index === index).map(({ seed }) => seed),
  }));
  const advice = 'Try more seeds, loosen the query, or leave the level out.';
  const reasons = levels.flatMap(({ spec, name, seeds }) =>
    seeds.length > 0
      ? []
      : `No floor of ${levelPhrase({ level: spec.level, name })} matches ${quoted(plan.settings.where!)}. ${advice}`,
  );
  if (reasons.length > 0) throw new ExportRefusal(reasons);
  return { ...plan, levels, floorCount: matching.length };
}
