import { checkLevel, type CheckTools, type LevelFigures } from '../../../shared/analysis/check/check-level';
import type { SeedRun } from '../../../shared/analysis/chunks';
import { formatCount } from '../../../shared/analysis/format';
import type { Diagnostic } from '../../../shared/documents/types';
import { InputError } from '../../../shared/input-error';
import type { TerminalJob } from '../sweep/terminal-job';
import type { PlacedLevel, PlannedLevel } from './plan-check';

/** Enough that no worker waits between small levels. The pool weighs every running sweep for each chunk. */
const LEVELS_AT_ONCE = 16;
const LOG_EVERY_MS = 10_000;

export interface CheckedLevel extends PlannedLevel, Partial<LevelFigures> {
  ok: boolean;
  /** Why it has no figures. */
  problem?: string;
}

export interface CheckResult {
  ok: boolean;
  seeds: SeedRun;
  /** What it was compared with, as the call gave it. */
  against?: string;
  diagnostics: Diagnostic[];
  levels: CheckedLevel[];
  removed: PlacedLevel[];
}

async function checkOne(level: PlannedLevel, tools: CheckTools): Promise<CheckedLevel> {
  if (!level.work) return { ...level, ok: false, problem: 'It has errors, so it was not swept.' };
  try {
    const figures = await checkLevel(level.work, tools);
    return { ...level, ...figures, ok: figures.outcomes.every(({ ok }) => ok) };
  } catch (error) {
    if (!(error instanceof InputError) || tools.signal?.aborted) throw error;
    return { ...level, ok: false, problem: error.message };
  }
}

/** All on the job's one pool. The results are in the order of the levels. */
export async function checkLevels(levels: PlannedLevel[], seeds: SeedRun, job: TerminalJob): Promise<CheckedLevel[]> {
  const checked: CheckedLevel[] = [];
  const total = levels.filter(({ work }) => work).length * seeds.count;
  let [levelsDone, floorsDone, loggedAt] = [0, 0, performance.now()];
  const describe = () =>
    `${levelsDone} of ${levels.length} levels, ${formatCount(floorsDone)} of ${formatCount(total)} floors.`;
  const onProgress = (floors: number) => {
    floorsDone += floors;
    job.showProgress(() => `${describe()} Ctrl+C cancels.`);
    // A build's log is no terminal, and a long silence there looks like a hang.
    if (process.stderr.isTTY || performance.now() - loggedAt < LOG_EVERY_MS) return;
    loggedAt = performance.now();
    console.error(describe());
  };

  const waiting = levels.entries();
  const takeTurns = async () => {
    for (const [index, level] of waiting) {
      checked[index] = await checkOne(level, { ...job, seeds, onProgress });
      levelsDone++;
    }
  };
  await Promise.all(Array.from({ length: LEVELS_AT_ONCE }, takeTurns));
  return checked;
}
