import { findWin } from './find-win';
import { NO_RESOURCE } from './requirement';
import type { Search } from './search';
import { progressOf, shorten } from './shorten';
import type { Choice, Sink } from './sink';
import { State } from './state';
import { Surroundings } from './surroundings';

/**
 * Tries to lose in a sink: to arrive with as little as can be, and then to open just the locks, and solve just the risky
 * puzzles, that were decided so. Gives the play if it does lose.
 *
 * @param arrival A play that ends at the sink's entrance.
 * @param kept The counts to arrive with at least.
 */
export function playInto(
  search: Search,
  arrival: State,
  sink: Sink,
  kept?: ReadonlyMap<number, number>,
): State | undefined {
  const hasKept = (_: unknown, counts: readonly number[]): boolean =>
    [...(kept ?? [])].every(([resource, count]) => counts[resource]! >= count);
  const quest = { targets: [arrival.position], isMet: hasKept };
  const start = State.at(search.graph);
  if (search.graph.layerCount === 1 || !sink.history)
    return playOut(search, shorten(search, start, arrival, quest), sink);
  // In another layer, a player can fetch the keys that lie in the sink, and spend them in place of those outside it.
  const fetched = sink.inside.items.filter((item) => arrival.holds(item));
  const lean = shorten(search, start, arrival, quest, (end) => fetched.every((item) => end.holds(item)));
  return playOut(search, wasteBeforeDrop(search, lean, sink) ?? lean, sink);
}

function playOut(search: Search, state: State, { decided, inside }: Sink): State | undefined {
  const around = new Surroundings(search);
  const isChosen = (choice: Choice): boolean =>
    decided.get(choice) === true ||
    ('risky' in choice ? !choice.risky : choice.spends === NO_RESOURCE || inside.isOpen(choice));
  for (;;) {
    around.settle(state, { uses: isChosen, opens: ({ latch }) => isChosen(latch!) });
    for (const placed of around.usable(state)) state.apply({ kind: 'fail', placed });
    const edge = around.waysOn(state).find((one) => state.canPass(one) || isChosen(one.latch!));
    if (!edge) return findWin(search, state) ? undefined : state;
    state.take(edge);
  }
}

function wasteBeforeDrop(search: Search, arrival: State, { history, inside, decided }: Sink): State | undefined {
  const { drop } = history!;
  const state = State.at(search.graph);
  for (const event of progressOf(state, arrival.events)) state.apply(event);
  const around = new Surroundings(search, ({ to }) => inside.reached.has(to));
  if (!around.lookAhead(state).has(drop.from)) return undefined;
  state.position = drop.from;
  around.settle(state, {
    uses: (item) => inside.hasUsed(item),
    opens: ({ latch }) => latch!.spends !== NO_RESOURCE && decided.get(latch!) !== false,
  });
  return state.canPass(drop) || state.canOpen(drop) ? state.take(drop) : undefined;
}
