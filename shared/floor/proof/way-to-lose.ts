import type { PuzzleDefinition } from '../../puzzles/definition';
import type { ProofStep } from '../floor-data';
import { AreaGraph } from '../graph/area-graph';
import { Obstacles } from '../graph/obstacles';
import type { Survey } from '../graph/survey';
import { withinBudget } from '../search/budget';
import { findLoss } from '../search/find-loss';
import { ALL_PRUNINGS } from '../search/search';
import { newSearch } from './by-search';
import { walkLoss } from './follow-play';
import type { Loss } from './proof';
import { routeOf, stepsOf } from './walkthrough';

export interface WayToLose {
  steps: ProofStep[];
  /** Every tile of it, as `[x, y]`. */
  route: [number, number][];
}

function searchForLoss(survey: Survey, puzzles: readonly PuzzleDefinition[]): Loss | undefined {
  return withinBudget(() => {
    const search = newSearch(new AreaGraph(survey, Obstacles.of(survey, puzzles)), ALL_PRUNINGS);
    const end = findLoss(search);
    return end && { search, end };
  }, undefined);
}

/**
 * A short play after which the stairs cannot be reached, for a floor that is at risk.
 *
 * @param loss What the proof of this same survey has found already, if anything.
 */
export function wayToLose(
  survey: Survey,
  puzzles: readonly PuzzleDefinition[],
  loss = searchForLoss(survey, puzzles),
): WayToLose | undefined {
  if (!loss) return undefined;
  const legs = walkLoss(loss);
  return { steps: stepsOf(legs, loss.search.graph.areas.obstacles), route: routeOf(legs, survey) };
}
