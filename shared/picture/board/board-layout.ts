import type { Point } from './board-primitives';

export interface BoardSize {
  width: number;
  height: number;
}

/** The width of the frame, in cells. */
export const FRAME = 0.3;

/** A large board has small cells, so its marks grow against them to stay legible. */
export const markScale = ({ width, height }: BoardSize): number => Math.min(Math.max(width / 9, height / 9, 1), 1.45);

/** Room around the cells for the frame, the entries and the counts, in cells. */
export const marginOf = (board: BoardSize): number => FRAME + 0.75 * markScale(board);

/** A board's picture on a surface: a point is at `left + x * scale`, `top + y * scale`. */
export interface BoardLayout {
  /** Pixels a cell. */
  scale: number;
  left: number;
  top: number;
}

/** The largest board that fits a surface, centred, on whole pixels. */
export function fitBoard(board: BoardSize, surface: BoardSize): BoardLayout {
  const margin = marginOf(board);
  const fitting = Math.min(surface.width / (board.width + 2 * margin), surface.height / (board.height + 2 * margin));
  const scale = Math.max(1, Math.floor(fitting));
  return {
    scale,
    left: Math.round((surface.width - board.width * scale) / 2),
    top: Math.round((surface.height - board.height * scale) / 2),
  };
}

export const centreOfCell = ({ width }: BoardSize, cell: number): Point => [
  (cell % width) + 0.5,
  Math.floor(cell / width) + 0.5,
];

/** The cell under a pixel, counted row by row. */
export function cellAtPixel(
  board: BoardSize,
  { scale, left, top }: BoardLayout,
  x: number,
  y: number,
): number | undefined {
  const [c, r] = [Math.floor((x - left) / scale), Math.floor((y - top) / scale)];
  return c >= 0 && r >= 0 && c < board.width && r < board.height ? r * board.width + c : undefined;
}
