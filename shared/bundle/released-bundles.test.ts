// The fixtures are bundles as releases 1.0 and 1.1 wrote them. Never make them again: every release must read these very files.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBundle, startPuzzles, tiledMapOf, verifyBundle } from '../index';

const zipOf = (format) => readFileSync(new URL(`fixtures/format-${format}.zip`, import.meta.url));

test.each([1, 2])('a bundle of format %i is still sound', (format) => {
  expect(readBundle(zipOf(format)).manifest.formatVersion).toBe(format);
  expect(verifyBundle(zipOf(format))).toEqual([]);
});

test('the floors, boards and puzzles of format 1 still read as they did', () => {
  const bundle = readBundle(zipOf(1));
  const { rooms, doors, start, proof } = bundle.floor(1, 'High Water');
  expect([rooms.length, doors.length, start, proof.verdict]).toEqual([5, 4, { x: 25, y: 15 }, 'completable']);
  expect(proof.steps.map(({ action }) => action).join(' ')).toBe('take-key unlock solve solve unlock search descend');
  expect(bundle.puzzleBoard('pump', 'High Water')).toMatchObject({ puzzleId: 'pump@High Water', width: 4 });
  expect(bundle.dailyBoard('2026-02-07').seed).toBe(1877156829);

  const session = startPuzzles(bundle.puzzles());
  session.run('solve riddle');
  expect(session.run('answer rain').solved.rewardId).toBe('coin');
});

test('the rules of format 2 still read as they did', () => {
  const bundle = readBundle(zipOf(2));
  const floor = bundle.floor(5, 1);
  expect(bundle.manifest.carriedKeys).toEqual(['winch_handle']);
  expect(floor).toMatchObject({ carriedIn: { winch_handle: 1 }, proof: { verdict: 'completable' } });
  expect(floor.doors.filter(({ consumesKey, leverId, shortcut }) => consumesKey ?? leverId ?? shortcut)).toHaveLength(
    4,
  );
  expect(bundle.puzzleBoard('sluice', 1).solutionCells.length).toBeGreaterThan(0);
  // It has no .tmj, so its `map` is the floor's own JSON.
  expect(() => tiledMapOf(bundle, floor)).toThrow('no Tiled JSON');
});
