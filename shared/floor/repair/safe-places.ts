import type { PuzzleDefinition } from '../../puzzles/definition';
import type { EntityData, FloorPlan } from '../floor-data';
import { AreaGraph } from '../graph/area-graph';
import { Obstacles } from '../graph/obstacles';
import { WALL } from '../graph/tile-grid';
import { withinBudget } from '../search/budget';
import { pointOf } from '../tile';
import { Trials } from './trials';

/**
 * The tiles, counted row by row, to which these things can be moved for the floor to be proved completable. One proof stands
 * for all the tiles of an area. Doors and pits are left out, and so is any area that the count of work does not reach.
 */
export function safePlacesFor(
  plan: FloorPlan,
  puzzles: readonly PuzzleDefinition[],
  things: readonly EntityData[],
): number[] {
  const trials = new Trials(plan, puzzles);
  const safe: number[] = [];
  const fill = (): void => {
    const { playfield } = trials.variant([]);
    const { grid } = playfield.graph;
    const areas = new AreaGraph(playfield, Obstacles.of(playfield, puzzles));
    const verdicts: (boolean | undefined)[] = [];
    grid.regions.forEach((region, cell) => {
      if (region === WALL || region < plan.doors.length || grid.passages.has(region)) return;
      const to = pointOf(grid.tileOf(cell));
      verdicts[areas.nodeOf(region).index] ??= trials.isMendedBy(
        things.map(({ id, x, y }) => ({ kind: 'move-thing', at: { x, y }, to, entity: id })),
      );
      if (verdicts[areas.nodeOf(region).index]) safe.push(to.y * plan.width + to.x);
    });
  };
  withinBudget(fill, undefined);
  return safe;
}
