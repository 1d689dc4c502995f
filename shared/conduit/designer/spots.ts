// A spot is a cell, or a place just beyond the frame: there, its row or its column is one off the board.
import { clamp } from '../../documents/values';
import type { CellPosition, EdgePosition } from '../descriptor';
import type { Side } from '../masks';

export type Spot = CellPosition;

interface Size {
  width: number;
  height: number;
}

const holdsRow = ({ height }: Size, r: number): boolean => r >= 0 && r < height;
const holdsColumn = ({ width }: Size, c: number): boolean => c >= 0 && c < width;

export const isCell = (size: Size, { r, c }: Spot): boolean => holdsRow(size, r) && holdsColumn(size, c);

export const isSameSpot = (a: Spot, b: Spot): boolean => a.r === b.r && a.c === b.c;

export const isSameLine = (a: EdgePosition, b: EdgePosition): boolean => a.edge === b.edge && a.index === b.index;

/** The row or column at whose end a spot stands. Undefined for a cell, and for a corner. */
export function lineAt(size: Size, { r, c }: Spot): EdgePosition | undefined {
  if (holdsRow(size, r) === holdsColumn(size, c)) return undefined;
  if (holdsRow(size, r)) return { edge: c < 0 ? 'left' : 'right', index: r };
  return { edge: r < 0 ? 'top' : 'bottom', index: c };
}

export const nearestSpot = ({ width, height }: Size, { r, c }: Spot): Spot => ({
  r: clamp(r, -1, height),
  c: clamp(c, -1, width),
});

/** The side of `from` on which its neighbour `to` lies. */
export const sideTowards = (from: Spot, to: Spot): Side =>
  to.r === from.r ? (to.c > from.c ? 1 : 3) : to.r > from.r ? 2 : 0;

/** A stroke carried on to a spot, one neighbour at a time. Going back over its last step takes that step back. */
export function strokeTo(stroke: readonly Spot[], to: Spot): Spot[] {
  const spots = [...stroke];
  while (!isSameSpot(spots.at(-1)!, to)) {
    const { r, c } = spots.at(-1)!;
    const isAcross = Math.abs(to.c - c) >= Math.abs(to.r - r);
    const next = isAcross ? { r, c: c + Math.sign(to.c - c) } : { r: r + Math.sign(to.r - r), c };
    if (spots.length > 1 && isSameSpot(spots.at(-2)!, next)) spots.pop();
    else spots.push(next);
  }
  return spots;
}
