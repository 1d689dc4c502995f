// Why a floor cannot hold its progression, and what to change.
import { counted, shown } from '../../documents/wording';
import type { Verdict } from '../../floor/floor-data';
import type { SpecialRoom } from '../../templates/settings';
import type { FloorSpec } from '../../templates/spec';
import { blueprintOf } from '../drawn/blueprint';
import type { Shortfall } from '../floor';
import { countPositions } from './choose-positions';
import type { Task } from './task';

const isDrawn = ({ map, program }: FloorSpec): boolean => (map ?? program) !== undefined;

const moreRooms = (spec: FloorSpec): string =>
  isDrawn(spec) ? 'draw more rooms and doorways' : 'raise max_rooms and the size of the map';

/** No way leads on from such a room, so no seed and no size of map can help. */
function whyNoWayOn(room: SpecialRoom, { settings, roomDrawings }: FloorSpec): string | undefined {
  const drawing = roomDrawings?.[settings.special_rooms.indexOf(room)];
  if (!drawing || !(drawing.plan.stairsDown || blueprintOf(drawing).gates.length === 1)) return undefined;
  const [trait, cure] = drawing.plan.stairsDown
    ? ['the stairs', 'make the room a way through, without them']
    : ['only one doorway', 'give the room a second'];
  return `No gate can follow the drawn ${shown(room.type)}, a room with ${trait}. Put the gate that leads there last, or ${cure}.`;
}

/** @param got How many of the locks could be placed. */
export function whyNoGate(task: Task, got: number, spec: FloorSpec): Shortfall {
  const { locks, route, distance } = task;
  const about = (why: string, ...path: (string | number)[]): Shortfall => {
    return { path: ['progression', ...path], what: 'gate doors', asked: locks.length, got, why };
  };
  // On a map, `room` has no effect.
  for (const { room, index } of isDrawn(spec) ? [] : locks.slice(0, -1)) {
    const why = room && whyNoWayOn(room, spec);
    if (why) return about(why, 'gates', index, 'room');
  }
  const positions = countPositions(task);
  if (positions < locks.length) {
    const way = isDrawn(spec)
      ? `has ${counted(positions, 'doorway')} that could hold one. Mark more doorways, also on every way round,`
      : `has ${counted(positions, 'connection')} that could hold one. Raise max_rooms and the size of the map,`;
    return about(`The way to the stairs ${way} or ask for fewer gates.`, 'gates');
  }

  const { index, room, wants, openers } = locks[got]!;
  const fits = (candidate: number, position: number) =>
    position > got && route.tree.fitnessAs(candidate, room!) !== undefined;
  const keepsDistance = distance.min > 0 || distance.max < Infinity;
  if (room && (!keepsDistance || !route.rooms.some(fits))) {
    const why = room.map
      ? `The drawn ${shown(room.type)} does not lie on the way to the stairs, behind the gates before it. Give it a second doorway, or ${moreRooms(spec)}.`
      : `No room on the way to the stairs, behind the gates before it, can be the ${shown(room.type)}. Lower its min_room_size, or ${moreRooms(spec)}.`;
    return about(why, 'gates', index, 'room');
  }
  if (wants === 'atDoor') {
    const why = `No room before a door has space for ${counted(openers, 'monster')}. Lower count, ask for fewer gates, or ${isDrawn(spec) ? 'draw larger rooms' : 'raise max_room_size'}.`;
    return about(why, 'gates', index);
  }
  if (keepsDistance && (wants === 'distant' || locks.slice(0, got).some((lock) => lock.wants === 'distant'))) {
    const rooms = distance.max < Infinity ? `${distance.min} to ${distance.max} rooms` : counted(distance.min, 'room');
    const why = `There are too few rooms to keep each key, lever or switch ${rooms} from its door. Lower key_distance, ask for fewer gates, or ${moreRooms(spec)}.`;
    return about(why, 'key_distance');
  }
  return about(
    `No room between this gate and the one before has space for what opens it. Ask for fewer gates, or ${moreRooms(spec)}.`,
    'gates',
    index,
  );
}

export function whyNoShortcut({ shortcuts }: Task, got: number, spec: FloorSpec): Shortfall {
  const why = isDrawn(spec)
    ? 'A shortcut needs a loop with a doorway on it. Draw another, or ask for fewer shortcuts.'
    : `No further loop could be dug. Ask for fewer shortcuts, or ${moreRooms(spec)}.`;
  return { path: ['progression', 'shortcuts'], what: 'shortcuts', asked: shortcuts, got, why };
}

const WHY_UNSAFE: Shortfall = {
  path: ['progression'],
  what: 'floors that can always be finished',
  asked: 1,
  got: 0,
  why: 'The drawn doors, keys and one-way passages can keep the player from a gate or from what opens it. Open them up, or remove a gate.',
};

/**
 * The proof has the last word on a floor whose gates are in place.
 * @param isRiskMeant Whether the level is at risk wherever they stand.
 */
export const whyUnsafe = (verdict: Verdict, isRiskMeant: () => boolean): Shortfall | undefined =>
  verdict === 'softlocked' || (verdict === 'at-risk' && !isRiskMeant()) ? WHY_UNSAFE : undefined;
