import {
  connectionOf,
  NO_PORT,
  oppositePort,
  SHUT,
  toPort,
  type Leg,
  type Place,
  type Tolls,
} from '../../floor/graph/play-graph';
import { blanks } from '../../floor/lists';
import type { Tile } from '../../floor/tile';
import type { RoomGraph } from './room-graph';

/** A way of arriving in a room, or at a goal. */
export interface Arrival {
  room: number;
  tile: Tile;
  cost: number;
  length: number;
  /** The port by which the room before was left, if it was. */
  through: number;
  before: Arrival | undefined;
}

/** Whether the first of two ways that cost the same is to be taken. */
export type TieBreak = (a: Arrival, b: Arrival) => boolean;

/**
 * The cheapest way to the nearest goal. Measuring from threshold to threshold gives the same length as a search over
 * tiles.
 * @param isPreferred Without it, the way that is found first stands.
 */
export function findLeg<Goal extends Place>(
  graph: RoomGraph,
  from: Place,
  goals: readonly Goal[],
  tolls?: Tolls,
  isPreferred?: TieBreak,
): Leg<Goal> | undefined {
  if (goals.length === 1 && graph.connectionCount < graph.roomCount) return legOnTree(graph, from, goals[0]!, tolls);
  /** For each port, the first arrival through it. */
  const crossed = blanks<Arrival>(2 * graph.connectionCount);
  const waiting: Arrival[] = [
    { room: from.region, tile: from.tile, cost: 0, length: 0, through: NO_PORT, before: undefined },
  ];
  let nearest: { goal: Goal; end: Arrival }[] = [];
  let bestCost = Infinity;
  for (let at = takeCheapest(waiting); at && at.cost <= bestCost; at = takeCheapest(waiting)) {
    if (at.through !== NO_PORT) {
      const first = (crossed[at.through] ??= at);
      if (first !== at && first.cost === at.cost && isPreferred?.(at, first)) first.before = at.before;
      if (first !== at) continue;
    }
    for (const goal of goals) {
      if (goal.region !== at.room) continue;
      const steps = graph.stepsWithin(at.room, at.tile, goal.tile);
      const cost = at.cost + steps;
      if (cost > bestCost) continue;
      const end = { room: at.room, tile: goal.tile, cost, length: at.length + steps, through: NO_PORT, before: at };
      if (cost < bestCost) nearest = [{ goal, end }];
      else nearest.push({ goal, end });
      bestCost = cost;
    }
    for (let port = graph.firstPort(at.room); port !== NO_PORT; port = graph.nextPort(port)) {
      if (crossed[port] || oppositePort(port) === at.through) continue;
      if (graph.isDeadEnd(graph.roomBeyond(port)) && !holdsGoal(graph.roomBeyond(port), goals)) continue;
      const toll = tolls ? tolls(port) : 0;
      if (toll === SHUT) continue;
      const steps = stepsThrough(graph, at.tile, port);
      add(waiting, {
        room: graph.roomBeyond(port),
        tile: graph.threshold(oppositePort(port)),
        cost: at.cost + steps + toll,
        length: at.length + steps,
        through: port,
        before: at,
      });
    }
  }
  if (nearest.length === 0) return undefined;
  const { goal, end } = nearest.reduce((best, other) => (isPreferred?.(other.end, best.end) ? other : best));
  const ports: number[] = [];
  for (let at = end.before!; at.before; at = at.before) ports.push(at.through);
  return { goal, ports: ports.reverse(), length: end.length };
}

/** The ports from a room back to the start's. Connection n - 1 leads into room n from the start's side. */
function portsHome(graph: RoomGraph, room: number): number[] {
  const ports: number[] = [];
  for (; room !== 0; room = graph.roomBeyond(toPort(room - 1))) ports.push(toPort(room - 1));
  return ports;
}

/** Without loops there is one way, and it needs no search. */
function legOnTree<Goal extends Place>(
  graph: RoomGraph,
  from: Place,
  goal: Goal,
  tolls?: Tolls,
): Leg<Goal> | undefined {
  const ports = portsHome(graph, from.region);
  const fromGoal = portsHome(graph, goal.region);
  while (ports.length > 0 && ports[ports.length - 1] === fromGoal[fromGoal.length - 1]) {
    ports.pop();
    fromGoal.pop();
  }
  while (fromGoal.length > 0) ports.push(oppositePort(fromGoal.pop()!));

  let { tile } = from;
  let length = 0;
  for (const port of ports) {
    if (tolls?.(port) === SHUT) return undefined;
    length += stepsThrough(graph, tile, port);
    tile = graph.threshold(oppositePort(port));
  }
  return { goal, ports, length: length + graph.stepsWithin(goal.region, tile, goal.tile) };
}

/** From a tile of the port's room to the threshold of the room beyond. */
const stepsThrough = (graph: RoomGraph, tile: Tile, port: number): number =>
  graph.stepsWithin(graph.roomAt(port), tile, graph.threshold(port)) + graph.corridorLength(connectionOf(port)) + 1;

function holdsGoal(room: number, goals: readonly Place[]): boolean {
  for (const goal of goals) if (goal.region === room) return true;
  return false;
}

// `heap` is a binary heap with the cheapest arrival first.

function add(heap: Arrival[], arrival: Arrival): void {
  let at = heap.length;
  for (; at > 0 && heap[(at - 1) >> 1]!.cost > arrival.cost; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1]!;
  heap[at] = arrival;
}

function takeCheapest(heap: Arrival[]): Arrival | undefined {
  const last = heap.pop();
  if (!last || heap.length === 0) return last;
  const cheapest = heap[0];
  let at = 0;
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && heap[child + 1]!.cost < heap[child]!.cost) child++;
    if (heap[child]!.cost >= last.cost) break;
    heap[at] = heap[child]!;
    at = child;
  }
  heap[at] = last;
  return cheapest;
}
