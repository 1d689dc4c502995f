// The entry of a bundle's `runtime.js`. All that it reaches must be plain ECMAScript, with no object of a host.
import type { RuntimeProject } from '../bundle/runtime-script';
import { quoted } from '../documents/wording';
import { keysHeld, namesHeld, startPlay } from '../floor/rules/play-state';
import { step } from '../floor/rules/step';
import { InputError } from '../input-error';
import { arrivalFrom } from '../library/carry-keys';
import { generateBoard } from '../library/generate-board';
import { startPuzzles } from '../library/start-puzzles';
import { foldCase, hasFixedBoard, type PuzzleDefinition } from '../puzzles/definition';
import { boardFor } from '../puzzles/mechanics/conduit';
import { floorReader } from './floor-texts';
import { floorMaker } from './floors';
import { answering, readRequest } from './json-text';
import { BOARD_REQUEST, FLOOR_REQUEST, PUZZLE_BOARD_REQUEST, PUZZLES_REQUEST, readMove, readState } from './requests';

function puzzleBoard(puzzles: PuzzleDefinition[], request: string) {
  const { puzzle: id, seed } = readRequest(PUZZLE_BOARD_REQUEST, request);
  const puzzle = puzzles.find((other) => other.conduitData && foldCase(other.id) === foldCase(id));
  if (!puzzle) throw new InputError(`There is no Conduit puzzle ${quoted(id)}.`);
  if (seed === undefined && !hasFixedBoard(puzzle)) {
    throw new InputError(`The puzzle ${quoted(id)} has a board for each floor. Give the floor's seed.`);
  }
  return boardFor(puzzle, seed ?? '');
}

function playPuzzles(puzzles: PuzzleDefinition[], request: string) {
  const { seed, saved, atHand, passTurns = 0, command } = readRequest(PUZZLES_REQUEST, request);
  const isAtHand = atHand && ((id: string) => atHand.some((other) => foldCase(other) === foldCase(id)));
  const session = startPuzzles(puzzles, { seed, saved: saved || undefined, isAtHand });
  const resets = session.passTurns(passTurns);
  const reply = command === undefined ? {} : session.run(command);
  return { ...reply, resets, states: session.states(), saved: session.save() };
}

/** Every function takes JSON text and gives JSON text, and its answer depends on its arguments alone. */
export function createRuntime(project: RuntimeProject) {
  const { generatorVersions, carriedKeys = [], levels, puzzles } = project;
  const [makeFloor, floorIn] = [floorMaker(project), floorReader()];
  return {
    about: answering(() => ({
      levels: levels.map(({ level, name, spec }) => ({ level, name, program: spec ? undefined : true })),
      generatorVersions,
      carriedKeys,
    })),
    floor: answering((request: string) => {
      const { level, seed, force } = readRequest(FLOOR_REQUEST, request);
      return makeFloor(level, seed, force);
    }),
    startPlay: answering((floor: string) => ({ state: startPlay(floorIn(floor)) })),
    step: answering((floor: string, state: string, move: string) =>
      step(floorIn(floor), readState(state), readMove(move)),
    ),
    held: answering((floorText: string, stateText: string) => {
      const [floor, state] = [floorIn(floorText), readState(stateText)];
      return { keys: Object.fromEntries(keysHeld(floor, state)), names: Object.fromEntries(namesHeld(floor, state)) };
    }),
    carryKeys: answering((from: string, state: string, next: string) =>
      arrivalFrom({ carriedKeys, puzzles }, floorIn(from), readState(state), floorIn(next)),
    ),
    puzzles: answering(() => ({ puzzles })),
    playPuzzles: answering((request: string) => playPuzzles(puzzles, request)),
    puzzleBoard: answering((request: string) => puzzleBoard(puzzles, request)),
    board: answering((request: string) => {
      const { id, ...options } = readRequest(BOARD_REQUEST, request);
      return generateBoard(id, options);
    }),
  };
}

export type Runtime = ReturnType<typeof createRuntime>;
