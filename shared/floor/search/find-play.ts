// A best-first search for a play that gets somewhere. A state is settled before it is looked at, so what is left to
// choose is which key to spend and which drop to take.
import TinyQueue from 'tinyqueue';
import { zeros } from '../lists';
import { STATE_COST } from './budget';
import { Closure } from './closure';
import { distancesTo } from './distances';
import { LockWorth } from './lock-worth';
import type { Edge } from './position-graph';
import type { Quest } from './quest';
import { NO_RESOURCE } from './requirement';
import type { Item } from './resources';
import type { Search } from './search';
import type { PlayEvent, State } from './state';
import { Surroundings, type Habits } from './surroundings';

interface Option {
  state: State;
  event: PlayEvent;
  promise: number;
  order: number;
}

/** Stands for a supply of keys that no floor uses up. */
const ENDLESS = 1e9;
/** After this many states it is worth asking whether the keys are the trouble at all. */
const STATES_BEFORE_RELAXING = 100;
/** In keys: what each other thing that has been gained promises, and what a move loses each time that it is tried. */
const GAIN_PROMISE = 3;
const REPEAT_PENALTY = 0.25;

/** The state at a target, or undefined if no play from `origin` gets there. */
export const findPlay = (search: Search, origin: State, quest: Quest): State | undefined =>
  new PlaySearch(search, origin, quest, false).run();

class PlaySearch {
  private readonly around: Surroundings;
  private readonly habits: Habits;
  private readonly avoids: (edge: Edge) => boolean;
  private readonly keys: number[];
  private worth: LockWorth | undefined;
  private closure: Closure | undefined;
  private distances: number[] | undefined;
  private tries: number[] | undefined;
  private order = 0;

  constructor(
    private readonly search: Search,
    private readonly origin: State,
    private readonly quest: Quest,
    private readonly hasEndlessKeys: boolean,
  ) {
    const { graph, prunings } = search;
    const uses = (item: Item, state?: State): boolean => quest.uses?.(item, state) !== false;
    this.keys = [...new Set(graph.resources.latches.map(({ spends }) => spends))].filter((key) => key !== NO_RESOURCE);
    // Assigned straight to a field, an engine takes a function to be long-lived, and keeps each floor until a full collection.
    const avoids = (edge: Edge): boolean =>
      (edge.item !== undefined && !uses(edge.item)) || quest.avoids?.(edge) === true;
    this.avoids = avoids;
    this.around = new Surroundings(search, graph.layerCount > 1 ? avoids : quest.avoids);
    this.habits = {
      uses: prunings.greedy ? uses : () => false,
      opens: (edge, state) =>
        edge.latch!.spends === NO_RESOURCE ||
        hasEndlessKeys ||
        (prunings.refunds && this.lockWorth.refunds(edge, state)),
    };
  }

  run(): State | undefined {
    const { around, search, quest } = this;
    const seen = new Set<string>();
    const options = new TinyQueue<Option>([], (a, b) => b.promise - a.promise || b.order - a.order);
    let state = this.origin.copy();
    if (this.hasEndlessKeys) for (const key of this.keys) state.counts[key] = ENDLESS;
    for (let hasDropped = true; ;) {
      around.settle(state, this.habits);
      const target = quest.targets.find((one) => around.ahead.has(one) && quest.isMet?.(one, state.counts) !== false);
      if (target) return Object.assign(state, { position: target });

      const key = state.key(around.anchor);
      if (!seen.has(key)) {
        seen.add(key);
        search.budget.spend(STATE_COST + state.counts.length);
        if (seen.size === STATES_BEFORE_RELAXING && this.failsWithEndlessKeys()) return undefined;
        if (!hasDropped || this.mightSucceed(state)) for (const option of this.optionsOf(state)) options.push(option);
      }
      const next = this.takeBest(options);
      if (!next) return undefined;
      state = next.state.copy().apply(next.event);
      hasDropped = next.event.kind === 'take' && !next.event.edge.reversible;
    }
  }

  private get lockWorth(): LockWorth {
    return (this.worth ??= new LockWorth(this.search, this.origin, this.quest));
  }

  private mightSucceed(state: State): boolean {
    const { search, quest, avoids } = this;
    if (!search.prunings.relaxation) return true;
    const { reached, counts } = (this.closure ??= new Closure(search)).run(state, { uses: quest.uses, avoids });
    return quest.targets.some((target) => reached.has(target) && quest.isMet?.(target, counts) !== false);
  }

  private failsWithEndlessKeys(): boolean {
    const { search, origin, quest } = this;
    if (!search.prunings.relaxation || this.hasEndlessKeys || search.graph.drops.length === 0) return false;
    return !new PlaySearch(search, origin, quest, true).run();
  }

  private takeBest(options: TinyQueue<Option>): Option | undefined {
    const best = options.pop();
    if (best?.event.kind === 'take') this.tries![best.event.edge.index]!++;
    return best;
  }

  private optionsOf(state: State): Option[] {
    const { around, search, keys, quest } = this;
    const { prunings, budget, graph } = search;
    const distances = (this.distances ??= distancesTo(search, quest.targets, this.origin, this.avoids));
    const tries = (this.tries ??= zeros(graph.edgeCount));
    let worth = 0;
    for (const count of state.counts) worth += count;
    worth *= GAIN_PROMISE;
    for (const key of keys) worth -= (GAIN_PROMISE - 1) * state.counts[key]!;

    const options: Option[] = [];
    for (const edge of around.waysOn(state).reverse()) {
      const pays = edge.latch !== undefined && edge.latch.spends !== NO_RESOURCE && !state.hasOpened(edge.latch);
      if (distances[edge.to.index] === Infinity || (pays && prunings.deadEnds && this.lockWorth.isDeadEnd(edge)))
        continue;
      const promise = worth - Number(pays) - distances[edge.to.index]! - REPEAT_PENALTY * tries[edge.index]!;
      options.push({ state, event: { kind: 'take', edge }, promise, order: this.order++ });
    }
    for (const placed of prunings.greedy ? [] : around.usable(state)) {
      if (quest.uses?.(placed.item, state) === false) continue;
      options.push({ state, event: { kind: 'use', placed }, promise: Infinity, order: this.order++ });
    }
    budget.spend((STATE_COST / 5) * options.length);
    return options;
  }
}
