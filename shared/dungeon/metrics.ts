import { measure } from '../floor/metrics/measure';
import type { Metrics } from '../floor/metrics/names';
import { measurePlan } from '../floor/prove-floor';
import type { Floor } from './floor';
import { loopCountOf, pathLengthOf, secretRoomCountOf } from './layout/layout';

export function measureFloor(floor: Floor): Metrics {
  if (floor.byTiles) return measurePlan(floor.byTiles);
  const { layout, entities, proof, spec } = floor;
  const { graph } = layout;
  const { map_width, map_height } = spec.settings.parameters;
  let floorTiles = 0;
  for (let room = 0; room < graph.roomCount; room++)
    floorTiles += graph.interiorOf(room)?.openCount ?? graph.areaOf(room);
  for (let connection = 0; connection < graph.connectionCount; connection++)
    floorTiles += graph.corridorLength(connection);
  const metrics = measure(floor, entities, {
    rooms: graph.roomCount,
    connections: graph.connectionCount,
    loops: loopCountOf(layout),
    secretRooms: secretRoomCountOf(layout),
    unreachableRooms: proof.unreachableRegions.length,
    pathLength: pathLengthOf(layout),
    floorShare: Math.round((100 * floorTiles) / (map_width * map_height)),
  });
  // Its proof takes each moat for a door.
  metrics.doors -= floor.moats.length;
  return metrics;
}
