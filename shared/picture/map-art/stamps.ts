// Puts one stamp of a map's art on a bitmap.
import { multiplied, type Rgba, type Stamp } from '../../maps/art/artwork';
import { boundsOf } from '../../maps/drawing/cover';
import { createBitmap, pixelsOf, type Bitmap, type Rectangle } from '../raster/bitmap';

/** By their paths. One that is missing is left out. */
export type Images = ReadonlyMap<string, Bitmap>;

/** A stamp whose image is at hand. */
export interface ReadyStamp extends Pick<Stamp, 'corner' | 'across' | 'down'> {
  image: Bitmap;
  part: Rectangle;
  /** The pixels that it covers, from its corner. */
  span: Rectangle;
  /** Around all that it covers, in tiles. */
  box: Rectangle;
  colour: Rgba;
  /** As a packed pixel, or -1. */
  transparent: number;
}

const WHITE: Bitmap = { width: 1, height: 1, data: new Uint8ClampedArray([255, 255, 255, 255]) };
/** Along each side of a pixel, where the picture is made smaller. */
const MOST_SAMPLES = 4;

function partOf({ part }: Stamp, image: Bitmap): Rectangle {
  if (!part) return { x: 0, y: 0, width: image.width, height: image.height };
  if (!('id' in part)) return part;
  const { id, width, height, margin, spacing } = part;
  const columns = Math.max(1, Math.floor((image.width - margin + spacing) / (width + spacing)));
  const [column, row] = [id % columns, Math.floor(id / columns)];
  return { x: margin + column * (width + spacing), y: margin + row * (height + spacing), width, height };
}

/** Undefined where there is nothing to draw. `tint` is its layer's. */
export function readyStamp(stamp: Stamp, images: Images, tint?: Rgba): ReadyStamp | undefined {
  const image = stamp.image === undefined ? WHITE : images.get(stamp.image);
  if (!image) return undefined;
  const { corner, across, down, repeat } = stamp;
  const part = partOf(stamp, image);
  const [[left, right], [top, bottom]] = [repeat?.x ?? [0, part.width], repeat?.y ?? [0, part.height]];
  const at = (u: number, v: number) => ({
    x: corner.x + u * across.x + v * down.x,
    y: corner.y + u * across.y + v * down.y,
  });
  const box = boundsOf([at(left, top), at(right, top), at(right, bottom), at(left, bottom)]);
  if (![part.width, part.height, right - left, bottom - top, box.width, box.height].every((side) => side > 0))
    return undefined;
  const transparent = stamp.transparent?.reduceRight((packed, one) => packed * 256 + Math.round(one * 255), 0) ?? -1;
  const span = { x: left, y: top, width: right - left, height: bottom - top };
  return { image, part, span, box, corner, across, down, transparent, colour: multiplied(stamp.colour, tint) };
}

/** Lays one packed pixel over another. */
export function over(top: number, bottom: number): number {
  const alpha = top >>> 24;
  if (alpha === 0) return bottom;
  if (alpha === 255 || bottom >>> 24 === 0) return top;
  const rest = ((bottom >>> 24) * (255 - alpha)) / 255;
  const sum = alpha + rest;
  const red = ((top & 255) * alpha + (bottom & 255) * rest) / sum + 0.5;
  const green = (((top >> 8) & 255) * alpha + ((bottom >> 8) & 255) * rest) / sum + 0.5;
  const blue = (((top >> 16) & 255) * alpha + ((bottom >> 16) & 255) * rest) / sum + 0.5;
  return red | (green << 8) | (blue << 16) | ((sum + 0.5) << 24);
}

const wrapped = (value: number, length: number): number => value - Math.floor(value / length) * length;

/** Draws within `clip`. `tile` is the square of the bitmap that stands for the stamp's tile 0, 0. */
export function drawStamp(target: Bitmap, clip: Rectangle, stamp: ReadyStamp, tile: Rectangle): void {
  const { image, part, span, box, corner, across, down, colour, transparent } = stamp;
  const [source, pixels] = [pixelsOf(image), pixelsOf(target)];
  const [a, b, c, d] = [across.x * tile.width, across.y * tile.height, down.x * tile.width, down.y * tile.height];
  const determinant = a * d - b * c;
  const [cornerX, cornerY] = [tile.x + corner.x * tile.width, tile.y + corner.y * tile.height];
  const samples = Math.min(MOST_SAMPLES, Math.ceil(1 / Math.min(Math.hypot(a, b), Math.hypot(c, d)) - 1e-6) || 1);
  const left = Math.max(clip.x, Math.floor(tile.x + box.x * tile.width));
  const right = Math.min(clip.x + clip.width, Math.ceil(tile.x + (box.x + box.width) * tile.width));
  const top = Math.max(clip.y, Math.floor(tile.y + box.y * tile.height));
  const bottom = Math.min(clip.y + clip.height, Math.ceil(tile.y + (box.y + box.height) * tile.height));

  function pixelAt(x: number, y: number): number {
    const u = (d * (x - cornerX) - c * (y - cornerY)) / determinant;
    const v = (a * (y - cornerY) - b * (x - cornerX)) / determinant;
    if (!(u >= span.x && v >= span.y && u < span.x + span.width && v < span.y + span.height)) return 0;
    const column = Math.floor(part.x + wrapped(u, part.width));
    const row = Math.floor(part.y + wrapped(v, part.height));
    const pixel = column >= 0 && column < image.width ? (source[row * image.width + column] ?? 0) : 0;
    return pixel === transparent ? 0 : pixel;
  }

  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      let [red, green, blue, alpha] = [0, 0, 0, 0];
      for (let k = 0; k < samples * samples; k++) {
        const pixel = pixelAt(x + ((k % samples) + 0.5) / samples, y + (Math.floor(k / samples) + 0.5) / samples);
        const weight = pixel >>> 24;
        red += (pixel & 255) * weight;
        green += ((pixel >> 8) & 255) * weight;
        blue += ((pixel >> 16) & 255) * weight;
        alpha += weight;
      }
      if (alpha === 0) continue;
      const mean =
        ((red * colour[0]) / alpha + 0.5) |
        (((green * colour[1]) / alpha + 0.5) << 8) |
        (((blue * colour[2]) / alpha + 0.5) << 16) |
        (((alpha * colour[3]) / (samples * samples) + 0.5) << 24);
      pixels[y * target.width + x] = over(mean, pixels[y * target.width + x]!);
    }
  }
}

/** The stamp's box, stretched over a bitmap of this size. */
export function stampBitmap(stamp: ReadyStamp, width: number, height: number): Bitmap {
  const { box } = stamp;
  const bitmap = createBitmap(width, height);
  const size = { width: width / box.width, height: height / box.height };
  drawStamp(bitmap, { x: 0, y: 0, width, height }, stamp, { x: -box.x * size.width, y: -box.y * size.height, ...size });
  return bitmap;
}
