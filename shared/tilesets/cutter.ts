// Finds the pixels of a tileset's tiles.
import { toByteArray } from 'base64-js';
import { InputError } from '../input-error';
import { within } from '../maps/drawing/problems';
import { pathFrom, textOf, type FileSource } from '../maps/readers/map-files';
import { cutBitmap, pack, pixelsOf, type Bitmap, type Rectangle } from '../picture/raster/bitmap';
import { rgb } from '../picture/raster/colour';
import { decodePng } from '../picture/raster/png';
import type { ArtTile, ArtTileset } from './model';

function clearColour(bitmap: Bitmap, hex: string): void {
  const [pixels, clear] = [pixelsOf(bitmap), pack(rgb(parseInt(hex.slice(-6), 16)))];
  for (let at = 0; at < pixels.length; at++) if (pixels[at] === clear) pixels[at] = 0;
}

export class Cutter {
  private readonly images = new Map<string, Bitmap>();

  constructor(
    private readonly path: string,
    private readonly tileset: ArtTileset,
    private readonly files: FileSource,
  ) {
    // All are asked for before any is missed, so that a host fetches them in one go.
    for (const { image } of [tileset, ...tileset.tiles]) if (image) files(pathFrom(path, image));
    if (tileset.image) this.image(tileset.image);
  }

  cut(tile: ArtTile): Bitmap {
    const name = tile.image ?? this.tileset.image;
    if (!name) throw new InputError(`Tile ${tile.id} has no image file.`);
    const image = this.image(name);
    const { x, y, width = image.width - x, height = image.height - y } = tile;
    const area = tile.image ? { x, y, width, height } : this.placeOnSheet(tile.id, image);
    if (area.x < image.width && area.y < image.height) {
      if (area.x + area.width <= image.width && area.y + area.height <= image.height) return cutBitmap(image, area);
    }
    throw new InputError(`Tile ${tile.id} lies outside ${name}, which is ${image.width} × ${image.height} pixels.`);
  }

  /** As in Tiled, the image decides how many columns there are. */
  private placeOnSheet(id: number, image: Bitmap): Rectangle {
    const { tilewidth: width, tileheight: height, margin, spacing } = this.tileset;
    const columns = Math.max(1, Math.floor((image.width - margin + spacing) / (width + spacing)));
    const [column, row] = [id % columns, Math.floor(id / columns)];
    return { x: margin + column * (width + spacing), y: margin + row * (height + spacing), width, height };
  }

  private image(name: string): Bitmap {
    const file = pathFrom(this.path, name);
    let image = this.images.get(file);
    if (image) return image;
    image = within({ file }, () => {
      if (!/\.png$/i.test(file)) throw new InputError('Portcullis reads only PNG images. Save it as one.');
      return decodePng(toByteArray(textOf(this.files, file, this.path)));
    });
    if (this.tileset.transparentcolor) clearColour(image, this.tileset.transparentcolor);
    this.images.set(file, image);
    return image;
  }
}
