export interface Interval {
  low: number;
  high: number;
}

/** Standard deviations either side that hold 95% of a normal distribution. */
const Z_95 = 1.959964;

/** Wilson's 95% interval, which stays honest at 0 hits: none in 1,000 means "under 0.4%", not "never". */
export function rateInterval(hits: number, trials: number): Interval {
  if (trials === 0) return { low: 0, high: 1 };
  const zSquared = Z_95 * Z_95;
  const centre = (hits + zSquared / 2) / (trials + zSquared);
  const margin = (Z_95 * Math.sqrt((hits * (trials - hits)) / trials + zSquared / 4)) / (trials + zSquared);
  return { low: hits === 0 ? 0 : centre - margin, high: hits === trials ? 1 : centre + margin };
}

/** Half the width of a mean's 95% interval. */
export function meanMargin({ deviation, total }: { deviation: number; total: number }): number {
  return total === 0 ? 0 : (Z_95 * deviation) / Math.sqrt(total);
}

/**
 * True when chance cannot explain the gap. One honest rule in twenty falls outside its 95% interval, so raising an
 * alarm takes four standard deviations, and a few hits more for small samples.
 */
export function departsFrom(chance: number, hits: number, trials: number): boolean {
  const deviation = Math.sqrt(trials * chance * (1 - chance));
  return Math.abs(hits - trials * chance) > (deviation === 0 ? 0 : 4 * deviation + 2);
}
