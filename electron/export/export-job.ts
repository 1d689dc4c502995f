import siteCode from 'virtual:daily-site';
import runtimeCode from 'virtual:runtime-code';
import { BundleWriter } from '../../shared/bundle/bundle-files';
import { searchBatches, SEARCHED_AT_ONCE, withMatchingFloors } from '../../shared/bundle/matching';
import { ExportRefusal, floorKeysOf, planBundle, type BundlePlan, type FloorKey } from '../../shared/bundle/plan';
import { describeBundle } from '../../shared/bundle/summary';
import { pacificDate } from '../../shared/conduit/dates';
import { dailySiteFiles, describeDailySite, makeDailyBoards } from '../../shared/daily/site';
import type { SourceFile } from '../../shared/documents/types';
import type {
  BundleRequest,
  DailySiteRequest,
  ExportOutcome,
  ExportProgress,
  ExportRequest,
} from '../../shared/host/host';
import { InputError } from '../../shared/input-error';
import { analyseProject } from '../../shared/project/analyse-project';
import type { AskProgram } from '../../shared/sources/program/protocol';
import { UsageError } from '../terminal/exit-status';
import { reasonFor } from '../files/file-errors';
import { compressor } from './compression';
import { ensureReplaceable, isZipPath } from './destination';
import { PackingFloorMaker } from './floor-maker';
import { FloorThreads } from './floor-threads';
import { withProgramFloors } from './program-floors';
import { sha256 } from './sha256';
import { writeFolder, writeZip, type Filler } from './write-files';

export interface ExportJob {
  request: ExportRequest;
  files: SourceFile[];
  destination: string;
  /** Where to write. The job only looks at the destination. */
  draft: string;
}

interface Written {
  summary: string;
  warnings: string[];
}

export type JobResult =
  | ({ status: 'written' } & Written)
  | Extract<ExportOutcome, { status: 'refused' }>
  /** The destination is at fault, not the project. */
  | { status: 'failed'; message: string };

type OnProgress = (progress: ExportProgress) => void;

function fillDraft<Result>({ destination, draft }: ExportJob, fill: Filler<Result>): Promise<Result> {
  return (isZipPath(destination) ? writeZip : writeFolder)(draft, fill);
}

async function searchFloors(plan: BundlePlan, threads: FloorThreads<PackingFloorMaker>, onProgress: OnProgress) {
  const matching: FloorKey[] = [];
  let done = 0;
  for await (const keys of threads.map('matching', searchBatches(plan))) {
    onProgress({ stage: 'Searching floors', done, total: plan.floorCount });
    matching.push(...keys);
    done += SEARCHED_AT_ONCE;
  }
  return withMatchingFloors(plan, matching);
}

async function writeBundle(
  job: ExportJob,
  request: BundleRequest,
  onProgress: OnProgress,
  ask?: AskProgram,
): Promise<Written> {
  const whole = await withProgramFloors(planBundle(analyseProject(job.files), request), ask, onProgress);
  const work = { plan: whole, isZip: isZipPath(job.destination) };
  const threads = new FloorThreads(whole.floorCount, new PackingFloorMaker(work), 'floor-worker', work);
  try {
    const plan = whole.settings.where === undefined ? whole : await searchFloors(whole, threads, onProgress);
    return await fillDraft(job, async (write) => {
      const bundle = new BundleWriter(plan, {
        hash: sha256,
        compressor,
        onProgress,
        write,
        runtimeCode,
      });
      bundle.begin();
      for await (const floor of threads.map('survey', floorKeysOf(plan))) bundle.note(floor);
      threads.tellAll('settleTiles', bundle.settle());
      for await (const floor of threads.map('files', bundle.orders)) bundle.add(floor);
      return { summary: describeBundle(bundle.finish()), warnings: bundle.warnings };
    });
  } finally {
    await threads.stop();
  }
}

async function writeSite(job: ExportJob, { options }: DailySiteRequest, onProgress: OnProgress): Promise<Written> {
  const today = pacificDate(Date.now());
  const boards = makeDailyBoards(options, today, (done, total) => onProgress({ stage: 'Making boards', done, total }));
  await fillDraft(job, (write) => {
    for (const file of dailySiteFiles(boards, siteCode)) write(file);
  });
  return { summary: describeDailySite(boards), warnings: [] };
}

/** It seldom pauses, so it belongs on a thread of its own. */
export async function runExportJob(job: ExportJob, onProgress: OnProgress, ask?: AskProgram): Promise<JobResult> {
  const { request, destination } = job;
  try {
    ensureReplaceable(destination, request.target);
    const written =
      request.target === 'bundle'
        ? await writeBundle(job, request, onProgress, ask)
        : await writeSite(job, request, onProgress);
    // Someone may have put a file there meanwhile.
    ensureReplaceable(destination, request.target);
    return { status: 'written', ...written };
  } catch (error) {
    if (error instanceof UsageError) return { status: 'failed', message: error.message };
    if (error instanceof ExportRefusal) return { status: 'refused', reasons: error.reasons, canForce: error.canForce };
    if (error instanceof InputError) return { status: 'refused', reasons: [error.message] };
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    return { status: 'failed', message: `Cannot write ${destination}: ${reasonFor(error)}.` };
  }
}
