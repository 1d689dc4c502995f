// How a floor's plane is cut into the areas of a sheet.
import { inArea, isWithin, type Place } from '../floor/areas';
import type { FloorPlan, Point } from '../floor/floor-data';
import { boundsOf, rectangle } from '../maps/drawing/cover';
import type { Area } from '../maps/drawing/drawing';
import { islandsOf } from '../maps/world/arrange';
import { refuseAreaName } from './areas';

export interface Cutting {
  /** Absent on a floor that is no world. */
  area?: string;
  bounds: Area;
  /** All else within its bounds is wall. */
  parts: Area[];
}

/** From the bottom up. Only links join a sheet's areas, so those that touch become one, named after the first. */
export function cuttingsOf({ areas = [], width, height }: FloorPlan): Cutting[] {
  const whole = { x: 0, y: 0, width, height };
  if (areas.length === 0) return [{ bounds: whole, parts: [whole] }];
  const names: string[] = [];
  return islandsOf(areas.toSorted((a, b) => (a.depth ?? 0) - (b.depth ?? 0))).map((parts) => {
    const own = parts[0]!.name;
    let area = own;
    for (let tries = 1; refuseAreaName(area, names); tries++) area = `area ${own}${tries > 1 ? ` ${tries}` : ''}`;
    names.push(area);
    return { area, parts, bounds: boundsOf(parts.flatMap(rectangle)) };
  });
}

export const holds = ({ parts }: Cutting, tile: Point): boolean => parts.some((part) => isWithin(part, tile));

export function placeAmong(cuttings: Cutting[], tile: Point): Place {
  const { area, bounds } = cuttings.find((cutting) => holds(cutting, tile)) ?? cuttings[0]!;
  return { area, ...inArea(bounds, tile) };
}
