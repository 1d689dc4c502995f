// How a map looks in the editor that drew it. It names its images and holds none, so it outlives a change to one.
import type { Point } from '../../floor/floor-data';
import type { Area } from '../drawing/drawing';

/** Red, green, blue and opacity, each from 0 to 1. */
export type Rgba = [number, number, number, number];

/** A tile of a sheet. As in Tiled, the image decides how many columns there are. */
export interface SheetCell {
  id: number;
  width: number;
  height: number;
  margin: number;
  spacing: number;
}

/** A picture that is put down somewhere. Without an `image`, it is one pixel of `colour`. */
export interface Stamp {
  image?: string;
  /** Of the image, in pixels. Absent for all of it. */
  part?: Area | SheetCell;
  /** The colour of the image that stands for nothing. */
  transparent?: Rgba;
  /** Multiplies the image. */
  colour?: Rgba;
  /** Where the picture's top left corner is, and the step to its next pixel across and down. In tiles. */
  corner: Point;
  across: Point;
  down: Point;
  /** The pixels that it is repeated over, from its corner. An axis that is left out shows it once. */
  repeat?: { x?: [from: number, to: number]; y?: [from: number, to: number] };
}

/** Cells row by row: 0 for nothing, or else one more than an index into the layer's stamps. */
export interface StampGrid extends Area {
  cells: Uint32Array;
  /** The order of drawing, which shows where tiles overlap. */
  isLeftwards?: boolean;
  isUpwards?: boolean;
}

export interface ArtLayer {
  stamps: Stamp[];
  /** A grid, or for each stamp that is put down its index, x and y. */
  uses: StampGrid | Float64Array;
  /** Multiplies every stamp, and holds the layer's opacity. */
  colour?: Rgba;
  /** It is drawn only while this image cannot be. */
  standsInFor?: string;
}

export interface AreaArt {
  /** On the floor. Nothing is drawn outside. */
  bounds: Area;
  /** From the bottom up. They count from the top left of `bounds`. */
  layers: ArtLayer[];
}

export interface Artwork {
  areas: AreaArt[];
  /** The picture of each single tile, entity and IntGrid value, by its name in a legend. */
  samples: Map<string, Stamp>;
  /** Why an area has no art. */
  failures: string[];
}

export const imagesIn = ({ areas }: Artwork): string[] => [
  ...new Set(areas.flatMap(({ layers }) => layers.flatMap(({ stamps }) => stamps.flatMap(({ image }) => image ?? [])))),
];

/** From `#rrggbb` or Tiled's `#aarrggbb`. White for anything else. */
export function rgbaOf(hex?: string | null, opacity = 1): Rgba {
  const digits = /^#?((?:[\da-f]{2}){3,4})$/i.exec(hex ?? '')?.[1] ?? 'ffffff';
  const [alpha, red, green, blue] = digits
    .padStart(8, 'f')
    .match(/../g)!
    .map((pair) => parseInt(pair, 16) / 255) as Rgba;
  return [red, green, blue, alpha * Math.max(0, Math.min(1, opacity))];
}

export const multiplied = (a: Rgba = rgbaOf(), b: Rgba = rgbaOf()): Rgba => a.map((part, k) => part * b[k]!) as Rgba;

/** The placing of a picture that is neither turned nor flipped. `pixel` is the size of one of its pixels. */
export const upright = ({ x, y }: Point, pixel: Pick<Area, 'width' | 'height'>) => ({
  corner: { x, y },
  across: { x: pixel.width, y: 0 },
  down: { x: 0, y: pixel.height },
});

export const filled = (box: Area, colour: Rgba): Stamp => ({ ...upright(box, box), colour });

/** Each stamp once, where it says. */
export const layerOf = (stamps: Stamp[]): ArtLayer => ({
  stamps,
  uses: Float64Array.from(stamps.flatMap((_, index) => [index, 0, 0])),
});

/** Makes each kind of stamp once. */
export class StampList<Key> {
  readonly stamps: Stamp[] = [];
  private readonly numbers = new Map<Key, number>();

  /** One more than the stamp's index, or 0 where `make` gives none. */
  numberOf(key: Key, make: (key: Key) => Stamp | undefined): number {
    let number = this.numbers.get(key);
    if (number !== undefined) return number;
    const stamp = make(key);
    number = stamp ? this.stamps.push(stamp) : 0;
    this.numbers.set(key, number);
    return number;
  }
}
