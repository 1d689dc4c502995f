// Painting without a pointer: the arrows move a cursor, and Space does at the cursor what a press would.
import type { KeyboardEvent } from 'react';
import type { Point } from '../../../shared/floor/floor-data';
import { MAX_SIDE } from '../../../shared/floor/floor-shape';
import { boundTo, hasModifier } from '../../../shared/key-press';
import { ARROWS } from '../floor-view/canvas/use-gestures';
import { GROUND } from './brushes';
import { TOOLS } from './paint-bar';
import { chooseBrush, chooseTool, paintCamera, usePaint } from './paint-store';
import type { Strokes } from './use-stroke';
import type { Piece } from '../../../shared/paint/strokes';

export interface Hand {
  cursor: Point;
  moveCursor: (tile: Point) => void;
  strokes: Strokes;
  /** What is under the cursor. */
  piece?: Piece;
  remove: () => void;
  pickUp: (tile: Point) => void;
}

const within = (value: number): number => Math.min(MAX_SIDE - 1, Math.max(0, value));

/** A rectangle and a move take two presses: one at each end. */
function press({ cursor, strokes, piece }: Hand): void {
  const { tool } = usePaint.getState();
  if (strokes.current) return strokes.end();
  if (tool === 'move' && !piece) return;
  strokes.begin(cursor, piece);
  if (tool !== 'rectangle' && tool !== 'move') strokes.end();
}

/** With Shift, the brush and the eraser draw as they go, until it is let go. */
function step({ cursor, moveCursor, strokes }: Hand, by: Point, shift: boolean): void {
  const { tool } = usePaint.getState();
  const next = { x: within(cursor.x + by.x), y: within(cursor.y + by.y) };
  if (shift && !strokes.current && (tool === 'brush' || tool === 'eraser')) strokes.begin(cursor);
  strokes.extend(next, shift);
  moveCursor(next);
  paintCamera.show(next, 0.9);
}

/** Returns true for a key that it took. */
export function onPaintKey(event: KeyboardEvent, hand: Hand): boolean {
  const arrow = hasModifier(event) ? undefined : ARROWS.get(event.key);
  const act = arrow
    ? () => step(hand, arrow, event.shiftKey)
    : boundTo(event, {
        ' ': () => press(hand),
        enter: () => press(hand),
        delete: hand.remove,
        backspace: hand.remove,
        escape: hand.strokes.cancel,
        i: () => hand.pickUp(hand.cursor),
      });
  act?.();
  return act !== undefined;
}

export function onPaintKeyUp({ key }: KeyboardEvent, { current, end }: Strokes): void {
  if (key === 'Shift' && current?.hollow && (current.tool === 'brush' || current.tool === 'eraser')) end();
}

/** The keys that choose a tool or a ground work from the palette too. */
export const choiceFor = (event: KeyboardEvent): (() => void) | undefined =>
  boundTo(event, {
    ...Object.fromEntries(TOOLS.map(({ key, tool }) => [key, () => chooseTool(tool)])),
    ...Object.fromEntries(GROUND.map(({ value }, index) => [index + 1, () => chooseBrush(value)])),
  });
