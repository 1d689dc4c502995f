import { useEffect, useState } from 'react';
import { messageOf } from '../../../shared/input-error';
import { WorkerClient } from '../../base/workers/worker-client';
import { latestWins } from '../floor-view/preview/latest-wins';
import TrialWorker from './trial-worker?worker';
import type { kindsBetween, namesAt, Trial, TrialRequest, tryMap } from './try-map';
import type { Point } from '../../../shared/floor/floor-data';
import type { NamedThing } from './tile-names';

const PATIENCE_MS = 3000;

interface Question {
  request: TrialRequest;
  map: string;
}

interface Trying {
  /** The latest answer about this map, which may be to an earlier request. */
  trial?: Trial;
  isBusy: boolean;
  /** The answer to this very request, for when it is acted on. */
  settled: () => Promise<Trial | undefined>;
  namesAt: (tile: Point) => Promise<NamedThing[]>;
  kindsBetween: (a: Point, b: Point) => Promise<string[]>;
}

const failed = (error: unknown): Trial => ({
  remarks: [{ severity: 'error', message: messageOf(error) }],
  levels: [],
  catalogue: [],
});

/** `map` tells one map from another. */
export function useTrial(request: TrialRequest | undefined, map: string): Trying {
  const [answer, setAnswer] = useState<Question & { trial: Trial }>();
  const [worker] = useState(
    () =>
      new WorkerClient<{ tryMap: typeof tryMap; namesAt: typeof namesAt; kindsBetween: typeof kindsBetween }>(
        () => new TrialWorker(),
      ),
  );
  const [schedule] = useState(() => {
    let asked: Question;
    return latestWins<Question, Trial>({
      run: (question) => worker.call('tryMap', (asked = question).request),
      cancel: () => worker.stop(),
      patienceMs: PATIENCE_MS,
      onResult: (trial, question) => setAnswer({ ...question, trial }),
      onFailure: (error) => setAnswer({ ...asked, trial: failed(error) }),
    });
  });
  useEffect(() => request && schedule({ request, map }), [request, map, schedule]);
  useEffect(() => () => worker.stop(), [worker]);
  const isBusy = !answer || answer.request !== request;
  return {
    trial: answer?.map === map ? answer.trial : undefined,
    isBusy,
    namesAt: (tile) => worker.call('namesAt', tile),
    kindsBetween: (a, b) => worker.call('kindsBetween', a, b),
    settled: async () => (isBusy ? request && worker.call('tryMap', request) : answer.trial),
  };
}
