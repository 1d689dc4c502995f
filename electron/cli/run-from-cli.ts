import type { SourceFile } from '../../shared/documents/types';
import type { ExportProgress, ExportRequest } from '../../shared/host/host';
import { InputError } from '../../shared/input-error';
import type { AskProgram } from '../../shared/sources/program/protocol';
import { UsageError } from '../terminal/exit-status';
import { print } from '../terminal/output';
import { catchingStops } from '../terminal/stop-signals';
import { exportFiles } from '../export/run-export';

const CLEAR_LINE = '\r\x1b[K';

function showProgress(progress?: ExportProgress): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(CLEAR_LINE + (progress ? `${progress.stage}: ${progress.done} of ${progress.total}` : ''));
}

/** Exports with progress on a terminal, and clears up before it lets Ctrl-C end the command. True when written. */
export async function runFromCli(
  files: SourceFile[],
  request: ExportRequest,
  destination: string,
  askProgram?: AskProgram,
): Promise<boolean> {
  if (destination === '') throw new UsageError('Name the folder or the .zip file to write.');
  const [outcome, signal] = await catchingStops(async (signal) => {
    const control = { onProgress: showProgress, signal, askProgram };
    return [await exportFiles(files, request, destination, control).finally(showProgress), signal] as const;
  });

  if (outcome.status === 'refused') {
    const advice = outcome.canForce ? ['Change the rules, choose other seeds, or add --force.'] : [];
    throw new InputError(['Nothing was exported.', ...outcome.reasons, ...advice].join('\n'));
  }
  if (outcome.status === 'cancelled') {
    console.error('portcullis: Cancelled. Nothing was exported.');
    process.exitCode = signal.reason as number;
    return false;
  }
  for (const warning of outcome.warnings) console.error(warning);
  await print(`Wrote ${outcome.summary} to ${outcome.place}\n`);
  return true;
}
