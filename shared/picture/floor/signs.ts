// What a condition is drawn with: a sign for each name and each state that it asks about.
import { remembered } from '../../documents/remembered';
import { literalsOf, type Condition } from '../../floor/condition';
import { kindOf, statesOf } from '../../floor/mechanics/things';
import { holdsBySwitches, switchNamesOf, type SwitchedFloor } from '../../floor/switches';
import type { Rgb } from '../raster/colour';
import { keyColour, leverColour, stateColour, tokenLook, type Looks } from './looks';

export interface Sign {
  colour: Rgb;
  /** A name's character, or the number of a state's symbol. No two states on a floor share one, up to eight. */
  figure: string | number;
  /** The player must lack it. */
  negated?: true;
}

/** A condition, in as many signs as there is room for. */
export interface Asking {
  signs: Sign[];
  /** It holds at the moment that is drawn. */
  met?: true;
}

/** How things stand in a picture. Without one, everything is drawn as it stops the player. */
export interface Moment {
  stateOf(switchName: string): string;
  /** Undefined if that is not known. */
  holds(condition: Condition): boolean | undefined;
}

export type SignedFloor = Partial<SwitchedFloor>;

/** A designer's view: the switches stand as given, or else as at the start, and what the player holds is unknown. */
export function momentOf(floor: SignedFloor, switches: ReadonlyMap<string, string> = new Map()): Moment {
  function stateOf(name: string): string {
    const states = statesOf(floor, name);
    return states.find((state) => state === switches.get(name)) ?? states[0]!;
  }
  return { stateOf, holds: (condition) => holdsBySwitches(condition, stateOf) };
}

const MOST_SIGNS = 3;

/** The states of all the floor's switches are numbered in one run. */
const firstNumbersOn = remembered((floor: SignedFloor) => {
  const numbers = new Map<string, number>();
  let next = 0;
  for (const name of switchNamesOf({ doors: [], entities: [], ...floor })) {
    numbers.set(name, next);
    next += statesOf(floor, name).length;
  }
  return numbers;
});

const firstNumberOf = (floor: SignedFloor, name: string): number => firstNumbersOn(floor).get(name) ?? 0;

export function stateSign(floor: SignedFloor, name: string, state: string): Sign {
  const figure = firstNumberOf(floor, name) + Math.max(0, statesOf(floor, name).indexOf(state));
  return { colour: stateColour(state, figure), figure };
}

/** It looks like the thing of that name, if the floor has one. */
export function nameSign({ entities = [] }: SignedFloor, name: string, looks: Looks): Sign {
  const thing = entities.find(({ type }) => type === name);
  const { glyph, colour } = tokenLook(looks, thing?.kind ?? 'key', name);
  if (thing && !kindOf(thing).opens) return { colour, figure: glyph };
  return { colour: (thing?.kind === 'lever' ? leverColour : keyColour)(looks, name), figure: glyph };
}

export function askingOf(floor: SignedFloor, condition: Condition, looks: Looks, moment?: Moment): Asking {
  const signs = literalsOf(condition).flatMap(({ atom, negated }): Sign[] => {
    if ('has' in atom) return [{ ...nameSign(floor, atom.has, looks), ...(negated && { negated }) }];
    const states = negated ? statesOf(floor, atom.switch).filter((state) => state !== atom.is) : [atom.is];
    return states.slice(0, MOST_SIGNS).map((state) => stateSign(floor, atom.switch, state));
  });
  const distinct = [...new Map(signs.map((sign) => [JSON.stringify(sign), sign])).values()];
  return { signs: distinct.slice(0, MOST_SIGNS), ...(moment?.holds(condition) && { met: true }) };
}
