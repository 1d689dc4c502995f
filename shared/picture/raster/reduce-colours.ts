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
  const places = new Uint8Array(colours.length);
  for (let tolerance = FIRST_TOLERANCE; ; tolerance *= 1.5) {
    const kept = mergeWithin(colours, commonestFirst, Math.floor(tolerance), places);
    if (kept.length <= PALETTE_SIZE) return { colours: kept, numbers: renumbered(numbers, places), ends };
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

/** Gives the colours to keep, and sets each colour's place among them. It stops once they are too many. */
function mergeWithin(colours: number[], order: number[], tolerance: number, places: Uint8Array): number[] {
  const kept: number[] = [];
  for (let at = 0; at < order.length && kept.length <= PALETTE_SIZE; at++) {
    const colour = colours[order[at]!]!;
    const place = kept.length < ALWAYS_KEPT ? kept.length : placeAmong(kept, colour, tolerance);
    if (place === kept.length) kept.push(colour);
    places[order[at]!] = place;
  }
  return kept;
}

function placeAmong(kept: number[], colour: number, tolerance: number): number {
  let place = 0;
  while (place < kept.length && !isWithin(colour, kept[place]!, tolerance)) place++;
  return place;
}

function isWithin(a: number, b: number, tolerance: number): boolean {
  const red = Math.abs((a & 255) - (b & 255));
  if (red > tolerance) return false;
  const green = Math.abs(((a >> 8) & 255) - ((b >> 8) & 255));
  const blue = Math.abs(((a >> 16) & 255) - ((b >> 16) & 255));
  const alpha = Math.abs((a >>> 24) - (b >>> 24));
  // The sign bit is set if any of them is too far.
  return ((tolerance - green) | (tolerance - blue) | (tolerance - alpha)) >= 0;
}
