import TinyQueue from 'tinyqueue';
import type { Edge, Position } from './position-graph';
import { NO_RESOURCE } from './requirement';
import type { Search } from './search';
import type { State } from './state';

/** For each position, the keys that it takes to get from there to a target. Each other edge counts a little. */
export function distancesTo(
  { graph, budget }: Search,
  targets: readonly Position[],
  state: State,
  avoids: (edge: Edge) => boolean,
): number[] {
  const distances = graph.positions.map(() => Infinity);
  const waiting = new TinyQueue<[number, Position]>([], (a, b) => a[0] - b[0]);
  for (const target of targets) waiting.push([(distances[target.index] = 0), target]);
  let work = distances.length >> 2;
  for (let next; (next = waiting.pop());) {
    const [distance, position] = next;
    if (distance > distances[position.index]!) continue;
    work += 4 * position.edgesIn.length;
    for (const edge of position.edgesIn) {
      const { from, latch } = edge;
      const pays = latch !== undefined && latch.spends !== NO_RESOURCE && !state.hasOpened(latch);
      const further = distance + (pays ? 1 : 1 / 1024);
      if (further < distances[from.index]! && !avoids(edge)) waiting.push([(distances[from.index] = further), from]);
    }
  }
  budget.spend(work);
  return distances;
}
