import { formatCount, formatPercent, formatRateInterval } from '../../../../shared/analysis/format';
import { rateInterval } from '../../../../shared/analysis/intervals';
import { type Agreement, agreementOf, isWorthShowing } from '../../../../shared/analysis/totals';
import type { Tally } from '../../../../shared/dungeon/tallies';
import { writtenPath } from '../../../../shared/templates/written-path';
import type { Tone } from '../../../base/ui/controls';
import { attempt } from '../../../base/ui/notices';
import { TONE_ICONS } from '../../../base/ui/tone-icons';
import { levelPath, revealValue } from '../../../workspace/editing/edits';
import { workspace } from '../../../workspace/state/store';
import type { SweepState } from '../use-sweep';

const AGREEMENT_LOOKS: Record<Agreement, { tone: Tone; verdict: string }> = {
  'as-set': { tone: 'good', verdict: 'As set' },
  sifted: { tone: 'info', verdict: 'Moved by require or the progression, which keep only some floors' },
  departs: { tone: 'warning', verdict: 'Further from the setting than luck explains' },
};

interface TallyRowProps {
  tally: Tally;
  agreement: Agreement;
  reveal: () => void;
}

function TallyRow({ tally: { path, label, set, hits, trials }, agreement, reveal }: TallyRowProps) {
  const interval = rateInterval(hits, trials);
  const { tone, verdict } = AGREEMENT_LOOKS[agreement];
  const Icon = TONE_ICONS[tone];
  return (
    <tr>
      <th scope="row">
        <button type="button" className="seeds-link" title={`Show ${path.join('.')} in the text`} onClick={reveal}>
          {label}
        </button>
      </th>
      <td className="tally-cell" aria-hidden>
        <div className="tally-bar">
          <i style={{ width: `${(100 * hits) / trials}%` }} />
          <b style={{ left: `${100 * set}%` }} />
        </div>
      </td>
      <td>{formatPercent(set)}</td>
      <td title={`${formatCount(hits)} of ${formatCount(trials)}`}>{formatPercent(hits / trials)}</td>
      <td className="muted">{formatRateInterval(interval)}</td>
      <td title={verdict}>
        <Icon className={`tally-verdict tone-${tone}`} size={14} role="img" aria-label={verdict} />
      </td>
    </tr>
  );
}

export function SetAgainstSeen({ sweep: { spec, table }, templatePath }: { sweep: SweepState; templatePath: string }) {
  const tallies = table.tallies.filter(isWorthShowing);
  if (tallies.length === 0) return <p className="muted">This level sets no ratio, chance, weight or density.</p>;
  return (
    <table className="seeds-table" aria-label="Set against seen">
      <thead>
        <tr>
          <th>Setting</th>
          <th aria-hidden />
          <th>Set</th>
          <th>Seen</th>
          <th>95% interval</th>
          <th aria-label="Agreement" />
        </tr>
      </thead>
      <tbody>
        {tallies.map((tally) => (
          <TallyRow
            key={tally.path.join('.')}
            tally={tally}
            agreement={agreementOf(tally, table.histograms)}
            reveal={() =>
              attempt(
                revealValue(
                  templatePath,
                  levelPath(spec.level, writtenPath(workspace().level?.written ?? {}, tally.path)),
                ),
              )
            }
          />
        ))}
      </tbody>
    </table>
  );
}
