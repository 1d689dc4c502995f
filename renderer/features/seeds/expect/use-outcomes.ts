import { useMemo } from 'react';
import { CHECKED_SEEDS, Judge, type Outcome } from '../../../../shared/analysis/check/judge';
import { METRIC_COUNT } from '../../../../shared/query/metric-table';
import { withDefaults, type Expectation } from '../../../../shared/templates/expectations';
import { usePinMetrics } from '../gallery/pin-metrics';
import { usePins } from '../pins';
import type { SweepState } from '../use-sweep';

/** What `portcullis check` would find: its seeds, however many the view sweeps. Undefined until they are all swept. */
export function useOutcomes(expect: Expectation[] | undefined, sweep: SweepState): Outcome[] | undefined {
  const { notes } = usePins();
  const seeds = useMemo(() => [...notes.keys()], [notes]);
  const measured = usePinMetrics(sweep.spec, seeds, seeds.length > 0);
  return useMemo(() => {
    const { first, rows, length } = sweep.table;
    if (length < CHECKED_SEEDS) return undefined;
    return withDefaults(expect).map((expectation) => {
      const { metric } = expectation;
      const pins = seeds.map((seed) => ({ seed, metrics: { [metric]: measured.metricOf(seed, metric) } }));
      return new Judge(expectation).add(first, rows.subarray(0, CHECKED_SEEDS * METRIC_COUNT)).outcome(pins);
    });
  }, [expect, sweep, seeds, measured]);
}
