import { areaY, dot, gridY, lineY, ruleY } from '@observablehq/plot';
import { ChartLine } from 'lucide-react';
import { useMemo } from 'react';
import * as v from 'valibot';
import { formatCount, formatMean } from '../../../../shared/analysis/format';
import type { Histogram } from '../../../../shared/analysis/histogram';
import { rateInterval } from '../../../../shared/analysis/intervals';
import { isRate, labelOf, METRIC_NAMES, type MetricName } from '../../../../shared/query/metric-table';
import { EmptyState } from '../../../base/ui/surfaces';
import { usePersonal } from '../../../workspace/state/personal-state';
import { selectLevel } from '../../../workspace/editing/selection';
import { useWorkspace } from '../../../workspace/state/store';
import { MetricSelect } from '../metric-select';
import { SweepFailure } from '../sweep-failure';
import { formatShareTick } from './binned-axis';
import { Chart } from './chart';
import { KeyJourneys } from './key-journeys';
import { CAMPAIGN_SEEDS, useCampaign, type CampaignLevel } from './use-campaign';
import { useLevelTitles } from '../../../workspace/state/level-titles';

const MARGINS = { marginTop: 10, marginRight: 10, marginBottom: 34, marginLeft: 42 };
const MOST_TICKS = 20;
const COLUMNS: MetricName[] = ['lockedDoors', 'keysNeeded', 'backtracking', 'needsSearch', 'atRisk', 'softlocked'];
/** Each is shown only where some level is above its usual value. */
const RARE_COLUMNS: [MetricName, usual: number][] = [
  ['attempts', 1],
  ['unmet', 0],
  ['undecided', 0],
];

function bandOf(metric: MetricName, histogram: Histogram) {
  if (isRate(metric)) return rateInterval(histogram.sum, histogram.total);
  const [low, high] = histogram.percentiles(5, 95);
  return { low, high };
}

/** Levels are evenly spaced whatever their numbers, since a file may jump from 10 to 91. */
function curveChart(
  levels: CampaignLevel[],
  metric: MetricName,
  selected: number,
  titleOf: (level: number) => string,
  select: (level: number) => void,
) {
  const points = levels.flatMap(({ level, histograms }, place) => {
    const histogram = histograms?.of(metric);
    return histogram ? { level, place, mean: histogram.mean, ...bandOf(metric, histogram) } : [];
  });
  const tickStep = Math.ceil(levels.length / MOST_TICKS);
  const top = Math.max(isRate(metric) ? 0.01 : 1, ...points.flatMap(({ high = 0, mean }) => [high, mean]));
  return {
    options: {
      x: {
        domain: [-0.5, levels.length - 0.5],
        ticks: [...levels.keys()].filter((place) => place % tickStep === 0),
        tickFormat: (place: number) => String(levels[place]?.level),
        tickSize: 0,
        label: 'Level',
        labelAnchor: 'center' as const,
        labelArrow: false,
      },
      y: {
        domain: [0, top],
        nice: true,
        tickSize: 0,
        label: null,
        tickFormat: isRate(metric) ? formatShareTick : undefined,
      },
      marks: [
        gridY(),
        areaY(points, { x: 'place', y1: 'low', y2: 'high', fill: 'var(--accent)', fillOpacity: 0.16 }),
        ruleY([0], { stroke: 'var(--border-strong)' }),
        lineY(points, { x: 'place', y: 'mean', stroke: 'var(--accent)', strokeWidth: 2 }),
        dot(points, { x: 'place', y: 'mean', r: 3.5, fill: 'var(--accent)' }),
        dot(
          points.filter(({ level }) => level === selected),
          { x: 'place', y: 'mean', r: 7, stroke: 'var(--text)' },
        ),
      ],
    },
    grid: { columns: levels.length, rows: 1 },
    hotspots: points.map(({ level, place, mean }) => ({
      column: place,
      row: 0,
      label: `${titleOf(level)}: ${formatMean(metric, mean)}`,
      onClick: () => select(level),
    })),
  };
}

interface CampaignPageProps {
  templatePath: string;
  level: number;
  active: boolean;
}

export function CampaignPage({ templatePath, level: selected, active }: CampaignPageProps) {
  const { levels, failure, retry } = useCampaign(templatePath, active);
  const template = useWorkspace((state) => state.outline.templates.find(({ path }) => path === templatePath));
  const [metric, setMetric] = usePersonal<MetricName>('seeds.campaign', v.picklist(METRIC_NAMES), 'backtracking');
  const titleOf = useLevelTitles(templatePath);
  const chart = useMemo(
    () => levels && curveChart(levels, metric, selected, titleOf, (level) => selectLevel(templatePath, level)),
    [levels, metric, selected, titleOf, templatePath],
  );
  const notice = failure && <SweepFailure reason={failure} retry={retry} />;
  if (!levels || !chart) return notice;
  if (levels.length === 0) {
    return (
      <EmptyState icon={ChartLine} title="No level to chart">
        The curve appears once the template has a level without errors.
      </EmptyState>
    );
  }
  const broken = template?.levels.filter(({ usable }) => !usable).map(({ level }) => level) ?? [];
  const isAbove = (name: MetricName, usual: number) =>
    levels.some(({ histograms }) => (histograms?.of(name).mean ?? 0) > usual);
  const columns = [...COLUMNS, ...RARE_COLUMNS.flatMap(([name, usual]) => (isAbove(name, usual) ? name : []))];

  return (
    <div className="chart-page chart-page-padded">
      {notice}
      <div className="chart-controls">
        <h3>Difficulty by</h3>
        <MetricSelect label="Metric" value={metric} onChange={setMetric} />
        <span className="spacer" />
        <span className="chart-key muted">
          <i className="chart-key-mean" /> Mean of {formatCount(CAMPAIGN_SEEDS)} seeds
          <i className="chart-key-band" /> {isRate(metric) ? '95% interval' : 'Nine floors in ten'}
        </span>
      </div>
      <Chart label={`${labelOf(metric)} by level`} height={220} margins={MARGINS} {...chart} />
      {broken.length > 0 && <p className="muted">Left out for errors: level {broken.join(', ')}.</p>}
      {template && <KeyJourneys template={template} selected={selected} />}
      <table className="seeds-table" aria-label="Means by level">
        <thead>
          <tr>
            <th>Level</th>
            {columns.map((column) => (
              <th key={column}>{labelOf(column)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {levels.map(({ level, histograms }) => (
            <tr key={level} aria-current={level === selected}>
              <th scope="row">
                <button type="button" className="seeds-link" onClick={() => selectLevel(templatePath, level)}>
                  {titleOf(level)}
                </button>
              </th>
              {columns.map((column) => {
                const mean = histograms?.of(column).mean;
                return (
                  <td key={column} className={mean ? undefined : 'muted'}>
                    {mean === undefined ? '…' : formatMean(column, mean)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
