import { CircleHelp, Repeat, Search, type LucideIcon } from 'lucide-react';
import { formatCount, formatMean, formatPercent, formatRateInterval } from '../../../shared/analysis/format';
import { rateInterval } from '../../../shared/analysis/intervals';
import { labelOf, type MetricName } from '../../../shared/query/metric-table';
import { makesAttempts } from '../../../shared/sources/attempts';
import type { Expectation } from '../../../shared/templates/expectations';
import type { Tone } from '../../base/ui/controls';
import { TONE_ICONS } from '../../base/ui/tone-icons';
import { ExpectationsMet } from './expect/expectations-met';
import { showFloorsIn, showPage } from './lab-store';
import type { Comparison, SweepState } from './use-sweep';

const RATES: { metric: MetricName; tone: Tone; icon: LucideIcon; isRare?: boolean }[] = [
  { metric: 'softlocked', tone: 'error', icon: TONE_ICONS.error },
  { metric: 'atRisk', tone: 'warning', icon: TONE_ICONS.warning },
  { metric: 'needsSearch', tone: 'info', icon: Search },
  { metric: 'unmet', tone: 'error', icon: TONE_ICONS.error, isRare: true },
  { metric: 'undecided', tone: 'warning', icon: CircleHelp, isRare: true },
];

interface RateStripProps {
  sweep?: SweepState;
  comparison?: Comparison;
  expect?: Expectation[];
  done: number;
  count: number;
}

function AttemptCost({ sweep: { table, spec } }: { sweep: SweepState }) {
  const { mean, p95, max } = table.histograms.of('attempts').summarise();
  return (
    <button
      type="button"
      className="seeds-rate"
      title={`The floors made for a seed, on average, until one holds the progression and meets require. 95% of seeds take ${p95} or fewer, and max_attempts is ${spec.settings.max_attempts}. Click to see the costliest.`}
      onClick={() =>
        showPage('gallery', { query: '', pinnedOnly: false, order: { metric: 'attempts', descending: true } })
      }
    >
      <Repeat className="tone-neutral" size={14} aria-hidden />
      Attempts <strong>{formatMean('attempts', mean)}</strong> <span className="muted">a seed, worst {max}</span>
    </button>
  );
}

/** The rates that matter most, each a way to the seeds behind it. */
export function RateStrip({ sweep, comparison, expect, done, count }: RateStripProps) {
  return (
    <div className="seeds-rates numeric">
      {RATES.map(({ metric, tone, icon: Icon, isRare }) => {
        const { sum = 0, total = 0, mean = 0 } = sweep?.table.histograms.of(metric) ?? {};
        const changed = comparison && comparison.changes.of(metric).seedsChanged > 0;
        const before = changed ? comparison.saved.table.histograms.of(metric).mean : undefined;
        if (isRare && sum === 0 && !changed) return null;
        const interval = formatRateInterval(rateInterval(sum, total));
        return (
          <button
            key={metric}
            type="button"
            className="seeds-rate"
            title={`${formatCount(sum)} of ${formatCount(total)} floors; 95% interval ${interval}. Click to see them.`}
            onClick={() => showFloorsIn({ metric, low: 1, high: 1 })}
          >
            <Icon className={`tone-${sum > 0 ? tone : 'neutral'}`} size={14} aria-hidden />
            {labelOf(metric)} <strong>{total === 0 ? '–' : formatPercent(mean)}</strong>
            {before !== undefined && <span className="muted"> was {formatPercent(before)}</span>}
          </button>
        );
      })}
      {sweep && sweep.table.length > 0 && makesAttempts(sweep.spec) && <AttemptCost sweep={sweep} />}
      {expect && sweep && <ExpectationsMet expect={expect} sweep={sweep} />}
      <span className="spacer" />
      {done < count && <span className="muted">{`${formatCount(done)} of ${formatCount(count)}`}</span>}
    </div>
  );
}
