import type { Turn } from './state';

export type KeyAction =
  | { type: 'move'; cell: number }
  | { type: 'turn'; turn: Turn }
  | { type: 'lock' }
  | { type: 'undo' }
  | { type: 'hint' };

/** The fields of a keyboard event that matter. */
export interface KeyPress {
  key: string;
  shiftKey: boolean;
  ctrlKey: boolean;
  metaKey: boolean;
  altKey: boolean;
}

const STEPS = new Map<string, [rows: number, columns: number]>([
  ['arrowup', [-1, 0]],
  ['arrowright', [0, 1]],
  ['arrowdown', [1, 0]],
  ['arrowleft', [0, -1]],
]);

const ACTIONS = new Map<string, KeyAction>([
  ['e', { type: 'turn', turn: 1 }],
  ['q', { type: 'turn', turn: -1 }],
  ['l', { type: 'lock' }],
  ['u', { type: 'undo' }],
  ['h', { type: 'hint' }],
]);

/** What a key asks for while the cursor is on `cursor`. */
export function keyAction(
  { width, height }: { width: number; height: number },
  cursor: number,
  { key: pressed, shiftKey, ctrlKey, metaKey, altKey }: KeyPress,
): KeyAction | undefined {
  const key = pressed.toLowerCase();
  if (ctrlKey || metaKey || altKey) return key === 'z' && !shiftKey && !altKey ? { type: 'undo' } : undefined;
  if (key === ' ' || key === 'enter') return { type: 'turn', turn: shiftKey ? -1 : 1 };
  const step = STEPS.get(key);
  if (!step) return ACTIONS.get(key);
  const r = Math.min(Math.max(Math.floor(cursor / width) + step[0], 0), height - 1);
  const c = Math.min(Math.max((cursor % width) + step[1], 0), width - 1);
  return { type: 'move', cell: r * width + c };
}
