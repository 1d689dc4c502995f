import type { Runs } from './runs';

export const PALETTE_SIZE = 256;
/** So many of the commonest colours are kept however alike they are, which leaves the terrain exact. */
const ALWAYS_KEPT = 80;
const FIRST_TOLERANCE = 6;

/**
 * Merges the rarest colours, which are the smoothed edges of marks, into similar ones until 256 are left.
 * A PNG then needs one byte a pixel instead of three, and is that much quicker to compress.
 */
export function reduceColours(runs: Runs): Runs {
  const { colours, numbers, ends } = runs;
  if (colours.length <= PALETTE_SIZE) return runs;

  const counts = countPixels(runs);
  const commonestFirst = [...colours.keys()].sort((a, b) => counts[b]! - counts[a]!);
  for (let tolerance = FIRST_TOLERANCE; ; tolerance *= 1.5) {
    const merged = mergeWithin(colours, commonestFirst, Math.floor(tolerance));
    if (merged) return { colours: merged.kept, numbers: renumbered(numbers, merged.places), ends };
  }
}

function countPixels({ colours, numbers, ends }: Runs): Int32Array {
  const counts = new Int32Array(colours.length);
  for (let run = 0, start = 0; run < ends.length; start = ends[run++]!) counts[numbers[run]!]! += ends[run]! - start;
  return counts;
}

function renumbered(numbers: Int32Array, places: Uint8Array): Int32Array {
  const result = new Int32Array(numbers.length);
  for (let run = 0; run < result.length; run++) result[run] = places[numbers[run]!]!;
  return result;
}

/** The colours to keep, and each colour's place among them. Undefined when too many are further apart than `tolerance`. */
function mergeWithin(colours: number[], order: number[], tolerance: number) {
  const kept: number[] = [];
  const places = new Uint8Array(colours.length);
  for (const number of order) {
    const colour = colours[number]!;
    let place = kept.length < ALWAYS_KEPT ? kept.length : 0;
    while (place < kept.length && !isWithin(colour, kept[place]!, tolerance)) place++;
    if (place === PALETTE_SIZE) return undefined;
    if (place === kept.length) kept.push(colour);
    places[number] = place;
  }
  return { kept, places };
}

function isWithin(a: number, b: number, tolerance: number): boolean {
  const red = Math.abs((a & 255) - (b & 255));
  const green = Math.abs(((a >> 8) & 255) - ((b >> 8) & 255));
  const blue = Math.abs(((a >> 16) & 255) - ((b >> 16) & 255));
  const alpha = Math.abs((a >>> 24) - (b >>> 24));
  // The sign bit is set if any of them is too far.
  return ((tolerance - red) | (tolerance - green) | (tolerance - blue) | (tolerance - alpha)) >= 0;
}
