import { remembered } from '../../../../shared/documents/remembered';
import type { Bitmap } from '../../../../shared/picture/raster/bitmap';

/** For an `img`. Each `canvas` in the page is a layer of its own, which every frame pays for. */
export const bitmapUrl = remembered(({ data, width, height }: Bitmap): string => {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d', { willReadFrequently: true })!.putImageData(new ImageData(data, width, height), 0, 0);
  return canvas.toDataURL();
});
