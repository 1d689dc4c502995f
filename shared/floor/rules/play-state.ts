import type { Holdings } from '../condition';
import type { Point } from '../floor-data';
import { keySpentBy } from '../mechanics/doors';
import { kindOf, namesGivenBy, statesOf } from '../mechanics/things';
import { lookupOf, type PlayableFloor } from './lookup';

/** All that play has changed on a floor, as plain JSON. Each list holds ids, oldest first. */
export interface PlayState {
  readonly position: Point;
  /** The things that have been taken, pulled, solved or defeated. */
  readonly usedEntities: readonly number[];
  readonly openedDoors: readonly number[];
  /** The secret doors that have been found. */
  readonly foundDoors: readonly number[];
  /** How each switch that has been used stands. Absent until one is. */
  readonly switches?: Readonly<Record<string, string>>;
  readonly descended: boolean;
}

export function startPlay({ start: { x, y } }: PlayableFloor): PlayState {
  return { position: { x, y }, usedEntities: [], openedDoors: [], foundDoors: [], descended: false };
}

function tally(floor: PlayableFloor, { usedEntities, openedDoors }: PlayState, keysOnly: boolean): Map<string, number> {
  const { entities, doors } = lookupOf(floor);
  const counts = new Map(Object.entries(floor.carriedIn ?? {}));
  const add = (name: string | undefined, count: number): void => {
    if (name !== undefined) counts.set(name, (counts.get(name) ?? 0) + count);
  };
  for (const entity of usedEntities.flatMap((id) => entities.get(id) ?? [])) {
    if (keysOnly && kindOf(entity).opens !== 'key') add(entity.grants, 1);
    else for (const name of namesGivenBy(entity)) add(name, 1);
  }
  for (const id of openedDoors) add(keySpentBy(doors.get(id) ?? {}), -1);
  return new Map([...counts].filter(([, count]) => count > 0));
}

/** How many keys of each tag the player holds, granted names included, in the order in which they were first got. */
export const keysHeld = (floor: PlayableFloor, state: PlayState): Map<string, number> => tally(floor, state, true);

/** How many of each name the player holds, as a condition counts them: keys, and every other thing that was used. */
export const namesHeld = (floor: PlayableFloor, state: PlayState): Map<string, number> => tally(floor, state, false);

export const switchState = (floor: PlayableFloor, { switches }: Pick<PlayState, 'switches'>, name: string): string =>
  switches && Object.hasOwn(switches, name) ? switches[name]! : statesOf(floor, name)[0]!;

export function holdingsOf(floor: PlayableFloor, state: PlayState): Holdings {
  let counts: Map<string, number> | undefined;
  return {
    count: (name) => (counts ??= namesHeld(floor, state)).get(name) ?? 0,
    stateOf: (name) => switchState(floor, state, name),
  };
}
