// Judges a point by seeds that had no part in choosing it.
import type { SeedRun } from '../chunks';
import { meanMargin } from '../intervals';
import type { Sample } from './sample';
import { TOLERANCE, type Target } from './targets';

export interface Confirmation {
  values: number[];
  /** The point on the search's seeds. */
  rough: Sample;
  /** The fresh seeds so far, and the point on those. */
  seeds: SeedRun;
  seen: Sample;
}

/** All in the metric's own units. */
export interface Gap {
  /** Between the mean and its target. */
  distance: number;
  /** Half the width of the mean's 95% interval. */
  margin: number;
  tolerance: number;
}

/** Looking many times gives luck many chances, so an early verdict allows for more than one margin. */
const MARGINS_TO_BE_SURE = 1.1;
/** Beyond this share of the tolerance, a better point takes fewer seeds to find and confirm than this one does. */
const OFF_CENTRE = 0.4;

export const gapsOf = (targets: Target[], seen: Sample): Gap[] =>
  targets.map(({ metric, value }) => ({
    distance: Math.abs(seen.of(metric).mean - value),
    margin: meanMargin(seen.of(metric)),
    tolerance: TOLERANCE * value,
  }));

export const couldBeLuck = ({ distance, margin, tolerance }: Gap): boolean => distance <= tolerance + 2 * margin;

/** Never true of a target of 0, which the very next floor may miss. */
export const isSurelyMet = ({ distance, margin, tolerance }: Gap): boolean =>
  distance + MARGINS_TO_BE_SURE * margin < tolerance;

export const isOffCentre = ({ distance, margin, tolerance }: Gap): boolean =>
  distance - margin / 2 > OFF_CENTRE * tolerance;

/** By target: how much higher the search's seeds read than fresh ones do. Near points share it, so all of them count. */
export function luckOf(targets: Target[], tried: Confirmation[]): number[] {
  const sumOf = (each: (one: Confirmation) => number) => tried.reduce((sum, one) => sum + each(one), 0);
  return targets.map(
    ({ metric }) =>
      sumOf(({ rough, seen, seeds }) => (rough.of(metric).mean - seen.of(metric).mean) * seeds.count) /
      sumOf(({ seeds }) => seeds.count),
  );
}
