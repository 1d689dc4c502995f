import type { PuzzleDefinition } from '../../puzzles/definition';
import type { FloorPlan } from '../floor-data';
import { Budget, MOST_WORK, withinBudget } from '../search/budget';
import { findWin } from '../search/find-win';
import { PlayLocator, type Progress } from './play-locator';

/** Tells whether the stairs can still be reached from the middle of a play. Make one for a floor, and ask it often. */
export class WinCheck {
  private readonly locator: PlayLocator;
  private last: { key: string; answer: boolean | undefined } | undefined;

  constructor(plan: FloorPlan, puzzles: readonly PuzzleDefinition[]) {
    this.locator = new PlayLocator(plan, puzzles);
  }

  /** Undefined if there are too many orders of play to tell. */
  canStillWin(progress: Progress): boolean | undefined {
    const state = this.locator.stateOf(progress);
    if (!state) return undefined;
    // Most steps stay inside one area, and change nothing.
    const key = state.key(state.position);
    if (this.last?.key !== key) {
      const search = { ...this.locator.search!, budget: new Budget(MOST_WORK / 10) };
      this.last = { key, answer: withinBudget(() => findWin(search, state) !== undefined, undefined) };
    }
    return this.last.answer;
  }
}
