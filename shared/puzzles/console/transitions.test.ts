import fc from 'fast-check';
import { expect, it } from 'vitest';
import { define } from '../testing/definitions';
import { PuzzleConsole } from './puzzle-console';

const KINDS = [
  { data: {}, right: 'pass', wrong: 'fail' },
  { data: { combinationData: { solution: '1' } }, right: 'input 1', wrong: 'input 2' },
  { data: { patternData: { targetPattern: '#', gridWidth: 1, gridHeight: 1 } }, right: 'input #', wrong: 'input .' },
  { data: { logicData: { acceptedAnswers: ['yes'] } }, right: 'answer yes', wrong: 'answer no' },
  { data: { sequenceData: { requiredSequence: ['go'] } }, right: 'activate go', wrong: 'activate stop' },
];
const COUNT = 3;

const settings = fc.record({
  kind: fc.constantFrom(...KINDS),
  maxAttempts: fc.constantFrom(-1, 1, 2),
  canReset: fc.boolean(),
  resetDelay: fc.integer({ min: -1, max: 3 }),
  needs: fc.option(fc.nat(COUNT - 1), { nil: undefined, freq: 2 }),
});
const action = fc.record({
  verb: fc.constantFrom(
    'solve',
    'solve',
    'right',
    'wrong',
    'wrong',
    'wrong',
    'reset',
    'wait',
    'examine',
    'hint',
    'dance',
    'reload',
  ),
  target: fc.nat(COUNT - 1),
});

/** The rules again, as plainly as they can be put, recording every single transition. */
class Model {
  moves = new Set();

  constructor(all) {
    this.puzzles = all.map((one) => ({ ...one, state: one.needs === undefined ? 'Unsolved' : 'Locked', used: 0 }));
  }

  move(puzzle, from, to) {
    if (puzzle.state !== from) return;
    puzzle.state = to;
    this.moves.add(`${from}>${to}`);
  }

  reset(puzzle) {
    if (puzzle.state !== 'Failed' || !puzzle.canReset) return;
    this.move(puzzle, 'Failed', 'Unsolved');
    Object.assign(puzzle, { used: 0, timer: undefined });
  }

  turn() {
    for (const puzzle of this.puzzles) if (puzzle.timer !== undefined && --puzzle.timer <= 0) this.reset(puzzle);
  }

  reply(puzzle, right) {
    this.move(puzzle, 'Unsolved', 'InProgress');
    const open = puzzle.state === 'InProgress';
    this.turn();
    if (open && right) {
      this.move(puzzle, 'InProgress', 'Solved');
      for (const other of this.puzzles)
        if (this.puzzles[other.needs] === puzzle) this.move(other, 'Locked', 'Unsolved');
    } else if (open && ++puzzle.used === puzzle.maxAttempts) {
      this.move(puzzle, 'InProgress', 'Failed');
      if (puzzle.canReset && puzzle.resetDelay >= 0) puzzle.timer = puzzle.resetDelay;
    }
  }

  /** Gives the command that should do the same. */
  apply(verb, target) {
    const puzzle = this.puzzles[target];
    if (verb === 'right' || verb === 'wrong') {
      if (this.selected) this.reply(this.selected, verb === 'right');
      return (this.selected ?? puzzle).kind[verb];
    }
    if (verb === 'wait') {
      for (let turn = 0; turn <= target; turn++) this.turn();
      return `wait ${target + 1}`;
    }
    if (verb === 'solve') this.move((this.selected = puzzle), 'Unsolved', 'InProgress');
    if (verb === 'reset') this.reset(puzzle);
    return `${verb} p${target}`;
  }
}

it('makes the transitions of the model and no others, across saving and resuming', () => {
  const seen = new Set();
  const agrees = (all, actions) => {
    const definitions = all.map(({ kind, needs, ...limits }, index) =>
      define(`p${index}`, { ...kind.data, ...limits, prerequisiteId: needs === undefined ? undefined : `p${needs}` }),
    );
    const model = new Model(all);
    let playtest = new PuzzleConsole(definitions);
    for (const { verb, target } of actions) {
      if (verb === 'reload') playtest = new PuzzleConsole(definitions, { progress: playtest.save() });
      else playtest.run(model.apply(verb, target));
      const real = playtest.room.puzzles.map(({ state, attemptCount }) => `${state} ${attemptCount}`);
      expect(real.join()).toBe(model.puzzles.map(({ state, used }) => `${state} ${used}`).join());
    }
    for (const move of model.moves) seen.add(move);
  };
  const puzzles = fc.array(settings, { minLength: COUNT, maxLength: COUNT });
  fc.assert(fc.property(puzzles, fc.array(action, { maxLength: 60, size: 'max' }), agrees), { seed: 45, numRuns: 600 });
  expect(seen).toEqual(
    new Set(['Failed>Unsolved', 'InProgress>Failed', 'InProgress>Solved', 'Locked>Unsolved', 'Unsolved>InProgress']),
  );
});
