// The one rule by which a shape meets the grid. A player walks from one tile's centre to the next, so all that counts
// of a shape is which centres it covers, and which of those steps it crosses.
import type { Heading, Point } from '../../floor/floor-data';
import { boundsOf, tidy } from './cover';
import type { Area, Shape, TileBudget } from './drawing';

/** Tiles of one row, from `x` on. */
export interface Run extends Point {
  length: number;
}

/** A step that a shape crosses without covering either end. It is given from the tile in which the shape lies. */
export interface Crossing extends Point {
  heading: Heading;
}

export interface Footprint {
  runs: Run[];
  crossings: Crossing[];
}

/** A stretch of the line through the centres of a row, or of a column, that lies in the shape. */
type Stretch = (line: number, from: number, to: number) => void;

/** The first tile whose centre lies beyond `edge`. So of two shapes that meet on a centre, just one covers it. */
const firstPast = (edge: number): number => Math.floor(tidy(edge) + 0.5);
const isCentre = (place: number): boolean => tidy(place) - Math.floor(tidy(place)) === 0.5;

/** Along the rows from `first` up to `end`. */
function scan({ points, isClosed }: Shape, first: number, end: number, budget: TileBudget, visit: Stretch): void {
  const cuts = new Map<number, number[]>();
  for (let k = isClosed ? 0 : 1; k < points.length; k++) {
    const [from, to] = [points.at(k - 1)!, points[k]!];
    const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
    if (tidy(top) === tidy(bottom)) continue;
    const start = firstPast(top) - Number(!isClosed && isCentre(top));
    for (let y = Math.max(first, start); y < Math.min(end, firstPast(bottom)); y++) {
      budget.spend(4);
      const x = from.x + ((y + 0.5 - from.y) * (to.x - from.x)) / (to.y - from.y);
      if (!isClosed) visit(y, x, x);
      else if (!cuts.get(y)?.push(x)) cuts.set(y, [x]);
    }
  }
  for (const [y, places] of cuts) {
    places.sort((a, b) => a - b);
    for (let k = 0; k + 1 < places.length; k += 2) visit(y, places[k]!, places[k + 1]!);
  }
}

/** What lies within `bounds`. A point covers the tile that it is on. */
export function footprintOf(shape: Shape, bounds: Area, budget: TileBudget): Footprint {
  const [right, bottom] = [bounds.x + bounds.width, bounds.y + bounds.height];
  const footprint: Footprint = { runs: [], crossings: [] };
  const cover = (from: number, to: number, y: number) => {
    const x = Math.max(from, bounds.x);
    const length = Math.min(to, right) - x;
    if (!(length > 0 && y >= bounds.y && y < bottom)) return;
    budget.spend(length);
    footprint.runs.push({ x, y, length });
  };
  const cross = (x: number, y: number, heading: Heading) => {
    if (x >= bounds.x && x < right && y >= bounds.y && y < bottom) footprint.crossings.push({ x, y, heading });
  };
  const { width, height, ...corner } = boundsOf(shape.points);
  if (width === 0 && height === 0)
    cover(Math.floor(tidy(corner.x)), Math.floor(tidy(corner.x)) + 1, Math.floor(tidy(corner.y)));
  const isClosed = shape.isClosed && shape.points.length > 2 && tidy(width) > 0 && tidy(height) > 0;
  /** The centres on a stretch, from the first to just past the last, and the tile under its middle. */
  const measure = (from: number, to: number) =>
    [firstPast(from) - Number(!isClosed && isCentre(from)), firstPast(to), Math.floor(tidy((from + to) / 2))] as const;

  scan({ points: shape.points, isClosed }, bounds.y, bottom, budget, (y, from, to) => {
    const [first, end, middle] = measure(from, to);
    if (first < end) cover(first, end, y);
    else cross(middle, y, middle < first ? 'e' : 'w');
  });
  const transposed = shape.points.map(({ x, y }) => ({ x: y, y: x }));
  scan({ points: transposed, isClosed }, bounds.x, right, budget, (x, from, to) => {
    const [first, end, middle] = measure(from, to);
    if (first === end) cross(x, middle, middle < first ? 's' : 'n');
    // The rows have found the other centres, but on a slanting edge they may have left this one out.
    else if (isCentre(to)) cover(x, x + 1, end - 1);
  });
  return footprint;
}

export const tilesOfRuns = (runs: Run[]): Point[] =>
  runs.flatMap(({ x, y, length }) => Array.from({ length }, (_, k) => ({ x: x + k, y })));

/** For what cannot be thinner than a tile, such as a door or a bridge: also each tile in which it crosses a step. */
export const filledRuns = ({ runs, crossings }: Footprint): Run[] => [
  ...runs,
  ...crossings.map(({ x, y }) => ({ x, y, length: 1 })),
];
