import { isPickup, namesAskedBy } from '../floor/conditions-of';
import { fromPort, type Playfield, type Pickup } from '../floor/graph/play-graph';
import type { Door, Entity } from './floor';
import { connectionInto, placeOf, roomsOnWayTo, type Layout } from './layout/layout';
import { RoomPlayGraph } from './layout/room-play-graph';

/** A generated floor, or as much of it as is furnished so far, as the proof takes any floor. */
export function playfieldOf(
  layout: Layout,
  doors: readonly Door[],
  entities: readonly Entity[],
  carriedIn?: Playfield['carriedIn'],
  { conditions, switches }: Pick<Playfield, 'conditions' | 'switches'> = {},
): Playfield {
  const { graph, start, stairs } = layout;
  const asked = conditions && namesAskedBy(conditions);
  const pickups: Pickup[] = [];
  for (const entity of entities) {
    const { kind, type, room, tile, grants } = entity;
    if (isPickup(entity, asked)) pickups.push({ kind, type, region: room, tile, grants });
  }
  return {
    graph: new RoomPlayGraph(graph),
    start: placeOf(start),
    stairs: placeOf(stairs),
    doors,
    pickups,
    carriedIn,
    conditions,
    switches,
    directWay: () => roomsOnWayTo(graph, stairs.room).slice(0, -1).map(connectionInto).map(fromPort),
  };
}
