// The rules of play, as one pure function.
import { holds } from '../condition';
import type { EntityData, Point } from '../floor-data';
import { kindOf, stateAfterUse, statesOf } from '../mechanics/things';
import { pass, type Refusal } from './demands';
import { beside, directionsOn, samePoint, type Direction } from './directions';
import { allStairs, lookupOf, type PlayableFloor } from './lookup';
import { holdingsOf, switchState, type PlayState } from './play-state';
import { linkTransition, stepTransitions, type Transition } from './transitions';

export type { Refusal } from './demands';

export type Move =
  /** One tile, opening the door there if there is one, and on through a pit or a warp. */
  | { action: 'move'; direction: Direction }
  /** Opens the door on that side, and stays put. */
  | { action: 'open'; direction: Direction }
  /** Uses every thing on the player's tile but a puzzle, switches included, or only the one that is named. */
  | { action: 'use'; entityId?: number }
  /** `to` chooses, where several links leave the tile. */
  | { action: 'follow-link'; to?: Point }
  /** The caller has played the puzzle, and the player has solved it. */
  | { action: 'solve'; entityId: number }
  /** The caller has rolled the search, and the player has found this secret door. */
  | { action: 'find'; doorId: number }
  | { action: 'descend' };

/** After a refusal, `state` is the one that was given. */
export interface StepResult {
  state: PlayState;
  refusal?: Refusal;
}

/** Makes one move. Neither the floor nor the state is changed. */
export function step(floor: PlayableFloor, state: PlayState, move: Move): StepResult {
  const outcome: Outcome = state.descended ? { reason: 'descended' } : outcomeOf(floor, state, move);
  return 'reason' in outcome ? { state, refusal: outcome } : { state: outcome };
}

type Outcome = PlayState | Refusal;

const NOTHING_THERE: Refusal = Object.freeze({ reason: 'nothing-there' });

/** The one that a step takes as things stand. Undefined into a wall. */
export function transitionFor(floor: PlayableFloor, state: PlayState, direction: Direction): Transition | undefined {
  const all = stepTransitions(floor, state.position, direction);
  return all.find(({ when }) => !when || holds(when, holdingsOf(floor, state)));
}

/** The first that succeeds, or else the first refusal. */
const bestOf = (outcomes: Outcome[]): Outcome =>
  outcomes.find((outcome) => !('reason' in outcome)) ?? outcomes[0] ?? NOTHING_THERE;

function afterUsing(floor: PlayableFloor, state: PlayState, thing: EntityData): Outcome {
  const { id, type, needs } = thing;
  if (needs && !holds(needs, holdingsOf(floor, state))) return { reason: 'needs', entityId: id, condition: needs };
  if (kindOf(thing).uses === 'once') return { ...state, usedEntities: [...state.usedEntities, id] };
  const stands = stateAfterUse(thing, statesOf(floor, type), switchState(floor, state, type));
  return { ...state, switches: { ...state.switches, [type]: stands } };
}

/** Uses each that it can, in order. It is refused only if none can be used. */
function afterUsingAll(floor: PlayableFloor, state: PlayState, things: readonly EntityData[]): Outcome {
  let after = state;
  let refusal: Refusal | undefined;
  for (const thing of things) {
    if (kindOf(thing).uses === 'never' || state.usedEntities.includes(thing.id)) continue;
    const outcome = afterUsing(floor, after, thing);
    if ('reason' in outcome) refusal ??= outcome;
    else after = outcome;
  }
  return after === state ? (refusal ?? NOTHING_THERE) : after;
}

/** Opening is a step in and a step back, which a one-way door, a ledge or a pit may not allow. */
function openBeside(floor: PlayableFloor, state: PlayState, direction: Direction): Outcome {
  const door = lookupOf(floor).doorAt(beside(state.position, direction));
  if (!door) return NOTHING_THERE;
  const entered = outcomeOf(floor, state, { action: 'move', direction });
  if ('reason' in entered) return entered;
  const back = directionsOn(floor).find((one) => samePoint(beside(entered.position, one), state.position));
  const returned = back && outcomeOf(floor, entered, { action: 'move', direction: back });
  if (returned && ('reason' in returned || samePoint(returned.position, state.position))) return returned;
  return { reason: 'one-way', doorId: door.id };
}

function outcomeOf(floor: PlayableFloor, state: PlayState, move: Move): Outcome {
  const lookup = lookupOf(floor);
  const { position, foundDoors } = state;
  switch (move.action) {
    case 'move': {
      if (!directionsOn(floor).includes(move.direction)) return { reason: 'no-diagonals' };
      const transition = transitionFor(floor, state, move.direction);
      return transition ? pass(floor, state, transition) : { reason: 'wall' };
    }
    case 'open':
      return openBeside(floor, state, move.direction);
    case 'use': {
      const isMeant = ({ kind, id }: EntityData): boolean => kind !== 'puzzle' && id === (move.entityId ?? id);
      return afterUsingAll(floor, state, lookup.entitiesAt(position).filter(isMeant));
    }
    case 'follow-link': {
      const links = lookup.linksAt(position).filter(({ to }) => samePoint(to, move.to ?? to));
      return bestOf(links.map((link) => pass(floor, state, linkTransition(floor, link))));
    }
    case 'solve': {
      const puzzle = lookup.entities.get(move.entityId);
      return afterUsingAll(floor, state, puzzle?.kind === 'puzzle' ? [puzzle] : []);
    }
    case 'find': {
      const isHidden = lookup.doors.get(move.doorId)?.searchDc !== undefined && !foundDoors.includes(move.doorId);
      return isHidden ? { ...state, foundDoors: [...foundDoors, move.doorId] } : NOTHING_THERE;
    }
    case 'descend': {
      const { goal } = floor;
      if (!allStairs(floor).some((stairs) => samePoint(position, stairs))) return NOTHING_THERE;
      return goal && !holds(goal, holdingsOf(floor, state))
        ? { reason: 'goal', condition: goal }
        : { ...state, descended: true };
    }
  }
}
