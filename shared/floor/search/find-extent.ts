import type { Area } from '../graph/area-graph';
import { Budget, MOST_WORK, withinBudget } from './budget';
import { Closure } from './closure';
import { findPlay } from './find-play';
import type { Position } from './position-graph';
import { NO_RESOURCE } from './requirement';
import type { Search } from './search';
import { State } from './state';
import { Surroundings } from './surroundings';

/** The areas that some order of play reaches. If there are too many orders to tell, it counts as if no key were spent. */
export function findExtent(whole: Search, start = State.at(whole.graph), work = MOST_WORK / 4): ReadonlySet<Area> {
  const { graph } = whole;
  const isToBeHad = (key: number): boolean => key === NO_RESOURCE || utmost.found[key]! > 0;
  const utmost: Closure = new Closure({ ...whole, budget: new Budget(Infinity) });
  const atMost = utmost.run(start, { opens: ({ spends }) => isToBeHad(spends) }).reached.list;
  const search = { ...whole, budget: new Budget(work) };
  const reached = new Set<Area>();

  const explore = (): ReadonlySet<Area> => {
    const around = new Surroundings(search);
    let targets: Position[] = atMost;
    // To play on from the last place that was reached is quick, but only a search from the start shows that none is left.
    for (let last: State | undefined = start; targets.length > 0;) {
      const found: State | undefined = findPlay(search, last ?? start, { targets });
      if (!found && (!last || last === start)) break;
      last = found;
      if (!found) continue;
      for (const event of found.events)
        reached.add((event.kind === 'take' ? event.edge.to : event.placed.position).area);
      for (const { area } of around.lookAhead(found).list) reached.add(area);
      targets = targets.filter(({ area }) => !reached.has(area));
    }
    return reached;
  };
  const isClosureExact = graph.drops.length === 0 && utmost.latches.every(({ spends }) => spends === NO_RESOURCE);
  return (!isClosureExact && withinBudget(explore, undefined)) || new Set(atMost.map(({ area }) => area));
}
