import { Plus } from 'lucide-react';
import { useState } from 'react';
import { formatFigure } from '../../../../shared/analysis/check/figure';
import { CHECKED_SEEDS, type Outcome } from '../../../../shared/analysis/check/judge';
import { suggestExpectation } from '../../../../shared/analysis/check/suggest';
import { formatCount } from '../../../../shared/analysis/format';
import { descriptionOf, labelOf, METRIC_NAMES, type MetricName } from '../../../../shared/query/metric-table';
import {
  EXPECT_KEY,
  formatExpectation,
  holds,
  withDefaults,
  type Expectation,
} from '../../../../shared/templates/expectations';
import { Button, RemoveButton } from '../../../base/ui/controls';
import { TONE_ICONS } from '../../../base/ui/tone-icons';
import { analysisWorker } from '../../../workspace/analysis/analysis-client';
import { editInTurn, levelPath, setValue } from '../../../workspace/editing/edits';
import { useEdited } from '../../../workspace/editing/use-edited';
import type { LevelDetail } from '../../../workspace/state/outline';
import { openSeed } from '../lab-store';
import { MetricSelect } from '../metric-select';
import type { SweepState } from '../use-sweep';
import { RangeInput } from './range-input';
import { useOutcomes } from './use-outcomes';
import './expect.css';

const SEEDS_SHOWN = 5;

const without = (all: Expectation[], metric: MetricName) => all.filter((each) => each.metric !== metric);

function Result({ outcome }: { outcome: Outcome }) {
  const tone = outcome.ok ? 'good' : 'error';
  const Icon = TONE_ICONS[tone];
  return (
    <div className="expect-result">
      <Icon className={`tone-${tone}`} size={14} aria-hidden />
      {outcome.ok ? 'Met' : holds(outcome, outcome.mean) ? 'Missed on a pin' : 'Missed'}
      {outcome.seeds.slice(0, SEEDS_SHOWN).map((seed) => (
        <button
          key={seed}
          type="button"
          className="expect-seed truncate"
          aria-label={`Open seed ${seed}`}
          title={`Open seed ${seed}`}
          onClick={() => openSeed(seed)}
        >
          {seed}
        </button>
      ))}
    </div>
  );
}

/** Each of the level's expectations against its figure. Every control here edits the level's `expect`. */
export function ExpectPage({ level, sweep }: { level: LevelDetail; sweep: SweepState }) {
  const { templatePath } = level;
  const [expect, edit] = useEdited(level.expect ?? []);
  const outcomes = useOutcomes(level.expect, sweep);
  const [chosen, setChosen] = useState<MetricName>('backtracking');
  // Rows keep their places when a default is written out, so the focus stays where it was.
  const rows = withDefaults(expect).sort((a, b) => METRIC_NAMES.indexOf(a.metric) - METRIC_NAMES.indexOf(b.metric));
  const isStale = level.problem !== undefined;
  const isListed = rows.some(({ metric }) => metric === chosen);
  const suggestion = outcomes && suggestExpectation(chosen, sweep.table.histograms.of(chosen));

  function write(expectation: Expectation) {
    const text = formatExpectation(expectation);
    const path = levelPath(level.level, [EXPECT_KEY, expectation.metric]);
    edit(
      (before) => [...without(before, expectation.metric), expectation],
      setValue(templatePath, path, Number.isNaN(Number(text)) ? text : Number(text)),
    );
  }
  const remove = (metric: MetricName) =>
    edit(
      (before) => without(before, metric),
      editInTurn(templatePath, (file) => analysisWorker.call('planRemoveExpectation', file, level.level, metric)),
    );

  return (
    <div className="expect-page">
      <p className="muted">
        Means over seeds 1 to {formatCount(CHECKED_SEEDS)}, as <code>portcullis check</code> judges them in a build.
      </p>
      <table className="seeds-table" aria-label="Expectations" tabIndex={-1}>
        <thead>
          <tr>
            <th>Metric</th>
            <th>Expected</th>
            <th>Mean</th>
            <th colSpan={2}>Result</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((expectation) => {
            const { metric } = expectation;
            const outcome = outcomes?.find((each) => each.metric === metric);
            return (
              <tr key={metric}>
                <th scope="row" title={descriptionOf(metric)}>
                  {labelOf(metric)}
                </th>
                <td>
                  <RangeInput expectation={expectation} disabled={isStale} onChange={write} />
                </td>
                <td>{outcome ? formatFigure(outcome, outcome.mean) : '–'}</td>
                <td>{outcome && <Result outcome={outcome} />}</td>
                <td>
                  {expect.includes(expectation) ? (
                    <RemoveButton
                      label={`the expectation of ${labelOf(metric).toLowerCase()}`}
                      disabled={isStale}
                      onRemove={() => remove(metric)}
                    />
                  ) : (
                    <span className="muted">default</span>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <div className="expect-add">
        <MetricSelect label="Metric to expect" value={chosen} onChange={setChosen} />
        <Button
          icon={Plus}
          disabled={isStale || !suggestion}
          title="Write a range about the present mean."
          onClick={() => write(suggestion!)}
        >
          {isListed ? 'Change to' : 'Expect'} {suggestion && formatExpectation(suggestion)}
        </Button>
      </div>
    </div>
  );
}
