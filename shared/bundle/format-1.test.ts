// The fixture is a bundle as release 1.0 wrote it. Never make it again: every later release must read this very file.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBundle, startPuzzles, verifyBundle } from '../index';

const zip = readFileSync(new URL('fixtures/format-1.zip', import.meta.url));

test('a bundle of format 1 is still sound', () => {
  expect(verifyBundle(zip)).toEqual([]);
});

test('its floors, boards and puzzles still read as they did', () => {
  const bundle = readBundle(zip);
  const { rooms, doors, start, proof } = bundle.floor(1, 'High Water');
  expect([rooms.length, doors.length, start, proof.verdict]).toEqual([5, 4, { x: 25, y: 15 }, 'completable']);
  expect(proof.steps.map(({ action }) => action).join(' ')).toBe('take-key unlock solve solve unlock search descend');
  expect(bundle.puzzleBoard('pump', 'High Water')).toMatchObject({ puzzleId: 'pump@High Water', width: 4 });
  expect(bundle.dailyBoard('2026-02-07').seed).toBe(1877156829);

  const session = startPuzzles(bundle.puzzles());
  session.run('solve riddle');
  expect(session.run('answer rain').solved.rewardId).toBe('coin');
});
