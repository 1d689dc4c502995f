import type { PuzzleDefinition } from '../../puzzles/definition';
import type { FloorPlan, ProofStep } from '../floor-data';
import { AreaGraph } from '../graph/area-graph';
import { Obstacles, SEARCH, type Obstacle } from '../graph/obstacles';
import { exitsOf, type Pickup } from '../graph/play-graph';
import { surveyFloor } from '../graph/survey';
import { kindOf } from '../mechanics/things';
import { Budget } from '../search/budget';
import { fails, type Edge } from '../search/position-graph';
import { ALL_PRUNINGS } from '../search/search';
import { State } from '../search/state';
import { Surroundings } from '../search/surroundings';
import { tileAt, type Tile } from '../tile';
import { newSearch } from './by-search';

/** Whether a player who does just these steps, in this order, goes down the stairs. Many walkthroughs of a floor do. */
export function leadsToStairs(
  steps: readonly ProofStep[],
  plan: FloorPlan,
  puzzles: readonly PuzzleDefinition[],
  survey = surveyFloor(plan),
): boolean {
  const areas = new AreaGraph(survey, Obstacles.of(survey, puzzles));
  const search = newSearch(areas, ALL_PRUNINGS, new Budget(Infinity));
  const state = State.at(search.graph);
  // A door is passed only once a step has named it, unless a puzzle, a lever or a condition opens it.
  const unnamed = new Set(
    areas.obstacles.all.filter(({ needs }) => needs.some(({ kind }) => kind === 'key' || kind === 'search')),
  );
  const around = new Surroundings(
    search,
    ({ from, to, way }) => to.layer !== from.layer || way!.enters.some((door) => unnamed.has(door)),
  );
  const edgeAhead = (isMeant: (edge: Edge) => boolean): Edge | undefined =>
    around
      .lookAhead(state)
      .list.flatMap(({ edgesOut }) => edgesOut)
      .find((edge) => isMeant(edge) && (state.canPass(edge) || state.canOpen(edge)));

  const pickUp = ({ action, subject }: ProofStep, tile: Tile): boolean => {
    const isMeant = (pickup: Pickup): boolean =>
      pickup.tile === tile && pickup.type === subject && kindOf(pickup).action === action;
    const ahead = around.lookAhead(state).list;
    const placed = ahead.flatMap(({ items }) => items).find((one) => isMeant(one.item.pickup) && state.canUse(one));
    const edge = placed
      ? undefined
      : edgeAhead((one) => one.item !== undefined && isMeant(one.item.pickup) && !fails(one));
    if (placed) state.apply({ kind: 'use', placed });
    if (edge) state.take(edge);
    return (placed ?? edge) !== undefined;
  };

  const open = ({ action, subject }: ProofStep, obstacle: Obstacle | undefined): boolean => {
    if (!obstacle) return false;
    const { door, needs, heading, once } = obstacle;
    if (action === 'search') {
      if (door.keyTag === undefined) unnamed.delete(obstacle);
      return needs.includes(SEARCH);
    }
    if (!(action === 'unlock' ? subject === door.keyTag : action === 'open' ? once : heading)) return false;
    unnamed.delete(obstacle);
    if (state.position.area.obstacle === obstacle) return true;
    const edge = edgeAhead(({ way }) => way?.enters.includes(obstacle) === true);
    if (edge) state.take(edge);
    return (
      edge !== undefined ||
      state.events.some((event) => event.kind === 'take' && event.edge.way?.enters.includes(obstacle))
    );
  };

  const doStep = (step: ProofStep): boolean => {
    const tile = tileAt(step.x, step.y);
    switch (step.action) {
      case 'descend': {
        const stairs = exitsOf(survey).find((exit) => exit.tile === tile);
        const area = stairs && areas.nodeOf(stairs.region);
        return around.lookAhead(state).list.some((position) => position.area === area && state.meets(position.goal));
      }
      case 'follow-link':
        return (plan.links ?? []).some(({ from }) => tileAt(from.x, from.y) === tile);
      case 'search':
      case 'unlock':
      case 'open':
      case 'open-shortcut':
        return open(
          step,
          areas.obstacles.all.find(({ door }) => door.tile === tile),
        );
      default:
        return pickUp(step, tile);
    }
  };
  return steps.at(-1)?.action === 'descend' && steps.every(doStep);
}
