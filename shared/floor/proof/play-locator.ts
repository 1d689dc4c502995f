import type { PuzzleDefinition } from '../../puzzles/definition';
import type { FloorPlan } from '../floor-data';
import { AreaGraph } from '../graph/area-graph';
import { Obstacles } from '../graph/obstacles';
import { placeOf, surveyFloor, type Survey } from '../graph/survey';
import { zeros } from '../lists';
import { switchState, type PlayState } from '../rules/play-state';
import { withinBudget } from '../search/budget';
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

/** Finds the search's own state for a play that was made tile by tile. */
export class PlayLocator {
  readonly survey: Survey;
  /** Undefined on a floor that has too many layers. */
  readonly search: Search | undefined;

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

  stateOf(progress: Progress): State | undefined {
    const { plan, survey, search } = this;
    if (!search) return undefined;
    const { graph } = search;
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
