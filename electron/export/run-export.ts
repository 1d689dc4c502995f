import { Worker } from 'node:worker_threads';
import type { SourceFile } from '../../shared/documents/types';
import type { ExportOutcome, ExportProgress, ExportRequest } from '../../shared/host/host';
import type { AskProgram } from '../../shared/sources/program/protocol';
import { builtPath } from '../built-paths';
import { UsageError } from '../terminal/exit-status';
import { readCompanions } from '../files/companions';
import { reasonFor } from '../files/file-errors';
import { onlyInside, withMapFiles } from '../files/map-files';
import { readProjectFile } from '../files/project-files';
import { refusePath } from '../files/project-paths';
import { answerFor } from '../programs/thread-relay';
import type { ExportJob, JobResult } from './export-job';
import type { WorkerMessage } from './export-worker';
import { Staging } from './staging';

export interface ExportControl {
  onProgress: (progress: ExportProgress) => void;
  signal: AbortSignal;
  askProgram?: AskProgram;
}

/** Settles only when the thread has ended, so that nothing writes any more. Undefined when it was cancelled. */
function runOnThread(
  job: ExportJob,
  { onProgress, signal, askProgram }: ExportControl,
): Promise<JobResult | undefined> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(builtPath('main/export-worker.js'), { workerData: job });
    const stop = () => void worker.terminate();
    let result: JobResult | undefined;
    let failure = new Error('The export stopped before it was done.');
    signal.addEventListener('abort', stop);
    if (signal.aborted) stop();
    answerFor(worker, askProgram, (message: WorkerMessage) => {
      if ('result' in message) result = message.result;
      else onProgress(message.progress);
    });
    worker.on('error', (error) => (failure = error));
    worker.on('exit', () => {
      signal.removeEventListener('abort', stop);
      if (signal.aborted) resolve(undefined);
      else if (result) resolve(result);
      else reject(failure);
    });
  });
}

/**
 * Writes a zip if the destination ends in `.zip`, and otherwise a folder. The destination changes only once all
 * has been written. Throws a `UsageError` if it cannot be written or is not ours to replace.
 */
export async function exportFiles(
  files: SourceFile[],
  request: ExportRequest,
  destination: string,
  control: ExportControl,
): Promise<ExportOutcome> {
  const cannotWrite = (error: unknown) => {
    throw new UsageError(`Cannot write ${destination}: ${reasonFor(error)}.`);
  };
  const staging = await Staging.open(destination).catch(cannotWrite);
  try {
    const result = await runOnThread({ request, files, destination, draft: staging.draft }, control);
    if (!result) return { status: 'cancelled' };
    if (result.status === 'failed') throw new UsageError(result.message);
    if (result.status === 'refused') return result;
    await staging.commit(request.target).catch(cannotWrite);
    return { ...result, place: destination };
  } finally {
    await staging.discard();
  }
}

/** None for a template that is not there, which the plan then refuses. */
async function readSources(folder: string, path: string): Promise<SourceFile[]> {
  const template = refusePath(path) ? undefined : await readProjectFile(folder, path);
  return template ? withMapFiles([template, ...(await readCompanions(folder, path))], onlyInside(folder)) : [];
}

/** Exports what is saved in a project's folder. */
export async function exportProject(
  folder: string,
  request: ExportRequest,
  destination: string,
  control: ExportControl,
): Promise<ExportOutcome> {
  return exportFiles(
    request.target === 'bundle' ? await readSources(folder, request.templatePath) : [],
    request,
    destination,
    control,
  );
}
