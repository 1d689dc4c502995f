import type { DoorData, EntityData, Point } from '../floor-data';
import { beside, DIRECTION_NAMES, directionsOn } from '../rules/directions';
import { allStairs } from '../rules/lookup';
import type { Action } from './action';
import { describeEntity, describeRefusal, doorName, puzzleName, whyShut } from './describe';
import { falls, findWay, isOneWay, legsFrom, linksFrom, refusalOf, tilesInReach, type Leg } from './find-way';
import { awaitedPuzzle } from './seals';
import { usableHere } from './use-things';
import type { World } from './world';

/** Keeps one command short on a vast floor. */
const MOST_EXPLORING_STEPS = 1500;

function isHarmless(world: World, leg: Leg): boolean {
  if (!world.sight.isSeen(leg.to) || leg.link || refusalOf(world, leg)) return false;
  if (leg.enters.some((door) => world.asks(door, 'key'))) return false;
  // Standing in a one-way door, the only way is on.
  return (
    !isOneWay(world, leg) || (world.doorAt(leg.from)?.oneWay !== undefined && leg.enters.every((door) => !door.oneWay))
  );
}

/** Gives the reason to stop on a tile, if there is one. */
type Stop = (point: Point) => string | undefined;

/** The places where exploring may end, best first: where the player can open the way on. */
function stopsOf({ world, puzzles }: Action): Stop[] {
  const atStep =
    (describe: (leg: Leg) => string | false | undefined): Stop =>
    (point) =>
      legsFrom(world, point)
        .filter(({ onto, direction }) => direction && !world.looksLikeWall(onto))
        .map(describe)
        .find(Boolean) || undefined;
  const atDoor = (describe: (leg: Leg, door: DoorData) => string | false | undefined): Stop =>
    atStep((leg) => world.doorAt(leg.onto) && describe(leg, world.doorAt(leg.onto)!));
  const atOpenable = atDoor(
    (leg, door) => world.asks(door, 'key') && !refusalOf(world, leg) && whyShut(world, puzzles, door),
  );
  const atOneWay = atDoor(
    (leg, door) =>
      door.oneWay &&
      !world.isOpened(door) &&
      !refusalOf(world, leg) &&
      `The ${doorName(door)} leads ${DIRECTION_NAMES[door.oneWay]}, one way only.`,
  );
  const atShut = atDoor((leg, door) => {
    const refusal = !world.isFree(door) && refusalOf(world, leg);
    return refusal && describeRefusal(world, puzzles, refusal);
  });
  const atLink: Stop = (point) =>
    linksFrom(world, point).some((leg) => !world.sight.isSeen(leg.to) && refusalOf(world, leg)?.reason !== 'link')
      ? 'A link leads to a place that you have not seen.'
      : undefined;

  let inReach: Set<number> | undefined;
  const leadsOn = ({ to }: Leg): boolean =>
    !(inReach ??= tilesInReach(world, (leg) => isHarmless(world, leg))).has(world.lookup.indexOf(to));
  const atDrop = atStep(
    (leg) =>
      leadsOn(leg) &&
      !leg.enters.some((door) => door.oneWay) &&
      !refusalOf(world, leg) &&
      isOneWay(world, leg) &&
      `${falls(leg) ? 'A pit lies' : 'The way leads on'} to the ${DIRECTION_NAMES[leg.direction!]}, with no step back.`,
  );
  const atTerrain = atStep((leg) => {
    const refusal = leadsOn(leg) && refusalOf(world, leg);
    return refusal && refusal.reason === 'terrain' && describeRefusal(world, puzzles, refusal);
  });
  const atChoice: Stop = (point) => {
    const thing = world.usableAt(point).find((one) => world.meetsNeedsOf(one));
    return thing && `The ${describeEntity(world, puzzles, thing)} may shut a way as well as open one.`;
  };

  const awaited = world.knownDoors().flatMap((door) => awaitedPuzzle(world, puzzles, door) ?? []);
  const atPuzzle: Stop = (point) => {
    for (const entity of world.entitiesAt(point)) {
      const { kind, type, grants } = entity;
      if (kind !== 'puzzle' || world.isUsed(entity) || puzzles.service.get(type)?.hasFailedForGood) continue;
      if (awaited.some(({ id }) => id === type)) return `A sealed door waits for ${puzzleName(puzzles, type)}.`;
      if (grants !== undefined) return `${puzzleName(puzzles, type)} has a key to give.`;
    }
    return undefined;
  };
  return [atOpenable, atPuzzle, atLink, atOneWay, atChoice, atDrop, atShut, atTerrain];
}

/**
 * Sees all that can be seen, and uses on the way each thing that can only help. It opens unlocked doors, but never
 * unlocks, searches or uses a switch, and does nothing that cannot be taken back.
 */
export function explore(action: Action): void {
  const { world, puzzles } = action;
  const { sight, lookup } = world;
  const mayTake = (leg: Leg): boolean => isHarmless(world, leg);
  const helps = (thing: EntityData): boolean => !world.mayHarm(thing) && world.meetsNeedsOf(thing);
  const isUnseen = (tile: Point): boolean => lookup.indexOf(tile) >= 0 && !sight.isSeen(tile);
  const worthAVisit = (point: Point): boolean =>
    world.usableAt(point).some(helps) ||
    directionsOn(world.floor).some((direction) => isUnseen(beside(point, direction)));
  const gather = (): void => {
    while (world.usableAt(world.position).some(helps)) action.useAll(usableHere(world, puzzles).filter(helps));
  };

  gather();
  for (let way; (way = findWay(world, worthAVisit, mayTake)) && way.length > 0;) {
    for (const leg of way) {
      if (action.turns >= MOST_EXPLORING_STEPS) return action.say('You pause. There is more to explore.');
      if (!action.take(leg)) return;
      gather();
      if (!worthAVisit(way.at(-1)!.to)) break;
    }
  }

  for (const reasonToStop of stopsOf(action)) {
    const way = findWay(world, (point) => reasonToStop(point) !== undefined, mayTake);
    if (!way) continue;
    for (const leg of way) if (!action.take(leg)) return;
    return action.say(`You stop. ${reasonToStop(world.position) ?? ''}`.trimEnd());
  }
  const mayBeHidden = !allStairs(world.floor).some((stairs) => sight.isSeen(stairs)) && !world.isLost;
  action.say(
    `There is nothing left to explore.${mayBeHidden ? ' The way on may be a secret door: search the walls.' : ''}`,
  );
}
