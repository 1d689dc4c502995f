import { findWin } from './find-win';
import { NO_RESOURCE } from './requirement';
import type { Item, Latch } from './resources';
import type { Search } from './search';
import { shorten } from './shorten';
import { State } from './state';
import { Surroundings } from './surroundings';

/**
 * Tries to lose by a plan: to arrive as `arrival` does but with as little as can be, and then to open just the chosen
 * locks and solve just the chosen risky puzzles. Gives the play if it does lose.
 *
 * @param kept The counts to arrive with at least.
 */
export function playInto(
  search: Search,
  arrival: State,
  isChosen: (choice: Latch | Item) => boolean,
  kept: ReadonlyMap<number, number> = new Map(),
): State | undefined {
  const state = shorten(search, State.at(search.graph), arrival, {
    targets: [arrival.position],
    isMet: (_, counts) => [...kept].every(([resource, count]) => counts[resource]! >= count),
  });
  const around = new Surroundings(search);
  const mayOpen = (latch: Latch): boolean => latch.spends === NO_RESOURCE || isChosen(latch);
  for (;;) {
    around.settle(state, { uses: (item) => !item.risky || isChosen(item), opens: ({ latch }) => mayOpen(latch!) });
    for (const placed of around.usable(state)) state.apply({ kind: 'fail', placed });
    const edge = around.waysOn(state).find((one) => state.canPass(one) || mayOpen(one.latch!));
    if (!edge) return findWin(search, state) ? undefined : state;
    state.take(edge);
  }
}
