// The limits of a world, and what its areas must be.
import { withCommas } from '../documents/limits';
import { quoted } from '../documents/wording';
import { InputError } from '../input-error';
import { overlap } from './areas';
import type { AreaData } from './floor-data';
import { MAX_AREAS, MAX_PLANE_SIDE, MAX_PLANE_TILES, MAX_WORLD_TILES } from './floor-shape';

/** `tiles` is the sum over the areas. */
export function checkWorldSize(areas: number, tiles: number): void {
  if (areas > MAX_AREAS) throw new InputError(`The world has over ${withCommas(MAX_AREAS)} areas, which is the limit.`);
  if (tiles > MAX_WORLD_TILES) {
    throw new InputError(`The world has over ${withCommas(MAX_WORLD_TILES)} tiles, which is the limit.`);
  }
}

export const fitsPlane = ({ width, height }: { width: number; height: number }): boolean =>
  Math.max(width, height) <= MAX_PLANE_SIDE && width * height <= MAX_PLANE_TILES;

export function checkPlaneSize(width: number, height: number): void {
  if (fitsPlane({ width, height })) return;
  const limits = `${withCommas(MAX_PLANE_SIDE)} tiles a side or ${withCommas(MAX_PLANE_TILES)} in all`;
  throw new InputError(`The world's areas spread over ${width} × ${height} tiles, past the limit of ${limits}.`);
}

function checkCovered(areas: AreaData[], tiles: string[]): void {
  const byColumn = areas.toSorted((a, b) => a.x - b.x);
  tiles.forEach((row, y) => {
    let x = row.indexOf('.');
    for (const area of byColumn) {
      if (x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height) {
        x = row.indexOf('.', area.x + area.width);
      }
    }
    if (x >= 0) throw new InputError(`The tile ${x},${y} is floor, but lies in none of the areas.`);
  });
}

/** For a floor from outside, whose rows are known to be sound. */
export function checkAreas(areas: AreaData[], tiles: string[]): void {
  const total = areas.reduce((sum, { width, height }) => sum + width * height, 0);
  checkWorldSize(areas.length, total);
  areas.forEach((area, k) => {
    if (area.x + area.width > tiles[0]!.length || area.y + area.height > tiles.length) {
      throw new InputError(`The area ${quoted(area.name)} reaches off the map.`);
    }
    for (let earlier = 0; earlier < k; earlier++) {
      const other = areas[earlier]!;
      if (other.name === area.name) throw new InputError(`Two areas are called ${quoted(area.name)}.`);
      if (overlap(area, other))
        throw new InputError(`The areas ${quoted(other.name)} and ${quoted(area.name)} overlap.`);
    }
  });
  checkCovered(areas, tiles);
}
