// What the art's worker does: parsing a large map or decoding an image would keep the window waiting.
import { encodeFile } from '../../../../shared/documents/encoding';
import type { SourceFile } from '../../../../shared/documents/types';
import type { ArtPlace } from '../../../../shared/maps/drawing/art-places';
import { readArtwork } from '../../../../shared/maps/art/read-artwork';
import { sourceAmong } from '../../../../shared/maps/readers/map-files';
import type { Bitmap } from '../../../../shared/picture/raster/bitmap';

const MOST_PIXELS = 8192 * 8192;

/** Gives the reason in place of an image that cannot be shown. */
async function decode(file: SourceFile): Promise<Bitmap | string> {
  if (file.unreadable) return file.unreadable.message;
  const blob = new Blob([encodeFile(file) as Uint8Array<ArrayBuffer>]);
  const image = await createImageBitmap(blob, { colorSpaceConversion: 'none' }).catch(() => undefined);
  if (!image) return 'It is damaged, or is no image.';
  const { width, height } = image;
  if (width * height > MOST_PIXELS) return 'It has more pixels than 8192 × 8192.';
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(image, 0, 0);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

export const artApi = {
  read: (places: ArtPlace[], files: SourceFile[]) => readArtwork(places, sourceAmong(files)),
  decode,
};
