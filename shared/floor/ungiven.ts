// What a floor's conditions ask for in vain.
import { nearest } from '../documents/nearest';
import { quoted } from '../documents/wording';
import { literalsOf, type Holding, type SwitchState } from './condition';
import { askersOn, type Asker, type Asking } from './conditions-of';
import { isEveryOne, namesOn } from './count-all';
import type { FloorPlan } from './floor-data';

/** What a player can come by. */
export interface Supply {
  onFloor: Set<string>;
  carried: Set<string>;
  /** The switches that stand on the floor. */
  switches: Set<string>;
}

export const supplyOf = (floors: Pick<FloorPlan, 'entities' | 'carriedIn' | 'mayCarryIn'>[]): Supply => ({
  onFloor: new Set(floors.flatMap((floor) => [...namesOn(floor).keys()])),
  carried: new Set(floors.flatMap(({ carriedIn, mayCarryIn }) => Object.keys({ ...carriedIn, ...mayCarryIn }))),
  switches: new Set(
    floors.flatMap(({ entities }) => entities.flatMap(({ kind, type }) => (kind === 'switch' ? type : []))),
  ),
});

interface Ungiven extends Pick<Asker, 'tile'> {
  name: string;
  isSwitch: boolean;
  message: string;
  /** The name that it may be a slip for. */
  meant?: string;
}

function lackOf(atom: Holding | SwitchState, { onFloor, carried, switches }: Supply): Ungiven | undefined {
  const isSwitch = 'switch' in atom;
  const name = isSwitch ? atom.switch : atom.has;
  const known = isSwitch ? switches : isEveryOne(atom) ? onFloor : new Set([...onFloor, ...carried]);
  if (known.has(name)) return undefined;
  if (!isSwitch && switches.has(name)) {
    return { name, isSwitch, message: `${quoted(name)} is a switch, which nobody holds. Ask for its state with ==.` };
  }
  const meant = nearest(name, known);
  const lack = isSwitch
    ? `No switch ${quoted(name)} stands on this floor, so it never changes.`
    : isEveryOne(atom)
      ? `This floor has no ${quoted(name)}, so asking for all of them is never met.`
      : `Nothing on this floor gives ${quoted(name)}, and it is not carried in.`;
  return { name, isSwitch, meant, message: meant ? `${lack} Did you mean ${quoted(meant)}?` : lack };
}

/** Each name once, where it is first asked for. */
export function ungivenOn(floors: Asking[], findSupply: () => Supply): Ungiven[] {
  let supply: Supply | undefined;
  const found = new Map<string, Ungiven | undefined>();
  for (const { condition, tile } of floors.flatMap(askersOn)) {
    for (const { atom } of literalsOf(condition)) {
      const key = JSON.stringify('switch' in atom ? [atom.switch] : [atom.has, isEveryOne(atom)]);
      if (found.has(key)) continue;
      const lack = lackOf(atom, (supply ??= findSupply()));
      found.set(key, lack && { ...lack, tile });
    }
  }
  return [...found.values()].filter((lack) => lack !== undefined);
}
