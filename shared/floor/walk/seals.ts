import type { PuzzleConsole } from '../../puzzles/console/puzzle-console';
import type { Puzzle } from '../../puzzles/puzzle';
import type { DoorData } from '../floor-data';
import type { World } from './world';

/** What a sealed door waits for now: its own puzzle, or the prerequisite that keeps that one locked. */
export function awaitedPuzzle(world: World, { service }: PuzzleConsole, door: DoorData): Puzzle | undefined {
  if (!world.asks(door, 'puzzle')) return undefined;
  const passed = new Set<Puzzle>();
  let puzzle = service.get(door.puzzleId ?? '');
  while (puzzle?.state === 'Locked' && !passed.has(puzzle)) {
    passed.add(puzzle);
    puzzle = service.get(puzzle.definition.prerequisiteId ?? '');
  }
  return puzzle;
}
