// Where on the route each lock goes. Every choice is weighed, by dynamic programming, so none is found only if none exists.
import { fractions, greatest, mapped, zeros } from '../../floor/lists';
import { DRAWS } from './appeal';
import { BestPlace } from './best-place';
import type { Lock } from './locks';
import { NEVER, openerScores, sumsBefore } from './opener-scores';
import type { Task } from './task';

/** Weighed against the appeal of the keys' rooms. */
const SCORE = {
  /** For a stretch between two locks that has twice its share of the rooms, or none. */
  lopsided: -3,
  /** For each loop that has to become a shortcut, on a level that asks for none. */
  closedLoop: -1,
  /** The last gate's special room holds the stairs. */
  finale: 12,
  /** The special room is the largest or smallest, as its entry asks. */
  fitness: 4,
  /** A moat can lie across the room before it. */
  moatInRoom: 10,
  luck: 1,
};
/** What follows the last gate should be about half as large as each stretch before. */
const LAST_SHARE = 0.5;

/** For each position, what a door there scores whatever it is. */
function doorScores({ route, stream, shortcuts }: Task): number[] {
  const scores = mapped(route.rooms, (room, position) =>
    position > 0 && route.passageAt(position).takesDoor ? SCORE.luck * stream.roll(room, DRAWS.door) : NEVER,
  );
  for (const { from, to, takesDoor, oneWay } of route.tree.loops) {
    if (oneWay && route.forks[to]! < route.forks[from]!) continue;
    const cost = !takesDoor ? NEVER : shortcuts > 0 ? 0 : SCORE.closedLoop;
    const last = Math.max(route.forks[from]!, route.forks[to]!);
    for (let position = Math.min(route.forks[from]!, route.forks[to]!) + 1; position <= last; position++) {
      scores[position]! += cost;
    }
  }
  return scores;
}

/** How many passages of the route could hold a gate. */
export const countPositions = (task: Task): number => doorScores(task).filter((score) => score > NEVER).length;

function roomScore({ room }: Lock, isLast: boolean, position: number, { route }: Task): number {
  if (!room) return 0;
  const fitness = route.tree.fitnessAs(route.rooms[position]!, room);
  if (fitness === undefined) return NEVER;
  return SCORE.fitness * fitness + (isLast && position === route.rooms.length - 1 ? SCORE.finale : 0);
}

function moatScore({ gate }: Lock, position: number, { route }: Task): number {
  const passage = route.passageAt(position);
  return gate.terrain !== undefined && route.tree.moatAcross(passage.from, passage) ? SCORE.moatInRoom : 0;
}

/** One position for each lock, in order; or fewer, for as many of the first locks as can be had. */
export function choosePositions(task: Task): number[] {
  const { route, locks } = task;
  const { length } = route.rooms;
  const doors = doorScores(task);
  const roomsBefore = sumsBefore(task, () => 1);
  const share = roomsBefore[length]! / (locks.length + LAST_SHARE);
  const excess = (from: number, to: number, shares: number) => (roomsBefore[to]! - roomsBefore[from]!) / share - shares;
  /** Of the best stretch that begins between `first` and `last`. */
  const balance = (first: number, last: number, to: number, shares: number): number =>
    SCORE.lopsided * Math.max(excess(last, to, shares), Math.min(0, excess(first, to, shares))) ** 2;
  const scoresFor = openerScores(task);

  /** For each position, the best total with the lock in hand there. The start is position 0. */
  let totals = [0];
  /** For each lock and its position, the position of the lock before. */
  const previous: number[][] = [];
  for (const lock of locks) {
    const openerScore = scoresFor(lock);
    const isLast = previous.length === locks.length - 1;
    const next = fractions(length, NEVER);
    const before = zeros(length);
    const best = new BestPlace(totals);
    for (let position = previous.length + 1; position < length; position++) {
      const own = doors[position]! + roomScore(lock, isLast, position, task) + moatScore(lock, position, task);
      if (own === NEVER) continue;
      const base = isLast ? own + balance(position, position, length, LAST_SHARE) : own;
      best.findBefore(
        position,
        (total, first, last) => total + base + openerScore(first, position) + balance(first, last, position, 1),
      );
      next[position] = best.score;
      before[position] = best.place;
    }
    if (next.every((total) => total === NEVER)) break;
    totals = next;
    previous.push(before);
  }

  const positions = zeros(previous.length);
  let position = totals.indexOf(greatest(totals));
  for (let lock = previous.length - 1; lock >= 0; lock--) {
    positions[lock] = position;
    position = previous[lock]![position]!;
  }
  return positions;
}
