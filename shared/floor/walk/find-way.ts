import type { DoorData, LinkData, Point } from '../floor-data';
import { keySpentBy } from '../mechanics/doors';
import { beside, directionsOn, opposite, samePoint, type Direction } from '../rules/directions';
import type { PlayState } from '../rules/play-state';
import { step, transitionFor, type Move, type Refusal } from '../rules/step';
import { linkTransition } from '../rules/transitions';
import { isPlainStep } from './plain-steps';
import type { World } from './world';

/** One step, or without a direction one link. */
export interface Leg {
  from: Point;
  direction?: Direction;
  /** The tile that the player makes for. */
  onto: Point;
  /** Where they then are, which past a pit is another. */
  to: Point;
  link?: LinkData;
  enters: readonly DoorData[];
}

export function stepFrom({ floor, lookup, play }: World, from: Point, direction: Direction): Leg {
  const onto = beside(from, direction);
  // A search makes four of these for every tile, and few tiles have anything to look up.
  const isBare = !lookup.doorAt(onto) && lookup.linksAt(onto).length === 0;
  const transition = isBare ? undefined : transitionFor(floor, { ...play, position: from }, direction);
  return {
    from,
    direction,
    onto,
    to: transition?.to ?? onto,
    link: transition?.link,
    enters: transition?.enters ?? [],
  };
}

export const linksFrom = ({ floor, lookup }: World, from: Point): Leg[] =>
  lookup.linksAt(from).map((link) => {
    const { to, enters } = linkTransition(floor, link);
    return { from, onto: to, to, link, enters };
  });

export const legsFrom = (world: World, from: Point): Leg[] => [
  ...directionsOn(world.floor).map((direction) => stepFrom(world, from, direction)),
  ...linksFrom(world, from),
];

export const moveOf = ({ to, direction }: Leg): Move =>
  direction ? { action: 'move', direction } : { action: 'follow-link', to };

export function refusalOf({ floor, play: now }: World, leg: Leg, play: PlayState = now): Refusal | undefined {
  if (leg.direction && isPlainStep(floor, leg.from, leg.direction)) return undefined;
  return step(floor, { ...play, position: leg.from }, moveOf(leg)).refusal;
}

/** A step onto a pit or a warp. */
export const falls = ({ direction, link }: Leg): boolean => direction !== undefined && link !== undefined;

export const spendsKey = (world: World, { enters }: Leg): boolean =>
  enters.some((door) => keySpentBy(door) !== undefined && !world.isOpened(door));

/** Whether there may be no way back: it is a link, or the same step back would be refused or lead elsewhere. */
export function isOneWay({ floor, lookup, play }: World, leg: Leg): boolean {
  if (leg.link) return true;
  const direction = opposite(leg.direction!);
  if (isPlainStep(floor, leg.from, leg.direction!)) return false;
  // A player who has yet to come to this door will have opened it by then.
  const door = samePoint(leg.from, play.position) ? undefined : lookup.doorAt(leg.from);
  const openedDoors = door && !play.openedDoors.includes(door.id) ? [...play.openedDoors, door.id] : play.openedDoors;
  const there = step(floor, { ...play, openedDoors, position: leg.from }, moveOf(leg));
  if (there.refusal) return false;
  return !samePoint(step(floor, there.state, { action: 'move', direction }).state.position, leg.from);
}

/** The shortest way from the player that ends with a leg that `isLast`, over legs that `mayTake`. */
export function findLegs(
  world: World,
  isLast: (leg: Leg) => boolean,
  mayTake: (leg: Leg) => boolean,
): Leg[] | undefined {
  const { lookup, position } = world;
  const cameBy = new Map<number, Leg | undefined>([[lookup.indexOf(position), undefined]]);
  const queue = [position];
  for (const point of queue) {
    for (const leg of legsFrom(world, point)) {
      if (isLast(leg) && mayTake(leg)) {
        const way: Leg[] = [];
        for (let back: Leg | undefined = leg; back; back = cameBy.get(lookup.indexOf(back.from))) way.push(back);
        return way.reverse();
      }
      if (cameBy.has(lookup.indexOf(leg.to)) || !lookup.isFloor(leg.to) || !mayTake(leg)) continue;
      cameBy.set(lookup.indexOf(leg.to), leg);
      queue.push(leg.to);
    }
  }
  return undefined;
}

/** The shortest way from the player to a tile that `isGoal`. */
export function findWay(
  world: World,
  isGoal: (point: Point) => boolean,
  mayTake: (leg: Leg) => boolean,
): Leg[] | undefined {
  const { lookup } = world;
  // Up to eight legs lead to a tile, and the question may be dear.
  const answers = new Map<number, boolean>();
  function arrives({ to }: Leg): boolean {
    const index = lookup.indexOf(to);
    if (!answers.has(index)) answers.set(index, lookup.isFloor(to) && isGoal(to));
    return answers.get(index)!;
  }
  return isGoal(world.position) ? [] : findLegs(world, arrives, mayTake);
}

/** By their indices. */
export function tilesInReach(world: World, mayTake: (leg: Leg) => boolean): Set<number> {
  const reached = new Set([world.lookup.indexOf(world.position)]);
  function takes(leg: Leg): boolean {
    if (!mayTake(leg)) return false;
    reached.add(world.lookup.indexOf(leg.to));
    return true;
  }
  findLegs(world, () => false, takes);
  return reached;
}
