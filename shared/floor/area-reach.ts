// Which areas of a world no play enters, for the text and the window alike.
import type { World } from './areas';
import type { AreaData } from './floor-data';

/** Undefined for a wall, a door or a pit, of which the proof says nothing. */
export type IsLostAt = (x: number, y: number) => boolean | undefined;

/** The areas that have floor out of reach, by whether that is all of their floor. */
export function areasOutOfReach({ areas = [] }: World, isLostAt: IsLostAt): Record<'wholly' | 'partly', AreaData[]> {
  const found = { wholly: [] as AreaData[], partly: [] as AreaData[] };
  const isLost = (x: number, y: number) => isLostAt(x, y) === true;
  const isReached = (x: number, y: number) => isLostAt(x, y) === false;
  for (const area of areas) {
    if (hasTile(area, isLost)) found[hasTile(area, isReached) ? 'partly' : 'wholly'].push(area);
  }
  return found;
}

export function hasTile({ x, y, width, height }: AreaData, fits: (x: number, y: number) => boolean): boolean {
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) if (fits(column, row)) return true;
  }
  return false;
}
