// Which of two equally good ways a search over tiles takes: where they part, the first of north, east, south and west.
import { NO_PORT } from '../../floor/graph/play-graph';
import { EAST, SOUTH, type Tile } from '../../floor/tile';
import type { Arrival } from './find-leg';
import type { RoomGraph } from './room-graph';

const STEPS = [-SOUTH, EAST, SOUTH, -EAST];

/** Undefined where the rooms cannot tell: both end on one tile, or one pays a toll after they part. */
export function comesFirstOnTiles(graph: RoomGraph, a: Arrival, b: Arrival): boolean | undefined {
  const [ownWay, otherWay] = [wayTo(a), wayTo(b)];
  const parting = ownWay.findIndex((arrival, index) => arrival !== otherWay[index]);
  const { room, tile, cost, length } = ownWay[parting - 1]!;
  if (a.length !== b.length || a.cost - a.length !== cost - length) return undefined;

  for (let at = tile; ;) {
    const own = stepFor(ownWay[parting]!, graph, room, at);
    const other = stepFor(otherWay[parting]!, graph, room, at);
    if (own === undefined || other === undefined) return undefined;
    if (own !== other) return STEPS.indexOf(own) < STEPS.indexOf(other);
    at += own;
  }
}

function wayTo(last: Arrival): Arrival[] {
  const way: Arrival[] = [];
  for (let at: Arrival | undefined = last; at; at = at.before) way.push(at);
  return way.reverse();
}

/** The step from a tile of the room towards the next arrival. */
function stepFor({ through, tile }: Arrival, graph: RoomGraph, room: number, at: Tile): number | undefined {
  const aim = through === NO_PORT ? tile : graph.threshold(through);
  if (at === aim) return through === NO_PORT ? undefined : graph.entrance(through) - at;
  const nearer = graph.stepsWithin(room, at, aim) - 1;
  const interior = graph.interiorOf(room);
  return STEPS.find(
    (step) => (interior?.isOpen(at + step) ?? true) && graph.stepsWithin(room, at + step, aim) === nearer,
  );
}
