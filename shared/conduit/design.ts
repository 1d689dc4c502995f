import type { CellPosition, DirectionalHint, EdgePosition } from './descriptor';
import { entriesOf, partsOf, type BoardParts } from './generator/draft';
import { cellOf, filled, flowFrom, gridOf } from './grid';
import { describeHint } from './hints';
import type { DirectionMask } from './masks';

/** What a designer decides about a board. All else in its file follows from this, and it need not be finished. */
export interface BoardDesign {
  width: number;
  height: number;
  /** Row by row. 0 is a cell with no pipe. */
  masks: DirectionMask[];
  /** The first is the source. */
  entries: EdgePosition[];
  /** The prefilled cells. */
  locked: number[];
  hints: DirectionalHint[];
}

export const FEWEST_ENTRIES = 2;
export const MOST_ENTRIES = 3;

export const blankDesign = (width: number, height: number): BoardDesign => ({
  width,
  height,
  masks: filled(width * height, 0),
  entries: [],
  locked: [],
  hints: [],
});

interface DesignedBoard extends Pick<BoardParts, 'width' | 'height' | 'directionalHints'> {
  entryPoints: EdgePosition[];
  solutionCells: { connections: DirectionMask }[];
  prefilledCells: CellPosition[];
}

export const designOf = (board: DesignedBoard): BoardDesign => ({
  width: board.width,
  height: board.height,
  masks: board.solutionCells.map(({ connections }) => connections),
  entries: board.entryPoints.map(({ edge, index }) => ({ edge, index })),
  locked: board.prefilledCells.map((cell) => cellOf(board, cell)),
  hints: board.directionalHints,
});

export function partsOfDesign({ width, height, masks, entries: lines, locked, hints }: BoardDesign): BoardParts {
  const grid = gridOf(width, height);
  const entries = entriesOf(grid, lines);
  const pressures = entries[0] ? flowFrom(grid, masks, entries[0].cell) : filled(grid.cellCount, 0);
  return partsOf({ grid, masks, entries, pressures, hints, locked });
}

export const withReason = (hint: DirectionalHint): DirectionalHint => ({ ...hint, reason: describeHint(hint) });
