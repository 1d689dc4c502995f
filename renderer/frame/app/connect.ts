// What runs while the rest of the window's code loads, so it imports little.
import type { HostEvent } from '../../../shared/host/host';
import { host } from '../../base/host/client';
import { analysisWorker } from '../../workspace/analysis/analysis-client';

/** Asks for the project, and sets the analysis to reading it. */
export function connect() {
  // Subscribed first and handled last, so a change made during start-up is neither missed nor overtaken.
  const early: HostEvent[] = [];
  let take: (event: HostEvent) => unknown = (event) => early.push(event);
  host.subscribe((event) => take(event));

  analysisWorker.warmUp();
  const session = host.openSession();
  session
    .then(({ project }) => analysisWorker.call('readAhead', project.files, project.outerGame))
    // The start meets the same failure, and reports it.
    .catch(() => undefined);
  return {
    session,
    /** Begins with those that have come so far. */
    handleEvents(handle: (event: HostEvent) => void): void {
      take = handle;
      early.forEach(handle);
    },
  };
}

export type Connection = ReturnType<typeof connect>;
