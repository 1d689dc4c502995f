// Where a floor goes wrong: how far a player gets who loses it, and what stops them there.
import { arrivingWith, proveArrivals } from '../arrivals';
import { literalsOf, type Condition } from '../condition';
import { AreaGraph, type Area, type Way } from '../graph/area-graph';
import { Obstacles, SEARCH, type Obstacle } from '../graph/obstacles';
import { newSearch } from '../proof/by-search';
import { withinBudget } from '../search/budget';
import { findLoss } from '../search/find-loss';
import type { Position } from '../search/position-graph';
import { ALL_PRUNINGS } from '../search/search';
import { State } from '../search/state';
import type { Trials, Variant } from './trials';

export interface Trouble extends Variant {
  areas: AreaGraph;
  /** Where the player who has lost can still go, the nearest first. */
  stuckIn: Area[];
  /** That, and then where they have been. */
  visited: Set<Area>;
  /** The ways from there that they cannot take, the nearest first. */
  shut: Way[];
}

function areasAround(origin: Position, state: State): Area[] {
  const reached = new Set([origin]);
  for (const { edgesOut } of reached) for (const edge of edgesOut) if (state.canPass(edge)) reached.add(edge.to);
  return [...new Set([...reached].map(({ area }) => area))];
}

/** With too many orders of play to find a loss among, all that is known is the start. */
export function troubleOf(trials: Trials, variant: Variant): Trouble {
  const { plan, playfield } = variant;
  const { puzzles } = trials;
  const keys = plan.mayCarryIn && proveArrivals(playfield, puzzles, plan.mayCarryIn, { budget: trials.share() });
  const arrived = arrivingWith(playfield, keys?.assumedKeys);
  const areas = new AreaGraph(arrived, Obstacles.of(arrived, puzzles));
  const follow = (): [Area[], Area[]] => {
    const search = newSearch(areas, ALL_PRUNINGS, trials.share());
    const end = findLoss(search) ?? State.at(search.graph);
    const passed = end.events.map((event) => (event.kind === 'take' ? event.edge.to : event.placed.position).area);
    return [areasAround(end.position, end), [...passed.reverse(), ...areasAround(search.graph.start, end)]];
  };
  const [stuckIn, before] = withinBudget(follow, [[areas.start], []] as [Area[], Area[]]);
  const visited = new Set([...stuckIn, ...before]);
  const isStuck = new Set(stuckIn);
  const shut = [...visited].flatMap((area) =>
    area.waysOut.filter(({ to }) => !(isStuck.has(area) ? isStuck : visited).has(to)),
  );
  return { ...variant, areas, stuckIn, visited, shut };
}

/** The keys, levers, puzzles, switches and names that a condition or a door speaks of. */
const namesIn = (condition: Condition | undefined): string[] =>
  condition ? literalsOf(condition).map(({ atom }) => ('has' in atom ? atom.has : atom.switch)) : [];

export function namesAskedAt({ needs, once, always }: Obstacle): string[] {
  const names = new Set([...namesIn(once), ...namesIn(always)]);
  const tokens = new Set(needs);
  for (const token of tokens) {
    if (token !== SEARCH) names.add(token.subject);
    if (token.prerequisite) tokens.add(token.prerequisite);
  }
  return [...names];
}

/** What the player might get on with, the nearest need first. */
export function namesWanted({ playfield, shut }: Trouble): Set<string> {
  const names = new Set(
    shut.flatMap(({ enters, condition }) => [...enters.flatMap(namesAskedAt), ...namesIn(condition)]),
  );
  for (const name of namesIn(playfield.goal)) names.add(name);
  const guarded = playfield.pickups.filter(({ needs }) => needs);
  for (const name of names) {
    for (const { type, grants, needs } of guarded)
      if (type === name || grants === name) for (const needed of namesIn(needs)) names.add(needed);
  }
  return names;
}
