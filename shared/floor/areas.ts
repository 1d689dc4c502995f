// A world is one floor whose areas lie on one plane. People never see that plane: only an area and its own tiles.
import type { AreaData, Point } from './floor-data';

/** A floor, or anything else that is laid out as one. */
export interface World<Area extends AreaData = AreaData> {
  areas?: readonly Area[];
}

/** A tile as people know it. `area` is absent on a floor that has none. */
export interface Place extends Point {
  area?: string;
}

type Bounds = Pick<AreaData, 'x' | 'y' | 'width' | 'height'>;

export const isWithin = ({ x, y, width, height }: Bounds, point: Point): boolean =>
  point.x >= x && point.y >= y && point.x < x + width && point.y < y + height;

export const overlap = (a: Bounds, b: Bounds): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const areaAt = <Area extends AreaData>({ areas }: World<Area>, tile: Point): Area | undefined =>
  areas?.find((area) => isWithin(area, tile));

export const areaNamed = <Area extends AreaData>({ areas }: World<Area>, name: string): Area | undefined =>
  areas?.find((area) => area.name === name);

/** From the plane to an area's own coordinates. */
export const inArea = (area: Point, { x, y }: Point): Point => ({ x: x - area.x, y: y - area.y });

/** From an area's own coordinates to the plane. */
export const onPlane = (area: Point, { x, y }: Point): Point => ({ x: x + area.x, y: y + area.y });

export function placeAt(world: World, tile: Point): Place {
  const area = areaAt(world, tile);
  return area ? { area: area.name, ...inArea(area, tile) } : { x: tile.x, y: tile.y };
}

export const placeName = ({ area, x, y }: Place, comma = ','): string =>
  `${x}${comma}${y}${area === undefined ? '' : ` in ${area}`}`;

/** What every message calls a tile: `3,4`, or in a world `3,4 in cellar`. */
export const tileName = (world: World, tile: Point): string => placeName(placeAt(world, tile));

/** As the walk speaks: `3, 4 in cellar`. */
export const spokenTile = (world: World, tile: Point): string => placeName(placeAt(world, tile), ', ');

/** Where an area lies among the others of its depth, in the editor that placed it. */
const worldBounds = ({ worldX = 0, worldY = 0, width, height }: AreaData): Bounds => ({
  x: worldX,
  y: worldY,
  width,
  height,
});

/** The areas that lie directly over this one, for 1, or under it, for -1. */
export function areasBeyond<Area extends AreaData>({ areas = [] }: World<Area>, area: AreaData, rise: 1 | -1): Area[] {
  const depth = (area.depth ?? 0) + rise;
  return areas.filter((other) => (other.depth ?? 0) === depth && overlap(worldBounds(other), worldBounds(area)));
}

/** The tile of `other` that lies straight over or under a tile of `area`. Both are on the plane. */
export const tileBeyond = (area: AreaData, other: AreaData, tile: Point): Point =>
  onPlane(other, inArea(worldBounds(other), onPlane(worldBounds(area), inArea(area, tile))));
