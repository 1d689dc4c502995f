import type { Point } from '../floor-data';
import { samePoint } from '../rules/directions';
import type { Action } from './action';
import { falls, findLegs, isOneWay, refusalOf, spendsKey, type Leg } from './find-way';

/**
 * Goes to a tile over ground that the player has seen. A shut door is walked up to. A key is spent only on a door that
 * is the goal, a pit is stepped on only if it is the goal, and a way with no way back is taken only where there is no other.
 */
export function travel(action: Action, goal: Point): void {
  const { world } = action;
  if (samePoint(goal, world.position)) return action.say('You are there already.');
  if (!world.sight.isSeen(goal)) return action.say('You have not seen that place.');
  const isLast = ({ onto }: Leg): boolean => samePoint(onto, goal);
  const isOpen = (leg: Leg): boolean =>
    world.sight.isSeen(leg.onto) && !refusalOf(world, leg) && (isLast(leg) || !(spendsKey(world, leg) || falls(leg)));
  const isSafe = (leg: Leg): boolean => isOpen(leg) && !isOneWay(world, leg);
  const isSafeOrLast = (leg: Leg): boolean => isSafe(leg) || (isLast(leg) && leg.direction !== undefined);
  const way = [isSafe, isOpen, isSafeOrLast].reduce<Leg[] | undefined>(
    (found, mayTake) => found ?? findLegs(world, isLast, mayTake),
    undefined,
  );
  if (!way) return action.say('You know no way there.');
  // The way may end at a wall, which is how a player gets beside one to search it.
  for (const leg of world.looksLikeWall(goal) && way.length > 1 ? way.slice(0, -1) : way) if (!action.take(leg)) return;
}
