import type { EntityData, Point } from '../floor-data';
import { beside, directionsOn, type Direction } from './directions';
import { lookupOf, type PlayableFloor } from './lookup';
import type { PlayState } from './play-state';
import { step } from './step';

type Leg = [from: Point, to: Point, direction?: Direction];

/**
 * Tells whether the player might still get to a tile, if they found every secret door and spent no more keys. It hopes
 * for too much, so only its "no" is certain.
 */
export function mightReach(
  floor: PlayableFloor,
  state: PlayState,
  canUse: (entity: EntityData) => boolean,
): (tile: Point) => boolean {
  const lookup = lookupOf(floor);
  const usedEntities = [...state.usedEntities];
  const hopeful = { ...state, usedEntities, foundDoors: floor.doors.map(({ id }) => id) };
  const reached = new Set<number>();
  const legs: Leg[] = [];
  const barred: Leg[] = [];
  const arrive = (tile: Point): void => {
    reached.add(lookup.indexOf(tile));
    const gains = lookup.entitiesAt(tile).filter((entity) => canUse(entity) && !usedEntities.includes(entity.id));
    usedEntities.push(...gains.map(({ id }) => id));
    if (gains.length > 0) for (const leg of barred.splice(0)) legs.push(leg);
    for (const direction of directionsOn(floor)) legs.push([tile, beside(tile, direction), direction]);
    for (const to of lookup.linksFrom(tile)) legs.push([tile, to]);
  };
  arrive(state.position);
  for (let leg; (leg = legs.pop());) {
    const [from, to, direction] = leg;
    if (reached.has(lookup.indexOf(to)) || !lookup.isFloor(to)) continue;
    if (
      step(
        floor,
        { ...hopeful, position: from },
        direction ? { action: 'move', direction } : { action: 'follow-link', to },
      ).refusal
    )
      barred.push(leg);
    else arrive(to);
  }
  return (tile) => reached.has(lookup.indexOf(tile));
}
