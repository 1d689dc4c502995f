import { rolledPromises, withoutHarm, type Promised } from '../dungeon/harmless-doors';
import { hasRiskyGate } from '../dungeon/progression/openers';
import { planProgression, type Plan } from '../dungeon/progression/plan';
import { whyUnsafe } from '../dungeon/progression/unmet';
import { floorSeed, stageStream } from '../dungeon/stages';
import { proofDataOf, provePlan } from '../floor/prove-floor';
import type { DrawnMap } from '../maps/read-map';
import { withLevelRules } from '../templates/level-rules';
import { statesProgression } from '../templates/progression-settings';
import type { FloorSpec } from '../templates/spec';
import { rejected, unlessUnsafe } from './attempts';
import { explainMap, shortfallsOfMap } from './mapped/explain-map';
import { furnishMap } from './mapped/furnish-map';
import { mapProver } from './mapped/map-prover';
import { siteOfMap } from './mapped/map-site';
import { treesOfMap } from './mapped/map-tree';
import type { Source, SourcedFloor } from './sourced-floor';

export function withCarriedKeys(map: DrawnMap, { carriedIn, mayCarryIn }: FloorSpec): DrawnMap {
  if (!carriedIn && !mayCarryIn) return map;
  const plan = {
    ...map.plan,
    ...(carriedIn && { carriedIn: { ...carriedIn, ...map.plan.carriedIn } }),
    ...(mayCarryIn && { mayCarryIn: { ...map.plan.mayCarryIn, ...mayCarryIn } }),
  };
  return { ...map, plan };
}

/** The map as it is drawn, with gates and rolled doors on its doorways, and all that the level's settings place. */
export function mapSource(spec: FloorSpec, drawn: DrawnMap): Source {
  const map = withCarriedKeys(drawn, spec);
  const site = siteOfMap(map);
  const proveFurnished = mapProver(site);
  let isRiskDrawn: boolean | undefined;
  const isRiskMeant = (plan: Plan): boolean =>
    hasRiskyGate(plan, spec) ||
    (isRiskDrawn ??= provePlan(withLevelRules(map.plan, spec), spec.puzzles).proof.verdict === 'at-risk');

  const finish = (seed: string, plan?: Plan): SourcedFloor => {
    const without = (harmful: readonly Promised[]) => {
      const furnished = furnishMap(spec, map, site, seed, plan, harmful);
      return { furnished, ...proveFurnished(furnished) };
    };
    const { furnished, proved, metrics } = withoutHarm(
      without([]),
      // Rolled doors that spoil a plan are left to the next attempt.
      (made) => (plan ? [] : rolledPromises(made.furnished)),
      (made) => made.proved.proof.verdict,
      without,
    );
    const { verdict } = proved.proof;
    return {
      verdict,
      unmet: plan && whyUnsafe(verdict, () => isRiskMeant(plan)),
      data: () => ({ ...proved.plan, proof: proofDataOf(proved) }),
      metrics,
      insight: () => explainMap(furnished, proved),
      shortfalls: () => shortfallsOfMap(furnished),
      outcomes: () => furnished,
    };
  };
  if (!statesProgression(spec.settings.progression)) return (seed) => finish(seed);

  const treeFor = treesOfMap(map, site);
  // A program's floor is in no spec.
  const withMap = { ...spec, map };
  return (seed) => {
    const ofFloor = floorSeed(spec.level, seed);
    const { plan, unmet } = planProgression(treeFor(stageStream(ofFloor, 'gates')), withMap, ofFloor);
    return plan ? unlessUnsafe(finish(seed, plan), () => finish(seed)) : rejected(() => finish(seed), unmet);
  };
}
