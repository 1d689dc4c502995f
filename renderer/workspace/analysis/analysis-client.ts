// Apart from the rest of the workspace, so that the worker can start before the window's code has loaded.
import { WorkerClient } from '../../base/workers/worker-client';
import type { analysisApi } from './analysis-api';
import AnalysisWorker from './analysis-worker?worker';

/** Any call may start a new worker, which knows no file until a check has sent them all. */
export const workerHas = {
  files: false,
  /** The map files that it has as they are on disk, or knows to be missing. */
  maps: new Set<string>(),
};

export const analysisWorker = new WorkerClient<typeof analysisApi>(() => {
  workerHas.files = false;
  workerHas.maps.clear();
  return new AnalysisWorker();
});
