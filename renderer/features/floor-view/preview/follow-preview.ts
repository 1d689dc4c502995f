import { useEffect } from 'react';
import { shallow } from 'zustand/shallow';
import { type Looks, looksFrom } from '../../../../shared/picture/floor/looks';
import type { FloorSpec } from '../../../../shared/templates/spec';
import { drawAheadOfChecks } from '../../../workspace/analysis/analysis';
import { useSavedSpec } from '../../../workspace/analysis/specs';
import { hasTextFocus } from '../../../workspace/editing/main-editor';
import { isAllowed, programRun, usePrograms } from '../../../workspace/programs/trust';
import type { LevelDetail } from '../../../workspace/state/outline';
import { type Selection, watch, workspace } from '../../../workspace/state/store';
import { comparedSpec } from './compared-spec';
import { type ComingFloor, makeComingFloor } from './floor-maker';
import { patched, type Request, requestIfNew, showMade, usePreview } from './preview-store';

let lastLooks: { from: unknown[]; looks: Looks } | undefined;

/** The same object for as long as the catalogue and the art are. */
function looksOf({ catalogue, art }: LevelDetail): Looks {
  const from = [catalogue, art];
  if (!lastLooks || !shallow(lastLooks.from, from)) lastLooks = { from, looks: looksFrom(catalogue, art) };
  return lastLooks.looks;
}

const requestFor = (level: LevelDetail, spec: FloorSpec, saved?: FloorSpec): Request => ({
  templatePath: level.templatePath,
  spec,
  looks: looksOf(level),
  seed: workspace().selection.seed,
  run: programRun(spec),
  savedSpec: comparedSpec(spec, saved),
});

function follow(saved?: FloorSpec, coming?: ComingFloor): void {
  const { level, selection } = workspace();
  const spec = patched(level?.spec, level?.templatePath, usePreview.getState().patches);
  if (!level || !spec || !isAllowed(spec)) return;
  requestIfNew(requestFor(level, spec, saved), coming);
  usePreview.setState({ asked: { revision: level.problem ? undefined : level.revision, seed: selection.seed } });
}

/** The floor that was begun ahead of the check under way. */
let typed: { selection: Selection; saved?: FloorSpec; floor: ComingFloor } | undefined;

const isIdle = (): boolean => !usePreview.getState().busy && usePreview.getState().patches.length === 0;

/** The worker makes the floor while the window draws the typed text. A quick one is shown before the text is checked. */
function beginTypedFloor(saved?: FloorSpec) {
  typed = undefined;
  if (!hasTextFocus() || !isIdle() || workspace().level?.spec?.map?.plan.areas) return undefined;
  const [{ port1, port2 }, { selection }] = [new MessageChannel(), workspace()];
  const own = (typed = { selection, saved, floor: makeComingFloor(port2, selection.seed, saved) });
  async function draw(): Promise<void> {
    // A failure is reported by the request that follows the check.
    const made = await own.floor.catch(() => undefined);
    const { level, selection: now } = workspace();
    if (!made || typed !== own || now !== selection || !isIdle()) return;
    if (level?.level !== selection.level || level.templatePath !== selection.templatePath) return;
    showMade(made.floor, requestFor(level, made.spec, saved));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
  return { port: port1, drawn: draw() };
}

function followCheck(saved?: FloorSpec): void {
  const coming = typed?.selection === workspace().selection && typed.saved === saved ? typed.floor : undefined;
  typed = undefined;
  follow(saved, coming);
}

/**
 * Keeps the preview in step with the text, the seed and the sliders for as long as `active` holds.
 * It listens to the stores itself, so that the worker makes the floor while the window renders, and not after.
 */
export function useFollowingPreview(active: boolean, compareWithSaved: boolean): void {
  const saved = useSavedSpec(active && compareWithSaved);
  useEffect(() => {
    if (!active) {
      typed = undefined;
      return undefined;
    }
    const stops = [
      drawAheadOfChecks(() => beginTypedFloor(saved)),
      watch(
        ({ level }) => level,
        () => followCheck(saved),
      ),
      watch(
        ({ selection }) => selection.seed,
        () => follow(saved),
      ),
      usePreview.subscribe(({ patches }, before) => patches === before.patches || follow(saved)),
      usePrograms.subscribe(() => follow(saved)),
    ];
    // While a check is under way, the level is older than the picture.
    if (!typed) follow(saved);
    return () => stops.forEach((stop) => stop());
  }, [active, saved]);
}
