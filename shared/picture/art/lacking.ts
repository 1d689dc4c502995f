import type { FloorPlan } from '../../floor/floor-data';
import { variantsOf, type Art } from './art';
import { groundVariants } from './dress';
import { ALL_ROUND } from './joins';

/** The classes that the floor shows and the art has no tile for, each once. */
export function lackingIn(art: Art, { terrainTypes = {}, doors, entities }: FloorPlan): string[] {
  const ground = [
    { name: 'floor', isWall: false, walls: 0 },
    { name: 'wall', isWall: true, walls: ALL_ROUND - 1 },
  ].filter((around) => groundVariants(art, around).length === 0);
  const things = [
    ...[...Object.values(terrainTypes), 'start', 'stairs'].map((name) => [name]),
    ...doors.filter((door) => !door.while).map(({ style }) => [style, 'door']),
    ...entities.map(({ type, kind }) => [type, kind]),
  ].filter((classes) => variantsOf(art, ...classes).length === 0);
  return [...new Set([...ground.map(({ name }) => name), ...things.map(([name]) => name!)])];
}
