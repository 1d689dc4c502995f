import { startTransition, useEffect, useMemo, useState } from 'react';
import { SeedTable } from '../../../shared/analysis/seed-table';
import { MetricChanges } from '../../../shared/analysis/totals';
import { isSameValue } from '../../../shared/documents/values';
import type { FloorSpec } from '../../../shared/templates/spec';
import { messageOf } from '../../../shared/input-error';
import { useProgramRun } from '../../workspace/programs/trust';
import { pool } from './pool';

export const FIRST_SEED = 1;
const FIRST_SHOWING_MS = 100;
const REFRESH_MS = 300;
/** Enough that an undo, or the comparison with the saved file, finds its table still there. */
const TABLES_KEPT = 4;

/** A new object each time that the table has grown enough to show. */
export interface SweepState {
  spec: FloorSpec;
  table: SeedTable;
  failure?: string;
}

const recentTables = new Map<string, SeedTable>();

function tableFor(spec: FloorSpec, count: number, run: number): SeedTable {
  const key = JSON.stringify([spec, run]);
  const recent = recentTables.get(key);
  const table = recent && recent.length <= count ? recent : new SeedTable(FIRST_SEED);
  recentTables.delete(key);
  recentTables.set(key, table);
  if (recentTables.size > TABLES_KEPT) recentTables.delete(recentTables.keys().next().value!);
  return table;
}

interface SweepOptions {
  count: number;
  stopped: boolean;
  /** A new number takes up a sweep that failed. */
  tries: number;
}

/** Fills a table with `count` seeds. After an edit the last state stands until the new one has something to show. */
export function useSweep(spec: FloorSpec | undefined, { count, stopped, tries }: SweepOptions) {
  const [state, setState] = useState<SweepState>();
  const run = useProgramRun(spec);

  useEffect(() => {
    if (!spec || stopped) return undefined;
    const table = tableFor(spec, count, run);
    const cancel = new AbortController();
    const show = (failure?: string) => {
      if (!cancel.signal.aborted) startTransition(() => setState({ spec, table, failure }));
    };
    let showAt = performance.now() + FIRST_SHOWING_MS;
    pool
      .sweep({
        specs: [spec],
        seeds: { first: table.first + table.length, count: count - table.length },
        tallies: true,
        keepLayouts: true,
        // Someone is waiting for the tuner or the campaign chart, while these figures are of use as they fill in.
        background: true,
        signal: cancel.signal,
        onChunk(chunk) {
          table.add(chunk);
          if (performance.now() < showAt) return;
          showAt = performance.now() + REFRESH_MS;
          show();
        },
      })
      .then(
        () => show(),
        (error: unknown) => show(messageOf(error)),
      );
    return () => cancel.abort();
  }, [spec, count, stopped, tries, run]);

  // Another level's figures are not stale: they are wrong.
  return spec && state?.spec.level === spec.level ? state : undefined;
}

export interface Comparison {
  saved: SweepState;
  changes: MetricChanges;
}

/** The saved file on the same seeds, while it gives other floors than the text. */
export function useComparison(
  savedSpec: FloorSpec | undefined,
  spec: FloorSpec | undefined,
  sweep: SweepState | undefined,
  options: SweepOptions,
): Comparison | undefined {
  const differs = useMemo(() => savedSpec?.level === spec?.level && !isSameValue(savedSpec, spec), [savedSpec, spec]);
  const saved = useSweep(differs ? savedSpec : undefined, options);
  return useMemo(() => {
    if (!sweep || !saved || saved.spec !== savedSpec || saved.table.length === 0) return undefined;
    const changes = new MetricChanges();
    changes.add(saved.table.rows, sweep.table.rows);
    return { saved, changes };
  }, [sweep, saved, savedSpec]);
}
