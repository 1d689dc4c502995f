import { createPatch, FILE_HEADERS_ONLY } from 'diff';
import { formatCount, formatMean } from '../../../shared/analysis/format';
import { describeFailures } from '../../../shared/analysis/tune/failures';
import type { Knob } from '../../../shared/analysis/tune/knobs';
import type { TuneResult } from '../../../shared/analysis/tune/tune';
import type { SourceFile } from '../../../shared/documents/types';
import { textTable } from './text-table';

export function tuneJson(knobs: Knob[], { met, values, targets, failures, confirmedOn }: TuneResult): string {
  const settings = knobs.map(({ path, start }, k) => ({ key: path.join('.'), before: start, value: values[k] }));
  const seeds = { from: confirmedOn.first, to: confirmedOn.first + confirmedOn.count - 1 };
  return `${JSON.stringify({ met, settings, targets, failures, confirmedOn: seeds })}\n`;
}

export function tuneText(knobs: Knob[], result: TuneResult, file: SourceFile, tuned: string): string {
  const { first, count } = result.confirmedOn;
  const heading = result.met ? 'proposed' : 'nearest';
  const settings = knobs.map(({ path, start }, k) => [path.join('.'), String(start), String(result.values[k])]);
  const targets = result.targets.map(({ metric, before, value, mean, margin, met }) => [
    metric,
    formatMean(metric, before),
    formatMean(metric, value),
    `${formatMean(metric, mean)} ± ${formatMean(metric, margin)}`,
    met ? 'met' : 'not met',
  ]);
  const blocks = [
    textTable([['setting', 'now', heading], ...settings]),
    textTable([['metric', 'now', 'target', heading, ''], ...targets]),
    `Measured on ${formatCount(count)} seeds that the search did not use: ${first}..${first + count - 1}.`,
  ];
  if (result.failures.length > 0) blocks.push(describeFailures(result.failures));
  if (result.met && tuned !== file.text) {
    const options = { context: 2, headerOptions: FILE_HEADERS_ONLY };
    blocks.push(createPatch(file.path, file.text, tuned, undefined, undefined, options).trimEnd());
  }
  return `${blocks.join('\n\n')}\n`;
}
