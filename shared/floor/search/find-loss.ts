import { STATE_COST, withinBudget } from './budget';
import type { Edge } from './position-graph';
import type { Search } from './search';
import type { Choice } from './sink';
import { SinkSearch } from './sink-search';
import { State, type PlayEvent } from './state';
import { Surroundings, type Habits } from './surroundings';

const MANY_DROPS = 100;

/** A play from the start after which the player cannot win, or undefined if there is none. */
export function findLoss(search: Search): State | undefined {
  const { graph, budget, prunings } = search;
  if (!prunings.sinks) return tryEveryOrder(search, false);
  // Dangerous things make many drops, each to be looked at, and leave few other things to choose from.
  if (graph.resources.dangerous.size > 0 && graph.drops.length > MANY_DROPS) {
    const found = withinBudget(
      () => ({ loss: tryEveryOrder({ ...search, budget: budget.part(1 / 3) }, false) }),
      undefined,
    );
    if (found) return found.loss;
  }
  const conflicts = new Map<Choice, number>();
  const inDoubt: (Edge | undefined)[] = [];
  // A sink below a drop is usually small, and so is found sooner than one round the start.
  let entrances = [...graph.drops.filter(({ to }) => to !== graph.start), undefined];
  // One entrance that is hard to clear must not hide an easy loss at another.
  for (const share of [1 / 50, 1 / 2]) {
    const unfinished: typeof entrances = [];
    for (const drop of entrances) {
      const sinks = new SinkSearch(
        { ...search, budget: budget.part(entrances.length > 1 ? share : 0.9) },
        conflicts,
        drop,
      );
      const loss = withinBudget(() => sinks.run(), null);
      if (loss) return loss;
      if (loss === null) unfinished.push(drop);
      else if (sinks.doubts > 0) inDoubt.push(drop);
    }
    entrances = unfinished;
  }
  inDoubt.push(...entrances);
  return inDoubt.length > 0
    ? tryEveryOrder(
        search,
        inDoubt.every((drop) => !drop),
      )
    : undefined;
}

/**
 * A depth-first search of all states for one in which nothing more can be done.
 *
 * @param holdsStart Only a sink round the start is in question. All that its player passes gets used in the end, so it
 * may as well be used at once.
 */
function tryEveryOrder(search: Search, holdsStart: boolean): State | undefined {
  const around = new Surroundings(search);
  const habits: Habits = { uses: ({ risky }) => holdsStart && !risky, opens: () => false };
  const seen = new Set<string>();
  const waiting: [State, PlayEvent?][] = [[State.at(search.graph)]];
  for (let next; (next = waiting.pop());) {
    const state = next[0].copy();
    around.settle(next[1] ? state.apply(next[1]) : state, habits);
    const key = state.key(around.anchor);
    if (seen.has(key)) continue;
    seen.add(key);
    const events: PlayEvent[] = [
      ...around
        .usable(state)
        .flatMap((placed): PlayEvent[] => [
          { kind: 'use', placed },
          ...(placed.item.risky ? [{ kind: 'fail' as const, placed }] : []),
        ]),
      ...around.waysOn(state).map((edge): PlayEvent => ({ kind: 'take', edge })),
    ];
    if (events.length === 0 && !around.zone.list.some(({ goal }) => state.meets(goal))) return state;
    search.budget.spend(STATE_COST + (STATE_COST / 10) * events.length);
    for (const event of events) waiting.push([state, event]);
  }
  return undefined;
}
