import { useEffect, useMemo } from 'react';
import { overlap } from '../../../../shared/floor/areas';
import type { Viewport } from '../../../../shared/picture/floor/paint-terrain';
import { artPainter } from '../../../../shared/picture/map-art/art-painter';
import { paintWalls } from '../../../../shared/picture/map-art/paint-walls';
import type { Bitmap, Rectangle } from '../../../../shared/picture/raster/bitmap';
import { usePixelRatio } from '../../../base/ui/use-element-size';
import { ChunkedPicture } from '../canvas/chunked-picture';
import type { Underlay } from '../canvas/floor-canvas';
import { useFade } from './art-fader';
import type { MapArt } from './use-map-art';

const pictureOf = (paint: (bitmap: Bitmap, view: Viewport) => void) =>
  new ChunkedPicture((view, bitmap) => {
    bitmap.data.fill(0);
    paint(bitmap, view);
    return bitmap;
  });

/** A map's art with the floor's walls over it, for a canvas. `only` is the one area that is on show. */
export function useUnderlay(art: MapArt | undefined, tiles: readonly string[], only?: Rectangle): Underlay | undefined {
  const [fade] = useFade();
  const density = usePixelRatio();
  const areas = useMemo(
    () => art?.artwork.areas.filter(({ bounds }) => !only || overlap(bounds, only)) ?? [],
    [art, only],
  );
  const picture = useMemo(() => art && pictureOf(artPainter(areas, art.images)), [art, areas]);
  const walls = useMemo(() => {
    const places = areas.map(({ bounds }) => bounds);
    return pictureOf((bitmap, view) => paintWalls(bitmap, view, tiles, places, density));
  }, [areas, tiles, density]);
  useEffect(() => () => picture?.release(), [picture]);
  useEffect(() => () => walls.release(), [walls]);
  if (!picture || !art?.isDrawn || areas.length === 0 || fade === 0) return undefined;
  const [artOpacity, planOpacity] = [Math.min(1, 2 * fade), Math.min(1, 2 - 2 * fade)];
  return {
    planOpacity,
    pictures: [
      { picture, opacity: artOpacity },
      { picture: walls, opacity: artOpacity * planOpacity },
    ],
  };
}
