import type { WayRound } from '../../dungeon/insight';
import type { DoorData, Point } from '../../floor/floor-data';
import { regionBeyond, SHUT } from '../../floor/graph/play-graph';
import { placeOf } from '../../floor/graph/survey';
import { idleLocksOf } from '../../floor/metrics/idle-locks';
import type { ProvedPlan } from '../../floor/prove-floor';
import { xOf, yOf } from '../../floor/tile';

/** Each takes a search of the map, and more would only cover it in lines. */
const MOST_ROUTES = 100;
/** In steps: a way that another door stops is shown only where a free one is much longer. */
const OBSTACLE_TOLL = 200;

/** The tiles along each side of a door: north, south, west, east. */
function sidesOf({ x, y, width = 1, height = 1 }: DoorData): Point[][] {
  const row = (at: number) => Array.from({ length: width }, (_, step) => ({ x: x + step, y: at }));
  const column = (at: number) => Array.from({ length: height }, (_, step) => ({ x: at, y: y + step }));
  return [row(y - 1), row(y + height), column(x - 1), column(x + width)];
}

function routeRound({ plan, playfield: { graph }, obstacles }: ProvedPlan, index: number): WayRound['route'] {
  const isFloor = ({ x, y }: Point) => plan.tiles[y]?.[x] === '.';
  const [north, south, west, east] = sidesOf(plan.doors[index]!).map((side) => side.find(isFloor));
  const ends = north && south ? [north, south] : west && east ? [west, east] : [north, south, west, east];
  const [here, there] = ends.flatMap((end) => (end ? placeOf(graph, end) : []));
  if (!here || !there) return [];
  const tolls = (port: number): number => {
    const [obstacle] = obstacles.beyond[port] ?? [];
    if (!obstacle) return 0;
    return regionBeyond(graph, port) !== index && obstacles.opensFrom(port, obstacle) ? OBSTACLE_TOLL : SHUT;
  };
  for (const [from, to] of [
    [here, there],
    [there, here],
  ] as const) {
    const leg = graph.findLeg(from, [to], tolls);
    if (leg) return [from.tile, ...leg.tiles!].map((tile) => [xOf(tile), yOf(tile)]);
  }
  return [];
}

/** The locks that guard nothing, each with a walk from one of its sides to the other. */
export const waysRound = (proved: ProvedPlan): WayRound[] =>
  idleLocksOf(proved).bypassed.map((doorId, count) => ({
    doorId,
    route: count < MOST_ROUTES ? routeRound(proved, doorId) : [],
  }));
