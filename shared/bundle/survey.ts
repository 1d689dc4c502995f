// The first of an export's two passes over its floors.
import type { Shortfall } from '../dungeon/floor';
import type { FloorData, Verdict } from '../floor/floor-data';
import type { ExportProgress } from '../host/host';
import { sourceOf } from '../sources/source';
import { ExportRefusal, type BundlePlan, type FloorKey, type PlannedLevel } from './plan';
import { levelTitle } from '../templates/level-name';

const MOST_SEEDS_LISTED = 20;

/** The verdicts that an export must be forced to take. */
export const UNPROVED: readonly Verdict[] = ['softlocked', 'undecided'];

function describeUnproved(
  { spec, name, seeds: all }: PlannedLevel,
  verdict: Verdict | 'unmet',
  seeds: string[],
): string {
  const rest = seeds.length - MOST_SEEDS_LISTED;
  const listed = seeds.slice(0, MOST_SEEDS_LISTED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
  const share = all.length > 1 ? ` (${seeds.length} of ${all.length})` : '';
  const state = verdict === 'at-risk' ? 'at risk' : verdict;
  return `${levelTitle({ level: spec.level, name })} is ${state} on ${seeds.length > 1 ? 'seeds' : 'seed'} ${listed}${share}.`;
}

/**
 * Proves every floor before the first is written, and gives all that the user should be warned of. Throws an
 * `ExportRefusal` for the unproved and the unmet unless forced, and for any warning if strict.
 */
export function surveyFloors(
  plan: BundlePlan,
  visit: (key: FloorKey, floor: FloorData) => void,
  onProgress: (progress: ExportProgress) => void,
): string[] {
  let done = 0;
  const warnings = [...plan.warnings];
  const reasons = plan.levels.flatMap((level, index) => {
    const source = sourceOf(level.spec);
    const unmet: string[] = [];
    let cause: Shortfall | undefined;
    const verdicts = level.seeds.map((seed) => {
      onProgress({ stage: 'Proving floors', done: done++, total: plan.floorCount });
      const sourced = source(seed);
      if (sourced.unmet) unmet.push(seed);
      cause ??= sourced.unmet;
      const floor = sourced.data();
      visit({ index, seed }, floor);
      return floor.proof.verdict;
    });
    const describe = (verdict: Verdict) => {
      const seeds = level.seeds.filter((_, at) => verdicts[at] === verdict);
      return seeds.length > 0 ? [describeUnproved(level, verdict, seeds)] : [];
    };
    warnings.push(...describe('at-risk'));
    const unproved = UNPROVED.flatMap(describe);
    if (!cause) return unproved;
    return [...unproved, `${describeUnproved(level, 'unmet', unmet)} ${cause.path.join('.')}: ${cause.why}`];
  });
  const all = [...reasons, ...warnings];
  if (plan.strict && all.length > 0) throw new ExportRefusal(all);
  if (reasons.length > 0 && !plan.settings.force) throw new ExportRefusal(reasons, true);
  return all;
}
