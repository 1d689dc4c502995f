import { useMemo } from 'react';
import { create } from 'zustand';
import type { ValuePath } from '../../../../shared/documents/types';
import type { LevelSettings } from '../../../../shared/templates/settings';
import type { FloorSpec } from '../../../../shared/templates/spec';
import { InputError, messageOf } from '../../../../shared/input-error';
import { withOwnSetting } from '../../../../shared/templates/own-door-rules';
import { logger, logPhases } from '../../../base/log/log-store';
import { type Standing, standingOf } from '../../../base/ui/verdict-badge';
import { analyseNow } from '../../../workspace/analysis/analysis';
import type { LevelDetail } from '../../../workspace/state/outline';
import { useWorkspace } from '../../../workspace/state/store';
import { sameSpec } from './compared-spec';
import { type ComingFloor, type FloorOrder, makeFloor, stopMakingFloors } from './floor-maker';
import { latestWins } from './latest-wins';
import type { Preview, PreviewSource } from './preview';
import type { ExplainedFloor } from './preview-api';

export interface Request extends PreviewSource, FloorOrder {
  run: number;
}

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
  /** The level's revision and the seed that the floor is for, or will be once it is no longer busy. */
  asked?: { revision?: number; seed: string };
  /** The verdict of the world that is on its way. */
  comingStanding?: Standing;
  /** Why the last request gave no floor. */
  failure?: string;
  /** Oldest first: the next slider may move before the text has caught up with the last. */
  patches: Patch[];
}

export const PATIENCE_MS = 1500;

export const usePreview = create<PreviewState>(() => ({ revision: 0, busy: false, patches: [] }));

function show(floor: ExplainedFloor, { templatePath, spec, looks }: PreviewSource, isLast: boolean): void {
  usePreview.setState(({ revision }) => ({
    preview: { ...floor, templatePath, spec, looks },
    revision: revision + 1,
    busy: !isLast,
    failure: undefined,
    comingStanding: undefined,
  }));
}

const schedule = latestWins<Request & { coming?: ComingFloor }, ExplainedFloor>({
  async run(next) {
    const made = next.coming && (await next.coming);
    if (made && sameSpec(made.spec, next.spec)) return made.floor;
    return makeFloor(next, (comingStanding) => usePreview.setState({ comingStanding }));
  },
  cancel: stopMakingFloors,
  patienceMs: PATIENCE_MS,
  onResult: show,
  onFailure(error) {
    // After a fault, nothing that the worker remembers can be trusted.
    if (!(error instanceof InputError)) stopMakingFloors();
    logger.log('error', 'dungeon', messageOf(error));
    usePreview.setState({ busy: false, failure: messageOf(error), comingStanding: undefined });
  },
});

let lastRequest: Request | undefined;

function request(next: Request, coming?: ComingFloor): void {
  lastRequest = next;
  usePreview.setState({ busy: true });
  schedule({ ...next, coming });
}

const isRepeated = (next: Request): boolean =>
  lastRequest?.seed === next.seed &&
  lastRequest.run === next.run &&
  lastRequest.looks === next.looks &&
  lastRequest.templatePath === next.templatePath &&
  sameSpec(lastRequest.spec, next.spec) &&
  sameSpec(lastRequest.savedSpec, next.savedSpec);

/** As the text catches up with a drag, it asks again for the floor that the drag already drew. `coming` may be that floor. */
export function requestIfNew(next: Request, coming?: ComingFloor): void {
  if (!isRepeated(next)) request(next, coming);
}

/** Only while the preview is not busy. */
export function showMade(floor: ExplainedFloor, asked: Request): void {
  lastRequest = asked;
  show(floor, asked, true);
}

export const retryPreview = (): void => lastRequest && request(lastRequest);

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

/** The same object if no patch is that level's. */
export const patchedSettings = (
  settings: LevelSettings,
  { templatePath, level }: Partial<Pick<Patch, 'templatePath' | 'level'>>,
  patches: Patch[],
): LevelSettings =>
  patches
    .filter((patch) => patch.templatePath === templatePath && patch.level === level)
    .reduce((before, { path, value }) => withOwnSetting(before, path, value), settings);

export function patched(
  spec: FloorSpec | undefined,
  templatePath: string | undefined,
  patches: Patch[],
): FloorSpec | undefined {
  if (!spec) return undefined;
  const settings = patchedSettings(spec.settings, { templatePath, level: spec.level }, patches);
  return settings === spec.settings ? spec : { ...spec, settings };
}

/** The level's settings, with the sliders' values that the text has yet to show. */
export function usePatchedSpec({ spec, templatePath }: LevelDetail): FloorSpec | undefined {
  const patches = usePreview((state) => state.patches);
  return useMemo(() => patched(spec, templatePath, patches), [spec, templatePath, patches]);
}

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

/** The verdict that the toolbar shows, if it is that of this revision of a level. */
export function shownStanding(state: PreviewState, revision: number, seed: string): Standing | undefined {
  const { asked, busy, failure, preview } = state;
  if (asked?.revision !== revision || asked.seed !== seed) return undefined;
  return busy || failure !== undefined || !preview ? undefined : standingOf(preview);
}
