import type { Bitmap } from './bitmap';

const SLOT_BITS = 12;

/** A picture as stretches of one colour, of which a floor's has far fewer than it has pixels. */
export interface Runs {
  /** In the order that they are met. Signed, so that the engine keeps them as small integers in a loop. */
  colours: number[];
  /** For each run, its colour's place among those. */
  numbers: Int32Array;
  /** For each run, the pixel after its last. */
  ends: Int32Array;
}

/** Numbers colours as they are met. An export asks it millions of times, so a small cache stands before its map. */
class ColourTable {
  readonly colours: number[] = [];
  private readonly numbers = new Map<number, number>();
  private readonly cachedColours = new Int32Array(1 << SLOT_BITS);
  private readonly cachedNumbers = new Int32Array(1 << SLOT_BITS).fill(-1);

  numberOf(colour: number): number {
    const slot = Math.imul(colour, 0x9e3779b1) >>> (32 - SLOT_BITS);
    if (this.cachedColours[slot] !== colour || this.cachedNumbers[slot]! < 0) this.cache(colour, slot);
    return this.cachedNumbers[slot]!;
  }

  private cache(colour: number, slot: number): void {
    if (!this.numbers.has(colour)) this.numbers.set(colour, this.colours.push(colour) - 1);
    this.cachedColours[slot] = colour;
    this.cachedNumbers[slot] = this.numbers.get(colour)!;
  }
}

function endsOfRuns(pixels: Int32Array): Int32Array {
  const ends = new Int32Array(pixels.length);
  let count = 0;
  for (let at = 1, previous = pixels[0]!; at < pixels.length; at++) {
    const pixel = pixels[at]!;
    // No branch, since no processor can guess where a run ends.
    ends[count] = at;
    count += +(pixel !== previous);
    previous = pixel;
  }
  ends[count] = pixels.length;
  return ends.subarray(0, count + 1);
}

/** Stops numbering once it has met more than `mostColours`. */
export function runsOf({ data }: Bitmap, mostColours = Infinity): Runs {
  const pixels = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
  const table = new ColourTable();
  const ends = endsOfRuns(pixels);
  const numbers = new Int32Array(ends.length);
  for (let run = 0; run < ends.length && table.colours.length <= mostColours; run++) {
    numbers[run] = table.numberOf(pixels[ends[run]! - 1]!);
  }
  return { colours: table.colours, numbers, ends };
}
