import { keySpentBy } from '../mechanics/doors';
import type { Point } from '../floor-data';
import { beside, directionsOn, type Direction } from '../rules/directions';
import type { PlayState } from '../rules/play-state';
import { step, type Refusal } from '../rules/step';
import type { World } from './world';

/** One step, or without a direction one link. */
export interface Leg {
  from: Point;
  to: Point;
  direction?: Direction;
}

export function legsFrom({ floor, lookup }: World, from: Point): Leg[] {
  return [
    ...directionsOn(floor).map((direction) => ({ from, to: beside(from, direction), direction })),
    ...lookup.linksFrom(from).map((to) => ({ from, to })),
  ];
}

export const refusalOf = (
  world: World,
  { from, to, direction }: Leg,
  play: PlayState = world.play,
): Refusal | undefined =>
  step(
    world.floor,
    { ...play, position: from },
    direction ? { action: 'move', direction } : { action: 'follow-link', to },
  ).refusal;

export function spendsKey(world: World, { from, to }: Leg): boolean {
  const door = world.doorAt(to);
  return (
    door !== undefined && door !== world.doorAt(from) && keySpentBy(door) !== undefined && world.stateOf(door).isLocked
  );
}

/** Whether there may be no way back: a link, or a step into or out of a one-way door. */
export const isOneWay = (world: World, { from, to, direction }: Leg): boolean =>
  direction === undefined || [from, to].some((tile) => world.doorAt(tile)?.oneWay !== undefined);

/** The shortest way from the player to a tile that `isGoal`, over legs that `mayTake`. */
export function findWay(
  world: World,
  isGoal: (point: Point) => boolean,
  mayTake: (leg: Leg) => boolean,
): Leg[] | undefined {
  const { lookup, position } = world;
  const cameBy = new Map<number, Leg | undefined>([[lookup.indexOf(position), undefined]]);
  const queue = [position];
  for (const point of queue) {
    if (isGoal(point)) {
      const way: Leg[] = [];
      for (let leg = cameBy.get(lookup.indexOf(point)); leg; leg = cameBy.get(lookup.indexOf(leg.from))) way.push(leg);
      return way.reverse();
    }
    for (const leg of legsFrom(world, point)) {
      if (cameBy.has(lookup.indexOf(leg.to)) || !mayTake(leg)) continue;
      cameBy.set(lookup.indexOf(leg.to), leg);
      queue.push(leg.to);
    }
  }
  return undefined;
}
