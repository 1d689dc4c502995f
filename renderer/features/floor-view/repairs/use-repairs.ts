// Keeps the repairs of the selected floor in step with the text. It works in pauses, and in a worker of its own.
import { useEffect, useState, useSyncExternalStore } from 'react';
import type { FloorData } from '../../../../shared/floor/floor-data';
import { InputError, messageOf } from '../../../../shared/input-error';
import type { LevelRepair } from '../../../../shared/project/repair/level-repair';
import { WorkerClient } from '../../../base/workers/worker-client';
import { projectFiles } from '../../../workspace/analysis/project-files';
import { versionOf } from '../../../workspace/editing/edits';
import { onTextChanged } from '../../../workspace/files/files';
import type { RepairApi } from './repair-worker';
import RepairWorker from './repair-worker?worker';

const PAUSE_MS = 150;

interface Repairs {
  repairs: LevelRepair[];
  /** Of the template's text, which their edits fit. */
  version?: number;
  isDone: boolean;
  failure?: string;
}

const NONE_YET: Repairs = { repairs: [], isDone: false };

/** The component's own. It starts at the first call. */
export function useRepairWorker(): WorkerClient<RepairApi> {
  const [worker] = useState(() => new WorkerClient<RepairApi>(() => new RepairWorker()));
  useEffect(() => () => worker.stop(), [worker]);
  return worker;
}

/** @param floor It must not be completable, and is the same object for as long as its content is. */
export function useRepairs(templatePath: string, floor: FloorData): Repairs {
  const version = useSyncExternalStore(onTextChanged, () => versionOf(templatePath));
  const worker = useRepairWorker();
  const [answer, setAnswer] = useState<Repairs & { floor?: FloorData }>(NONE_YET);

  useEffect(() => {
    let [isWanted, isBusy] = [true, false];
    let repairs: LevelRepair[] = [];
    const report = (isDone: boolean, failure?: string): void => {
      isBusy = !isDone;
      if (isWanted) setAnswer({ floor, version, repairs, isDone, failure });
    };
    async function search(): Promise<void> {
      isBusy = true;
      await worker.call('begin', { files: projectFiles(), templatePath, level: floor.level, seed: floor.seed }, floor);
      for (let more; (more = await worker.call('more')); report(false)) repairs = more;
      report(true);
    }
    const fail = (error: unknown) =>
      report(true, error instanceof InputError ? 'Mend the level’s errors first.' : messageOf(error));
    const timer = setTimeout(() => void search().catch(fail), PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      if (isBusy) worker.stop();
    };
  }, [worker, templatePath, floor, version]);

  return answer.floor === floor && answer.version === version ? answer : NONE_YET;
}
