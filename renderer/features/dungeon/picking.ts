import { useMemo } from 'react';
import { create } from 'zustand';
import type { ValuePath } from '../../../shared/documents/types';
import type { Point } from '../../../shared/floor/floor-data';
import { samePoint } from '../../../shared/floor/rules/directions';
import { GENERATOR_KEY } from '../../../shared/templates/generator-block';
import { writtenPath } from '../../../shared/templates/written-path';
import { attempt } from '../../base/ui/notices';
import { levelPath, revealValue } from '../../workspace/editing/edits';
import { selectPuzzle } from '../../workspace/editing/selection';
import { workspace } from '../../workspace/state/store';
import { createCameraControl } from '../floor-view/canvas/camera-store';
import { explain } from './explain';
import type { Explanation } from './fact';
import { type IsShown, showsKind } from './layers';
import type { Preview } from '../floor-view/preview/preview';
import { usePreview } from '../floor-view/preview/preview-store';
import { landmarksOf, type Subject, subjectAt, tileOf } from '../floor-view/subjects';
import { createAreaControl } from '../floor-view/world/area-control';
import { resetShownSwitches } from './shown-switches';

export const previewCamera = createCameraControl();
export const previewAreas = createAreaControl(previewCamera);

const usePickedTile = create<{ tile?: Point }>(() => ({}));

const identityOf = ({ templatePath, floor }: Preview) =>
  JSON.stringify([templatePath, floor.level, floor.seed, floor.width, floor.height]);

// An edit keeps the view and the selection. Another floor altogether starts afresh.
usePreview.subscribe(({ preview }, { preview: before }) => {
  if (!preview || !before || identityOf(preview) === identityOf(before)) return;
  usePickedTile.setState({ tile: undefined });
  resetShownSwitches();
  if (preview.templatePath !== before.templatePath || preview.floor.level !== before.floor.level) previewAreas.reset();
  previewCamera.fit();
});

export const shownSubjectAt = (preview: Preview, tile: Point, isShown: IsShown): Subject | undefined =>
  subjectAt(preview, tileOf(tile), (kind) => showsKind(isShown, kind));

export function revealSetting({ templatePath, spec }: Preview, path: ValuePath): void {
  const written = workspace().level?.written ?? {};
  // A program's floor is explained as a map is, and its block may stand beside the levels.
  const isProgram = spec.program && path[0] === 'map';
  const inLevel = levelPath(spec.level, writtenPath(written, isProgram ? [GENERATOR_KEY] : path));
  attempt(revealValue(templatePath, isProgram && !written[GENERATOR_KEY] ? [GENERATOR_KEY] : inLevel));
}

function select({ templatePath }: Preview, subject: Subject | undefined): void {
  usePickedTile.setState({ tile: subject?.at });
  const { puzzlesPath } = workspace().outline.templates.find(({ path }) => path === templatePath) ?? {};
  const puzzleId = subject?.kind === 'entity' && subject.entity.kind === 'puzzle' ? subject.entity.type : undefined;
  if (puzzlesPath !== undefined) selectPuzzle(puzzlesPath, puzzleId, { reveal: false });
}

export const clearPick = (preview: Preview): void => select(preview, undefined);

export function bringIntoView({ floor }: Preview, tile: Point): void {
  previewAreas.visit(floor, tile);
  previewCamera.show(tile, 0.97, 0.3);
}

/** Selects what is on the tile, brings it into view, and reveals the line that put it there. */
export function pick(preview: Preview, tile: Point, isShown: IsShown): void {
  const subject = shownSubjectAt(preview, tile, isShown);
  select(preview, subject);
  if (!subject) return previewAreas.visit(preview.floor, tileOf(tile));
  bringIntoView(preview, subject.at);
  revealSetting(preview, explain(preview, subject).path);
}

export function pickNext(preview: Preview, step: 1 | -1, isShown: IsShown): void {
  const landmarks = landmarksOf(preview);
  const { tile } = usePickedTile.getState();
  const current = tile ? landmarks.findIndex((landmark) => samePoint(landmark, tile)) : -1;
  const next = landmarks.at(current < 0 ? Math.min(0, step) : (current + step) % landmarks.length);
  if (next) pick(preview, next, isShown);
}

export interface Picked {
  subject: Subject;
  explanation: Explanation;
}

export function usePicked(preview: Preview, isShown: IsShown): Picked | undefined {
  const tile = usePickedTile((state) => state.tile);
  return useMemo(() => {
    const subject = tile && shownSubjectAt(preview, tile, isShown);
    return subject && { subject, explanation: explain(preview, subject) };
  }, [preview, tile, isShown]);
}
