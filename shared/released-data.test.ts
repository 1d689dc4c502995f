// The fixtures are what each release stored. Never make them again: every later release must open these very files.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { walkthroughCommands } from './floor/walk/replay';
import { Walk } from './floor/walk/walk';
import { findSavedGame } from './conduit/play/saved-games';
import { generateBoard, keysHeld, loadProject, startPuzzles, step } from './index';
import { readPins } from './project/pins';
import { PuzzleConsole } from './puzzles/console/puzzle-console';
import { readPlaytestProgress } from './puzzles/progress';

function storedBy(release) {
  const root = new URL(`../e2e/fixtures/release-${release}/`, import.meta.url);
  const read = (path) => readFileSync(new URL(path, root), 'utf8');
  const filesIn = (folder) => readdirSync(new URL(folder, root)).map((name) => [name, read(`${folder}/${name}`)]);
  const entries = filesIn('personal/state').map(([, text]) => JSON.parse(text));
  return {
    read,
    project: loadProject(Object.fromEntries(filesIn('project'))),
    stored: (wanted) => entries.find(({ key }) => key === wanted).value,
  };
}

describe.each([
  { release: '1.0', playtests: ['current', 'saved'], boards: { '2026-02-07': {}, cellar: { size: 5 } } },
  { release: '1.1', playtests: ['current'], boards: { cellar: { size: 5 } } },
])('release $release', ({ release, playtests, boards }) => {
  const { read, project, stored } = storedBy(release);

  test('the project has no errors, and keeps its pins', () => {
    expect(project.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    const text = read('project/portcullis.json');
    const pins = readPins({ path: 'portcullis.json', text, encoding: 'utf-8' });
    expect(pins.length).toBeGreaterThan(0);
    expect(pins).toEqual(JSON.parse(text).pins);
  });

  test.each(JSON.parse(read('walks.json')))('a walk on level $level goes on where it was left', (left) => {
    const walk = Walk.resume(project.generateFloor(left.level, left.seed), project.puzzles(), left.saved);
    expect({ turn: walk.turn, position: walk.position, keys: walk.keys }).toEqual(left.shown);
    expect(walk.save()).toMatchObject({ options: left.saved.options, actions: left.saved.actions });
    for (const command of walkthroughCommands(walk)) walk.run(command);
    expect(walk.finished).toBe(true);
  });

  test.each(playtests)('the %s playtest keeps every puzzle as it stood', (slot) => {
    const left = stored(`playtest.${slot}:puzzles.json`);
    const playtest = new PuzzleConsole(project.puzzles(), { seed: '1', progress: readPlaytestProgress(left) });
    expect(left.puzzles.length).toBeGreaterThan(1);
    expect(playtest.save()).toMatchObject({ turn: left.turn, puzzles: left.puzzles });
  });

  test("a game's save goes on in the middle of a sequence", () => {
    const session = startPuzzles(project.puzzles(), { seed: 7, saved: read('library-save.json') });
    expect(session.states()).toMatchObject({ ferryman: 'Solved', 'wardens-dial': 'Unsolved' });
    session.run('activate high');
    expect(session.run('activate ebb').solved.id).toBe('tide-bells');
  });

  test.each(Object.entries(boards))('the Conduit game on %s keeps its pieces, moves and hints', (id, options) => {
    const shelf = stored('CONDUIT_PROGRESS');
    const { state } = shelf.games.find((game) => game.state.puzzleId === id);
    expect(state.moves.length).toBeGreaterThan(0);
    expect(findSavedGame(shelf, generateBoard(id, options))).toMatchObject(state);
  });
});

test("a game's state of play from release 1.1 goes on as it would have", () => {
  const { read, project } = storedBy('1.1');
  const { level, seed, state, keys, moves, after } = JSON.parse(read('play.json'));
  const floor = project.generateFloor(level, seed);
  expect([...keysHeld(floor, state)]).toEqual(keys);
  expect(moves.reduce((now, move) => step(floor, now, move).state, state)).toMatchObject(after);
});
