import { floorPng } from '../../picture/floor/render-floor';
import type { FloorFormat } from './format';

/** Small in the built-in look, since its pixels take most of an export's time. */
const PICTURE = { side: 640, leastTileSize: 4, mostTileSize: 8 };

export const png: FloorFormat = {
  title: 'Picture',
  field: 'picture',
  write({ floor, atlas: { looks } }, compressor) {
    const fitting = Math.floor(PICTURE.side / Math.max(floor.width, floor.height));
    const small = Math.min(Math.max(fitting, PICTURE.leastTileSize), PICTURE.mostTileSize);
    return floorPng(floor, looks, { tileSize: looks.art?.tileSize ?? small }, compressor);
  },
};
