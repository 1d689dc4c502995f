import { remembered } from '../../documents/remembered';
import type { Point } from '../floor-data';
import { beside, directionsOn, opposite, type Direction } from '../rules/directions';
import { lookupOf, type PlayableFloor } from '../rules/lookup';
import { stepTransitions } from '../rules/transitions';

const answersOn = remembered((_floor: PlayableFloor) => new Map<number, boolean>());

function asksNothing(floor: PlayableFloor, from: Point, direction: Direction): boolean {
  const [first] = stepTransitions(floor, from, direction);
  return first !== undefined && !first.link && first.demands.length === 0;
}

/** Whether anyone may take the step and take it back. It is remembered, since exploring asks thousands of times. */
export function isPlainStep(floor: PlayableFloor, from: Point, direction: Direction): boolean {
  const known = answersOn(floor);
  const way = directionsOn(floor).indexOf(direction);
  if (way < 0) return false;
  const key = 8 * lookupOf(floor).indexOf(from) + way;
  let isPlain = known.get(key);
  if (isPlain === undefined) {
    isPlain = asksNothing(floor, from, direction) && asksNothing(floor, beside(from, direction), opposite(direction));
    known.set(key, isPlain);
  }
  return isPlain;
}
