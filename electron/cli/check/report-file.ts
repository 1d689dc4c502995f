import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { reasonFor, unlessMissing } from '../../files/file-errors';
import { readStart } from '../../files/project-files';
import { UsageError } from '../../terminal/exit-status';
import { REPORT_START } from './report-page';

/** Makes the folder, and gives the page's path in it. It is asked before the sweep, so that a refusal comes at once. */
export async function prepareReportFile(folder: string): Promise<string> {
  const path = join(folder, 'index.html');
  const present = await mkdir(folder, { recursive: true })
    .then(() => unlessMissing(readStart(path, REPORT_START.length)))
    .catch((error: unknown) => {
      throw new UsageError(`Cannot write ${path}: ${reasonFor(error)}.`);
    });
  if (present && String(present) !== REPORT_START)
    throw new UsageError(`--report would replace ${path}, which is not a report. Choose another folder.`);
  return path;
}
