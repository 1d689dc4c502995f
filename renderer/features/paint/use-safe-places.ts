// While a thing is dragged: where it would leave the floor completable.
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import type { Place } from '../../../shared/floor/areas';
import type { SafePlaces } from '../../../shared/project/repair/safe-places';
import type { FloorSpec } from '../../../shared/templates/spec';
import { useAnswer } from '../../base/workers/use-answer';
import { useWorkspace } from '../../workspace/state/store';
import { isInSight, type Lens } from '../floor-view/canvas/lens';
import type { Inks } from '../floor-view/overlays/inks';
import { type Pen, pixelBox } from '../floor-view/overlays/overlay';
import { useRepairWorker } from '../floor-view/repairs/use-repairs';

const useShaded = create<SafePlaces | undefined>(() => undefined);

/** @param from The tile that the thing has in `spec`. Undefined for what opens no way, and until the answer comes. */
export function useSafePlaces(spec: FloorSpec | undefined, from: Place | undefined): SafePlaces | undefined {
  const seed = useWorkspace((state) => state.selection.seed);
  const worker = useRepairWorker();
  const { area, x, y } = from ?? {};
  const ask = useMemo(
    () =>
      spec && x !== undefined && y !== undefined
        ? () => worker.call('safePlacesOn', spec, seed, { area, x, y })
        : undefined,
    [worker, spec, seed, area, x, y],
  );
  const { value } = useAnswer(ask);
  useEffect(() => {
    useShaded.setState(value, true);
    return () => useShaded.setState(undefined, true);
  }, [value]);
  return value;
}

export function useSafeShade(inks: Inks): (pen: Pen, lens: Lens) => void {
  const runs = useShaded()?.runs;
  return (pen, lens) => {
    if (!runs) return;
    pen.beginPath();
    for (const run of runs) if (isInSight(run, lens)) pen.rect(...pixelBox(run, lens));
    pen.globalAlpha = 0.3;
    pen.fillStyle = inks.good;
    pen.fill();
    pen.globalAlpha = 1;
  };
}
