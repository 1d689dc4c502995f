import { quoted } from '../documents/wording';
import type { ExportProgress } from '../host/host';
import { metricsMatcherOf } from '../query/match';
import { parseQuery } from '../query/parse';
import { sourceOf } from '../sources/source';
import { ExportRefusal, type BundlePlan } from './plan';
import { levelPhrase } from '../templates/level-name';

/** The plan with only the floors that match its `where`. Throws an `ExportRefusal` if that leaves a level without one. */
export function withMatchingFloors(plan: BundlePlan, onProgress: (progress: ExportProgress) => void): BundlePlan {
  const { where } = plan.settings;
  if (where === undefined) return plan;
  const matches = metricsMatcherOf(parseQuery(where));
  let done = 0;
  const levels = plan.levels.map((level) => {
    const source = sourceOf(level.spec);
    const seeds = level.seeds.filter((seed) => {
      onProgress({ stage: 'Searching floors', done: done++, total: plan.floorCount });
      return matches(source(seed).metrics());
    });
    return { ...level, seeds };
  });
  const advice = 'Try more seeds, loosen the query, or leave the level out.';
  const reasons = levels.flatMap(({ spec, name, seeds }) =>
    seeds.length > 0
      ? []
      : `No floor of ${levelPhrase({ level: spec.level, name })} matches ${quoted(where)}. ${advice}`,
  );
  if (reasons.length > 0) throw new ExportRefusal(reasons);
  return { ...plan, levels, floorCount: levels.reduce((count, { seeds }) => count + seeds.length, 0) };
}
