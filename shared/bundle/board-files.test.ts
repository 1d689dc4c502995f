import { expect, test } from 'vitest';
import { blankDesign, designOf } from '../conduit/design';
import { newBoardText } from '../conduit/designer/design-file';
import { generateBoard } from '../conduit/generate';
import { twoWayBoard } from '../conduit/testing/boards';
import { looseDesign } from '../conduit/testing/designs';
import { loadProject, startPuzzles } from '../index';
import { playOn, rotateCommand, winningTurns } from '../puzzles/mechanics/conduit';
import { BundleReader } from './bundle-reader';
import { MemoryBundle, planOf, puzzleFile, smallTemplate } from './testing/bundles';
import { verifyArchive } from './verify';

const filesWith = (board: string, conduitData: object = { board: 'boards/pump.json' }) => ({
  'levels.yaml': smallTemplate('progression: { gates: [{ puzzle: pump }] }'),
  'puzzles.json': puzzleFile({ id: 'pump', conduitData }, { id: 'twin', conduitData }),
  'boards/pump.json': board,
});
const OBLONG = newBoardText('pump', looseDesign(4, 7, 0, 1));

function win(puzzles) {
  const session = startPuzzles(puzzles);
  session.run('solve pump');
  for (const turn of winningTurns(playOn(puzzles[0].conduitBoard, undefined))) session.run(rotateCommand(turn));
  return session.states().pump;
}

test('a board file seals a door, and is played from the project and from its bundle', () => {
  const project = loadProject(filesWith(OBLONG));
  expect(project.diagnostics).toEqual([]);
  const { doors, proof } = project.generateFloor(1, 1);
  expect([doors.some(({ puzzleId }) => puzzleId === 'pump'), proof.verdict]).toEqual([true, 'completable']);
  expect(project.board('boards/pump.json')).toMatchObject({ width: 4, height: 7, metadata: { difficulty: 'easy' } });
  expect(win(project.puzzles())).toBe('Solved');

  const archive = MemoryBundle.of(filesWith(OBLONG));
  expect(verifyArchive(archive).problems).toEqual([]);
  expect(archive.paths.filter((path) => /^conduit|boards\//.test(path))).toHaveLength(2);
  const bundle = new BundleReader(archive);
  expect(bundle.puzzleBoard('twin')).toEqual(project.board('boards/pump.json'));
  expect(win(bundle.puzzles())).toBe('Solved');
});

test('a generated board reads from its file as it was made', () => {
  const board = generateBoard('pump', { size: 6, difficulty: 'hard' });
  expect(loadProject(filesWith(JSON.stringify(board))).board('boards/pump.json')).toEqual(board);
});

test.each([
  [/cannot be played.*16 cells have no pipe/, filesWith(newBoardText('pump', blankDesign(4, 4)))],
  [/cannot be played.*more than one solution/, filesWith(newBoardText('pump', designOf(twoWayBoard())))],
  [/cannot be played/, filesWith(OBLONG.slice(0, -3))],
  [/is not a Conduit board/, filesWith('{}')],
  [
    /no board file "boards\/pomp.json". Did you mean boards\/pump.json/,
    filesWith(OBLONG, { board: 'boards/pomp.json' }),
  ],
])('a board that %s stops its floors and the export', (message, files) => {
  const project = loadProject(files);
  expect(project.diagnostics.find(({ code }) => code === 'unusable-board').message).toMatch(message);
  expect(project.puzzles()).toEqual([]);
  expect(() => project.generateFloor(1, 1)).toThrow(/has errors/);
  expect(() => planOf(files)).toThrow(message);
});

test('the generator’s options are idle beside a file', () => {
  const { diagnostics } = loadProject(filesWith(OBLONG, { board: 'boards/pump.json', size: 4, difficulty: 'hard' }));
  expect(new Set(diagnostics.map(({ code }) => code))).toEqual(new Set(['idle-puzzle-setting']));
});
