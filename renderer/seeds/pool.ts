import { SweepPool } from '../../shared/analysis/sweep-pool';
import { WorkerClient } from '../workers/worker-client';
import type { sweepApi } from './sweep-worker';
import SweepWorker from './sweep-worker?worker';

/** One core is left for typing and the preview. */
const WORKERS = Math.max(1, Math.min(8, navigator.hardwareConcurrency - 1));
const LAYOUT_CACHE_BYTES = 160 * 2 ** 20;

/** Shared by the statistics, the campaign chart and the tuner. */
export const pool = new SweepPool(WORKERS, () => {
  const client = new WorkerClient<typeof sweepApi>(() => new SweepWorker());
  return { run: (task) => client.call('run', task, LAYOUT_CACHE_BYTES / WORKERS), stop: () => client.stop() };
});
