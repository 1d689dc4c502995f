import type { Verdict } from '../floor-data';
import type { AreaGraph } from '../graph/area-graph';
import { SEARCH, type Obstacles, type Token } from '../graph/obstacles';
import type { Pickup, Playfield } from '../graph/play-graph';
import { Reach } from '../graph/reach';
import { zeros } from '../lists';
import { regionsOutside, softlocked, type Extent } from './extent';
import { locksAheadOn } from './locks-ahead';
import type { Proof } from './proof';
import type { ProvedPlayfield } from './prove';
import { Walker } from './walker';

export const reachOf = ({ start }: Playfield, obstacles: Obstacles, forgone?: readonly number[]): Reach =>
  new Reach(obstacles, start.region, forgone).find(SEARCH);

export const extentOfReach = (reach: Reach, obstacles: Obstacles): Extent => ({
  includes: (region) => reach.includes(region),
  passes: (obstacle, port) =>
    obstacles.opensFrom(port, obstacle) && obstacle.needs.every((token) => reach.holds(token)),
});

export function judgeByClosure(playfield: Playfield, obstacles: Obstacles): Verdict {
  const { region } = playfield.stairs;
  const wins = (forgone?: number[]): boolean => reachOf(playfield, obstacles, forgone).spread(region).includes(region);
  return wins(obstacles.tokens.map(({ risky }) => Number(risky))) ? 'completable' : wins() ? 'at-risk' : 'softlocked';
}

/**
 * The proof of a floor on which no key can run short and every way is two-way, so that what can be reached only grows.
 * @param areas Where a key is spent.
 */
export function proveByClosure(playfield: Playfield, obstacles: Obstacles, areas?: AreaGraph): Proof {
  const { graph, stairs } = playfield;
  const everything = reachOf(playfield, obstacles).spread();
  if (!everything.includes(stairs.region))
    return softlocked(extentOfReach(everything, obstacles), playfield, obstacles);
  const unreachableRegions = regionsOutside(everything, playfield);

  // In a tree there is one way to the stairs, so what its doors need does not have to be tried.
  const isTree = unreachableRegions.length === 0 && graph.connectionCount === graph.regionCount - 1;
  const onWay = everything.tokensOnWayTo(stairs.region);
  // Nor does anything else, if the way that was found needs nothing that has to be fetched.
  const fetchesNothing = onWay.every((needed, index) => needed === 0 || index === SEARCH.index);
  const forgone = zeros(obstacles.tokens.length);
  /** Gives the tokens up for good if the stairs can be reached without them. */
  const doWithout = (tokens: readonly Token[]): boolean => {
    if (isTree) for (const { index } of tokens) if (onWay[index] === 1) return false;
    for (const { index } of tokens) forgone[index]!++;
    if (fetchesNothing && (onWay[SEARCH.index] === 0 || forgone[SEARCH.index] === 0)) return true;
    if (reachOf(playfield, obstacles, forgone).spread(stairs.region).includes(stairs.region)) return true;
    for (const { index } of tokens) forgone[index]!--;
    return false;
  };

  const needsSearch = !doWithout([SEARCH]);
  const risky = obstacles.tokens.filter((token) => token.risky);
  let safe = risky.length === 0;
  if (!safe) {
    // A safe way that needs a search is better than a risky one that does not.
    forgone[SEARCH.index] = 0;
    safe = doWithout(risky);
    if (!needsSearch) doWithout([SEARCH]);
  }
  // What remains is a set of which every member is needed. The tokens found last are the first to go.
  const needed: Token[] = [];
  for (let at = everything.gained.length - 1; at >= obstacles.carried.length; at--) {
    const token = everything.gained[at]!;
    if (token !== SEARCH && forgone[token.index] === 0 && !doWithout([token])) needed.push(token);
  }

  const walker = new Walker(playfield, obstacles, forgone[SEARCH.index] === 0);
  const locksAhead = areas && locksAheadOn(areas, isTree);
  for (const token of obstacles.tokens)
    if (token.spent && forgone[token.index] === 0) walker.spendAsNeeded(token, locksAhead!);
  walker.fetch(needed.filter(({ spent }) => !spent));
  const verdict = safe ? 'completable' : 'at-risk';
  const legs = walker.descend();
  return { verdict, needsSearch, unreachableRegions, blockedBy: [], legs: () => legs };
}

/** Whether a walkthrough of `proveByClosure` fetches nothing for which something else would have done. */
export function takesOnlyWhatAllMust({ playfield, obstacles, proof }: ProvedPlayfield): boolean {
  const taken = new Set<Token>();
  for (const { goal } of proof.legs())
    if (goal.kind !== 'descend') for (const token of obstacles.tokensOf(goal as Pickup)) taken.add(token);
  // It takes no more than it needs, so if that is everything, there was no choice.
  const isHad = (token: Token) =>
    token === SEARCH || taken.has(token) || obstacles.carried.some(([key]) => key === token);
  if (obstacles.tokens.every(isHad)) return true;
  const { region } = playfield.stairs;
  for (const { index } of taken) {
    const forgone = zeros(obstacles.tokens.length);
    forgone[index] = 1;
    if (reachOf(playfield, obstacles, forgone).spread(region).includes(region)) return false;
  }
  return true;
}
