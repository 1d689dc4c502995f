// With no weights every room is a rectangle, and with one weight every room has that shape. So that a first small
// weight changes few rooms, the rectangles get a weight along with it.
import { editBetween } from '../documents/edit/plan-change';
import { openForEditing } from '../documents/edit/editable';
import { applyEdits, type PlannedValue } from '../documents/edit/edits';
import { nodeAt, plainValue } from '../documents/nodes';
import type { SourceFile, ValuePath } from '../documents/types';
import { planSetSetting } from './plan-setting';
import { hasShapes, type RoomShapeWeights } from './room-shapes';

const ROOM_SHAPES_KEY = 'room_shapes';
const FIRST_RECT_WEIGHT = 10;

/** The same shares, with a weight on the rectangles where none is written. */
export const speltOutShapes = (weights: RoomShapeWeights): RoomShapeWeights =>
  hasShapes(weights) ? weights : { ...weights, rect: FIRST_RECT_WEIGHT };

/** `path` is inside the level. */
export const isShapeWeight = ([block, shape]: ValuePath): boolean => block === ROOM_SHAPES_KEY && shape !== undefined;

/** `path` is from the root of the template. */
export function planShapeWeight(file: SourceFile, path: ValuePath, weight: unknown): PlannedValue {
  const blockPath = path.slice(0, -1);
  const block = nodeAt(openForEditing(file).root, ...blockPath);
  if (block?.kind === 'map' && hasShapes(plainValue(block) as RoomShapeWeights))
    return planSetSetting(file, path, weight);
  const text = applyEdits(file.text, planSetSetting(file, [...blockPath, 'rect'], FIRST_RECT_WEIGHT).edits);
  const plan = planSetSetting({ ...file, text }, path, weight);
  return { ...plan, edits: [editBetween(file.text, applyEdits(text, plan.edits))] };
}
