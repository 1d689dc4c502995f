// Turns a play that the search found into the short walk that a designer is shown.
import { SEARCH } from '../graph/obstacles';
import { regionBeyond, type Leg } from '../graph/play-graph';
import { Budget, MOST_WORK, withinBudget } from '../search/budget';
import { findWin, questToWin } from '../search/find-win';
import { fails, type Edge } from '../search/position-graph';
import { route } from '../search/route';
import type { Search } from '../search/search';
import { progressOf, shorten } from '../search/shorten';
import { State, type PlayEvent } from '../search/state';
import type { Goal, Loss } from './proof';
import { Walker } from './walker';

export interface Win {
  origin: State;
  end: State;
  /** Whether it may solve a puzzle that can fail for good. */
  risks: boolean;
}

/** Every event of it is needed. The tiles are walked when first asked for: on a world that takes longer than the verdict. */
export function walkWin(search: Search, { origin, end, risks }: Win): () => Leg<Goal>[] {
  const { graph } = search;
  const quest = questToWin(graph, risks);
  const progress = progressOf(origin, shorten(search, origin, end, quest).events);
  const events = graph.layerCount > 1 ? route(search, origin, progress, quest) : progress;
  const walk = (): Leg<Goal>[] => {
    const walker = new Walker(graph.areas.playfield, graph.areas.obstacles, origin.counts[SEARCH.index] === 1);
    // Where every way can be taken back, a door can wait until the walk comes to it.
    follow(search, walker, events, graph.drops.length > 0);
    return walker.descend();
  };
  let legs: Leg<Goal>[] | undefined;
  return () => (legs ??= walk());
}

/** It ends as soon as the player has lost. Each door of the floor must be a region of its own. */
export function walkLoss({ search, end }: Loss): Leg<Goal>[] {
  const { graph } = search;
  const { playfield, obstacles } = graph.areas;
  const origin = State.at(graph);
  const isLost = (state: State, within: Search): boolean => findWin(within, state) === undefined;
  const after = (events: readonly PlayEvent[]): State =>
    events.reduce((state, event) => state.apply(event), origin.copy());

  const untilLost = (lost: State): PlayEvent[] => {
    const events = route(search, origin, progressOf(origin, lost.events), { targets: [lost.position] });
    let [fewest, most] = [0, events.length];
    while (fewest < most) {
      const count = (fewest + most) >> 1;
      const within = { ...search, budget: new Budget(MOST_WORK / 60) };
      if (withinBudget(() => isLost(after(events.slice(0, count)), within), false)) most = count;
      else fewest = count + 1;
    }
    return events.slice(0, most);
  };
  const first = after(untilLost(end));
  const events = untilLost(shorten(search, origin, first, { targets: [first.position] }, isLost));

  const walker = new Walker(playfield, obstacles, true, ({ index }) => graph.resources.latchOf[index] !== undefined);
  follow(search, walker, events, true);
  const last = events.at(-1);
  if (last?.kind === 'take' && last.edge.way && !opensDoor(last.edge, after(events.slice(0, -1)))) {
    const { port } = last.edge.way;
    walker.goToNearest([
      { kind: 'go', region: regionBeyond(playfield.graph, port), tile: playfield.graph.arrivalBy(port) },
    ]);
  }
  return walker.legs;
}

const opensDoor = (edge: Edge, state: State): boolean =>
  edge.latch ? !state.hasOpened(edge.latch) : edge.to.layer !== edge.from.layer;

function follow({ graph }: Search, walker: Walker, events: readonly PlayEvent[], visitsDoors: boolean): void {
  const { pickups } = graph.areas.playfield;
  const isOneZone = graph.drops.length === 0 && graph.layerCount === 1;
  const state = State.at(graph);
  for (let at = 0; at < events.length; at++) {
    const event = events[at]!;
    if (event.kind === 'take') {
      const { edge } = event;
      if (edge.item && fails(edge)) walker.fail(edge.item.pickup);
      else if (edge.item) walker.fetchLike([edge.item.pickup], [edge.item.pickup]);
      else if (opensDoor(edge, state)) {
        const { enters, port } = edge.way!;
        // With switches, it can matter when and from which side a door is opened.
        const cannotWait = !isOneZone && enters.some(({ heading, once }) => heading ?? once);
        for (const obstacle of enters) walker.allow(obstacle);
        if (cannotWait || (visitsDoors && enters[0]!.door.region !== undefined)) walker.open(enters[0]!, port);
      }
      state.take(edge);
    } else if (event.kind === 'fail') {
      walker.fail(event.placed.item.pickup);
    } else {
      // Pickups that the player can go back and forth between are fetched nearest first, and like ones are alike.
      const { position } = event.placed;
      const wanted = [event.placed.item.pickup];
      for (
        let next = events[at + 1];
        next?.kind === 'use' && (isOneZone || next.placed.position === position);
        next = events[++at + 1]
      ) {
        wanted.push(next.placed.item.pickup);
      }
      walker.fetchLike(wanted, isOneZone ? pickups : position.items.map(({ item }) => item.pickup));
    }
  }
}
