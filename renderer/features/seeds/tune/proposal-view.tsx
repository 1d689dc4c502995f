import { formatCount, formatMean } from '../../../../shared/analysis/format';
import { labelOf } from '../../../../shared/query/metric-table';
import { explainShortfall } from '../../../../shared/analysis/tune/explain';
import { describeFailures } from '../../../../shared/analysis/tune/failures';
import type { LevelSettings } from '../../../../shared/templates/settings';
import { DiffView } from '../../../workspace/text/diff-view';
import { Badge } from '../../../base/ui/controls';
import { Banner } from '../../../base/ui/surfaces';
import { TONE_ICONS } from '../../../base/ui/tone-icons';
import type { Proposal } from './propose';

export function ProposalView({ proposal, settings }: { proposal: Proposal; settings: LevelSettings }) {
  const { path, textBefore, text, sharedAnchors, knobs, result } = proposal;
  const confirmed = `on ${formatCount(result.confirmedOn.count)} seeds that the search did not use`;
  const isRaised = result.failures.some(({ raised }) => raised);
  const proposed = isRaised ? `The targets are met ${confirmed}, but more floors fail.` : `Confirmed ${confirmed}.`;
  return (
    <>
      {result.met ? (
        <Banner tone={result.failures.length > 0 ? 'info' : 'good'}>
          {text === textBefore ? `The level already meets the targets, ${confirmed}.` : proposed}
        </Banner>
      ) : (
        <Banner tone="warning">{explainShortfall(result, knobs, settings)}</Banner>
      )}
      {result.failures.length > 0 && <Banner tone="warning">{describeFailures(result.failures)}</Banner>}
      <table className="seeds-table" aria-label="Targets">
        <thead>
          <tr>
            <th>Metric</th>
            <th>Now</th>
            <th>Target</th>
            <th title="The mean on the confirming seeds, with its 95% interval">Proposed</th>
            <th aria-label="Outcome" />
          </tr>
        </thead>
        <tbody>
          {result.targets.map(({ metric, before, value, mean, margin, met }, k) => (
            <tr key={k}>
              <th scope="row">{labelOf(metric)}</th>
              <td>{formatMean(metric, before)}</td>
              <td>{formatMean(metric, value)}</td>
              <td>
                {formatMean(metric, mean)} <span className="muted">± {formatMean(metric, margin)}</span>
              </td>
              <td>
                <Badge tone={met ? 'good' : 'warning'} icon={TONE_ICONS[met ? 'good' : 'warning']}>
                  {met ? 'Met' : 'Not met'}
                </Badge>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {sharedAnchors.map((anchor) => (
        <Banner key={anchor} tone="info">
          A changed value is shared through the anchor &amp;{anchor}, so its other users change too.
        </Banner>
      ))}
      {text !== textBefore && (
        <div className="tune-diff">
          <DiffView path={path} before={{ title: path, text: textBefore }} after={{ title: 'Proposed', text }} />
        </div>
      )}
    </>
  );
}
