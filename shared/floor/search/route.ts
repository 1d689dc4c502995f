import { blanks } from '../lists';
import type { Quest } from './quest';
import type { Position } from './position-graph';
import type { Search } from './search';
import type { PlayEvent, State } from './state';

interface Visit {
  position: Position;
  /** In uses of a switch or of a dangerous thing. */
  cost: number;
  event?: PlayEvent;
  before?: Visit;
}

/** By the position's index: the cheapest way to each that the player can walk to from one of `firsts`. */
function spread(firsts: Visit[], state: State, quest: Quest, count: number): (Visit | undefined)[] {
  const visits = blanks<Visit>(count);
  for (const first of firsts)
    if (first.cost < (visits[first.position.index]?.cost ?? Infinity)) visits[first.position.index] = first;
  for (const visit of firsts) {
    if (visits[visit.position.index] !== visit) continue;
    for (const edge of visit.position.edgesOut) {
      const { to, from } = edge;
      const cost = visit.cost + Number(to.layer !== from.layer);
      if (cost >= (visits[to.index]?.cost ?? Infinity) || !state.canPass(edge) || quest.avoids?.(edge)) continue;
      firsts.push((visits[to.index] = { position: to, cost, event: { kind: 'take', edge }, before: visit }));
    }
  }
  return visits;
}

/** Spells out every edge of a play that makes this progress and ends at a target, with as few switches as can be. */
export function route({ graph }: Search, origin: State, progress: readonly PlayEvent[], quest: Quest): PlayEvent[] {
  const state = origin.copy();
  let visits = spread([{ position: origin.position, cost: 0 }], state, quest, graph.positions.length);
  for (const event of progress) {
    const firsts: Visit[] = [];
    const add = (from: Position, position: Position, one: PlayEvent): void => {
      const before = visits[from.index];
      if (before) firsts.push({ position, cost: before.cost, event: one, before });
    };
    if (event.kind === 'take') {
      for (const edge of graph.entriesOf[event.edge.latch!.index]!)
        if (state.canOpen(edge)) add(edge.from, edge.to, { kind: 'take', edge });
    } else {
      for (const placed of graph.placesOf[event.placed.item.index]!)
        if (state.canUse(placed)) add(placed.position, placed.position, { kind: event.kind, placed });
    }
    visits = spread(firsts, state.apply(event), quest, graph.positions.length);
  }
  const ends = quest.targets.flatMap((target) =>
    quest.isMet?.(target, state.counts) === false ? [] : (visits[target.index] ?? []),
  );
  const events: PlayEvent[] = [];
  for (let visit: Visit | undefined = ends.sort((a, b) => a.cost - b.cost)[0]!; visit?.event; visit = visit.before)
    events.push(visit.event);
  return events.reverse();
}
