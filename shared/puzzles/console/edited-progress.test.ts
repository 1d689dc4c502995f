import { expect, it } from 'vitest';
import type { PuzzleDefinition } from '../definition';
import { PuzzleConsole } from './puzzle-console';

const safe = (id: string, solution: string, prerequisiteId?: string): PuzzleDefinition => ({
  id,
  name: `Safe ${solution}`,
  description: '',
  type: 'Combination',
  difficulty: 1,
  maxAttempts: 3,
  canReset: false,
  resetDelay: -1,
  hasHints: false,
  prerequisiteId,
  combinationData: { solution },
});

const [FIRST, SECOND] = [safe('first', '11'), safe('second', '22', 'first')];

/** The first is solved, and the second has had one attempt. Then the file goes through each of `versions`. */
function playedThenEdited(...versions: PuzzleDefinition[][]): PuzzleConsole {
  const game = new PuzzleConsole([FIRST, SECOND]);
  for (const line of ['solve first', 'input 11', 'solve second', 'input 99']) game.run(line);
  return versions.reduce((last, file) => new PuzzleConsole(file, { progress: last.save() }), game);
}

it('gives a new puzzle none of the progress of a removed one with its id', () => {
  const game = playedThenEdited([], [safe('first', '77'), SECOND]);
  expect(game.states()).toEqual({ first: 'Unsolved', second: 'Locked' });
});

it('gives a removed puzzle its progress back, though another held its id meanwhile', () => {
  const game = playedThenEdited([], [safe('first', '77')], [], [FIRST, SECOND]);
  expect(game.states()).toEqual({ first: 'Solved', second: 'InProgress' });
});

it('keeps progress through an edit of the solution, and through an error', () => {
  const broken = new PuzzleConsole([], { progress: playedThenEdited().save(), unplayable: [FIRST] });
  expect(new PuzzleConsole([safe('first', '77')], { progress: broken.save() }).states()).toEqual({ first: 'Solved' });
});

it('keeps the progress of what depends on a puzzle whose renaming is undone', () => {
  const renamed = [safe('other', '11'), safe('second', '22', 'other')];
  expect(playedThenEdited(renamed).states()).toEqual({ other: 'Unsolved', second: 'Locked' });
  const second = playedThenEdited(renamed, renamed, [FIRST, SECOND]).service.get('second')!;
  expect(second.progress).toMatchObject({ state: 'InProgress', attemptCount: 1 });
});
