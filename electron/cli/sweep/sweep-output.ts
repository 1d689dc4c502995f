import type { ChunkResult } from '../../../shared/analysis/chunk-runner';
import { csvLine } from '../../../shared/analysis/csv';
import {
  formatChange,
  formatCount,
  formatMean,
  formatPercent,
  formatRateInterval,
} from '../../../shared/analysis/format';
import { rateInterval } from '../../../shared/analysis/intervals';
import { isRate, METRIC_NAMES, rowOf, type MetricName } from '../../../shared/query/metric-table';
import type { RowTest } from '../../../shared/query/match';
import { type Agreement, agreementOf, isWorthShowing } from '../../../shared/analysis/totals';
import type { SweepReport } from '../../../shared/analysis/sweep-report';
import { FAILURES } from '../../../shared/templates/expectations';
import { textTable } from './text-table';

const MATCHES_LISTED = 40;
const MATCHES_PER_PIECE = 10_000;

export const csvHeader = (against: boolean): string =>
  csvLine(['seed', ...METRIC_NAMES, ...(against ? METRIC_NAMES.map((metric) => `against.${metric}`) : [])]);

export function csvLines({ seeds, rows }: ChunkResult, test?: RowTest): string {
  let lines = '';
  for (let row = 0; row < seeds.count; row++) {
    if (test && !test(rows[0]!, row)) continue;
    // Whole numbers need no quoting.
    lines += `${seeds.first + row},${rows.map((table) => rowOf(table, row).join()).join()}\n`;
  }
  return lines;
}

/** In pieces, so that a million matches are never a million strings at once. */
export function* jsonPieces({ seeds, histograms, tallies, against, matches = [] }: SweepReport): Generator<string> {
  const head = JSON.stringify({
    seeds,
    metrics: histograms.summarise(),
    settings: tallies.map(({ path, set, hits, trials }) => ({
      key: path.join('.'),
      set,
      hits,
      trials,
      ...rateInterval(hits, trials),
    })),
    against: against && {
      metrics: against.histograms.summarise(),
      changes: Object.fromEntries(METRIC_NAMES.map((metric) => [metric, against.changes.of(metric)])),
    },
  });
  yield `${head.slice(0, -1)},"matches":[`;
  for (let start = 0; start < matches.length; start += MATCHES_PER_PIECE) {
    yield `${start > 0 ? ',' : ''}"${matches.slice(start, start + MATCHES_PER_PIECE).join('","')}"`;
  }
  yield ']}\n';
}

function comparisonCells({ against }: SweepReport, metric: MetricName): string[] {
  if (!against) return [];
  return [
    formatMean(metric, against.histograms.of(metric).mean),
    formatChange(metric, against.changes.of(metric).mean),
  ];
}

function metricTables(report: SweepReport): string[] {
  const comparison = report.against ? ['against', 'change'] : [];
  const counts = METRIC_NAMES.filter((metric) => !isRate(metric)).map((metric) => {
    const { mean, min, p50, p95, max } = report.histograms.of(metric).summarise();
    return [metric, formatMean(metric, mean), ...[min, p50, p95, max].map(String), ...comparisonCells(report, metric)];
  });
  const rates = METRIC_NAMES.filter(isRate).map((metric) => {
    const { mean, sum, total } = report.histograms.of(metric);
    const interval = formatRateInterval(rateInterval(sum, total));
    return [metric, formatPercent(mean), formatCount(sum), interval, ...comparisonCells(report, metric)];
  });
  return [
    textTable([['metric', 'mean', 'min', 'p50', 'p95', 'max', ...comparison], ...counts]),
    textTable([['rate', 'share', 'floors', '95% interval', ...comparison], ...rates]),
  ];
}

const AGREEMENT_NOTES: Record<Agreement, string> = { 'as-set': '', sifted: 'moved by attempts', departs: 'not as set' };

function settingsTable({ tallies, histograms }: SweepReport): string {
  const rows = tallies
    .filter(isWorthShowing)
    .map((tally) => ({ ...tally, agreement: agreementOf(tally, histograms) }))
    .map(({ path, set, hits, trials, agreement }) => [
      path.join('.'),
      formatPercent(set),
      formatPercent(hits / trials),
      formatRateInterval(rateInterval(hits, trials)),
      AGREEMENT_NOTES[agreement],
    ]);
  return rows.length === 0 ? '' : textTable([['setting', 'set', 'seen', '95% interval', ''], ...rows]);
}

function matchLines({ matches, seeds }: SweepReport): string {
  if (!matches) return '';
  const count = `${formatCount(matches.length)} of ${formatCount(seeds)} seeds match`;
  if (matches.length === 0) return `${count}.`;
  const rest = matches.length > MATCHES_LISTED ? ' …\nAdd --format csv or --format json to list them all.' : '';
  return `${count}: ${matches.slice(0, MATCHES_LISTED).join(' ')}${rest}`;
}

export function tableText(heading: string, report: SweepReport): string {
  const examples = FAILURES.filter((failure) => report.examples[failure].length > 0)
    .map((failure) => `First ${failure} seeds: ${report.examples[failure].join(' ')}`)
    .join('\n');
  const blocks = [heading, ...metricTables(report), examples, settingsTable(report), matchLines(report)];
  return `${blocks.filter((block) => block !== '').join('\n\n')}\n`;
}
