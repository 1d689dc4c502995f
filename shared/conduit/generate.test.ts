import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { InputError } from '../input-error';
import { hashString } from '../random/hash-string';
import { CONDUIT_GENERATOR_VERSION } from './descriptor';
import { generateBoard } from './generate';
import { replayPhase } from './replay';
import { TIER_MINIMUMS, refuseOptions } from './settings';
import { puzzleOf } from './solver/puzzle';
import { gradeOf, openCells } from './solver/solve';
import { ids, solutionOf } from './testing/boards';
import { bruteForceSolutions } from './testing/brute-force';

const SIZES = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
const typesOf = (board, key, list) => board[list].map((item) => item[key]);
const junctionsOf = (board) => board.solutionCells.filter(({ pipeType }) => pipeType === 'tee' || pipeType === 'cross');

function expectSound(board, { size = 7, difficulty = 'easy' }) {
  expect([board.width, board.height, board.metadata.difficulty]).toEqual([size, size, difficulty]);
  expect(bruteForceSolutions(board)).toEqual([solutionOf(board)]);
  expect(gradeOf(puzzleOf(board))).toBe(difficulty);
  expect(junctionsOf(board).length).toBe(board.metadata.junctions);
  expect(board.metadata.junctions).toBeLessThanOrEqual(board.metadata.branchBudget);
}

describe('the daily board', () => {
  const boards = ids(300).map((id) => generateBoard(id));

  test('takes its seeds from its id', () => {
    const { seed, phaseTrace } = generateBoard('2026-02-07');
    expect(seed).toBe(1877156829);
    expect(phaseTrace.map((step) => [step.phase, step.seed])).toEqual([
      ['skeleton', 1507302829],
      ['constraints', 1690126736],
      ['clues', 1449408148],
    ]);
  });

  test('is 7 × 7 and easy, with at most three tees, a hint of each kind and a few clues', () => {
    for (const board of boards) {
      expectSound(board, {});
      expect(board.metadata.branchBudget).toBe(3);
      expect(typesOf(board, 'pipeType', 'solutionCells')).not.toContain('cross');
      expect(typesOf(board, 'type', 'directionalHints')).toEqual(['edgeCount', 'forcedTurn', 'flowMatch']);
      expect(typesOf(board, 'role', 'entryPoints').join()).toMatch(/^source(,exit){1,2}$/);
      expect(board.prefilledCells.length).toBeGreaterThanOrEqual(board.entryPoints.length);
      expect(board.prefilledCells.length).toBeLessThanOrEqual(12);
    }
  });

  test('has two or three entries, and the tees that parity allows with them', () => {
    const classes = new Set(boards.map((board) => `${board.entryPoints.length},${board.metadata.junctions}`));
    expect([...classes].sort()).toEqual(['2,2', '3,1', '3,3']);
  });

  test('numbers its junctions, and gives each cell its distance from the source', () => {
    for (const board of boards) {
      expect(junctionsOf(board).map(({ junctionId }) => junctionId)).toEqual(junctionsOf(board).map((_, at) => at + 1));
      const pressureAt = (r, c) => board.solutionCells.find((cell) => cell.r === r && cell.c === c)?.flowPressure ?? 99;
      const [source] = board.entryPoints;
      const expected = board.solutionCells.map(({ r, c, connections }) => {
        const around = [pressureAt(r - 1, c), pressureAt(r, c + 1), pressureAt(r + 1, c), pressureAt(r, c - 1)];
        const joined = around.filter((_, side) => connections & (1 << side));
        return r === source.r && c === source.c ? 1 : 1 + Math.min(...joined);
      });
      expect(typesOf(board, 'flowPressure', 'solutionCells')).toEqual(expected);
    }
  });

  test.each(['', '__proto__', '水道管 🚰', 'x'.repeat(5000)])('exists for any text (%#)', (id) => {
    expectSound(generateBoard(id), {});
  });
});

describe('options', () => {
  const accepted = SIZES.flatMap((size) =>
    ['easy', 'medium', 'hard'].map((difficulty) => ({ size, difficulty })),
  ).filter((options) => !refuseOptions(options));

  test('only 4 × 4 has no medium or hard', () => {
    expect(accepted.length).toBe(SIZES.length * 3 - 2);
  });

  test.each(accepted)(
    '$size × $size $difficulty is proved, and at some sizes with the least and a huge budget too',
    (options) => {
      const least = TIER_MINIMUMS[options.difficulty].branchBudget;
      for (const branchBudget of [5, 8, 15].includes(options.size) ? [undefined, least, 10_000] : [undefined]) {
        expectSound(generateBoard(`size ${options.size}`, { ...options, branchBudget }), options);
      }
    },
  );

  test.each([2, 3])('%i entries stand on as many sides', (entries) => {
    for (const id of ids(40)) {
      expect(new Set(typesOf(generateBoard(id, { size: 4, entries }), 'edge', 'entryPoints')).size).toBe(entries);
    }
  });

  test('a larger budget brings crosses, and an easy board stays easy', () => {
    const boards = ids(150).map((id) => generateBoard(id, { branchBudget: 26 }));
    for (const board of boards) expectSound(board, {});
    expect(boards.filter(({ metadata }) => metadata.branchFactor === 4).length).toBeGreaterThan(100);
    expect(new Set(boards.map(({ directionalHints }) => directionalHints.length))).toEqual(new Set([3]));
  });

  test.each(['medium', 'hard'])('on %s boards the hints do real work', (difficulty) => {
    const boards = ids(25).map((id) => generateBoard(id, { difficulty }));
    const working = boards.map((board) => {
      expectSound(board, { difficulty });
      const puzzle = puzzleOf(board);
      const stallsWithout = (index) =>
        openCells({ ...puzzle, rules: puzzle.rules.toSpliced(index, 1) }, difficulty).length > 0;
      return board.directionalHints.filter((_, index) => stallsWithout(index));
    });
    expect(working.filter((hints) => hints.length > 0).length).toBeGreaterThan(22);
    expect(new Set(boards.flatMap((board) => typesOf(board, 'type', 'directionalHints'))).size).toBe(3);
    expect(working.flat().some(({ pair }) => pair)).toBe(true);
  });

  test.each([
    [{ size: 3 }, /from 4 to 15/],
    [{ size: 16 }, /from 4 to 15/],
    [{ size: 7.5 }, /from 4 to 15/],
    [{ difficulty: 'constructor' }, /easy, medium or hard/],
    [{ entries: 4 }, /2 or 3/],
    [{ branchBudget: -1 }, /from 0 to 10000/],
    [{ size: 4, difficulty: 'medium' }, /size of 5 or more/],
    [{ difficulty: 'hard', branchBudget: 3 }, /always easy\. Use a budget of 12 or more, or leave it out to get 21/],
    [{ difficulty: 'medium', branchBudget: 7 }, /budget of 8 or more/],
    [{ entries: 3, branchBudget: 0 }, /budget of 1 or more, or 2 entries/],
  ])('%j is refused with what would work', (options, advice) => {
    expect(refuseOptions(options)).toMatch(advice);
    expect(() => generateBoard('x', options)).toThrow(new InputError(refuseOptions(options)));
  });
});

describe('replay', () => {
  const cases = [
    {},
    { size: 12, entries: 3 },
    { branchBudget: 24 },
    { difficulty: 'medium' },
    { size: 5, difficulty: 'hard' },
  ];

  test.each(cases)('each phase of %j runs alone from its traced seed', (options) => {
    for (const id of ids(4)) {
      const board = JSON.parse(JSON.stringify(generateBoard(id, options)));
      const [skeleton, constraints, clues] = board.phaseTrace.map(({ phase }) => replayPhase(board, phase));
      expect(skeleton).toMatchObject({ entryPoints: board.entryPoints, directionalHints: [], prefilledCells: [] });
      expect(solutionOf(skeleton)).toEqual(solutionOf(board));
      expect(constraints.directionalHints).toEqual(board.directionalHints);
      expect(board.prefilledCells).toEqual(expect.arrayContaining(constraints.prefilledCells));
      expect(board).toMatchObject(clues);
    }
  });

  test('a retry is recorded, with its own seed', () => {
    const boards = ids(4).map((id) => generateBoard(id, { size: 5, difficulty: 'hard' }));
    expect(boards.some(({ phaseTrace }) => phaseTrace[0].attempt > 0)).toBe(true);
    for (const { seed, phaseTrace } of boards) {
      expect(phaseTrace[0].seed).toBe(hashString(`${seed + phaseTrace[0].attempt * 0x1000}:skeleton`));
    }
  });

  test('the trace decides, not the id', () => {
    const [board, other] = [generateBoard('one'), generateBoard('two')];
    expect(replayPhase({ ...board, phaseTrace: other.phaseTrace }, 'constraints').directionalHints).not.toEqual(
      board.directionalHints,
    );
  });

  test('a board of another generator version is refused', () => {
    expect(() => replayPhase({ ...generateBoard('x'), generatorVersion: 99 }, 'clues')).toThrow(/version 99/);
  });
});

// When this fails, boards that games rely on have changed: raise the version, and add its hashes.
const HASHES_BY_VERSION = {
  1: { daily: '7624755c8170e5cd', dense: '70fe03e7369aa70d', medium: '19e6d20cd28761a8', hard: 'eb57ad80f4b279d5' },
};

test('fixed ids give the boards that this generator version has always given', () => {
  const hashOf = (count, ...optionSets) => {
    const boards = optionSets.flatMap((options) => ids(count).map((id) => generateBoard(id, options)));
    return createHash('sha256').update(JSON.stringify(boards)).digest('hex').slice(0, 16);
  };
  expect({
    daily: hashOf(200, {}),
    dense: hashOf(20, { size: 4, branchBudget: 0 }, { size: 15, branchBudget: 100, entries: 3 }),
    medium: hashOf(4, { difficulty: 'medium' }, { difficulty: 'medium', size: 12, branchBudget: 16 }),
    hard: hashOf(4, { difficulty: 'hard' }, { difficulty: 'hard', size: 10 }),
  }).toEqual(HASHES_BY_VERSION[CONDUIT_GENERATOR_VERSION]);
});
