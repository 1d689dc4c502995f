// Any text is a seed, so pins are measured apart from the sweep, which covers a run of numbers.
import { useEffect, useState } from 'react';
import type { Metrics } from '../../../../shared/floor/metrics/names';
import type { FloorSpec } from '../../../../shared/templates/spec';
import { attempt } from '../../../base/ui/notices';
import { WorkerClient } from '../../../base/workers/worker-client';
import { askHost } from '../../../workspace/programs/ask-host';
import type { sweepApi } from '../sweep-worker';
import SweepWorker from '../sweep-worker?worker';
import type { MetricSource } from './seed-list';

const worker = new WorkerClient<typeof sweepApi>(() => new SweepWorker(), askHost);

const sourceOf = (measured?: Map<string, Metrics>): MetricSource => ({
  metricOf: (seed, metric) => measured?.get(seed)?.[metric],
});

const UNMEASURED = sourceOf();

export const measurePins = async (spec: FloorSpec, seeds: string[]): Promise<MetricSource> =>
  sourceOf(await worker.call('measure', spec, seeds));

/** The seeds to which that `require` would give another floor than they have, or none that serves. */
export async function seedsMovedBy(require: string, spec: FloorSpec, seeds: string[]): Promise<string[]> {
  if (seeds.length === 0) return [];
  const before = await measurePins(spec, seeds);
  const after = await measurePins({ ...spec, settings: { ...spec.settings, require } }, seeds);
  const differs = (seed: string, metric: 'attempts' | 'unmet') =>
    before.metricOf(seed, metric) !== after.metricOf(seed, metric);
  return seeds.filter((seed) => differs(seed, 'attempts') || differs(seed, 'unmet'));
}

/** Measures only while `wanted`. After an edit the last figures stand until the new ones come. */
export function usePinMetrics(spec: FloorSpec, seeds: string[], wanted: boolean): MetricSource {
  const [last, setLast] = useState<{ level: number; metrics: MetricSource }>();
  useEffect(() => {
    if (wanted) attempt(measurePins(spec, seeds).then((metrics) => setLast({ level: spec.level, metrics })));
  }, [spec, seeds, wanted]);
  return last?.level === spec.level ? last.metrics : UNMEASURED;
}
