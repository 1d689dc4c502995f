/** The values that one setting may take. */
export interface Axis {
  kind: 'probability' | 'whole' | 'number';
  min: number;
  max: number;
  /** Its value before tuning, which may lie outside the range. */
  start: number;
}

/** The spacings of values that a designer would write, roundest first. */
const SPACINGS: Record<Axis['kind'], number[]> = {
  probability: [0.1, 0.05, 0.01, 0.005, 0.001, 0.0005, 0.0001],
  whole: [10, 5, 1],
  number: [10, 5, 1, 0.5, 0.1, 0.01],
};

const clamp = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value));
/** Sheds the binary noise of 3 × 0.1. */
const multiple = (count: number, spacing: number) => Number((count * spacing).toFixed(4));

export const finestSpacing = ({ kind }: Axis): number => SPACINGS[kind].at(-1)!;

/** The nearest value that may be proposed. */
export function snap(axis: Axis, value: number): number {
  const spacing = finestSpacing(axis);
  return clamp(multiple(Math.round(value / spacing), spacing), axis.min, axis.max);
}

/** The value left as it was, then those either side of `value` at each spacing, roundest first. */
export function roundValuesNear(axis: Axis, value: number): number[] {
  const neighbours = SPACINGS[axis.kind].flatMap((spacing) =>
    [Math.floor(value / spacing), Math.ceil(value / spacing)]
      .map((count) => multiple(count, spacing))
      .sort((a, b) => Math.abs(a - value) - Math.abs(b - value)),
  );
  return [...new Set([axis.start, ...neighbours])].filter((near) => near >= axis.min && near <= axis.max);
}

// Counts and weights act by ratio: 10 to 20 room attempts is as large a move as 100 to 200.
const stretch = ({ kind }: Axis, value: number) => (kind === 'probability' ? value : Math.log1p(value));

/** Where a value lies in the range, from 0 to 1. */
export function positionOf(axis: Axis, value: number): number {
  const [low, high] = [stretch(axis, axis.min), stretch(axis, axis.max)];
  return high === low ? 0 : (stretch(axis, value) - low) / (high - low);
}

export function valueAt(axis: Axis, position: number): number {
  const [low, high] = [stretch(axis, axis.min), stretch(axis, axis.max)];
  const stretched = low + clamp(position, 0, 1) * (high - low);
  return snap(axis, axis.kind === 'probability' ? stretched : Math.expm1(stretched));
}
