import { memo } from 'react';
import { readyStamp, stampBitmap } from '../../../../shared/picture/map-art/stamps';
import { createBitmap, drawBitmap } from '../../../../shared/picture/raster/bitmap';
import { BitmapIcon } from '../canvas/sprite-icon';
import type { MapArt } from './use-map-art';

/** The picture of a single tile, an entity or an IntGrid value. Nothing if it has none. */
export const StampIcon = memo(function StampIcon({ art, name }: { art?: MapArt; name?: string }) {
  const sample = art?.artwork.samples.get(name ?? '');
  const stamp = art && sample && readyStamp(sample, art.images);
  if (!stamp) return null;
  const draw = (pixels: number) => {
    const { width, height } = stamp.box;
    const fitted = (side: number) => Math.max(1, Math.round((pixels * side) / Math.max(width, height)));
    const [icon, picture] = [createBitmap(pixels, pixels), stampBitmap(stamp, fitted(width), fitted(height))];
    drawBitmap(icon, picture, (pixels - picture.width) >> 1, (pixels - picture.height) >> 1);
    return icon;
  };
  return <BitmapIcon size={32} draw={draw} />;
});
