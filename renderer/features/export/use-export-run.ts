import { useRef, useState } from 'react';
import type { ExportOutcome, ExportProgress, ExportRequest } from '../../../shared/host/host';
import { messageOf } from '../../../shared/input-error';
import { host } from '../../base/host/client';
import { logger } from '../../base/log/log-store';
import { download } from '../../base/ui/download';
import { attempt } from '../../base/ui/notices';
import { valuesWritten } from '../../workspace/editing/edits';
import { saveFiles } from '../../workspace/files/files';

export type ExportRun =
  ExportOutcome | { status: 'running'; progress?: ExportProgress } | { status: 'failed'; message: string };

async function saveAndExport(
  request: ExportRequest,
  onProgress: (progress: ExportProgress) => void,
  signal: AbortSignal,
): Promise<ExportRun> {
  await valuesWritten();
  if (request.target === 'bundle' && !(await saveFiles())) {
    return { status: 'failed', message: 'Nothing was exported, since a file could not be saved. Its tab says why.' };
  }
  if (signal.aborted) return { status: 'cancelled' };
  signal.addEventListener('abort', () => attempt(host.cancelExport()));
  const unsubscribe = host.subscribe((event) => {
    if (event.type === 'export-progress') onProgress(event.progress);
  });
  const outcome = await host.runExport(request).finally(unsubscribe);
  if (outcome.status === 'written') {
    logger.log('info', 'export', `Wrote ${outcome.summary} to ${outcome.place}.`);
    if (outcome.downloadUrl) download(outcome.place, outcome.downloadUrl);
  }
  return outcome;
}

/** One export at a time, from its start to what came of it. */
export function useExportRun() {
  const [run, setRun] = useState<ExportRun>();
  const control = useRef<AbortController>(undefined);
  return {
    run,
    start: (request: ExportRequest): void => {
      control.current = new AbortController();
      setRun({ status: 'running' });
      saveAndExport(request, (progress) => setRun({ status: 'running', progress }), control.current.signal).then(
        setRun,
        (error: unknown) => setRun({ status: 'failed', message: messageOf(error) }),
      );
    },
    cancel: () => control.current?.abort(),
    forget: () => setRun(undefined),
  };
}
