import { snap, type Axis } from './axis';

/** By point, the mean of each target's metric. A point that the level does not allow gives undefined. */
export type MeansAt = (points: number[][]) => Promise<(number[] | undefined)[]>;

/** How far either way a slope is measured: this share of the chance, or of its complement if that is less. */
const SPAN = 0.25;
const LEAST_SPAN = 0.002;

/**
 * On fixed seeds a mean is a staircase, whose steps are as high as a correction. The true mean follows a chance
 * smoothly, so near `centre` straight lines between a few far points are nearer the truth, and cost no more floors.
 * Undefined where that does not hold: for other kinds of setting, and beside values that are not allowed.
 */
export async function smoothed(
  axes: readonly Axis[],
  centre: number[],
  meansAt: MeansAt,
): Promise<MeansAt | undefined> {
  if (axes.some(({ kind }) => kind !== 'probability')) return undefined;
  const ends = centre.map((value, k) => {
    const span = Math.max(LEAST_SPAN, SPAN * Math.min(value, 1 - value));
    return [snap(axes[k]!, value - span), snap(axes[k]!, value + span)] as const;
  });
  const [middle, ...atEnds] = await meansAt([
    centre,
    ...ends.flatMap((pair, k) => pair.map((end) => centre.with(k, end))),
  ]);
  if (!middle || atEnds.includes(undefined)) return undefined;

  const isNear = (point: number[]) => point.every((value, k) => value >= ends[k]![0] && value <= ends[k]![1]);
  const riseTo = (value: number, k: number, target: number) => {
    if (value === centre[k]) return 0;
    const side = value < centre[k]! ? 0 : 1;
    const share = (value - centre[k]!) / (ends[k]![side] - centre[k]!);
    return share * (atEnds[2 * k + side]![target]! - middle[target]!);
  };
  const between = (point: number[]) =>
    middle.map((mean, target) => point.reduce((sum, value, k) => sum + riseTo(value, k, target), mean));

  return async (points) => {
    const far = points.filter((point) => !isNear(point));
    const measured = await meansAt(far);
    return points.map((point) => (isNear(point) ? between(point) : measured[far.indexOf(point)]));
  };
}
