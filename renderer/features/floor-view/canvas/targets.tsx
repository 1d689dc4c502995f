// Konva's hit graph says which mark the pointer is on. The marks themselves are part of a cached picture.
import type Konva from 'konva';
import { useMemo } from 'react';
import { Circle } from 'react-konva';
import type { Point } from '../../../../shared/floor/floor-data';
import type { Mark } from '../../../../shared/picture/floor/place-marks';
import { isInSight, type Lens } from './lens';
import { discsOf } from './target-discs';

/** With more in sight, zooming would crawl, and the pointer means the tile that it is on. */
const MOST_TARGETS = 300;

export const tileOfTarget = (node: Konva.Node): Point | undefined => node.getAttr('tile') as Point | undefined;

export function Targets({ marks, tiles, lens }: { marks: readonly Mark[]; tiles: readonly Point[]; lens: Lens }) {
  const { x, y, width, height, scale, density } = lens;
  return useMemo(() => {
    const shows = (tile: Point) => isInSight(tile, { x, y, width, height, scale, density });
    const [shownMarks, shownTiles] = [marks.filter(shows), tiles.filter(shows)];
    if (shownMarks.length + shownTiles.length > MOST_TARGETS) return null;
    return discsOf(shownMarks, shownTiles, scale, density).map((disc, index) => <Circle key={index} {...disc} />);
  }, [marks, tiles, x, y, width, height, scale, density]);
}
