import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyseProject } from '../../project/analyse-project';
import { generateBoard } from '../generate';
import { boardFrom, twoWayBoard } from '../testing/boards';

function check(board) {
  const file = { path: 'board.json', text: JSON.stringify(board, null, 1), encoding: 'utf-8' };
  const { files, diagnostics } = analyseProject([file]);
  expect(files[0].kind).toBe('board');
  return diagnostics.map((found) => ({ ...found, marked: file.text.slice(found.span.start, found.span.end) }));
}

const sound = () => twoWayBoard({ locked: [0], hints: [{ type: 'flowMatch', target: { r: 2, c: 2 }, value: 'E' }] });

test.each([{}, { size: 4, branchBudget: 0 }, { difficulty: 'medium' }, { size: 15, difficulty: 'hard' }])(
  'a generated board with %j has nothing to report',
  (options) => expect(check(generateBoard('sound', options))).toEqual([]),
);

test('entries need no r, c or role', () => {
  const board = generateBoard('plain');
  expect(
    check({ ...board, entryPoints: board.entryPoints.map(({ edge, index, dir }) => ({ edge, index, dir })) }),
  ).toEqual([]);
});

test.each([
  ['board-cell', /has 24 cells, but a 5×5 board needs 25/, (b) => b.solutionCells.pop()],
  ['board-cell', /must be row 0, column 1, not row 3, column 1/, (b) => (b.solutionCells[1].r = 3)],
  ['board-cell', /dead end/, (b) => (b.solutionCells[1].connections = 2)],
  ['board-cell', /"tee", but connections 10 makes "straight"/, (b) => (b.solutionCells[1].pipeType = 'tee')],
  ['board-entry', /bottom 9 is off this 5×5 board/, (b) => (b.entryPoints[0].index = 9)],
  ['board-entry', /must have dir "S", not "N"/, (b) => (b.entryPoints[0].dir = 'N')],
  ['board-entry', /must have role "exit"/, (b) => (b.entryPoints[1].role = 'source')],
  ['board-entry', /already an entry at right 4/, (b) => b.entryPoints.push(b.entryPoints[1])],
  ['board-entry', /No pipe .* top 1/, (b) => b.entryPoints.push({ edge: 'top', index: 1, dir: 'N' })],
  ['board-join', /east arm of the piece at row 0, column 0 meets no arm/, (b) => (b.solutionCells[1].connections = 5)],
  ['board-prefill', /does not list row 0, column 0/, (b) => b.prefilledCells.pop()],
  ['board-prefill', /has connections 3, but the solution has 6/, (b) => (b.prefilledCells[0].connections = 3)],
  ['board-prefill', /already lists/, (b) => b.prefilledCells.push(b.prefilledCells[0])],
  ['board-hint', /false in the solution/, (b) => (b.directionalHints[0].value = 'S')],
  ['board-hint', /must be N, E, S or W/, (b) => (b.directionalHints[0].value = 'up')],
  ['board-hint', /needs an elbow/, (b) => (b.directionalHints[0].type = 'forcedTurn')],
  ['board-hint', /needs an edge and an index/, (b) => (b.directionalHints[0].type = 'edgeCount')],
  ['board-hint', /different cell/, (b) => (b.directionalHints[0].pair = { r: 2, c: 2, same: true })],
  ['board-hint', /row 2, column 7 is off/, (b) => (b.directionalHints[0].target.c = 7)],
  ['board-not-unique', /more than one solution.*row 2, column 2 has connections 13/, (b) => b.directionalHints.pop()],
  ['board-over-budget', /is 3, but the board has 4 tees/, (b) => (b.metadata.branchBudget = 3)],
  ['board-metadata', /"hard", but the weakest .* "easy"/, (b) => (b.metadata.difficulty = 'hard')],
  ['board-metadata', /junctions is 1, but the board has 4/, (b) => (b.metadata.junctions = 1)],
])('%s: %s', (code, message, spoil) => {
  const board = sound();
  expect(check(board)).toEqual([]);
  spoil(board);
  expect(check(board)[0]).toMatchObject({ code, message: expect.stringMatching(message) });
});

test('a mistake is marked on its value, with the fix when that is certain', () => {
  const board = sound();
  board.entryPoints[1].dir = 'W';
  expect(check(board)).toMatchObject([{ marked: '"W"', fix: { edits: [{ text: '"E"' }] } }]);
});

test('separate systems are named', () => {
  const rows = [
    [10, 10, 10, 10],
    [6, 10, 10, 12],
    [5, 6, 12, 5],
    [3, 9, 3, 9],
  ];
  expect(
    check(
      boardFrom(rows, [
        [0, 3],
        [3, 1],
      ]),
    ),
  ).toMatchObject([{ code: 'board-join', message: expect.stringMatching(/more than one system/) }]);
});

test('no change to one value makes the check throw', () => {
  const original = JSON.stringify(generateBoard('fuzz', { size: 5, difficulty: 'hard' }));
  const values = fc.constantFrom(
    undefined,
    null,
    -1,
    0,
    1,
    4,
    5,
    14,
    15,
    1.5,
    'N',
    'top',
    'edgeCount',
    'forcedTurn',
    true,
    [],
    {},
  );
  const survives = fc.property(fc.nat(), values, (place, value) => {
    const board = JSON.parse(original);
    const slotsOf = (parent) =>
      Object.entries(parent).flatMap(([key, child]) => [
        [parent, key],
        ...(typeof child === 'object' ? slotsOf(child) : []),
      ]);
    const slots = slotsOf(board).filter(([parent]) => !board.solutionCells.slice(2).includes(parent));
    const [parent, key] = slots[place % slots.length];
    parent[key] = value;
    return check(board).every(({ message }) => !/undefined|NaN/.test(message));
  });
  fc.assert(survives, { seed: 5, numRuns: 300 });
});
