import { describe, expect, test } from 'vitest';
import { createSeededRandom, pickOne, randomBelow } from '../../random/seeded-random';
import { generateBoard } from '../generate';
import { partsOf } from '../generator/draft';
import { HINT_TYPES, makeHint, makePairHint } from '../generator/make-hint';
import { carveSkeleton } from '../generator/skeleton';
import { resolveOptions } from '../settings';
import { ids, solutionOf, twoWayBoard } from '../testing/boards';
import { bruteForceSolutions } from '../testing/brute-force';
import { explainBoard } from './explain';
import { puzzleOf } from './puzzle';
import { findSolutions } from './search';
import { DIFFICULTIES, gradeOf, openCells, reason } from './solve';

/** A crowded board with a few true hints and clues scattered on it, and no care for uniqueness. */
function randomBoard(seed) {
  const random = createSeededRandom(seed);
  const options = { size: 5 + randomBelow(random, 3), difficulty: pickOne(random, DIFFICULTIES), branchBudget: 99 };
  const draft = carveSkeleton(resolveOptions(options), random) ?? carveSkeleton(resolveOptions({}), random);
  const cells = [...draft.masks.keys()];
  for (let count = randomBelow(random, 6); count > 0; count--) {
    const [cell, type] = [pickOne(random, cells), HINT_TYPES[randomBelow(random, 4)]];
    const hint = type ? makeHint(draft, type, cell, random) : makePairHint(draft, cell, cells, random);
    if (hint) draft.hints.push(hint);
  }
  if (random() < 0.3) draft.locked.push(pickOne(random, cells));
  return partsOf(draft);
}

describe('against brute force, on random boards', () => {
  const cases = Array.from({ length: 250 }, (_, seed) => {
    const board = randomBoard(seed);
    return { board, puzzle: puzzleOf(board), solutions: bruteForceSolutions(board) };
  });
  const sorted = (solutions) => solutions.map(String).sort();

  test('the sample has ambiguous boards and every grade', () => {
    expect(cases.filter(({ solutions }) => solutions.length > 1).length).toBeGreaterThan(50);
    expect(new Set(cases.map(({ puzzle }) => gradeOf(puzzle))).size).toBe(4);
  });

  test('the search finds exactly the same solutions', () => {
    for (const { puzzle, solutions } of cases)
      expect(sorted(findSolutions(puzzle, Infinity).solutions)).toEqual(sorted(solutions));
  });

  test.each(DIFFICULTIES)('%s reasoning never rules out a solution', (tier) => {
    for (const { puzzle, solutions } of cases) {
      const rotations = reason(puzzle, tier);
      expect(solutions.filter((masks) => masks.some((mask, cell) => !(rotations[cell] & (1 << mask))))).toEqual([]);
    }
  });

  test('the explanation settles the cells that hard reasoning does, by steps no harder than the grade', () => {
    for (const { board, puzzle } of cases) {
      const steps = explainBoard(board);
      const settled = new Map(
        steps.filter(({ remaining }) => remaining.length === 1).map((step) => [step.cell, step.remaining[0]]),
      );
      const open = openCells(puzzle, 'hard');
      const turnable = [...puzzle.masks.entries()].filter(
        ([cell, mask]) => mask !== 15 && !puzzle.locked.includes(cell),
      );
      expect(settled).toEqual(new Map(turnable.filter(([cell]) => !open.includes(cell))));
      const hardest = DIFFICULTIES.findLast((tier) => steps.some((step) => step.tier === tier));
      if (open.length === 0) expect(hardest).toBe(gradeOf(puzzle));
    }
  });
});

describe('four tees in a block', () => {
  const graded = (hint) => gradeOf(puzzleOf(twoWayBoard({ hints: [hint] })));

  test('have two solutions, which no reasoning separates', () => {
    const puzzle = puzzleOf(twoWayBoard());
    expect(findSolutions(puzzle, 9)).toMatchObject({ solutions: { length: 2 }, gaveUp: false });
    expect(openCells(puzzle, 'hard')).toEqual([12, 13, 17, 18]);
  });

  test('are easy or medium by the hint that decides them', () => {
    expect(graded({ type: 'flowMatch', target: { r: 2, c: 2 }, value: 'E' })).toBe('easy');
    expect(graded({ type: 'edgeCount', target: { edge: 'top', index: 2 }, value: 2 })).toBe('medium');
    expect(graded({ type: 'flowMatch', target: { r: 2, c: 2 }, value: 'E', pair: { r: 3, c: 3, same: true } })).toBe(
      'medium',
    );
  });

  test('the search says so when its guesses run out', () => {
    expect(findSolutions(puzzleOf(twoWayBoard()), 2, 1)).toMatchObject({ solutions: { length: 1 }, gaveUp: true });
  });
});

describe('a deduction', () => {
  test('gives only the facts that it needs, in words', () => {
    const steps = explainBoard(twoWayBoard({ hints: [{ type: 'flowMatch', target: { r: 2, c: 2 }, value: 'E' }] }));
    expect(steps[0].reason).toBe(
      'The border lies to the north and west, so the elbow at row 0, column 0 joins east and south.',
    );
    expect(steps.find(({ hints }) => hints.length > 0)).toMatchObject({
      cell: 12,
      evidence: [7, 11],
      reason: expect.stringMatching(
        /its hint asks for an arm to the east, so the tee at row 2, column 2 points north, east and west/,
      ),
    });
  });

  test('reads only cells that earlier steps have spoken of', () => {
    for (const board of ids(8).map((id) => generateBoard(id, { difficulty: 'medium' }))) {
      const known = new Set(
        board.solutionCells.flatMap(({ isPrefill, connections }, cell) =>
          isPrefill || connections === 15 ? cell : [],
        ),
      );
      for (const { cell, evidence, hints, remaining } of explainBoard(board)) {
        if (hints.length === 0) expect(evidence.filter((other) => !known.has(other))).toEqual([]);
        expect(remaining).toContain(solutionOf(board)[cell]);
        known.add(cell);
      }
    }
  });
});
