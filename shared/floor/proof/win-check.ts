import type { PuzzleDefinition } from '../../puzzles/definition';
import type { FloorPlan } from '../floor-data';
import { AreaGraph } from '../graph/area-graph';
import { Obstacles } from '../graph/obstacles';
import { placeOf, surveyFloor, type Survey } from '../graph/survey';
import { zeros } from '../lists';
import { switchState, type PlayState } from '../rules/play-state';
import { Budget, MOST_WORK, withinBudget } from '../search/budget';
import { findWin } from '../search/find-win';
import { DONE, FAILED } from '../search/layer';
import { NO_SLOT } from '../search/resources';
import { ALL_PRUNINGS, type Search } from '../search/search';
import { State } from '../search/state';
import { newSearch } from './by-search';

/** How far a player has got. */
export interface Progress extends Pick<PlayState, 'position' | 'usedEntities' | 'openedDoors' | 'switches'> {
  /** The ids of the puzzles that have failed for good. */
  failedPuzzles: readonly string[];
}

/** Tells whether the stairs can still be reached from the middle of a play. Make one for a floor, and ask it often. */
export class WinCheck {
  private readonly survey: Survey;
  private readonly search: Search | undefined;
  private last: { key: string; answer: boolean | undefined } | undefined;

  constructor(
    private readonly plan: FloorPlan,
    puzzles: readonly PuzzleDefinition[],
  ) {
    const survey = (this.survey = surveyFloor(plan));
    this.search = withinBudget(
      () => newSearch(new AreaGraph(survey, Obstacles.of(survey, puzzles)), ALL_PRUNINGS),
      undefined,
    );
  }

  /** Undefined if there are too many orders of play to tell. */
  canStillWin(progress: Progress): boolean | undefined {
    const state = this.search && this.stateOf(this.search, progress);
    if (!state) return undefined;
    // Most steps stay inside one area, and change nothing.
    const key = state.key(state.position);
    if (this.last?.key !== key) {
      const search = { ...this.search!, budget: new Budget(MOST_WORK / 10) };
      this.last = { key, answer: withinBudget(() => findWin(search, state) !== undefined, undefined) };
    }
    return this.last.answer;
  }

  private stateOf({ graph }: Search, progress: Progress): State | undefined {
    const { plan, survey } = this;
    const { resources } = graph;
    const [used, opened] = [new Set(progress.usedEntities), new Set(progress.openedDoors)];
    const state = State.at(graph);
    const values = zeros(resources.slotCount);
    for (const [name, slot] of resources.switches)
      values[slot] = resources.statesOf(name).indexOf(switchState(plan, progress, name));
    survey.pickups.forEach(({ id, kind, type }, index) => {
      const item = resources.itemOf[index];
      const hasFailed = !used.has(id) && kind === 'puzzle' && progress.failedPuzzles.includes(type);
      if (!item || (!used.has(id) && !hasFailed)) return;
      if (item.slot === NO_SLOT) state.finish(item, hasFailed);
      else values[item.slot] = hasFailed ? FAILED : DONE;
    });
    for (const latch of resources.latches) {
      if (!opened.has(plan.doors[latch.obstacle.index]!.id)) continue;
      if (latch.slot === NO_SLOT) state.open(latch);
      else values[latch.slot] = DONE;
    }
    const position = graph.find(graph.areas.nodeOf(placeOf(survey.graph, progress.position).region), values);
    return position && Object.assign(state, { position });
  }
}
