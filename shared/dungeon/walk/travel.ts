import type { Point } from '../floor-data';
import type { Action } from './action';
import { whyShut } from './describe';
import { beside, DIRECTIONS, samePoint } from './directions';
import { findWay } from './find-way';
import type { WalkDoor } from './walk-door';

/** Keeps one command short on a vast floor. */
const MOST_EXPLORING_STEPS = 1500;

/** Goes to a tile over ground that the player has seen, using the keys carried. A shut door is walked up to. */
export function travel(action: Action, goal: Point): void {
  const { world } = action;
  if (samePoint(goal, world.position)) return action.say('You are there already.');
  if (!world.sight.isSeen(goal)) return action.say('You have not seen that place.');
  const isGoal = (point: Point): boolean => samePoint(point, goal);
  const way = findWay(world, isGoal, (point) => isGoal(point) || (world.sight.isSeen(point) && world.canEnter(point)));
  if (!way) return action.say('You know no way there.');
  // The way may end at a wall, which is how a player gets beside one to search it.
  const directions =
    world.looksLikeWall(goal) && way.directions.length > 1 ? way.directions.slice(0, -1) : way.directions;
  for (const direction of directions) if (!action.step(direction)) return;
}

/** Sees all that can be seen and takes the keys on the way. It opens unlocked doors, and never unlocks or searches. */
export function explore(action: Action): void {
  const { world } = action;
  const passable = (point: Point): boolean =>
    world.sight.isSeen(point) && !world.looksLikeWall(point) && (world.doorAt(point)?.canOpen ?? true);
  const worthAVisit = (point: Point): boolean =>
    world.entityAt(point)?.kind === 'key' || DIRECTIONS.some((side) => !world.sight.isSeen(beside(point, side)));

  for (let way; (way = findWay(world, worthAVisit, passable)) && way.directions.length > 0;) {
    for (const direction of way.directions) {
      if (action.turns >= MOST_EXPLORING_STEPS) return action.say('You pause. There is more to explore.');
      action.step(direction);
      if (!worthAVisit(way.goal)) break;
    }
  }

  const shutDoorBeside = (point: Point, wanted: (door: WalkDoor) => boolean): WalkDoor | undefined =>
    DIRECTIONS.flatMap((side) => world.doorAt(beside(point, side)) ?? []).find(
      (door) => door.state.isDiscovered && !door.canOpen && wanted(door),
    );
  // A door that the player has the key to is the better place to stop.
  for (const wanted of [(door: WalkDoor) => world.canEnter(door.data), () => true]) {
    const way = findWay(world, (point) => shutDoorBeside(point, wanted) !== undefined, passable);
    if (!way) continue;
    for (const direction of way.directions) action.step(direction);
    return action.say(`You stop. ${whyShut(world, action.puzzles, shutDoorBeside(way.goal, wanted)!)}`);
  }
  const advice = world.sight.isSeen(world.floor.stairsDown)
    ? ''
    : ' The way on may be a secret door: search the walls.';
  action.say(`There is nothing left to explore.${advice}`);
}
