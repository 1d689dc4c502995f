// A level's `expect`: the range in which a metric's mean over the seeds must lie.
import { InputError } from '../input-error';
import { isRate, type MetricName } from '../query/metric-table';

export const EXPECT_KEY = 'expect';

export interface Expectation {
  metric: MetricName;
  /** Both ends are included. For a rate they are shares from 0 to 1. */
  low: number;
  /** Absent when any mean from `low` up will do. */
  high?: number;
}

/** The ways in which a floor can fail a player. */
export const FAILURES = ['softlocked', 'atRisk', 'undecided', 'unmet'] as const;

/** Says what is wrong with a range. `meant` is a range that would do, and was probably meant. */
export class ExpectationError extends InputError {
  constructor(
    message: string,
    readonly meant?: string,
  ) {
    super(meant === undefined ? message : `${message} Write ${meant}.`);
  }
}

const END = String.raw`(\d+\.?\d*|\.\d+)\s*(%?)`;
const RANGE = new RegExp(String.raw`^${END}(?:\s*(?:-|–|\.\.)\s*${END}|\s*(\+))?$`);

/** Reads `3`, `2-4`, `2+`, `10-30%` or `0.1-0.3`. Throws an `ExpectationError`. */
export function parseExpectation(metric: MetricName, written: string): Expectation {
  const [text, first, firstSign, last = first, lastSign, isOpen] = RANGE.exec(written.trim()) ?? [];
  if (text === undefined) {
    const forms = isRate(metric) ? 'a share of floors such as 0%, 10-30% or 90%+' : 'a mean such as 3, 2-4 or 2+';
    throw new ExpectationError(`${metric} must be ${forms}.`);
  }
  const sign = firstSign || lastSign || '';
  if (sign && !isRate(metric)) throw new ExpectationError(`${metric} takes no % sign.`, text.replaceAll(/\s*%/g, ''));
  // By the exponent, since dividing by 100 would round twice.
  const [low, high] = [first, last].map((digits) => Number(sign ? `${digits}e-2` : digits)) as [number, number];
  if (low > high) throw new ExpectationError(`The range of ${metric} runs backwards.`, `${last}-${first}${sign}`);
  if (isRate(metric) && high > 1) {
    const inPercent = isOpen ? `${first}%+` : `${text}%`;
    const message = `${metric} is a share of floors, from 0% to 100%.`;
    throw new ExpectationError(message, sign || high > 100 ? undefined : inPercent);
  }
  return isOpen ? { metric, low } : { metric, low, high };
}

/** As `parseExpectation` reads it. */
export function formatExpectation({ metric, low, high }: Expectation): string {
  const [scale, sign] = isRate(metric) ? [100, '%'] : [1, ''];
  const end = (value: number) =>
    (value * scale).toLocaleString('en-GB', { useGrouping: false, maximumSignificantDigits: 12 });
  if (high === undefined) return `${end(low)}${sign}+`;
  return `${end(low)}${high === low ? '' : `-${end(high)}`}${sign}`;
}

export const holds = ({ low, high = Infinity }: Expectation, mean: number): boolean => mean >= low && mean <= high;

/** All that a level is held to: what it states, and no failure of a kind that it does not name. */
export const withDefaults = (stated: readonly Expectation[] = []): Expectation[] => [
  ...stated,
  ...FAILURES.filter((failure) => stated.every(({ metric }) => metric !== failure)).map((metric) => ({
    metric,
    low: 0,
    high: 0,
  })),
];
