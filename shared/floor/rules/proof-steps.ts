// What the steps of a proof mean in play.
import type { EntityData, ProofStep } from '../floor-data';
import { kindOf } from '../mechanics/things';
import { lookupOf, type PlayableFloor } from './lookup';
import { startPlay, type PlayState } from './play-state';

/** The entity that each step uses. Where like things share a tile, each step means the next of them. */
export function entitiesOfSteps(floor: PlayableFloor, steps: readonly ProofStep[]): (EntityData | undefined)[] {
  const named = new Set<EntityData | undefined>();
  return steps.map((step) => {
    const alike = lookupOf(floor)
      .entitiesAt(step)
      .filter((one) => kindOf(one).action === step.action && one.type === step.subject && !named.has(one));
    if (step.action === 'switch')
      return alike.find(({ sets }) => sets === step.state) ?? alike.find(({ sets }) => !sets);
    const [entity] = alike;
    named.add(entity);
    return entity;
  });
}

export const opensDoor = ({ action }: ProofStep): boolean =>
  action === 'unlock' || action === 'open-shortcut' || action === 'open';

export function stateAfter(floor: PlayableFloor, steps: readonly ProofStep[]): PlayState {
  const last = steps.at(-1);
  const switched = steps.flatMap(({ subject, state }) => (state === undefined ? [] : [[subject!, state] as const]));
  return {
    ...startPlay(floor),
    position: last?.to ?? last ?? floor.start,
    ...(switched.length > 0 && { switches: Object.fromEntries(switched) }),
    usedEntities: entitiesOfSteps(floor, steps).flatMap((entity) =>
      entity && kindOf(entity).uses === 'once' ? entity.id : [],
    ),
    openedDoors: [...new Set(steps.filter(opensDoor).flatMap((step) => lookupOf(floor).doorAt(step)?.id ?? []))],
  };
}
