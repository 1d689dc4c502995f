import { isWithin, overlap } from '../../../../shared/floor/areas';
import type { Point } from '../../../../shared/floor/floor-data';
import type { Viewport } from '../../../../shared/picture/floor/paint-terrain';
import type { Rectangle } from '../../../../shared/picture/raster/bitmap';

/** What an overlay needs in order to draw. Its coordinates are tiles times `scale`. */
export interface Lens extends Viewport {
  density: number;
  /** The one area of a world that is on show. */
  area?: Rectangle;
}

export const isOnShow = (tile: Point, { area }: Lens): boolean => !area || isWithin(area, tile);

/** Generous, as marks and names overhang their tiles. */
export function isInSight({ x, y, width = 1, height = 1 }: Point & Partial<Rectangle>, lens: Lens): boolean {
  if (lens.area && !overlap(lens.area, { x, y, width, height })) return false;
  const margin = 80 * lens.density;
  const overlaps = (start: number, length: number, from: number, span: number) =>
    (start + length) * lens.scale > from - margin && start * lens.scale < from + span + margin;
  return overlaps(x, width, lens.x, lens.width) && overlaps(y, height, lens.y, lens.height);
}
