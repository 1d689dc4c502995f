import { describe, expect, it } from 'vitest';
import { PuzzleAttempt } from './attempt';
import { Puzzle } from './puzzle';
import { PuzzleRoom } from './room';
import { BELLS, define, GATE, SAFE, SPHINX } from './testing/definitions';

function failed(definition) {
  const puzzle = new Puzzle(definition);
  puzzle.beginAttempt();
  while (puzzle.recordFailedAttempt());
  return puzzle;
}

function inState(state) {
  if (state === 'Failed') return failed(SAFE);
  const puzzle = new Puzzle(SAFE);
  if (state === 'Locked') puzzle.lock();
  else if (state !== 'Unsolved') puzzle.beginAttempt();
  if (state === 'Solved') puzzle.solve();
  return puzzle;
}

describe('a puzzle', () => {
  it('starts unsolved, with all its attempts and its affected objects', () => {
    const puzzle = new Puzzle(SAFE, [4, 9]);
    expect(puzzle.progress).toEqual({ state: 'Unsolved', attemptCount: 0, hintsRevealed: 0 });
    expect([puzzle.id, puzzle.name, puzzle.attemptsRemaining, puzzle.affectedObjectIds]).toEqual([
      'safe',
      'The safe',
      2,
      [4, 9],
    ]);
  });

  it('refuses a blank id or name', () => {
    expect(() => new Puzzle(define(' '))).toThrow('needs an id');
    expect(() => new Puzzle(define('a', { name: '' }))).toThrow('needs a name');
  });

  it('clamps its difficulty', () => {
    expect([0, 3, 9].map((difficulty) => new Puzzle(define('a', { difficulty })).difficulty)).toEqual([1, 3, 5]);
  });

  const MOVES = {
    Unsolved: { beginAttempt: 'InProgress', lock: 'Locked' },
    InProgress: { beginAttempt: 'InProgress', solve: 'Solved', recordFailedAttempt: 'InProgress' },
    Solved: {},
    Failed: { reset: 'Unsolved' },
    Locked: { unlock: 'Unsolved' },
  };
  describe.each(Object.entries(MOVES))('when %s', (state, allowed) => {
    it.each(['beginAttempt', 'recordFailedAttempt', 'solve', 'reset', 'lock', 'unlock'])('%s', (method) => {
      const puzzle = inState(state);
      expect([puzzle[method](), puzzle.state]).toEqual([method in allowed, allowed[method] ?? state]);
    });
  });

  it('counts wrong tries, and fails at the last', () => {
    const puzzle = inState('InProgress');
    puzzle.recordFailedAttempt();
    expect(puzzle.progress).toMatchObject({ state: 'InProgress', attemptCount: 1 });
    puzzle.recordFailedAttempt();
    expect(puzzle.progress).toMatchObject({ state: 'Failed', attemptCount: 2, turnsUntilReset: 3 });
  });

  it.each([-1, -7])('never fails with maxAttempts %i', (maxAttempts) => {
    const puzzle = new Puzzle(define('a', { maxAttempts }));
    puzzle.beginAttempt();
    for (let tries = 0; tries < 50; tries++) puzzle.recordFailedAttempt();
    expect([puzzle.state, puzzle.attemptsRemaining]).toEqual(['InProgress', Infinity]);
  });

  it('counts down, and resets at zero with its attempts back', () => {
    const puzzle = failed(SAFE);
    expect([puzzle.tickReset(), puzzle.turnsUntilReset]).toEqual([false, 2]);
    expect([puzzle.tickReset(), puzzle.tickReset()]).toEqual([false, true]);
    expect(puzzle.progress).toEqual({ state: 'Unsolved', attemptCount: 0, hintsRevealed: 0 });
  });

  it('treats a delay of 0 as 1', () => {
    const puzzle = failed({ ...SAFE, resetDelay: 0 });
    expect([puzzle.state, puzzle.turnsUntilReset, puzzle.tickReset()]).toEqual(['Failed', 1, true]);
  });

  it('stays failed when it cannot reset', () => {
    const puzzle = failed({ ...SPHINX, resetDelay: 1 });
    expect([puzzle.tickReset(99), puzzle.reset(), puzzle.state]).toEqual([false, false, 'Failed']);
  });

  it('reveals no more hints than it has, and keeps them across a reset', () => {
    const puzzle = failed(BELLS);
    expect([puzzle.revealHint(), puzzle.revealHint(), puzzle.revealHint()]).toEqual([true, true, false]);
    puzzle.reset();
    expect(puzzle.hintsRevealed).toBe(2);
  });
});

describe('an attempt', () => {
  it('starts active and empty', () => {
    const { puzzleId, startedAt, isActive, succeeded, completedSteps, currentInput } = new PuzzleAttempt('safe', 7);
    expect([puzzleId, startedAt, isActive, succeeded, completedSteps, currentInput]).toEqual([
      'safe',
      7,
      true,
      undefined,
      [],
      '',
    ]);
  });

  it('collects steps in order', () => {
    const attempt = new PuzzleAttempt('bells', 0);
    attempt.addStep('low');
    attempt.addStep('high');
    expect(attempt.completedSteps).toEqual(['low', 'high']);
  });

  it('sets, extends and clears its input', () => {
    const attempt = new PuzzleAttempt('safe', 0);
    attempt.setInput('4');
    attempt.appendInput('18');
    expect(attempt.currentInput).toBe('418');
    attempt.clearInput();
    expect(attempt.currentInput).toBe('');
  });

  it('ends with its result, and can be cleared for another try', () => {
    const attempt = new PuzzleAttempt('bells', 0);
    attempt.addStep('low');
    attempt.complete(false);
    expect([attempt.isActive, attempt.succeeded]).toEqual([false, false]);
    attempt.reset();
    expect([attempt.isActive, attempt.completedSteps]).toEqual([true, []]);
  });
});

describe('a room', () => {
  it('adds and removes puzzles', () => {
    const [room, puzzle] = [new PuzzleRoom(), new Puzzle(SAFE)];
    room.add(puzzle);
    expect([room.hasPuzzles, room.puzzles]).toEqual([true, [puzzle]]);
    expect([room.remove(puzzle), room.remove(puzzle), room.hasPuzzles]).toEqual([true, false, false]);
  });

  it('counts neither locked, failed nor solved puzzles as unsolved', () => {
    const room = new PuzzleRoom(['Locked', 'Failed', 'Solved'].map(inState));
    expect(room.hasUnsolvedPuzzles).toBe(false);
    const gate = new Puzzle(GATE);
    room.add(gate);
    expect([room.hasUnsolvedPuzzles, room.unsolvedPuzzles.map(({ id }) => id)]).toEqual([true, ['gate']]);
  });

  it.each([
    ['LOCK', ['lock']],
    ['vault', ['a']],
    ['dial', ['b']],
    ['ault d', ['b']],
    ['old', ['lock', 'b']],
    ['nothing', []],
    [' ', []],
  ])('ranks id, name, keyword and then part of a name: %j', (word, ids) => {
    const room = new PuzzleRoom(
      [
        define('lock', { name: 'Old dial lock', keywords: ['vault'] }),
        define('a', { name: 'Vault', keywords: ['lock'] }),
        define('b', { name: 'Old vault door', keywords: ['Dial'] }),
      ].map((definition) => new Puzzle(definition)),
    );
    expect(room.find(word).map(({ id }) => id)).toEqual(ids);
  });
});
