// Keeps the outline and the selected level in step with the text, off the UI thread.
import type { SourceFile } from '../../../shared/documents/types';
import { messageOf } from '../../../shared/input-error';
import type { LevelVerdict } from '../../../shared/project/level-verdicts';
import { host } from '../../base/host/client';
import { logger } from '../../base/log/log-store';
import type { Changes, LevelQuestion } from './analysis-api';
import { analysisWorker, workerHas } from './analysis-client';
import { allFiles, fileAt, onTextChanged } from '../files/files';
import { mergeLevel, mergeOutline, settleSelection } from '../state/merge-analysis';
import { levelKey } from '../state/outline';
import { type Selection, useWorkspace, watch, workspace } from '../state/store';

/** A check slower than this waits for a pause in typing. */
const SLOW_CHECK_MS = 250;
const TYPING_PAUSE_MS = 400;
/** How long the outline and the problems wait for the picture. */
const PICTURE_FIRST_MS = 40;
const NO_CHANGES: Changes = { changed: [], removed: [] };

let mapsOutdated = false;
const changedPaths = new Set<string>();
let levelOutdated = false;
/** The verdicts that are shown as warnings. */
let failing = new Map<string, LevelVerdict>();
let warningsOutdated = false;
let lastCheckMs = 0;
let outerGame: string | undefined;
let pause: ReturnType<typeof setTimeout> | undefined;
let running: Promise<void> | undefined;

/** Undefined while the host does not answer. They are asked for again when it is back. */
async function readMaps(paths: string[]): Promise<SourceFile[] | undefined> {
  const maps = await host.readMaps({ paths }).catch(() => undefined);
  if (!maps) return undefined;
  workerHas.maps.clear();
  for (const path of [...paths, ...maps.map((map) => map.path)]) workerHas.maps.add(path);
  return maps;
}

const needsCheck = (): boolean => (changedPaths.size > 0 || mapsOutdated || warningsOutdated) && pause === undefined;

const nameOf = ({ templatePath, level }: Selection): string => levelKey(templatePath, level);

function questionAbout({ templatePath, level }: Selection): LevelQuestion | undefined {
  const held = workspace().level;
  if (templatePath === undefined) return undefined;
  return { templatePath, level, heldArtId: held?.art?.id, heldRevision: held?.problem ? undefined : held?.revision };
}

/** Takes the selected level's spec straight from the worker. */
interface Picture {
  port: MessagePort;
  drawn: Promise<unknown>;
}

let beginPicture: (() => Picture | undefined) | undefined;

/** Until the returned function is called, a picture may go ahead of each check. */
export function drawAheadOfChecks(begin: () => Picture | undefined): () => void {
  beginPicture = begin;
  return () => (beginPicture = undefined);
}

/** Gives the changes that the worker has yet to be told of. */
async function letPictureGoFirst(changes: Changes, asked?: LevelQuestion): Promise<Changes> {
  const picture = asked && beginPicture?.();
  if (!picture) return changes;
  const patience = new Promise((resolve) => setTimeout(resolve, PICTURE_FIRST_MS));
  await Promise.all([
    analysisWorker.call('foresee', changes, asked, picture.port),
    Promise.race([picture.drawn, patience]),
  ]);
  return NO_CHANGES;
}

async function checkTexts(): Promise<void> {
  const paths = [...changedPaths];
  changedPaths.clear();
  const versions = new Map(allFiles().map((file) => [file.path, file.buffer.version]));
  const began = performance.now();
  if (mapsOutdated) workerHas.maps.clear();
  mapsOutdated = warningsOutdated = false;
  const asked = workspace().selection;
  const check = (changes: Changes) => analysisWorker.call('check', changes, outerGame, failing, questionAbout(asked));
  const changed = paths.flatMap((path) => fileAt(path)?.source ?? []);
  const removed = paths.filter((path) => !fileAt(path));
  let fresh = await check(await letPictureGoFirst({ changed, removed }, questionAbout(asked)));
  workerHas.files = true;
  lastCheckMs = performance.now() - began;
  // Before anything is shown, so that a map never flashes up as missing.
  while (fresh.mapPaths.some((path) => !workerHas.maps.has(path))) {
    const maps = await readMaps(fresh.mapPaths);
    if (!maps) break;
    fresh = await check({ ...NO_CHANGES, maps });
    // Not before, or the outline's worker would read them too while the check does.
    useWorkspace.setState({ mapFiles: maps });
  }
  useWorkspace.setState((state) => {
    const outline = mergeOutline(state.outline, fresh.outline);
    const selection = settleSelection(state.selection, state.outline, outline);
    levelOutdated = nameOf(selection) !== nameOf(asked);
    const level = levelOutdated ? state.level : fresh.level && mergeLevel(state.level, fresh.level);
    return { outline, selection, level, analysedVersions: versions, analysisFailure: undefined };
  });
}

async function describeLevel(): Promise<void> {
  levelOutdated = false;
  const question = questionAbout(workspace().selection);
  const fresh = question && (await analysisWorker.call('describeLevel', question));
  useWorkspace.setState((state) => ({ level: fresh && mergeLevel(state.level, fresh) }));
}

async function catchUp(): Promise<void> {
  try {
    if (!workerHas.files || !analysisWorker.running) for (const { path } of allFiles()) changedPaths.add(path);
    while (needsCheck() || levelOutdated) {
      if (needsCheck()) await checkTexts();
      if (levelOutdated) await describeLevel();
    }
  } catch (error) {
    analysisWorker.stop();
    logger.log('error', 'checks', messageOf(error));
    useWorkspace.setState({ analysisFailure: messageOf(error) });
  }
  running = undefined;
}

/** Resolves once the results match the text as it stands. */
export function analyseNow(): Promise<void> {
  clearTimeout(pause);
  pause = undefined;
  return run();
}

/** For when a map may have changed on disk. */
export function rereadMaps(): Promise<void> {
  mapsOutdated = true;
  return analyseNow();
}

// Deferred, so that a batch of changes makes one check.
const run = (): Promise<void> => (running ??= Promise.resolve().then(catchUp));

/** Whether the outline's spans for this file fit its text. */
export function isAnalysed(path: string): boolean {
  const { analysedVersions, outline } = workspace();
  return analysedVersions.get(path) === fileAt(path)?.buffer.version && outline.kinds.get(path) !== 'broken';
}

function takeWarnings(verdicts: ReadonlyMap<string, LevelVerdict>): void {
  const fresh = [...verdicts].filter(([, { warning }]) => warning);
  if (JSON.stringify(fresh) === JSON.stringify([...failing])) return;
  failing = new Map(fresh);
  warningsOutdated = true;
  void run();
}

export function startAnalysis(gameAbove: string | undefined): Promise<void> {
  outerGame = gameAbove;
  onTextChanged((path) => {
    changedPaths.add(path);
    clearTimeout(pause);
    if (lastCheckMs > SLOW_CHECK_MS) pause = setTimeout(() => void analyseNow(), TYPING_PAUSE_MS);
    else void analyseNow();
  });
  watch(
    ({ selection }) => nameOf(selection),
    () => {
      levelOutdated = true;
      void run();
    },
  );
  watch(({ verdicts }) => verdicts, takeWarnings);
  return analyseNow().then(() => {
    // The first check also starts the worker and reads every file, so it says little about the next.
    lastCheckMs = 0;
  });
}
