import { capitalised } from '../../documents/wording';
import type { BoardDesign } from '../design';
import { cellOf } from '../grid';
import { describeHint, nameCell } from '../hints';
import { nameArms } from '../words';
import { isCell, isSameLine, lineAt, type Spot } from './spots';
import { standsAt } from './strokes';

function describeGround(design: BoardDesign, spot: Spot): string {
  const line = lineAt(design, spot);
  if (line) {
    const order = design.entries.findIndex((entry) => isSameLine(entry, line));
    return `Beyond the frame at ${line.edge} ${line.index}: ${order < 0 ? 'no entry' : order === 0 ? 'the source' : 'an exit'}.`;
  }
  if (!isCell(design, spot)) return 'A corner of the frame.';
  const cell = cellOf(design, spot);
  const pipe = design.masks[cell] === 0 ? 'no pipe' : nameArms(design.masks[cell]!);
  return `${capitalised(nameCell(spot))}: ${pipe}${design.locked.includes(cell) ? ', prefilled' : ''}.`;
}

/** What a sighted designer sees at a spot, for a screen reader. */
export const describeSpot = (design: BoardDesign, spot: Spot): string =>
  [describeGround(design, spot), ...design.hints.filter((hint) => standsAt(design, hint, spot)).map(describeHint)].join(
    ' ',
  );
