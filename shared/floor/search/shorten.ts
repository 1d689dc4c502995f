import { Budget, MOST_WORK, withinBudget } from './budget';
import type { Quest } from './quest';
import type { Edge, Position } from './position-graph';
import type { Search } from './search';
import type { PlayEvent, State } from './state';
import { Surroundings } from './surroundings';

/** Does events one after another, each if the player can walk to it and do it, in whichever layer. */
class Replay {
  private readonly around: Surroundings;
  /** The state whose zone is known. That only grows while the player stays in it. */
  private located: State | undefined;

  constructor(
    private readonly search: Search,
    avoids?: (edge: Edge) => boolean,
  ) {
    this.around = new Surroundings(search, avoids);
  }

  attempt(state: State, event: PlayEvent): boolean {
    const { around } = this;
    const isInZone = (one: PlayEvent): boolean => around.zone.has(placeOf(one)) && isPossible(state, one);
    let done = this.located === state && isInZone(event) ? event : undefined;
    if (!done) {
      around.locate((this.located = state));
      const isAhead = (one: PlayEvent): boolean => around.ahead.has(placeOf(one)) && isPossible(state, one);
      done = isAhead(event) ? event : this.alike(event).find(isAhead);
    }
    if (!done) return false;
    if (!around.zone.has(placeOf(done)) || (done.kind === 'take' && !done.edge.reversible)) this.located = undefined;
    else if (done.kind === 'take') this.extendZone(state.copy().apply(done), done.edge.to);
    state.apply(done);
    return true;
  }

  /** The first of these that the player can walk to. */
  walkTo(state: State, targets: readonly Position[]): Position | undefined {
    this.located = undefined;
    const ahead = this.around.lookAhead(state);
    return targets.find((target) => ahead.has(target));
  }

  /** Takes in the door and what lies just behind it, which is mostly where the next event is. */
  private extendZone(state: State, door: Position): void {
    this.around.zone.add(door);
    for (const edge of door.edgesOut)
      if (edge.reversible && edge.way && state.canPass(edge)) this.around.zone.add(edge.to);
  }

  private alike(event: PlayEvent): PlayEvent[] {
    const { placesOf, entriesOf } = this.search.graph;
    if (event.kind !== 'take')
      return placesOf[event.placed.item.index]!.map((placed) => ({ kind: event.kind, placed }));
    return entriesOf[event.edge.latch!.index]!.map((edge) => ({ kind: event.kind, edge }));
  }
}

const placeOf = (event: PlayEvent): Position => (event.kind === 'take' ? event.edge.from : event.placed.position);

const isPossible = (state: State, event: PlayEvent): boolean =>
  event.kind === 'take' ? state.canOpen(event.edge) : state.canUse(event.placed);

/** The events that use or open something. The rest is walking, which can be worked out again. */
export function progressOf(origin: State, events: readonly PlayEvent[]): PlayEvent[] {
  const state = origin.copy();
  return events.filter((event) => {
    const changes = event.kind !== 'take' || state.canOpen(event.edge);
    state.apply(event);
    return changes;
  });
}

/**
 * A play to one of the quest's targets, in which each event of `end` is left out, the last first, wherever the rest
 * still gets there and `serves`. It gives what it has come to when its budget is spent.
 */
export function shorten(
  search: Search,
  origin: State,
  end: State,
  quest: Quest,
  serves?: (end: State, search: Search) => boolean,
): State {
  const all = progressOf(origin, end.events);
  const limited = { ...search, budget: new Budget(MOST_WORK / 6) };

  let best = end;
  let events = all;
  const tryEach = (): void => {
    const replay = new Replay(limited, quest.avoids);
    for (let at = all.length - 1; at >= 0; at--) {
      const state = origin.copy();
      limited.budget.spend(events.length + state.counts.length);
      for (let earlier = 0; earlier < at; earlier++) state.apply(all[earlier]!);
      for (let next = at + 1; next < events.length; next++) replay.attempt(state, events[next]!);
      const target = replay.walkTo(
        state,
        quest.targets.filter((one) => quest.isMet?.(one, state.counts) !== false),
      );
      if (!target) continue;
      state.position = target;
      if (serves?.(state, limited) === false) continue;
      [best, events] = [state, state.events];
    }
  };
  withinBudget(tryEach, undefined);
  return best.copy();
}
