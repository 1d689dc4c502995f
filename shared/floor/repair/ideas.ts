import type { Area } from '../graph/area-graph';
import { dominatorsFrom } from '../graph/dominators';
import { EDIT_COSTS, type FloorEdit } from './edits';
import type { Idea, Scene } from './idea';
import { Spots } from './spots';
import { thingIdeas } from './thing-ideas';
import type { Trials } from './trials';
import { troubleOf } from './trouble';
import { wayIdeas } from './way-ideas';

/** For the floor as these edits leave it, the gentlest kind first. */
export function ideasAfter(trials: Trials, edits: readonly FloorEdit[]): Idea[] {
  const trouble = troubleOf(trials, trials.variant(edits));
  const dominators = dominatorsFrom(trouble.areas, trouble.areas.start, () => true);
  const areasBefore = (area: Area): Area[] => {
    const before: Area[] = [];
    for (let next = dominators[area.index]; next; next = dominators[next.index]) before.push(next);
    return before;
  };
  const untouched = new Set(trials.plan.entities.map(({ id }) => id));
  for (const edit of edits) if ('entity' in edit) untouched.delete(edit.entity);
  trials.readTiles();
  const scene: Scene = { ...trouble, spots: new Spots(trouble, trials.plan), areasBefore, untouched };
  return [...thingIdeas(scene), ...wayIdeas(scene)].sort((a, b) => EDIT_COSTS[a.kind] - EDIT_COSTS[b.kind]);
}
