// A selection floats: until another is made, it can be moved and turned again, and what it covered comes back.
import type { Point } from '../floor/floor-data';
import type { Area } from '../maps/drawing/drawing';
import { boxOf, copied, pasted, shifted, withinSheet, type Clip } from './regions';
import { sortedJson, type Sheet } from './sheet';

export interface Selection {
  /** As it was before the clip was moved or pasted. */
  under: Sheet;
  clip: Clip;
  /** Where its corner is now. */
  at: Point;
  isPasted?: boolean;
}

export const boxOfSelection = ({ clip, at }: Selection): Area => boxOf(clip, at);

export const sheetWith = ({ under, clip, at, isPasted }: Selection): Sheet =>
  (isPasted ? pasted : shifted)(under, clip, at);

/** Undefined if the box is off the map. */
export function selected(sheet: Sheet, wanted: Area): Selection | undefined {
  const box = withinSheet(sheet, wanted);
  return box && { under: sheet, clip: copied(sheet, box), at: box };
}

/** After any other edit, or an undo, the selection is of what is in its box now. */
export const upToDate = (selection: Selection, sheet: Sheet): Selection | undefined =>
  sortedJson(sheetWith(selection)) === sortedJson(sheet) ? selection : selected(sheet, boxOfSelection(selection));
