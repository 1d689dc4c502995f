import { clamp } from '../../documents/values';
import { boundTo, isUndo, type KeyPress } from '../../key-press';
import type { Turn } from './state';

export type KeyAction =
  | { type: 'move'; cell: number }
  | { type: 'turn'; turn: Turn }
  | { type: 'lock' }
  | { type: 'undo' }
  | { type: 'hint' };

const STEPS: Record<string, [rows: number, columns: number]> = {
  arrowup: [-1, 0],
  arrowright: [0, 1],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
};

/** What a key asks for while the cursor is on `cursor`. */
export function keyAction(
  { width, height }: { width: number; height: number },
  cursor: number,
  press: KeyPress,
): KeyAction | undefined {
  if (isUndo(press)) return { type: 'undo' };
  const step = boundTo(press, STEPS);
  if (step) {
    const r = clamp(Math.floor(cursor / width) + step[0], 0, height - 1);
    const c = clamp((cursor % width) + step[1], 0, width - 1);
    return { type: 'move', cell: r * width + c };
  }
  const turn: KeyAction = { type: 'turn', turn: press.shiftKey ? -1 : 1 };
  return boundTo<KeyAction>(press, {
    ' ': turn,
    enter: turn,
    e: { type: 'turn', turn: 1 },
    q: { type: 'turn', turn: -1 },
    l: { type: 'lock' },
    u: { type: 'undo' },
    h: { type: 'hint' },
  });
}
