import { createHash } from 'node:crypto';
import type { FloorData } from '../../floor/floor-data';

/** What a seed promises: the floor and its verdict. The choice of walkthrough and all wording may improve. */
export function hashOfFloors(floors: readonly FloorData[]): string {
  const promised = floors.map((floor) => [
    floor.tiles,
    floor.rooms,
    floor.connections,
    floor.doors,
    floor.entities,
    floor.start,
    floor.stairsDown,
    floor.proof.verdict,
  ]);
  return createHash('sha256').update(JSON.stringify(promised)).digest('hex').slice(0, 16);
}
