import type { Point } from '../../../../shared/floor/floor-data';
import { isOnEdge, type Mark, markPlace, markSize } from '../../../../shared/picture/floor/place-marks';

/** In the canvas's pixels. A pointer inside it means `tile`. */
interface Disc extends Point {
  radius: number;
  tile: Point;
}

/** A small mark can be hit from this many CSS pixels away. */
const LEAST_REACH = 5;

/** From the bottom up. Where marks overhang their tiles, the middle of each lies above the rims of all. */
export function discsOf(marks: readonly Mark[], tiles: readonly Point[], scale: number, density: number): Disc[] {
  const discAt = ({ x, y }: Point, drawnAt: Point, size: number): Disc => ({
    x: (drawnAt.x + 0.5) * scale,
    y: (drawnAt.y + 0.5) * scale,
    radius: Math.max(size / 2, LEAST_REACH * density),
    tile: { x, y },
  });
  const rims = [
    ...tiles.map((tile) => discAt(tile, tile, 0)),
    ...marks
      .filter((mark) => !isOnEdge(mark))
      .map((mark) => discAt(mark, markPlace(mark, scale, density), markSize(mark.sprite.kind, scale, density))),
  ];
  const middles = rims.filter(({ radius }) => radius > scale / 2).map((rim) => ({ ...rim, radius: scale / 2 }));
  return [...rims, ...middles];
}
