import { create } from 'zustand';
import type { PuzzleConsole } from '../../shared/puzzles/console/puzzle-console';

/** A walk that the console drives in place of the puzzle file's own playtest. */
export interface FloorDriver {
  /** As the panel names it: "Level 3, seed 42". */
  title: string;
  /** The floor's puzzles as they stand now, for completion. */
  puzzles: () => PuzzleConsole;
  /** Runs one command on the floor, and gives all that the player would read. */
  run: (line: string) => string;
}

export const useFloorDriver = create<{ driver?: FloorDriver }>(() => ({}));

/** Hands the console to a floor until the returned function is called. */
export function driveFloor(driver: FloorDriver): () => void {
  useFloorDriver.setState({ driver });
  return () => useFloorDriver.setState((state) => (state.driver === driver ? { driver: undefined } : state));
}
