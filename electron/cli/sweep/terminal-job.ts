import { Option } from 'commander';
import type { SweepPool } from '../../../shared/analysis/sweep-pool';
import type { AskProgram } from '../../../shared/sources/program/protocol';
import { wholeNumber } from '../options';
import { withPrograms } from '../programs';
import { defaultJobs, withThreadPool } from '../../sweep/thread-pool';

const EXIT_INTERRUPTED = 130;
const REDRAW_MS = 200;
const CLEAR_LINE = '\r\x1b[K';

export interface TerminalJob {
  pool: SweepPool;
  askProgram: AskProgram;
  /** Aborted by Ctrl+C. */
  signal: AbortSignal;
  /** Shown on one line of standard error, when that is a terminal. */
  showProgress: (describe: () => string) => void;
}

export const jobsOption = (): Option =>
  new Option('--jobs <n>', 'how many workers to use; the result is the same for any number')
    .argParser(wholeNumber(1, 256))
    .default(defaultJobs());

/** Resolves with undefined, and sets the exit status, if the user cancels. */
export async function runInTerminal<Result>(
  jobs: number,
  work: (job: TerminalJob) => Promise<Result>,
): Promise<Result | undefined> {
  const cancel = new AbortController();
  const interrupt = () => cancel.abort();
  let [drawnAt, drawn] = [performance.now(), false];
  const showProgress = (describe: () => string) => {
    if (!process.stderr.isTTY || performance.now() - drawnAt < REDRAW_MS) return;
    [drawnAt, drawn] = [performance.now(), true];
    process.stderr.write(`${CLEAR_LINE}${describe()}`);
  };
  process.once('SIGINT', interrupt);
  try {
    return await withPrograms(jobs, (askProgram) =>
      withThreadPool(jobs, (pool) => work({ pool, askProgram, signal: cancel.signal, showProgress }), { askProgram }),
    );
  } catch (error) {
    if (!cancel.signal.aborted) throw error;
    process.exitCode = EXIT_INTERRUPTED;
    return undefined;
  } finally {
    process.off('SIGINT', interrupt);
    if (drawn) process.stderr.write(CLEAR_LINE);
    if (cancel.signal.aborted) console.error('portcullis: cancelled.');
  }
}
