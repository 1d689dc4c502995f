import type { Verdict } from '../floor-data';
import type { AreaGraph } from '../graph/area-graph';
import { SEARCH } from '../graph/obstacles';
import { Budget, withinBudget } from '../search/budget';
import { findExtent } from '../search/find-extent';
import { findLoss } from '../search/find-loss';
import { findWin } from '../search/find-win';
import { PositionGraph } from '../search/position-graph';
import type { Prunings, Search } from '../search/search';
import { State } from '../search/state';
import { extentOfReach, reachOf } from './by-closure';
import { regionsOutside, softlocked, type Extent } from './extent';
import { walkWin, type Win } from './follow-play';
import type { Proof } from './proof';

/** Throws `OutOfBudget` if the floor has too many layers. */
export function newSearch(areas: AreaGraph, prunings: Prunings, budget = new Budget()): Search {
  return { graph: new PositionGraph(areas, budget), budget, prunings };
}

/** The verdict alone, which takes a fraction of the work. */
export function judgeBySearch(areas: AreaGraph, prunings: Prunings, budget?: Budget): Verdict {
  const judge = (): Verdict => {
    const search = newSearch(areas, prunings, budget);
    return !findWin(search, State.at(search.graph)) ? 'softlocked' : findLoss(search) ? 'at-risk' : 'completable';
  };
  return withinBudget(judge, 'undecided');
}

/** The proof of a floor on which keys can run short, a condition can lapse or a way cannot be taken back. */
export function proveBySearch(areas: AreaGraph, prunings: Prunings, budget?: Budget): Proof {
  const { playfield, obstacles } = areas;
  const search = withinBudget(() => newSearch(areas, prunings, budget), undefined);
  const extent = search ? extentOf(search) : extentOfReach(reachOf(playfield, obstacles).spread(), obstacles);
  const undecided: Proof = {
    verdict: 'undecided',
    needsSearch: false,
    unreachableRegions: regionsOutside(extent, playfield),
    blockedBy: [],
    legs: () => [],
  };
  const decide = (search: Search): Proof => {
    const found = findBestWin(search);
    if (!found) return softlocked(extent, playfield, obstacles);
    const end = findLoss(search);
    const proof = { ...undecided, needsSearch: found.needsSearch, legs: walkWin(search, found.win) };
    return end ? { ...proof, verdict: 'at-risk', loss: { search, end } } : { ...proof, verdict: 'completable' };
  };
  return search ? withinBudget(() => decide(search), undecided) : undecided;
}

function extentOf(search: Search): Extent {
  const { areas } = search.graph;
  const reached = findExtent(search);
  const passed = new Set(reached);
  // A door with a pit in it is passed without ever being stood in.
  for (const { waysIn } of reached) {
    if (waysIn.length !== 1 || !reached.has(waysIn[0]!.from)) continue;
    for (const { index } of waysIn[0]!.enters) passed.add(areas.doorNodes[index]!);
  }
  return {
    includes: (region) => passed.has(areas.nodeOf(region)),
    passes: ({ index }) => passed.has(areas.doorNodes[index]!),
  };
}

/** A safe way is better than a risky one, and then one without a search is better than one with. */
function findBestWin(search: Search): { win: Win; needsSearch: boolean } | undefined {
  const { graph } = search;
  const winBy = (searches: boolean, risks: boolean): Win | undefined => {
    const origin = State.at(graph);
    origin.counts[SEARCH.index] = Number(searches);
    const end = findWin(search, origin, risks);
    return end && { origin, end, risks };
  };
  const hasSecrets = graph.areas.obstacles.all.some(({ needs }) => needs.includes(SEARCH));
  const blind = winBy(false, true);
  const any = blind ?? (hasSecrets ? winBy(true, true) : undefined);
  if (!any) return undefined;
  const hasRisks = graph.resources.items.some(({ risky }) => risky);
  const safe = hasRisks ? ((blind && winBy(false, false)) ?? (hasSecrets ? winBy(true, false) : undefined)) : undefined;
  return { win: safe ?? any, needsSearch: !blind };
}
