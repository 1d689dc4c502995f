import { create } from 'zustand';
import type { PuzzleConsole } from '../../../shared/puzzles/console/puzzle-console';
import { useWorkspace, workspace } from '../../workspace/state/store';
import { clearTranscript } from './transcript';

/** A walk that the console drives in place of the puzzle file's own playtest. */
interface FloorDriver {
  /** As the panel names it: "Level 3, seed 42". */
  title: string;
  /** The floor's puzzles as they stand now, for completion. */
  puzzles: () => PuzzleConsole;
  /** Runs one command on the floor, and gives all that the player would read. */
  run: (line: string) => string;
}

const useWalkedFloor = create<{ driver?: FloorDriver }>(() => ({}));

/** The console goes with the Puzzles view while that is shown, even during a walk. */
const drivenUnder = (view: string, driver: FloorDriver | undefined) => (view === 'puzzles' ? undefined : driver);

export const isDrivingFloor = (): boolean =>
  drivenUnder(workspace().view, useWalkedFloor.getState().driver) !== undefined;

export function useFloorDriver(): FloorDriver | undefined {
  const driver = useWalkedFloor((state) => state.driver);
  return useWorkspace(({ view }) => drivenUnder(view, driver));
}

/** Hands the console to a floor until the returned function is called. */
export function driveFloor(driver: FloorDriver): () => void {
  clearTranscript('floor');
  useWalkedFloor.setState({ driver });
  return () => useWalkedFloor.setState((state) => (state.driver === driver ? { driver: undefined } : state));
}
