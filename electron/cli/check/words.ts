// What every format of `check` says. `quote` is how a format keeps a user's text from being read as anything else.
import type { Comparison, PinChange } from '../../../shared/analysis/check/check-level';
import { formatFigure } from '../../../shared/analysis/check/figure';
import type { Outcome } from '../../../shared/analysis/check/judge';
import { formatChange, formatCount, formatMean } from '../../../shared/analysis/format';
import { counted, listed } from '../../../shared/documents/wording';
import { METRIC_NAMES } from '../../../shared/query/metric-table';
import { formatExpectation, holds } from '../../../shared/templates/expectations';
import type { CheckedLevel, CheckResult } from './run-check';

type Quote = (text: string) => string;

const MOST_SEEDS_LISTED = 8;
/** Of one level. JSON has them all. */
const MOST_PINS_LISTED = 20;

/** A seed may hold spaces and commas. */
const seedInText = (seed: string): string => (/^-?\w+$/.test(seed) ? seed : JSON.stringify(seed));

export const failuresOf = ({ outcomes = [] }: CheckedLevel): Outcome[] => outcomes.filter(({ ok }) => !ok);

export function describeFailure(failure: Outcome, quote: Quote = seedInText): string {
  const { metric, mean, seeds } = failure;
  const expected = `expected ${formatExpectation(failure)}`;
  const which = `${seeds.length > 1 ? 'seeds' : 'seed'} ${listed(seeds.map(quote), 'and', MOST_SEEDS_LISTED)}`;
  return holds(failure, mean)
    ? `${metric} is missed on the pinned ${which}: ${expected}.`
    : `${metric} is ${formatFigure(failure, mean)}, ${expected}. Open ${which}.`;
}

/** A few words, or none if nothing was compared. */
export function describeChange(level: CheckedLevel, { seeds }: CheckResult): string {
  const { isNew, whyNotCompared, comparison } = level;
  if (!comparison) return isNew ? 'new' : whyNotCompared === undefined ? '' : 'not compared';
  if (!comparison.isChanged) return 'unchanged';
  if (comparison.seedsChanged === 0) return 'changed, with the same metrics';
  return `changed on ${formatCount(comparison.seedsChanged)} of ${formatCount(seeds.count)} seeds`;
}

export const CHANGE_HEADINGS = ['metric', 'before', 'now', 'change', 'seeds changed'];

/** The metrics that moved, those that did on most seeds first. */
export function changeRows({ metrics }: CheckedLevel, { metrics: before, changes }: Comparison): string[][] {
  return METRIC_NAMES.filter((metric) => changes[metric].seedsChanged > 0)
    .sort((a, b) => changes[b].seedsChanged - changes[a].seedsChanged)
    .map((metric) => [
      metric,
      formatMean(metric, before[metric].mean),
      formatMean(metric, metrics![metric].mean),
      formatChange(metric, changes[metric].mean),
      formatCount(changes[metric].seedsChanged),
    ]);
}

export function describePin(
  { seed, note, parts, verdict, verdictBefore }: PinChange,
  quote: Quote = seedInText,
): string {
  const turn = verdict === verdictBefore ? '' : ` It was ${verdictBefore}, and is ${verdict}.`;
  return `Pinned seed ${quote(seed)} differs in its ${listed(parts)}.${turn}${note ? ` Note: ${quote(note)}` : ''}`;
}

export function pinLines(pins: PinChange[], quote?: Quote): string[] {
  const rest = pins.length - MOST_PINS_LISTED;
  const lines = pins.slice(0, MOST_PINS_LISTED).map((pin) => describePin(pin, quote));
  return rest > 0 ? [...lines, `So do ${counted(rest, 'more pinned seed')}.`] : lines;
}

const rangeOf = ({ seeds: { first, count } }: CheckResult): string => `${first}..${first + count - 1}`;

/** It holds none of the user's text. */
export function describeTotals(result: CheckResult): string {
  const { diagnostics, levels, removed, against } = result;
  const count = (wanted: string) => counted(diagnostics.filter(({ severity }) => severity === wanted).length, wanted);
  const pinCount = levels.reduce((sum, { work }) => sum + (work?.pins.length ?? 0), 0);
  const seeds = `seeds ${rangeOf(result)}${pinCount > 0 ? ` and ${pinCount} pinned` : ''}`;
  const passed = levels.filter(({ ok }) => ok).length;
  const totals = `${passed} of ${counted(levels.length, 'level')} passed on ${seeds}, with ${count('error')} and ${count('warning')}.`;
  if (against === undefined) return totals;
  const changed = levels.filter(({ comparison }) => comparison?.isChanged).length;
  const others = {
    new: levels.filter(({ isNew }) => isNew).length,
    removed: removed.length,
    'not compared': levels.filter((level) => !level.comparison && !level.isNew).length,
  };
  const parts = Object.entries(others).flatMap(([what, many]) => (many > 0 ? `${many} ${what}` : []));
  const pins = levels.reduce((sum, { comparison }) => sum + (comparison?.pins.length ?? 0), 0);
  const ofPins = pinCount > 0 ? `; ${counted(pins, 'pinned floor')} changed` : '';
  return `${totals} ${[`${counted(changed, 'level')} changed`, ...parts].join(', ')}${ofPins}.`;
}

export const hasSeveralTemplates = ({ levels, removed }: CheckResult): boolean =>
  new Set([...levels, ...removed].map(({ file }) => file)).size > 1;
