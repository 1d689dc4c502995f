// A terrain set may draw one corner and one side, and let Tiled flip and turn them into the rest.
import type { Join } from '../picture/art/art';
import { createBitmap, pixelsOf } from '../picture/raster/bitmap';
import type { ArtTileset } from './model';

interface Turn {
  name: string;
  /** Where a side or corner goes. They count clockwise from the top. */
  place: (from: number) => number;
  /** Where a pixel goes. `last` is the last row and column. */
  pixel: (x: number, y: number, last: number) => [number, number];
}

const CLOCKWISE: Turn = { name: 'turned', place: (from) => from + 2, pixel: (x, y, last) => [last - y, x] };
const MIRRORED: Turn = { name: 'mirrored', place: (from) => 8 - from, pixel: (x, y, last) => [last - x, y] };
const UPENDED: Turn = { name: 'upended', place: (from) => 12 - from, pixel: (x, y, last) => [x, last - y] };

function turned(join: Join, { name, place, pixel }: Turn): Join {
  const { id, bitmap: source } = join.picture;
  const size = source.width;
  const bitmap = createBitmap(size, size);
  const target = pixelsOf(bitmap);
  pixelsOf(source).forEach((colour, at) => {
    const [x, y] = pixel(at % size, Math.floor(at / size), size - 1);
    target[y * size + x] = colour;
  });
  let walls = 0;
  for (let from = 0; from < 8; from++) walls |= ((join.walls >> from) & 1) << (place(from) % 8);
  return { ...join, walls, picture: { id: `${id} ${name}`, bitmap } };
}

/** The further tiles that the tileset allows, as Tiled's terrain brush makes them. */
export function turnedJoins(joins: Join[], allowed: ArtTileset['transformations']): Join[] {
  const keyOf = ({ walls, isWall }: Join) => 2 * walls + Number(isWall);
  const known = new Set(joins.map(keyOf));
  return joins.flatMap((join) => {
    const all = [join];
    while (allowed.rotate && all.length < 4) all.push(turned(all.at(-1)!, CLOCKWISE));
    if (allowed.hflip) all.push(...all.map((one) => turned(one, MIRRORED)));
    if (allowed.vflip && all.length <= 4) all.push(...all.map((one) => turned(one, UPENDED)));
    return all.slice(1).filter((one) => {
      const isSpare = allowed.preferuntransformed && known.has(keyOf(one));
      known.add(keyOf(one));
      return !isSpare;
    });
  });
}
