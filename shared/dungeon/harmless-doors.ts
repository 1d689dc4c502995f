// `key_placement: reachable` promises that a lock does no harm. Placing cannot foresee all that a key does at drawn
// locks and at gates, so the proof has the last word: a lock or a seal that makes the verdict worse is taken off.
import { shown } from '../documents/wording';
import { isWorse } from '../floor/arrivals';
import type { Verdict } from '../floor/floor-data';
import { xOf, yOf, type Tile } from '../floor/tile';
import type { FloorSpec } from '../templates/spec';
import { LEVEL_SCOPE, scopedPath, type Door, type Rolled, type Scope, type Shortfall } from './floor';
import { doorRulesOf } from './furnish/doors';
import { isRisky } from './progression/openers';

/** A lock or a seal that the settings put on a door, and promise to be harmless. */
export interface Promised {
  tile: Tile;
  rule: 'keyTag' | 'puzzleId';
  /** What is reported if it is taken off. */
  shortfall: Shortfall;
}

interface Hung {
  spec: FloorSpec;
  sites: readonly Rolled[];
  doors: readonly Door[];
}

const placeOf = (tile: Tile): string => `${xOf(tile)},${yOf(tile)}`;

function rolledOn({ tile, keyTag, puzzleId, lockedBy }: Door, scope: Scope, spec: FloorSpec): Promised[] {
  const promise = (rule: Promised['rule'], block: string, what: string, why: string): Promised => ({
    tile,
    rule,
    shortfall: { path: scopedPath(scope, 'door_rules', block), what, asked: 1, got: 0, why },
  });
  const found: Promised[] = [];
  if (keyTag !== undefined && !lockedBy && doorRulesOf(spec.settings, scope).locked.key_placement === 'reachable') {
    const why = `The door at ${placeOf(tile)} is left unlocked, since its lock could strand the player. A key_tag that no drawn lock has may help.`;
    found.push(promise('keyTag', 'locked', 'safe locks', why));
  }
  if (puzzleId !== undefined && !isRisky(puzzleId, spec.puzzles)) {
    const why = `The door at ${placeOf(tile)} is left unsealed, since its seal could strand the player.`;
    found.push(promise('puzzleId', 'puzzle', 'safe seals', why));
  }
  return found;
}

/** Those that were rolled, at entrances and doorways and inside drawn rooms. */
export function rolledPromises({ spec, sites, doors }: Hung): Promised[] {
  const inRooms = doors.flatMap((door) => {
    if (!door.drawnIn || door.origin === 'map') return [];
    const [block, index] = door.drawnIn.setting;
    return { door, scope: block === 'special_rooms' ? Number(index) : LEVEL_SCOPE };
  });
  return [...sites, ...inRooms].flatMap(({ door, scope }) => (door ? rolledOn(door, scope, spec) : []));
}

/** The locks of `door_overrides`. */
export const handMadePromises = ({ spec, doors }: Hung): Promised[] =>
  doors.flatMap(({ tile, keyTag, lockedBy }) => {
    if (!lockedBy) return [];
    const isOfGate = spec.settings.progression.gates.some(({ key }) => key === keyTag);
    const cause = isOfGate ? "is a gate's key, so this lock" : 'has other locks, so this one';
    const why = `The door at ${placeOf(tile)} of seed ${spec.overriddenSeed} is left unlocked: ${shown(keyTag!)} ${cause} could strand the player. Give it another key_tag.`;
    return {
      tile,
      rule: 'keyTag',
      shortfall: { path: lockedBy, what: 'doors changed by hand', asked: 1, got: 0, why },
    };
  });

/** Call it once the doors are hung, before any is marked as using up its key. */
export function takeOff(harmful: readonly Promised[], doors: readonly Door[], shortfalls: Shortfall[]): void {
  for (const { tile, rule, shortfall } of harmful) {
    const door = doors.find((one) => one.tile === tile)!;
    door[rule] = undefined;
    if (rule === 'keyTag' && door.lockedBy) door.lockedBy = undefined;
    else door.overruled = true;
    shortfalls.push(shortfall);
  }
}

/**
 * The floor with as many of the promised locks and seals as do no harm, the earlier ones first.
 * @param without Furnishes and proves it again, with some taken off.
 */
export function withoutHarm<Floor>(
  floor: Floor,
  promisesOf: (floor: Floor) => Promised[],
  verdictOf: (floor: Floor) => Verdict,
  without: (harmful: readonly Promised[]) => Floor,
): Floor {
  const verdict = verdictOf(floor);
  const promised = verdict === 'at-risk' || verdict === 'softlocked' ? promisesOf(floor) : [];
  if (promised.length === 0) return floor;
  let [off, best] = [promised, without(promised)];
  const due = verdictOf(best);
  if (due === 'undecided' || !isWorse(verdict, due)) return floor;

  // By halves, since few are to blame.
  const restore = (group: readonly Promised[]): void => {
    const fewer = off.filter((one) => !group.includes(one));
    const tried = fewer.length === 0 ? floor : without(fewer);
    if (verdictOf(tried) === due || verdictOf(tried) === 'completable') {
      [off, best] = [fewer, tried];
    } else if (group.length > 1) {
      restore(group.slice(0, group.length >> 1));
      restore(group.slice(group.length >> 1));
    }
  };
  restore(promised);
  return best;
}
