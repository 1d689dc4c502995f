// Judges a point by seeds that had no part in choosing it.
import type { SeedRun } from '../chunks';
import { meanMargin } from '../intervals';
import type { Sample } from './sample';
import { TOLERANCE, type Target } from './targets';

export interface Confirmation {
  values: number[];
  /** By target: the point's mean on the search's seeds. */
  rough: number[];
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
const OFF_CENTRE = 0.5;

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

export const isWithin = ({ distance, tolerance }: Gap): boolean => distance <= tolerance;

export const isCentred = ({ distance, tolerance }: Gap): boolean => distance <= OFF_CENTRE * tolerance;

/** By enough to act on: a few seeds put any point off centre. */
export const isOffCentre = (gap: Gap): boolean => !isCentred(gap) && gap.distance > gap.margin / 2;

export const seedsOf = (tried: Confirmation[]): number => tried.reduce((sum, { seeds }) => sum + seeds.count, 0);

/** By target: how much higher the search's seeds read than fresh ones do. Near points share it, so all of them count. */
export const luckOf = (targets: Target[], tried: Confirmation[]): number[] =>
  targets.map(
    ({ metric }, k) =>
      tried.reduce((sum, { rough, seen, seeds }) => sum + (rough[k]! - seen.of(metric).mean) * seeds.count, 0) /
      seedsOf(tried),
  );

/** The gaps of the last point, as the fresh seeds of all these points tell them. */
export function pooledGapsOf(targets: Target[], tried: Confirmation[]): Gap[] {
  const { rough, seen, seeds } = tried.at(-1)!;
  const luck = luckOf(targets, tried);
  return gapsOf(targets, seen).map(({ margin, tolerance }, k) => ({
    distance: Math.abs(rough[k]! - luck[k]! - targets[k]!.value),
    margin: margin * Math.sqrt(seeds.count / seedsOf(tried)),
    tolerance,
  }));
}
