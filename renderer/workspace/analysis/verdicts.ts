// Keeps each level's verdict in step with the text and the seed. It works only in pauses, so typing never waits for it.
import type { SourceFile } from '../../../shared/documents/types';
import { messageOf } from '../../../shared/input-error';
import type { LevelVerdict } from '../../../shared/project/level-verdicts';
import { logger } from '../../base/log/log-store';
import { WorkerClient } from '../../base/workers/worker-client';
import { onTextChanged } from '../files/files';
import { levelKey } from '../state/outline';
import { useWorkspace, watch, workspace } from '../state/store';
import { projectFiles } from './project-files';
import type { VerdictApi } from './verdict-worker';
import VerdictWorker from './verdict-worker?worker';

const PAUSE_MS = 300;

const worker = new WorkerClient<VerdictApi>(() => new VerdictWorker());
/** The files as the worker has them. */
let sent = new Map<string, SourceFile>();
let timer: ReturnType<typeof setTimeout> | undefined;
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
  const revisions = new Map(
    workspace().outline.templates.flatMap(({ path, levels }) =>
      levels.map(({ level, revision }) => [levelKey(path, level), revision] as const),
    ),
  );
  await worker.call('begin', filesToSend(), workspace().selection.seed);
  const fresh = new Map<string, LevelVerdict & { revision?: number }>();
  for (let isDone = false; !isDone && own === round;) {
    const slice = await worker.call('more');
    if (own !== round) return;
    for (const [key, verdict] of slice.verdicts) fresh.set(key, { ...verdict, revision: revisions.get(key) });
    isDone = slice.isDone;
    useWorkspace.setState({ verdicts: isDone ? fresh : new Map([...workspace().verdicts, ...fresh]) });
  }
}

function giveUp(error: unknown): void {
  worker.stop();
  logger.log('error', 'verdicts', messageOf(error));
  useWorkspace.setState({ verdicts: new Map() });
}

function judgeSoon(): void {
  const own = ++round;
  clearTimeout(timer);
  timer = setTimeout(() => void judge(own).catch(giveUp), PAUSE_MS);
}

export function startVerdicts(): void {
  onTextChanged(judgeSoon);
  watch(({ outline }) => outline.templates, judgeSoon);
  watch(({ selection }) => selection.seed, judgeSoon);
  judgeSoon();
}
