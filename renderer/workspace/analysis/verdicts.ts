// Keeps each level's verdict in step with the text and the seed. It works only in pauses, so typing never waits for it.
import type { SourceFile } from '../../../shared/documents/types';
import { messageOf } from '../../../shared/input-error';
import type { LevelVerdict } from '../../../shared/project/level-verdicts';
import { logger } from '../../base/log/log-store';
import { WorkerClient } from '../../base/workers/worker-client';
import { onTextChanged } from '../files/files';
import { useWorkspace, watch, workspace } from '../state/store';
import { projectFiles } from './project-files';
import type { VerdictApi } from './verdict-worker';
import VerdictWorker from './verdict-worker?worker';

const PAUSE_MS = 300;
/** Most verdicts are back sooner, and dimming every mark at each key would make them blink, and the picture wait. */
const STALE_AFTER_MS = 700;

const worker = new WorkerClient<VerdictApi>(() => new VerdictWorker());
/** The files as the worker has them. */
let sent = new Map<string, SourceFile>();
let timer: ReturnType<typeof setTimeout> | undefined;
let staleTimer: ReturnType<typeof setTimeout> | undefined;
/** Counts changes, so that a round can tell that it is out of date. */
let round = 0;
/** Work on screen, which comes first. */
let urgent: Promise<unknown> | undefined;

function filesToSend(): (SourceFile | string)[] {
  const files = projectFiles();
  const before = worker.running ? sent : undefined;
  sent = new Map(files.map((file) => [file.path, file]));
  const isKnown = ({ path, text, unreadable }: SourceFile) =>
    before?.get(path)?.text === text && before.get(path)!.unreadable === unreadable;
  return files.map((file) => (isKnown(file) ? file.path : file));
}

/** A large world takes a core for a second, so the outline does not prove it while the preview does. */
export function verdictsWaitFor<Result>(work: Promise<Result>): Promise<Result> {
  urgent = work.catch(() => undefined);
  return work;
}

async function judge(own: number): Promise<void> {
  await urgent;
  if (own !== round) return;
  await worker.call('begin', filesToSend(), workspace().selection.seed);
  const fresh = new Map<string, LevelVerdict>();
  for (let isDone = false; !isDone && own === round;) {
    const slice = await worker.call('more');
    if (own !== round) return;
    for (const [key, verdict] of slice.verdicts) fresh.set(key, verdict);
    isDone = slice.isDone;
    if (isDone) finish(fresh);
    else useWorkspace.setState({ verdicts: new Map([...workspace().verdicts, ...fresh]) });
  }
}

function finish(verdicts: Map<string, LevelVerdict>): void {
  clearTimeout(staleTimer);
  staleTimer = undefined;
  useWorkspace.setState({ verdicts, areVerdictsStale: false });
}

function giveUp(error: unknown): void {
  worker.stop();
  logger.log('error', 'verdicts', messageOf(error));
  useWorkspace.setState({ verdicts: new Map() });
}

function judgeSoon(): void {
  const own = ++round;
  staleTimer ??= setTimeout(() => useWorkspace.setState({ areVerdictsStale: true }), STALE_AFTER_MS);
  clearTimeout(timer);
  timer = setTimeout(() => void judge(own).catch(giveUp), PAUSE_MS);
}

export function startVerdicts(): void {
  onTextChanged(judgeSoon);
  watch(({ mapFiles }) => mapFiles, judgeSoon);
  watch(({ selection }) => selection.seed, judgeSoon);
  judgeSoon();
}
