// What each tool makes of the way that the pointer or the cursor went.
import type { Point } from '../floor/floor-data';
import type { LegendValue } from '../maps/legend/legend';
import { moved, type Piece } from './pieces';
import { sheetWith, type Selection } from './selection';
import { blockOf, isGround, isOpening, type Sheet } from './sheet';
import { isPlumb } from './storeys';
import { erased, painted } from './strokes';
import { areaAround, lineBetween, rectangleBetween } from './tile-shapes';
import { joined } from './wires';

export type Tool = 'move' | 'select' | 'brush' | 'rectangle' | 'fill' | 'link' | 'eraser';

export interface Stroke {
  tool: Tool;
  brush: LegendValue;
  /** Never empty. Its tiles need not touch. */
  path: Point[];
  /** The one that it began in. A link may end in another. */
  area?: string;
  /** A rectangle is only an outline. */
  hollow?: boolean;
  /** What is being moved. */
  piece?: Piece;
  /** What is being pasted, or the region that is being moved. */
  selection?: Selection;
}

const tilesAlong = (path: Point[]): Point[] => path.flatMap((tile, k) => lineBetween(path[k - 1] ?? tile, tile));

/** The stroke's selection, where it has been dragged to. */
export function selectionAfter({ path, selection }: Stroke): Selection | undefined {
  if (!selection) return undefined;
  const [first, last, { x, y }] = [path[0]!, path.at(-1)!, selection.at];
  return { ...selection, at: { x: Math.max(0, x + last.x - first.x), y: Math.max(0, y + last.y - first.y) } };
}

/** Each gets a name of its own as it is drawn. */
export const TWO_WAY_LINK = { link: 'link' };

/** A link that has a far end to be dragged to. */
export const isDragged = (brush: LegendValue): boolean => blockOf(brush).link !== undefined && !isPlumb(brush);

/** A door or a pit may be wide and a ledge long, but a key or a lever is placed one at a time. */
const isWide = (brush: LegendValue): boolean =>
  isOpening(brush) || isPlumb(brush) || (blockOf(brush).enter ?? blockOf(brush).leave) !== undefined;

export function afterStroke(sheet: Sheet, stroke: Stroke): Sheet {
  const { tool, brush, path, hollow, piece, selection } = stroke;
  const [first, last] = [path[0]!, path.at(-1)!];
  if (tool === 'move')
    return (piece && moved(sheet, piece, { x: piece.x + last.x - first.x, y: piece.y + last.y - first.y })) ?? sheet;
  if (tool === 'select') return selection ? sheetWith(selectionAfter(stroke)!) : sheet;
  if (tool === 'link') {
    const kind = isDragged(brush) ? brush : TWO_WAY_LINK;
    return joined(sheet, { ...first, area: stroke.area }, { ...last, area: sheet.area }, kind) ?? sheet;
  }
  if (tool === 'eraser') return erased(sheet, tilesAlong(path));
  if (!isGround(brush) && (!isWide(brush) || tool === 'fill')) return painted(sheet, [last], brush);
  if (tool === 'fill') return painted(sheet, areaAround(sheet, last), brush);
  return painted(sheet, tool === 'brush' ? tilesAlong(path) : rectangleBetween(first, last, hollow), brush);
}
