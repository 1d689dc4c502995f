import { matcherOf } from './match';
import { columnOf, isRate, METRIC_COUNT, type MetricName } from './metric-table';
import type { Query } from './parse';

type Comparison = Extract<Query, { kind: 'compare' }>;

const MOST_CASES = 5000;

const comparisonsIn = (query: Query): Comparison[] =>
  query.kind === 'compare'
    ? [query]
    : query.kind === 'not'
      ? comparisonsIn(query.part)
      : query.parts.flatMap(comparisonsIn);

/** Each once, in the order of the text. */
export const metricsIn = (query: Query): MetricName[] => [
  ...new Set(
    comparisonsIn(query).flatMap(({ left, right }) => [left, right].filter((side) => typeof side === 'string')),
  ),
];

/** True only if it is certain that no floor matches whose metrics stay at or below `most`. */
export function neverHolds(query: Query, most: Partial<Record<MetricName, number>> = {}): boolean {
  const comparisons = comparisonsIn(query);
  if (comparisons.some(({ left, right }) => typeof left === 'string' && typeof right === 'string')) return false;
  // Between two numbers that the query names, every value of a metric fares alike.
  const cases = metricsIn(query).map((metric) => {
    const sides = comparisons.flatMap(({ left, right }) =>
      left === metric ? [right] : right === metric ? [left] : [],
    );
    const near = sides.flatMap((number) => [Math.floor(Number(number)), Math.floor(Number(number)) + 1]);
    const highest = Math.min(most[metric] ?? 2 ** 31 - 1, isRate(metric) ? 1 : Infinity);
    return {
      column: columnOf(metric),
      values: [...new Set([0, ...near])].filter((value) => value >= 0 && value <= highest),
    };
  });
  if (cases.reduce((count, { values }) => count * values.length, 1) > MOST_CASES) return false;

  const [matches, row] = [matcherOf(query), new Int32Array(METRIC_COUNT)];
  const holdsFrom = (at: number): boolean =>
    cases[at]?.values.some((value) => {
      row[cases[at]!.column] = value;
      return holdsFrom(at + 1);
    }) ?? matches(row, 0);
  return !holdsFrom(0);
}
