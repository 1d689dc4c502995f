import fc from 'fast-check';
import { expect, test } from 'vitest';
import { beside } from '../../floor/rules/directions';
import { rectangle } from './cover';
import { TileBudget } from './drawing';
import { footprintOf, tilesOfRuns } from './footprint';

const SIDE = 8;
const nameOf = ({ x, y }) => `${x},${y}`;
const of = (points, isClosed) =>
  footprintOf({ points, isClosed }, { x: 0, y: 0, width: SIDE, height: SIDE }, new TileBudget());
const box = (x, y, width, height) => of(rectangle({ x, y, width, height }), true);

test.each([
  ['on the grid', box(1, 1, 2, 1), ['1,1', '2,1'], []],
  ['half a tile off, and no wider for it', box(1.5, 1, 1, 1), ['2,1'], []],
  ['thin', box(1.6, 1, 0.2, 2), [], ['1,1 e', '1,2 e']],
  ['a line along edges', box(1, 2, 2, 0), [], ['1,2 n', '2,2 n']],
  ['a line through centres', box(1.5, 1.5, 0, 1), ['1,1', '1,2'], []],
  ['in the way of no step', box(1.6, 1.6, 0.2, 0.2), [], []],
  ['a point', box(1, 1, 0, 0), ['1,1'], []],
])('a shape that is %s', (_, { runs, crossings }, tiles, steps) => {
  expect([...new Set(tilesOfRuns(runs).map(nameOf))]).toEqual(tiles);
  expect([...new Set(crossings.map((step) => `${nameOf(step)} ${step.heading}`))]).toEqual(steps);
});

function joinsLeftToRight({ runs, crossings }) {
  const walls = new Set(tilesOfRuns(runs).map(nameOf));
  const fences = new Set(crossings.map((step) => String([step, beside(step, step.heading)].map(nameOf).sort())));
  const reached = new Map([['0,0', { x: 0, y: 0 }]]);
  for (const tile of reached.values()) {
    for (const next of ['n', 'e', 's', 'w'].map((heading) => beside(tile, heading))) {
      const isStopped = walls.has(nameOf(next)) || fences.has(String([tile, next].map(nameOf).sort()));
      if (!isStopped && [next.x, next.y].every((place) => place >= 0 && place < SIDE)) reached.set(nameOf(next), next);
    }
  }
  return reached.has(`${SIDE - 1},0`);
}

test('no line or sliver from top to bottom lets a walker through, even by way of centres and corners', () => {
  const quarters = (least, most) => fc.integer({ min: 4 * least, max: 4 * most }).map((count) => count / 4);
  const bends = fc.array(fc.record({ x: quarters(1, SIDE - 2), y: quarters(0, SIDE) }), { minLength: 2, maxLength: 4 });
  const property = fc.property(bends, fc.constantFrom(0, 0.01, 0.25, 0.5), (middle, thickness) => {
    const downward = middle.toSorted((a, b) => a.y - b.y).filter(({ y }, k, all) => y !== all[k - 1]?.y);
    const line = [{ ...downward[0], y: -1 }, ...downward, { ...downward.at(-1), y: SIDE + 1 }];
    const back = line.map(({ x, y }) => ({ x: x + thickness, y })).toReversed();
    return !joinsLeftToRight(thickness > 0 ? of([...line, ...back], true) : of(line, false));
  });
  fc.assert(property, { seed: 23, numRuns: 1000 });
  expect(joinsLeftToRight(box(4, 0, 0, SIDE - 1))).toBe(true);
});
