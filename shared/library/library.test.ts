import { expect, test } from 'vitest';
import { SAMPLE } from '../bundle/testing/bundles';
import * as library from '../index';

const { generateBoard, InputError, loadProject, readBundle, startPuzzles, verifyBundle } = library;

test('the names that later releases must keep', () => {
  const released = ['InputError', 'generateBoard', 'loadProject', 'readBundle', 'startPuzzles', 'verifyBundle'];
  expect(Object.keys(library)).toEqual(expect.arrayContaining(released));
});

test.each([
  [() => generateBoard(new Date()), /id of a board is text/],
  [() => generateBoard(42), /id of a board is text/],
  [() => loadProject('my-game'), /object of paths/],
  [() => loadProject(new Map([['levels.yaml', '']])), /object of paths/],
  [() => loadProject({ 'levels.yaml': Promise.resolve('') }), /levels.yaml must be text or bytes/],
  [() => loadProject(SAMPLE).generateFloor(1, NaN), /A seed is/],
  [() => readBundle('game.zip'), /bytes of the zip/],
  [() => verifyBundle(undefined), /bytes of the zip/],
  [() => startPuzzles({ puzzles: [] }), /list that puzzles/],
  [() => startPuzzles([], { seed: '' }), /A seed is/],
])('a wrong argument is named (%#)', (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});

test('a file may come as fetch gives it, and a diagnostic has only its documented fields', () => {
  const { diagnostics } = loadProject({ 'levels.yaml': new TextEncoder().encode('level_overrides: [').buffer });
  expect(diagnostics).toEqual([
    { file: 'levels.yaml', line: 1, column: 18, severity: 'error', code: 'syntax', message: expect.any(String) },
  ]);
});

test("a game's changes to the puzzles that it was given do not change the floors", () => {
  const project = loadProject(SAMPLE);
  const floor = project.generateFloor(4, 1);
  for (const puzzle of project.puzzles()) Object.assign(puzzle, { maxAttempts: 1, canReset: false });
  expect(project.generateFloor(4, 1)).toEqual(floor);
});

test('a game may change its floor, and the next is as it would have been', () => {
  const project = loadProject({ 'levels.yaml': 'level_overrides: { 1: { map: { rows: ["@..>"] } } }' });
  const floor = project.generateFloor(1, 1);
  const untouched = structuredClone(floor);
  floor.tiles[0] = '####';
  floor.start.x = 2;
  expect(project.generateFloor(1, 1)).toEqual(untouched);
});
