// What the keys, the buttons and the commands can do to a sheet, besides strokes.
import type { Point } from '../../../shared/floor/floor-data';
import { tilesOfDoor } from '../../../shared/floor/rules/lookup';
import { reframed } from '../../../shared/paint/areas';
import type { Piece } from '../../../shared/paint/pieces';
import { cleared, copied, turned, type Turn } from '../../../shared/paint/regions';
import { boxOfSelection, selected, sheetWith, upToDate, type Selection } from '../../../shared/paint/selection';
import { cellAt, sizeOf, type Sheet } from '../../../shared/paint/sheet';
import { erased } from '../../../shared/paint/strokes';
import { chooseArea, chooseBrush, chooseTool, paintCamera, select, usePaint } from './paint-store';
import type { Strokes } from './use-stroke';

export interface Hand {
  sheet: Sheet;
  /** One edit, and one undo step. */
  write: (sheet: Sheet) => void;
  cursor: Point;
  moveCursor: (tile: Point) => void;
  strokes: Strokes;
  /** What is under the cursor. */
  piece?: Piece;
}

function selectionOf({ sheet, strokes }: Hand): Selection | undefined {
  const { selection } = usePaint.getState();
  return selection && !strokes.current ? upToDate(selection, sheet) : undefined;
}

export const pickUp = ({ sheet }: Hand, tile: Point): void => chooseBrush(cellAt(sheet, tile).at(-1) ?? 'floor');

/** A selection becomes wall. Without one, what is under the cursor goes. */
export function remove(hand: Hand): void {
  const { sheet, write, piece, strokes } = hand;
  const selection = selectionOf(hand);
  if (selection) write(cleared(sheet, boxOfSelection(selection)));
  else if (piece && !strokes.current) write(erased(sheet, tilesOfDoor(piece)));
  select(undefined);
}

export function selectAll({ sheet, strokes }: Hand): void {
  strokes.cancel();
  chooseTool('select');
  select(selected(sheet, { x: 0, y: 0, ...sizeOf(sheet) }));
}

export function copy(hand: Hand): void {
  const selection = selectionOf(hand);
  if (selection) usePaint.setState({ copy: copied(hand.sheet, boxOfSelection(selection)) });
}

export function cut(hand: Hand): void {
  if (!selectionOf(hand)) return;
  copy(hand);
  remove(hand);
}

/** The copy follows the pointer or the cursor until it is put down. */
export function paste({ sheet, cursor, strokes }: Hand): void {
  const { copy: clip, brush } = usePaint.getState();
  if (!clip) return;
  chooseTool('select');
  const selection = { under: sheet, clip, at: cursor, isPasted: true };
  strokes.hold({ tool: 'select', brush, path: [cursor], area: sheet.area, selection, isLoose: true });
}

export function turn(hand: Hand, how: Turn): void {
  const { strokes, write } = hand;
  const turning = (selection: Selection) => ({ ...selection, clip: turned(selection.clip, how) });
  if (strokes.current?.selection)
    return strokes.hold({ ...strokes.current, selection: turning(strokes.current.selection) });
  const selection = selectionOf(hand);
  if (!selection) return;
  write(sheetWith(turning(selection)));
  select(turning(selection));
}

export function crop(hand: Hand): void {
  const selection = selectionOf(hand);
  if (!selection) return;
  hand.write(reframed(hand.sheet, boxOfSelection(selection)));
  hand.moveCursor({ x: 0, y: 0 });
  select(undefined);
  paintCamera.fit();
}

/** Only a link is carried from one area to another. */
export function turnToArea({ strokes }: Hand, area: string | undefined): void {
  if (area === undefined) return;
  if (strokes.current?.tool !== 'link') strokes.cancel();
  chooseArea(area);
}
