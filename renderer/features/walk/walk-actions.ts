import { ArrowDownToLine, Compass, DoorClosed, DoorOpen, Hourglass, type LucideIcon, ScanSearch } from 'lucide-react';
import type { Direction } from '../../../shared/floor/rules/directions';
import { boundTo, hasModifier, isUndo, type KeyPress } from '../../../shared/key-press';

interface WalkAction {
  command: string;
  label: string;
  key: string;
  icon: LucideIcon;
}

export const WALK_ACTIONS: WalkAction[] = [
  { command: 'search', label: 'Search', key: 'F', icon: ScanSearch },
  { command: 'explore', label: 'Explore', key: 'X', icon: Compass },
  { command: 'open', label: 'Open', key: 'O', icon: DoorOpen },
  { command: 'close', label: 'Close', key: 'C', icon: DoorClosed },
  { command: 'wait', label: 'Wait', key: '.', icon: Hourglass },
  { command: 'descend', label: 'Descend', key: '>', icon: ArrowDownToLine },
];

const COMMANDS_BY_KEY: Record<string, string> = {
  ...Object.fromEntries(WALK_ACTIONS.map(({ key, command }) => [key.toLowerCase(), command])),
  u: 'undo',
  ' ': 'wait',
};

type Steps = Record<string, Direction>;

const STEPS_BY_KEY: Steps = { ArrowUp: 'n', ArrowRight: 'e', ArrowDown: 's', ArrowLeft: 'w' };
const DIAGONALS_BY_KEY: Steps = { Home: 'nw', PageUp: 'ne', End: 'sw', PageDown: 'se' };
/** By place on the keyboard, so that they form a cross in every layout. */
const STEPS_BY_CODE: Steps = {
  KeyW: 'n',
  KeyD: 'e',
  KeyS: 's',
  KeyA: 'w',
  Numpad8: 'n',
  Numpad6: 'e',
  Numpad2: 's',
  Numpad4: 'w',
};
const DIAGONALS_BY_CODE: Steps = {
  KeyQ: 'nw',
  KeyE: 'ne',
  KeyZ: 'sw',
  KeyC: 'se',
  Numpad7: 'nw',
  Numpad9: 'ne',
  Numpad1: 'sw',
  Numpad3: 'se',
};

/**
 * With Shift, a step leaves keys lying. Where a step's key has an action's letter, as O does on Dvorak, it steps, and
 * acts with Shift.
 */
export function commandForKey(press: KeyPress, diagonal = false): string | undefined {
  if (hasModifier(press)) return isUndo(press) ? 'undo' : undefined;
  const { key, code, shiftKey } = press;
  const aslant = diagonal ? (DIAGONALS_BY_KEY[key] ?? DIAGONALS_BY_CODE[code]) : undefined;
  const direction = STEPS_BY_KEY[key] ?? STEPS_BY_CODE[code] ?? aslant;
  const [step, action] = [direction && `${shiftKey ? 'sneak' : 'go'} ${direction}`, boundTo(press, COMMANDS_BY_KEY)];
  return shiftKey ? (action ?? step) : (step ?? action);
}

/** The key to show for an action. C steps on a floor with diagonals. */
export const keyOf = ({ key }: WalkAction, diagonal = false): string => (diagonal && key === 'C' ? 'Shift+C' : key);
