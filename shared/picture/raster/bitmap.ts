import type { Rgb } from './colour';

/** RGBA pixels, row by row, not premultiplied: the layout of a canvas's `ImageData`. */
export interface Bitmap {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Transparent, unless a colour is given. */
export function createBitmap(width: number, height: number, colour?: Rgb): Bitmap {
  const bitmap = { width, height, data: new Uint8ClampedArray(width * height * 4) };
  if (colour) pixelsOf(bitmap).fill(pack(colour));
  return bitmap;
}

/** The same memory, one number a pixel. */
export function pixelsOf({ data }: Bitmap): Uint32Array {
  return new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
}

const packedBytes = new Uint8Array(4).fill(255);
const packedPixel = new Uint32Array(packedBytes.buffer);

/** An opaque colour as one of the numbers of `pixelsOf`. */
export function pack(colour: Rgb): number {
  packedBytes[0] = colour[0];
  packedBytes[1] = colour[1];
  packedBytes[2] = colour[2];
  return packedPixel[0]!;
}

/** Lays a colour over the pixel that starts at `at`. `alpha` runs from 0 to 255. */
export function blendPixel(
  data: Uint8ClampedArray,
  at: number,
  red: number,
  green: number,
  blue: number,
  alpha: number,
): void {
  const kept = (data[at + 3]! * (255 - alpha)) / 255;
  const total = alpha + kept;
  data[at] = (red * alpha + data[at]! * kept) / total;
  data[at + 1] = (green * alpha + data[at + 1]! * kept) / total;
  data[at + 2] = (blue * alpha + data[at + 2]! * kept) / total;
  data[at + 3] = total;
}

/** Lays `source` over `target` with its top left corner at (left, top). What falls outside is dropped. */
export function drawBitmap(target: Bitmap, source: Bitmap, left: number, top: number, opacity = 1): void {
  const { data } = source;
  const [firstX, endX] = [Math.max(0, -left), Math.min(source.width, target.width - left)];
  const [firstY, endY] = [Math.max(0, -top), Math.min(source.height, target.height - top)];
  for (let y = firstY; y < endY; y++) {
    for (let x = firstX; x < endX; x++) {
      const from = (y * source.width + x) * 4;
      const alpha = data[from + 3]! * opacity;
      if (alpha === 0) continue;
      const to = ((top + y) * target.width + left + x) * 4;
      blendPixel(target.data, to, data[from]!, data[from + 1]!, data[from + 2]!, alpha);
    }
  }
}

/** A copy of a part that lies within the bitmap. */
export function cutBitmap(source: Bitmap, { x, y, width, height }: Rectangle): Bitmap {
  const part = createBitmap(width, height);
  for (let row = 0; row < height; row++) {
    const start = ((y + row) * source.width + x) * 4;
    part.data.set(source.data.subarray(start, start + width * 4), row * width * 4);
  }
  return part;
}
