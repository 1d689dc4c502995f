import TinyQueue from 'tinyqueue';
import type { Quest } from './quest';
import type { Position } from './position-graph';
import type { Search } from './search';
import type { PlayEvent, State } from './state';

/** A route takes a detour past this many doors rather than use a switch once more. */
const USE_COST = 1000;

interface Visit {
  position: Position;
  cost: number;
  event?: PlayEvent;
  before?: Visit;
}

/** The cheapest way to each position that the player can walk to from one of `firsts`. */
function spread(firsts: Visit[], state: State, quest: Quest): Map<Position, Visit> {
  const visits = new Map<Position, Visit>();
  const waiting = new TinyQueue(firsts, (a, b) => a.cost - b.cost);
  for (let visit; (visit = waiting.pop());) {
    if (visits.has(visit.position)) continue;
    visits.set(visit.position, visit);
    for (const edge of visit.position.edgesOut) {
      if (visits.has(edge.to) || !state.canPass(edge) || quest.avoids?.(edge)) continue;
      const cost = visit.cost + (edge.to.layer === edge.from.layer ? 1 : USE_COST);
      waiting.push({ position: edge.to, cost, event: { kind: 'take', edge }, before: visit });
    }
  }
  return visits;
}

/** Spells out every edge of a play that makes this progress and ends at a target, with as few switches as can be. */
export function route({ graph }: Search, origin: State, progress: readonly PlayEvent[], quest: Quest): PlayEvent[] {
  const state = origin.copy();
  let visits = spread([{ position: origin.position, cost: 0 }], state, quest);
  for (const event of progress) {
    const after = (from: Position, position: Position, one: PlayEvent): Visit[] => {
      const before = visits.get(from);
      return before ? [{ position, cost: before.cost, event: one, before }] : [];
    };
    const firsts =
      event.kind === 'take'
        ? graph.entriesOf[event.edge.latch!.index]!.flatMap((edge) =>
            state.canOpen(edge) ? after(edge.from, edge.to, { kind: 'take', edge }) : [],
          )
        : graph.placesOf[event.placed.item.index]!.flatMap((placed) =>
            state.canUse(placed) ? after(placed.position, placed.position, { ...event, placed }) : [],
          );
    visits = spread(firsts, state.apply(event), quest);
  }
  const ends = quest.targets.flatMap((target) =>
    quest.isMet?.(target, state.counts) === false ? [] : (visits.get(target) ?? []),
  );
  const events: PlayEvent[] = [];
  for (let visit: Visit | undefined = ends.sort((a, b) => a.cost - b.cost)[0]!; visit?.event; visit = visit.before)
    events.push(visit.event);
  return events.reverse();
}
