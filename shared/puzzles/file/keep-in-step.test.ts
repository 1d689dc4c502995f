import { expect, test } from 'vitest';
import { keptInStep } from './keep-in-step';

const GRID = { targetPattern: '#.o.#.', gridWidth: 3, gridHeight: 2, elements: ['.', '#', 'o'] };
const changed = (before, change) => keptInStep(before, { ...before, ...change });
const gridAfter = (change, grid = GRID) =>
  changed({ patternData: grid }, { patternData: { ...grid, ...change } }).patternData;

test.each([
  [{ gridWidth: 4 }, '#.o..#..'],
  [{ gridWidth: 2 }, '#..#'],
  [{ gridHeight: 3 }, '#.o.#....'],
  [{ elements: ['.', '🌊', 'o'] }, '🌊.o.🌊.'],
  [{ elements: ['.', 'o'] }, '..o...'],
  [{ elements: ['o', '.', '#'] }, '#.o.#.'],
  [{ elements: ['.', 'too long', 'o'] }, '#.o.#.'],
])('the pattern follows %j', (change, pattern) => expect(gridAfter(change).targetPattern).toBe(pattern));

test('a pattern that does not fit its grid is not cut while the grid is mended, or by another setting', () => {
  const misfit = { ...GRID, gridWidth: 2 };
  expect([gridAfter({ gridWidth: 3 }, misfit), gridAfter({ acceptRotations: true }, misfit)]).toMatchObject([
    GRID,
    misfit,
  ]);
});

test('a first symbol is listed with those that the pattern uses', () => {
  expect(gridAfter({ elements: ['~'] }, { ...GRID, elements: undefined }).elements).toEqual(['#', '.', 'o', '~']);
});

test('hints are numbered as they are moved, and rewording one leaves its number', () => {
  const [a, b] = [
    { order: 1, text: 'a' },
    { order: 2, text: 'b' },
  ];
  expect(changed({ hints: [a, b] }, { hints: [b, a] })).toEqual({
    hasHints: true,
    hints: [
      { order: 1, text: 'b' },
      { order: 2, text: 'a' },
    ],
  });
  expect(changed({ hints: [b, a] }, { hints: [{ ...b, text: 'c' }, a] }).hints).toEqual([{ order: 2, text: 'c' }, a]);
  expect(changed({ hasHints: true, hints: [a] }, { hints: undefined })).toEqual({});
});

test('a puzzle keeps one block, which suits its type', () => {
  const board = { type: 'Logic', conduitData: { size: 6 } };
  expect(changed(board, { type: 'Pattern' })).toEqual({ ...board, type: 'Pattern' });
  expect(changed(board, { type: 'Combination' })).toEqual({
    type: 'Combination',
    combinationData: { solution: '1234' },
  });
  expect(changed(board, { logicData: {} })).toEqual({ type: 'Logic', logicData: {} });
  expect(changed(board, { conduitData: { size: 6, board: 'a.json' } }).conduitData).toEqual({ board: 'a.json' });
});
