// Which areas of a world no play enters, for the text and the window alike.
import type { World } from './areas';
import type { AreaData } from './floor-data';

/** Undefined for a wall, a door or a pit, of which the proof says nothing. */
export type IsLostAt = (x: number, y: number) => boolean | undefined;

/** The areas that have floor out of reach, by whether that is all of their floor. */
export function areasOutOfReach({ areas = [] }: World, isLostAt: IsLostAt): Record<'wholly' | 'partly', AreaData[]> {
  const found = { wholly: [] as AreaData[], partly: [] as AreaData[] };
  for (const area of areas) {
    if (hasFloor(area, isLostAt, true)) found[hasFloor(area, isLostAt, false) ? 'partly' : 'wholly'].push(area);
  }
  return found;
}

function hasFloor({ x, y, width, height }: AreaData, isLostAt: IsLostAt, isLost: boolean): boolean {
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) if (isLostAt(column, row) === isLost) return true;
  }
  return false;
}
