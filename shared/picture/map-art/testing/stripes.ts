import { createBitmap, pack, pixelsOf, type Bitmap } from '../../raster/bitmap';
import { rgb } from '../../raster/colour';

/** A row of square tiles, each of one colour. */
export function stripes(size: number, colours: number[]): Bitmap {
  const bitmap = createBitmap(size * colours.length, size);
  const pixels = pixelsOf(bitmap);
  pixels.forEach((_, at) => (pixels[at] = pack(rgb(colours[Math.floor((at % bitmap.width) / size)]!))));
  return bitmap;
}
