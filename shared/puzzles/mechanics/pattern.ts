import type { PatternData } from '../definition';
import type { Judgement } from './judgement';
import { withoutLayout } from './replies';
import { symbolsIn } from './symbols';

type Grid = string[][];

/** One entry a cell, row by row. */
export const patternCells = (pattern: string): string[] => symbolsIn(pattern);

export function patternRows(pattern: string, width: number): Grid {
  const cells = patternCells(pattern);
  return Array.from({ length: Math.ceil(cells.length / width) }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
}

/** Without `elements`, the target's own symbols, in an order that gives nothing away. */
export function patternSymbols({ elements, targetPattern }: PatternData): string[] {
  if (elements?.length) return [...new Set(elements.flatMap(patternCells))];
  const used = [...new Set(patternCells(targetPattern))].sort();
  return used.length > 1 ? used : [used[0] === '.' ? '#' : '.', ...used];
}

export function illegalCell({ elements }: PatternData, pattern: string): string | undefined {
  if (!elements?.length) return undefined;
  const allowed = new Set(elements.map((element) => element.normalize('NFC')));
  return patternCells(pattern).find((cell) => !allowed.has(cell));
}

export function judgePattern(data: PatternData, input: string): Judgement {
  const cells = data.gridWidth * data.gridHeight;
  const tried = withoutLayout(
    patternCells(input),
    [...(data.elements ?? []), ...patternCells(data.targetPattern)],
    cells,
  );
  if (tried.length === 0) return { verdict: 'invalid', message: 'Give a pattern.' };
  const illegal = illegalCell(data, tried.join(''));
  if (illegal !== undefined) {
    return {
      verdict: 'invalid',
      message: `No cell can show "${illegal}". The symbols are ${data.elements!.join(' ')}`,
    };
  }
  if (acceptedGrids(data).some((grid) => grid.flat().join('') === tried.join(''))) {
    return { verdict: 'right', message: 'The pattern matches.' };
  }
  const size = tried.length === cells ? '' : `: the grid has ${cells} cells, not ${tried.length}`;
  return { verdict: 'wrong', message: `The pattern does not match${size}.` };
}

const mirrored = (grid: Grid): Grid => grid.map((row) => row.toReversed());
const quarterTurned = (grid: Grid): Grid => grid[0]!.map((_, column) => grid.map((row) => row[column]!).reverse());

function acceptedGrids(data: PatternData): Grid[] {
  const target = patternRows(data.targetPattern, data.gridWidth);
  const grids = data.acceptReflections ? [target, mirrored(target), target.toReversed()] : [target];
  if (!data.acceptRotations) return grids;
  return grids.flatMap((grid) => {
    const once = quarterTurned(grid);
    const twice = quarterTurned(once);
    // An oblong on its side does not fit the grid.
    return data.gridWidth === data.gridHeight ? [grid, once, twice, quarterTurned(twice)] : [grid, twice];
  });
}
