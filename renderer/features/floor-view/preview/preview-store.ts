import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { ValuePath } from '../../../../shared/documents/types';
import type { FloorSpec } from '../../../../shared/templates/spec';
import { InputError, messageOf } from '../../../../shared/input-error';
import { type Looks, looksFrom } from '../../../../shared/picture/floor/looks';
import { withOwnSetting } from '../../../../shared/templates/own-door-rules';
import { logger, logPhases } from '../../../base/log/log-store';
import type { Standing } from '../../../base/ui/verdict-badge';
import { WorkerClient } from '../../../base/workers/worker-client';
import { askHost } from '../../../workspace/programs/ask-host';
import { analyseNow } from '../../../workspace/analysis/analysis';
import { useSavedSpec } from '../../../workspace/analysis/specs';
import { verdictsWaitFor } from '../../../workspace/analysis/verdicts';
import { isAllowed, programRun, usePrograms } from '../../../workspace/programs/trust';
import type { LevelDetail } from '../../../workspace/state/outline';
import { useWorkspace, watch, workspace } from '../../../workspace/state/store';
import { latestWins } from './latest-wins';
import type { Preview, PreviewSource } from './preview';
import type { previewApi } from './preview-api';
import PreviewWorker from './preview-worker?worker';
import { sameTerrain } from './same-terrain';

type Request = PreviewSource & { seed: string; savedSpec?: FloorSpec; run: number };

/** A slider's value, which is drawn at once, ahead of the text and its check. */
export interface Patch {
  templatePath: string;
  level: number;
  path: ValuePath;
  value: number;
}

interface PreviewState {
  preview?: Preview;
  /** Counts the floors shown. */
  revision: number;
  busy: boolean;
  /** The verdict of the world that is on its way. */
  comingStanding?: Standing;
  /** Why the last request gave no floor. */
  failure?: string;
  /** Oldest first: the next slider may move before the text has caught up with the last. */
  patches: Patch[];
}

export const PATIENCE_MS = 1500;

export const usePreview = create<PreviewState>(() => ({ revision: 0, busy: false, patches: [] }));

export const startPreviewWorker = () => new WorkerClient<typeof previewApi>(() => new PreviewWorker(), askHost);
const worker = startPreviewWorker();

async function explainWorld({ spec, seed, savedSpec }: Request) {
  const comingStanding = await verdictsWaitFor(worker.call('prove', spec, seed, savedSpec));
  const result = worker.call('explainProved');
  usePreview.setState({ comingStanding });
  return result;
}

const schedule = latestWins({
  run: (next: Request) =>
    next.spec.map?.plan.areas ? explainWorld(next) : worker.call('explain', next.spec, next.seed, next.savedSpec),
  cancel: () => worker.stop(),
  patienceMs: PATIENCE_MS,
  onResult(result, { templatePath, spec, looks }, isLast) {
    const shown = usePreview.getState().preview?.terrain;
    const terrain = shown && result.terrain && sameTerrain(shown, result.terrain) ? shown : result.terrain;
    const preview = { ...result, terrain, templatePath, spec, looks };
    usePreview.setState(({ revision }) => ({
      preview,
      revision: revision + 1,
      busy: !isLast,
      failure: undefined,
      comingStanding: undefined,
    }));
  },
  onFailure(error) {
    // After a fault, nothing that the worker remembers can be trusted.
    if (!(error instanceof InputError)) worker.stop();
    logger.log('error', 'dungeon', messageOf(error));
    usePreview.setState({ busy: false, failure: messageOf(error), comingStanding: undefined });
  },
});

let lastRequest: Request | undefined;

function request(next: Request | undefined): void {
  lastRequest = next;
  if (!next) return;
  usePreview.setState({ busy: true });
  schedule(next);
}

export const retryPreview = (): void => request(lastRequest);

let lastLogged = '';

usePreview.subscribe(({ preview, busy, patches }) => {
  if (!preview || busy || patches.length > 0) return;
  const { level, seed, proof, phaseTrace } = preview.floor;
  const heading = `Level ${level}, seed ${seed}: ${proof.verdict}${preview.insight.metrics.unmet ? ', but unmet' : ''}`;
  const entry = JSON.stringify([heading, phaseTrace]);
  if (entry !== lastLogged) logPhases('dungeon', heading, phaseTrace);
  lastLogged = entry;
});

/** Puts `next` in the place of `old`. Either may be absent. */
export function replacePatch(old: Patch | undefined, next?: Patch): void {
  usePreview.setState(({ patches }) => ({ patches: patches.filter((patch) => patch !== old).concat(next ?? []) }));
}

function patched(
  spec: FloorSpec | undefined,
  templatePath: string | undefined,
  patches: Patch[],
): FloorSpec | undefined {
  const own = patches.filter((patch) => patch.templatePath === templatePath && patch.level === spec?.level);
  if (!spec || own.length === 0) return spec;
  const settings = own.reduce((before, { path, value }) => withOwnSetting(before, path, value), spec.settings);
  return { ...spec, settings };
}

/** The level's settings, with the sliders' values that the text has yet to show. */
export function usePatchedSpec({ spec, templatePath }: LevelDetail): FloorSpec | undefined {
  const patches = usePreview((state) => state.patches);
  return useMemo(() => patched(spec, templatePath, patches), [spec, templatePath, patches]);
}

const sameSpec = (a?: FloorSpec, b?: FloorSpec) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** The floor of the text as it stands, once it has been made. Undefined if that text gives none. */
export async function caughtUpPreview(): Promise<Preview | undefined> {
  await analyseNow();
  return new Promise((resolve) => {
    const stops = [usePreview.subscribe(check), useWorkspace.subscribe(check)];
    function check(): void {
      const [{ preview, busy, failure }, { level }] = [usePreview.getState(), useWorkspace.getState()];
      const hasNone = !level?.spec || level.problem !== undefined;
      if (!hasNone && (busy || !sameSpec(lastRequest?.spec, level.spec))) return;
      for (const stop of stops) stop();
      resolve(hasNone || failure ? undefined : preview);
    }
    check();
  });
}

let lastLooks: { from: unknown[]; looks: Looks } | undefined;

/** The same object for as long as the catalogue and the art are. */
function looksOf({ catalogue, art }: LevelDetail): Looks {
  const from = [catalogue, art];
  if (!lastLooks || !shallow(lastLooks.from, from)) lastLooks = { from, looks: looksFrom(catalogue, art) };
  return lastLooks.looks;
}

function requestIfNew(saved: FloorSpec | undefined): void {
  const { level, selection } = workspace();
  const spec = patched(level?.spec, level?.templatePath, usePreview.getState().patches);
  if (!level || !spec || !isAllowed(spec)) return;
  const next = {
    templatePath: level.templatePath,
    spec,
    looks: looksOf(level),
    seed: selection.seed,
    run: programRun(spec),
    // An edit that leaves the level as it was saved, as one in a comment does, gives nothing to compare.
    // A map that was just imported is no change to the floor that would have been generated in its place.
    savedSpec: saved?.level === spec.level && !saved.map === !spec.map && !sameSpec(saved, spec) ? saved : undefined,
  };
  // As the text catches up with a drag, it asks again for the floor that the drag already drew.
  const repeated =
    lastRequest?.seed === next.seed &&
    lastRequest.run === next.run &&
    lastRequest.looks === next.looks &&
    lastRequest.templatePath === next.templatePath &&
    sameSpec(lastRequest.spec, spec) &&
    sameSpec(lastRequest.savedSpec, next.savedSpec);
  if (!repeated) request(next);
}

/**
 * Keeps the preview in step with the text, the seed and the sliders for as long as `active` holds.
 * It listens to the stores itself, so that the worker makes the floor while the window renders, and not after.
 */
export function useFollowingPreview(active: boolean, compareWithSaved: boolean): void {
  const savedSpec = useSavedSpec(active && compareWithSaved);
  useEffect(() => {
    if (!active) return undefined;
    const follow = () => requestIfNew(savedSpec);
    const stops = [
      watch(({ level }) => level, follow),
      watch(({ selection }) => selection.seed, follow),
      usePreview.subscribe(({ patches }, before) => patches === before.patches || follow()),
      usePrograms.subscribe(follow),
    ];
    follow();
    return () => stops.forEach((stop) => stop());
  }, [active, savedSpec]);
}
