// Whether an export may go on, once all its floors are proved.
import type { Shortfall } from '../dungeon/floor';
import type { Verdict } from '../floor/floor-data';
import { ExportRefusal, type BundlePlan, type FloorKey, type PlannedLevel } from './plan';
import { levelTitle } from '../templates/level-name';

const MOST_SEEDS_LISTED = 20;

/** The verdicts that an export must be forced to take. */
export const UNPROVED: readonly Verdict[] = ['softlocked', 'undecided'];

export interface ProvedFloor extends FloorKey {
  verdict: Verdict;
  unmet: Shortfall | undefined;
}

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
 * Gives all that the user should be warned of. Throws an `ExportRefusal` for the unproved and the unmet unless forced,
 * and for any warning if strict.
 */
export function judgeFloors(plan: BundlePlan, floors: readonly ProvedFloor[]): string[] {
  const warnings = [...plan.warnings];
  const reasons = plan.levels.flatMap((level, index) => {
    const own = floors.filter((floor) => floor.index === index);
    const describe = (verdict: Verdict) => {
      const seeds = own.filter((floor) => floor.verdict === verdict).map(({ seed }) => seed);
      return seeds.length > 0 ? [describeUnproved(level, verdict, seeds)] : [];
    };
    warnings.push(...describe('at-risk'));
    const unproved = UNPROVED.flatMap(describe);
    const unmet = own.filter((floor) => floor.unmet);
    const cause = unmet[0]?.unmet;
    if (!cause) return unproved;
    const seeds = unmet.map(({ seed }) => seed);
    return [...unproved, `${describeUnproved(level, 'unmet', seeds)} ${cause.path.join('.')}: ${cause.why}`];
  });
  const all = [...reasons, ...warnings];
  if (plan.strict && all.length > 0) throw new ExportRefusal(all);
  if (reasons.length > 0 && !plan.settings.force) throw new ExportRefusal(reasons, true);
  return all;
}
