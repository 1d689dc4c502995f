// Whether a player meets what a transition asks.
import { holds, type Condition } from '../condition';
import type { DoorData } from '../floor-data';
import type { ClauseReason } from '../mechanics/clause';
import { clausesOf } from '../mechanics/doors';
import { kindOf } from '../mechanics/things';
import { lookupOf, type PlayableFloor } from './lookup';
import { holdingsOf, keysHeld, type PlayState } from './play-state';
import type { Demand, Transition } from './transitions';

export interface Refusal {
  /**
   * `search`, `key`, `puzzle` and `lever` are what a door still needs. `needs` and `while` are its conditions, or a thing's;
   * `terrain`, `link` and `goal` are theirs. `blocked` is a ledge or a fence. `nothing-there` means that the move has no object.
   */
  reason: ClauseReason | 'goal' | 'wall' | 'no-diagonals' | 'nothing-there' | 'descended';
  doorId?: number;
  entityId?: number;
  /** The key's tag, the puzzle's or the lever's id, or the terrain's name. */
  subject?: string;
  /** The condition that does not hold. */
  condition?: Condition;
}

function isMet(floor: PlayableFloor, state: PlayState, { once, door, isRefused, need, condition }: Demand): boolean {
  if (once && state.openedDoors.includes(door!.id)) return true;
  if (isRefused) return false;
  if (condition) return holds(condition, holdingsOf(floor, state));
  if (!need) return true;
  if (need.kind === 'search') return state.foundDoors.includes(door!.id);
  if (need.kind === 'key') return keysHeld(floor, state).has(need.subject);
  return state.usedEntities.some((id) => {
    const entity = lookupOf(floor).entities.get(id);
    return entity?.type === need.subject && kindOf(entity).opens === need.kind;
  });
}

/** What the player still lacks to enter the door, from whichever side it may be entered. */
export const unmetClauses = (floor: PlayableFloor, state: PlayState, door: DoorData): Demand[] =>
  clausesOf(door)
    .map((clause) => ({ ...clause, door }))
    .filter((demand) => !isMet(floor, state, demand));

function refusalOf({ reason, door, need, subject = need?.subject, condition }: Demand): Refusal {
  return { reason, ...(door && { doorId: door.id }), ...(subject && { subject }), ...(condition && { condition }) };
}

/** The state after the transition, or why the player cannot take it. */
export function pass(floor: PlayableFloor, state: PlayState, { to, demands, enters }: Transition): PlayState | Refusal {
  const opening = (doors: DoorData[]): PlayState => {
    const fresh = doors.filter(({ id }) => !state.openedDoors.includes(id));
    return fresh.length === 0 ? state : { ...state, openedDoors: [...state.openedDoors, ...fresh.map(({ id }) => id)] };
  };
  // A warp may lead from one door into another, which is then asked with the first one's key gone.
  const unmet = demands.filter(
    (demand) => !isMet(floor, opening(enters.slice(0, Math.max(0, enters.indexOf(demand.door!)))), demand),
  );
  // A secret door before all else, since any other answer would give it away.
  const first = unmet.find(({ reason }) => reason === 'search') ?? unmet[0];
  return first ? refusalOf(first) : { ...opening(enters), position: { x: to.x, y: to.y } };
}
