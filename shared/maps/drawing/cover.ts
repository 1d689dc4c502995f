// Shapes and areas on the grid of tiles.
import type { Point } from '../../floor/floor-data';
import type { Area, Shape } from './drawing';

type Size = Pick<Area, 'width' | 'height'>;

/** A quarter turn leaves errors in the last digits, which must not move an edge past a tile's centre. */
export const tidy = (value: number): number => Math.round(value * 1e6) / 1e6;

export const rectangle = ({ x, y, width, height }: Area): Point[] => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
];

export function boundsOf(points: Point[]): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function centreTile({ points }: Shape): Point {
  const { x, y, width, height } = boundsOf(points);
  return { x: Math.floor(tidy(x + width / 2)), y: Math.floor(tidy(y + height / 2)) };
}

export const isOn = ({ width, height }: Size, { x, y }: Point): boolean => x >= 0 && y >= 0 && x < width && y < height;

export const moved = ({ points, isClosed }: Shape, by: Point): Shape => ({
  points: points.map(({ x, y }) => ({ x: x + by.x, y: y + by.y })),
  isClosed,
});

export function areaAround(tiles: number[], width: number): Area {
  const bounds = boundsOf(tiles.map((tile) => ({ x: tile % width, y: Math.floor(tile / width) })));
  return { ...bounds, width: bounds.width + 1, height: bounds.height + 1 };
}

/** Touching tiles that form a rectangle become one area, and any others one each. */
export function rectanglesOf(tiles: number[], width: number): Area[] {
  const left = new Set(tiles);
  const areas: Area[] = [];
  for (const first of left) {
    left.delete(first);
    const group = [first];
    for (const tile of group) {
      const x = tile % width;
      const beside = [tile - width, tile + width, x > 0 ? tile - 1 : -1, x < width - 1 ? tile + 1 : -1];
      for (const next of beside) if (left.delete(next)) group.push(next);
    }
    const whole = areaAround(group, width);
    if (whole.width * whole.height === group.length) areas.push(whole);
    else for (const tile of group) areas.push(areaAround([tile], width));
  }
  return areas;
}

export const boundsOfAll = (areas: readonly Area[]): Area => boundsOf(areas.flatMap(rectangle));
