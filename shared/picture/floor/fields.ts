// Smooth functions of a point in a tile, from 0 to 1 each way, that agree along the edge between two tiles.
import { boundedCache } from '../raster/bounded-cache';
import { GRAIN_PERIOD, MIDDLE, type Block, type Scene } from './scenery';

type Field = (x: number, y: number) => number;

/** The four tiles that share a side with the middle one. */
const BESIDE: Block = 0b010_101_010;

/** A quadratic B-spline through three tiles in a line, given as the low three bits. */
function blend(bits: number, at: number): number {
  const before = ((1 - at) * (1 - at)) / 2;
  const after = (at * at) / 2;
  return (bits & 1) * before + ((bits >> 1) & 1) * (1 - before - after) + ((bits >> 2) & 1) * after;
}

/** How much of the neighbourhood is in the block: a half along a straight edge, and in a line down a staircase. */
function shareField(block: Block): Field {
  const isIn = (block & MIDDLE) !== 0;
  // Blurring would all but wipe out a tile that is unlike the four beside it.
  const swell = (block & BESIDE) !== (isIn ? 0 : BESIDE) ? 0 : isIn ? 5 : -5;
  return (x, y) => {
    const above = ((1 - y) * (1 - y)) / 2;
    const below = (y * y) / 2;
    const share = above * blend(block, x) + (1 - above - below) * blend(block >> 3, x) + below * blend(block >> 6, x);
    return share + swell * x * (1 - x) * y * (1 - y);
  };
}

/** From 0 to 1, and unlike that of any other pair. */
export function scatter(a: number, b: number): number {
  const mixed = Math.imul(Math.imul(a + 17, 7919) ^ Math.imul(b + 31, 104729), 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 20) / 4096;
}

/** Bumps from -1 to 1, so many to a tile, for the tile at this place in the grain. */
function grainField(grainX: number, grainY: number, bumps: number): Field {
  const period = GRAIN_PERIOD * bumps;
  const heights: number[] = [];
  for (let row = 0; row <= bumps; row++) {
    for (let column = 0; column <= bumps; column++) {
      heights.push(2 * scatter((grainX * bumps + column) % period, ((grainY * bumps + row) % period) + 50 * bumps) - 1);
    }
  }
  return (x, y) => {
    const [column, row] = [Math.floor(x * bumps), Math.floor(y * bumps)];
    const [across, down] = [x * bumps - column, y * bumps - row];
    const at = row * (bumps + 1) + column;
    const above = heights[at]! + (heights[at + 1]! - heights[at]!) * across;
    const below = heights[at + bumps + 1]! + (heights[at + bumps + 2]! - heights[at + bumps + 1]!) * across;
    return above + (below - above) * down;
  };
}

const MOST_VALUES = 1_000_000;

/** The fields at each pixel of a tile of one size, row by row. Thousands of layers share a few hundred. */
export class PixelFields {
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  private readonly sampled: (key: number, make: () => Float64Array) => Float64Array;

  constructor(width: number, height: number) {
    this.xs = new Float64Array(width * height).map((_, at) => ((at % width) + 0.5) / width);
    this.ys = this.xs.map((_, at) => (Math.floor(at / width) + 0.5) / height);
    this.sampled = boundedCache(MOST_VALUES / this.xs.length);
  }

  /** @param shift How far down and to the right of each pixel to look: less than a tile. */
  share(block: Block, shift = 0): Float64Array {
    return this.sampled(block + shift, () => this.sample(shareField(block), shift));
  }

  grain({ grainX, grainY }: Scene, bumps: number): Float64Array {
    const key = -((bumps * GRAIN_PERIOD + grainX) * GRAIN_PERIOD + grainY);
    return this.sampled(key, () => this.sample(grainField(grainX, grainY, bumps), 0));
  }

  private sample(field: Field, shift: number): Float64Array {
    return this.xs.map((x, at) => field(x + shift, this.ys[at]! + shift));
  }
}
