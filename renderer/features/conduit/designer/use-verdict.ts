import { useCallback } from 'react';
import type { BoardDesign } from '../../../../shared/conduit/design';
import { useAnswer } from '../../../base/workers/use-answer';
import { WorkerClient } from '../../../base/workers/worker-client';
import type { JudgeApi } from './judge-worker';
import JudgeWorker from './judge-worker?worker';

/** Starting a worker again costs about as much as this. */
const PATIENCE_MS = 200;

export const judgeWorker = new WorkerClient<JudgeApi>(() => new JudgeWorker());
let busySince: number | undefined;

/** A long search about an earlier stroke is cut short, so that it does not hold up this one. */
export async function askJudge<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
  if (busySince !== undefined && performance.now() - busySince > PATIENCE_MS) judgeWorker.stop();
  const began = (busySince = performance.now());
  try {
    return await ask();
  } finally {
    if (busySince === began) busySince = undefined;
  }
}

export const useVerdict = (design: BoardDesign) =>
  useAnswer(useCallback(() => askJudge(() => judgeWorker.call('judgeDesign', design)), [design]));
