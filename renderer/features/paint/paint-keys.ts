// Painting without a pointer: the arrows move a cursor, and Space does at the cursor what a press would.
import type { KeyboardEvent } from 'react';
import { clamp } from '../../../shared/documents/values';
import type { Point } from '../../../shared/floor/floor-data';
import { MAX_SIDE } from '../../../shared/floor/floor-shape';
import { boundTo, hasModifier } from '../../../shared/key-press';
import type { Tool } from '../../../shared/paint/tools';
import { isShortcut } from '../../base/commands/shortcuts';
import { ARROWS } from '../floor-view/canvas/use-gestures';
import { SELECTION_ACTIONS, TOOLS } from './actions';
import { GROUND } from './brushes';
import { type Hand, pickUp, remove, selectAll, turnToArea } from './hand';
import { chooseBrush, chooseTool, paintCamera, select, usePaint } from './paint-store';
import type { Strokes } from './use-stroke';

const within = (value: number): number => clamp(value, 0, MAX_SIDE - 1);

/** These take a press at each end. */
const TWO_ENDED = new Set<Tool>(['rectangle', 'move', 'select', 'link']);
/** With Shift, these work as the cursor goes, until it is let go. */
const SHIFTED = new Set<Tool>(['brush', 'eraser', 'select']);

function press({ cursor, strokes, piece }: Hand): void {
  const { tool } = usePaint.getState();
  if (strokes.current) return strokes.end();
  if (tool === 'move' && !piece) return;
  strokes.begin(cursor, piece);
  if (!TWO_ENDED.has(tool)) strokes.end();
}

function step({ cursor, moveCursor, strokes }: Hand, by: Point, shift: boolean): void {
  const next = { x: within(cursor.x + by.x), y: within(cursor.y + by.y) };
  if (shift && !strokes.current && SHIFTED.has(usePaint.getState().tool)) {
    select(undefined);
    strokes.begin(cursor);
  }
  strokes.extend(next, shift);
  moveCursor(next);
  paintCamera.show(next, 0.9);
}

/** Returns true for a key that it took. */
export function onPaintKey(event: KeyboardEvent, hand: Hand): boolean {
  const { strokes } = hand;
  const arrow = hasModifier(event) ? undefined : ARROWS.get(event.key);
  const act = arrow
    ? () => step(hand, arrow, event.shiftKey)
    : boundTo(event, {
        ' ': () => press(hand),
        enter: () => press(hand),
        delete: () => remove(hand),
        backspace: () => remove(hand),
        escape: () => (strokes.current ? strokes.cancel() : select(undefined)),
        i: () => pickUp(hand, hand.cursor),
      });
  act?.();
  return act !== undefined;
}

export function onPaintKeyUp({ key }: KeyboardEvent, { current, end }: Strokes): void {
  if (key === 'Shift' && current?.hollow && !current.selection && SHIFTED.has(current.tool)) end();
}

/** These keys work from the bars and the palette too. */
export function choiceFor(event: KeyboardEvent, hand: Hand, openSettings: () => void): (() => void) | undefined {
  const action = SELECTION_ACTIONS.find(({ keys }) => isShortcut(event.nativeEvent, keys));
  if (action) return () => action.run(hand);
  if (isShortcut(event.nativeEvent, 'Mod+A')) return () => selectAll(hand);
  const instead = (choose: () => void) => () => {
    hand.strokes.cancel();
    choose();
  };
  return boundTo(event, {
    ...Object.fromEntries(TOOLS.map(({ key, tool }) => [key, instead(() => chooseTool(tool))])),
    ...Object.fromEntries(GROUND.map(({ value }, index) => [index + 1, instead(() => chooseBrush(value))])),
    o: instead(openSettings),
    pageup: () => turnToArea(hand, hand.sheet.above?.[0]?.area),
    pagedown: () => turnToArea(hand, hand.sheet.below?.at(-1)?.area),
  });
}
